"""Assembles the parts that one job of `generate` needs. All its files are read and checked here."""

from typing import get_args

from generator.fingerprints import digest
from generator.llm.gateway import Gateway
from generator.pipeline.planning import PlanningSetup
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import GenerateJob
from generator.reading.llm_reader import LlmReader
from generator.records import Role, Writer
from generator.runs.identity import Identity, identify
from generator.runs.manifest import current_release
from generator.writing.checks.checker import Checker
from generator.writing.dialogue_writer import DialogueWriter
from generator.writing.examples import Examples
from generator.writing.notes import PhraseBook
from generator.writing.planned_turns import TurnPlanner
from generator.writing.prompts import Prompts
from generator.writing.validator import TurnValidator


def identify_generation(job: GenerateJob) -> Identity:
    """Where null leaves a choice to rectalk, name the choice here, so that a continued run keeps it."""
    return identify(job, writer=job.chosen_writer, brief=job.chosen_brief, reader=job.chosen_reader)


class GeneratePipeline:
    def __init__(self, job: GenerateJob, resources: ResourceCache) -> None:
        self.job = job
        self._resources = resources
        self.planning = planning = PlanningSetup(job, resources)
        self._phrases = PhraseBook(
            planning.templates.path("phrases.yaml"),
            planning.domain,
            planning.limits,
            job.chosen_voice,
            job.style,
        )
        if self._phrases.retired:
            resources.progress.say(
                f"Your phrases.yaml has {', '.join(self._phrases.retired)}, which plans no longer use. "
                "The rest of it applies."
            )
        self._examples = Examples(job.examples) if job.examples else None
        self.prompts = Prompts(
            job.chosen_brief, job.chosen_voice, planning.domain, planning.templates, self._examples
        )

    @property
    def fingerprint(self) -> str:
        """Of all that two machines must share to write the same dialogues."""
        return digest([identify_generation(self.job), self.planning.catalog.fingerprint, current_release()])

    def lines(self) -> TurnPlanner:
        return TurnPlanner(self.planning.planner(), self._phrases, self.job.retrieval)

    def validator(self, gateway: Gateway | None = None) -> TurnValidator:
        """With no gateway, the reader is the local one."""
        job, finder = self.job, self._resources.mentions(self.planning.catalog)
        return TurnValidator(
            Checker(finder, job.chosen_brief, job.index.encoder, self.prompts.example_names),
            LlmReader(finder, gateway, self.planning.templates, self.planning.strategy_file.meanings)
            if gateway and job.chosen_reader == "llm"
            else None,
            job.chosen_voice == "first_person",
            self._examples,
        )

    def dialogue_writer(self, run_id: str, gateway: Gateway) -> DialogueWriter:
        job = self.job
        return DialogueWriter(
            run_id=run_id,
            population=self.planning.population,
            lines=self.lines(),
            prompts=self.prompts,
            validator=self.validator(gateway),
            templates=self.planning.templates,
            gateway=gateway,
            writer=Writer(
                mode=job.chosen_writer,
                model=job.llm.model,
                user_model=job.llm.for_speaker("user").model,
                brief=job.chosen_brief,
            ),
            from_outline=job.writes_from_outline,
            strict=job.checks == "strict",
            reasons_context=job.context.by_llm,
            judge_encoder=job.index.encoder if job.judge == "llm" else None,
            steered=frozenset(role for role in get_args(Role) if job.llm.for_speaker(role).kind == "local"),
        )
