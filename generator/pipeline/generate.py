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
from generator.writing.synonyms import Synonyms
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
            job.chosen_brief,
            job.chosen_voice,
            planning.domain,
            planning.templates,
            self._examples,
            job.written_language,
        )

    @property
    def fingerprint(self) -> str:
        """Of all that two machines must share to write the same dialogues."""
        return digest([identify_generation(self.job), self.planning.catalog.fingerprint, current_release()])

    def lines(self) -> TurnPlanner:
        return TurnPlanner(self.planning.planner(), self._phrases, self.job.retrieval)

    def validator(self, gateway: Gateway | None = None, holds_to_note: bool = False) -> TurnValidator:
        """With no gateway, the reader is the local one."""
        job, finder = self.job, self._resources.mentions(self.planning.catalog)
        held = self._held if holds_to_note else {}
        language = job.written_language
        encoder = job.index.encoder if language.is_english else job.index.multilingual_encoder
        return TurnValidator(
            Checker(finder, job.chosen_brief, encoder, self.prompts.example_names, held, language),
            LlmReader(
                finder, gateway, self.planning.templates, self.planning.strategy_file.meanings, language
            )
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
            validator=self.validator(gateway, holds_to_note=True),
            templates=self.planning.templates,
            gateway=gateway,
            writer=Writer(
                mode=job.chosen_writer,
                model=job.llm.model,
                user_model=job.llm.for_speaker("user").model,
                brief=job.chosen_brief,
            ),
            language=job.language,
            from_outline=job.writes_from_outline,
            strict=job.checks == "strict",
            reasons_context=job.context.by_llm,
            judge_encoder=job.index.encoder if job.judge == "llm" else None,
            steered=self._embedded,
            copy_bias=job.copy_bias,
        )

    @property
    def _embedded(self) -> frozenset[Role]:
        """The speakers whose words are steered, which takes lists of English words."""
        roles = get_args(Role) if self.job.written_language.is_english else ()
        return frozenset(role for role in roles if self.job.llm.for_speaker(role).kind == "local")

    @property
    def _held(self) -> dict[Role, Synonyms]:
        job, domain = self.job, self.planning.domain
        is_held = job.copy_bias and job.chosen_brief == "note" and job.chosen_writer == "turns"
        return dict.fromkeys(self._embedded if is_held else (), Synonyms(domain.words, domain.other_verb))
