"""Assembles the parts that one job of `generate` needs. All its files are read and checked here."""

from typing import Any, get_args

from generator.api.cast import Cast
from generator.api.library import Library
from generator.api.settings import GenerateJob
from generator.fingerprints import digest
from generator.llm.gateway import Gateway
from generator.records import Role, Writer
from generator.writing.author import Author
from generator.writing.briefs import Briefs
from generator.writing.checks.fidelity import Fidelity
from generator.writing.examples import Examples
from generator.writing.inspector import Inspector
from generator.writing.lines import LinePlanner
from generator.writing.notes import PhraseBook


class Workshop:
    def __init__(self, job: GenerateJob, library: Library) -> None:
        self.job = job
        self._library = library
        self.cast = cast = Cast(job, library)
        self._phrases = PhraseBook(cast.templates.path("phrases.yaml"), cast.domain, job.voice)
        self._examples = Examples(job.examples) if job.examples else None
        self.briefs = Briefs(job.chosen_brief, job.voice, cast.domain, cast.templates, self._examples)
        self.identity = self._identity()
        self.fingerprint = digest(self.identity)

    def lines(self) -> LinePlanner:
        return LinePlanner(self.cast.planner(), self._phrases, self.job.retrieval)

    def inspector(self) -> Inspector:
        job = self.job
        return Inspector(
            self._library.checker(self.cast.catalog, job.index.sentiment_model),
            Fidelity(job.chosen_brief, job.index.encoder),
            job.voice == "first_person",
            self._examples,
        )

    def author(self, run_id: str, gateway: Gateway) -> Author:
        job = self.job
        return Author(
            run_id=run_id,
            population=self.cast.population,
            lines=self.lines(),
            briefs=self.briefs,
            inspector=self.inspector(),
            templates=self.cast.templates,
            gateway=gateway,
            writer=Writer(
                mode=job.writer,
                model=job.llm.model,
                user_model=job.llm.for_speaker("user").model,
                brief=job.chosen_brief,
            ),
            strict=job.checks == "strict",
            reasons_context=job.context.by_llm,
            judge_encoder=job.index.encoder if job.judge == "llm" else None,
            steered=frozenset(role for role in get_args(Role) if job.llm.for_speaker(role).kind == "local"),
        )

    def _identity(self) -> dict[str, Any]:
        """All that decides the corpus: contents, never paths, concurrency, budget or size."""
        job = self.job
        return {
            **self.cast.identity(),
            **job.model_dump(mode="json", include={"writer", "checks", "judge", "retrieval"}),
            "brief": job.chosen_brief,
            "examples": self._examples.fingerprint if self._examples else None,
            "llm": job.llm.identity(),
        }
