"""`rectalk label`: the user's own chat logs, as a run whose labels a reader inferred."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Self

from pydantic import Field, NonNegativeInt, model_validator

from generator.catalog.types import Catalog
from generator.commands.notebook import default_progress
from generator.concurrency import gather_all, run_async
from generator.config.base import File, Folder, Settings
from generator.config.compose import Invocation, compose_jobs
from generator.corpora.readers import FORMATS, read_corpus
from generator.corpora.types import Conversation
from generator.errors import InputError, RunError
from generator.llm.gateway import Gateway
from generator.llm.settings import MOST_BATCHED, BudgetSettings, SoleLlm, uses_batches
from generator.llm.templates import Templates
from generator.pipeline.generate_run import Run
from generator.planning.added_strategies import StrategyFile
from generator.progress import Progress
from generator.reading.labelling import Labeller, infer_outcome
from generator.reading.readers import open_reader
from generator.reading.types import ReaderKind
from generator.records import Dialogue, Rejection, Source
from generator.runs.catalogs import CatalogCache, validate_catalog
from generator.runs.identity import identify
from generator.runs.runner import OpenRun, PreparedJob, run_jobs
from generator.runs.scheduler import OPEN_PER_SLOT


class LabelJob(Settings):
    corpus: File | None
    """The file of chat logs."""
    run_dir: Folder | None
    """The folder to write. Unset, it is named by a fingerprint, under `outputs/`."""
    reader: ReaderKind | None
    """What reads the labels: small local models, or the LLM. Unset, the LLM if it is on a server."""
    catalog: dict[str, Any]
    """As for `generate`. Without it, an item's title stands in for its id."""
    added_strategies: str | None = None
    """As for `generate`. The reader looks for these as well as INSPIRED's, so it must be `llm`."""
    llm: SoleLlm
    seed: NonNegativeInt
    """It seeds the LLM's replies, and the random choices of an export."""
    templates: Folder | None
    """A folder whose files replace the shipped templates of the same name."""
    concurrency: int = Field(ge=1, le=4096)
    """The most model calls in flight at once."""
    budget: BudgetSettings

    @property
    def chosen_reader(self) -> ReaderKind:
        return self.reader or (
            "local" if self.llm.for_speaker("reader").kind in ("local", "notes") else "llm"
        )

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.llm.kind == "notes" and self.reader == "llm":
            raise ValueError("reader=llm needs a model, and llm=notes has none")
        if self.added_strategies and self.chosen_reader == "local":
            raise ValueError(
                "the local reader knows only INSPIRED's strategies, so added_strategies needs reader=llm"
            )
        return self


def label(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> Run:
    """Label a file of chat logs, or continue doing so. The result can be evaluated and exported.

    Settings are given as for `generate`: `label(corpus="chats.jsonl", run_dir="labelled")`.
    """
    [run] = run_labelling(
        compose_jobs("label", LabelJob, overrides, settings, config_dir), default_progress()
    )
    return run


def run_labelling(jobs: list[tuple[Invocation, LabelJob]], progress: Progress) -> Iterator[Run]:
    return (run for _, run in run_jobs(jobs, _prepare, CatalogCache(progress)))


def _prepare(job: LabelJob, cache: CatalogCache) -> PreparedJob[Run]:
    if job.corpus is None:
        raise InputError("There is nothing to label.", f"Add corpus=FILE. {FORMATS}")
    if job.corpus.exists() and not job.corpus.is_file():
        raise InputError(
            f"{job.corpus} is not a file.", "Save the logs as one file, and give that as corpus."
        )
    # Read to the end, so that a bad line is found before anything is paid for.
    cache.progress.stage("Reading the dialogues")
    total = sum(1 for _ in read_corpus(job.corpus, "corpus"))
    settings = validate_catalog(job.catalog) if job.catalog else None
    catalog = cache.catalog(settings) if settings else None
    unused = ("llm",) if job.chosen_reader == "local" else ()
    added = StrategyFile(job.added_strategies).meanings
    work = _LabelRun(job, job.corpus, total, catalog, Templates(job.templates), added)
    return PreparedJob(identify(job, unused, reader=job.chosen_reader), work.run, settings)


@dataclass(frozen=True)
class _LabelRun:
    job: LabelJob
    corpus: Path
    total: int
    catalog: Catalog | None
    templates: Templates
    added_strategies: dict[str, str]

    def run(self, run: OpenRun) -> Run:
        job, directory = self.job, run.directory
        if len(directory.kept) < self.total:
            run.save(added_strategies=self.added_strategies)
            if job.chosen_reader == "local":
                run_async(self._label_all(run, None))
            else:
                run.access(job.seed, job.concurrency).use(job.llm, partial(self._label_all, run))
        if missing := self.total - len(directory.kept):
            run.progress.say(
                f"Warning: the model's labels for {missing:,} of {self.total:,} dialogues were unreadable, "
                "so those are left out. The same command tries them again."
            )
        return Run.of(run)

    async def _label_all(self, run: OpenRun, gateway: Gateway | None) -> None:
        job, directory = self.job, run.directory
        reader = open_reader(job.chosen_reader, self.catalog, gateway, self.templates, self.added_strategies)
        labeller = Labeller(reader, self.catalog)
        talks = enumerate(read_corpus(self.corpus, "corpus"))
        missing = (entry for entry in talks if entry[0] not in directory.kept)
        # The local reader gains nothing from working on several at once.
        size = (MOST_BATCHED if uses_batches(job.llm) else OPEN_PER_SLOT * job.concurrency) if gateway else 1
        run.progress.stage("Labelling dialogues", self.total, len(directory.kept))
        while group := list(islice(missing, size)):
            for record in await gather_all(self._record(run, labeller, *entry) for entry in group):
                directory.store(record)
            if not directory.kept:
                raise RunError(
                    f"The model gave no readable labels for any of the first {len(group):,} dialogues.",
                    "Use a stronger model or reader=local, with another run_dir.",
                )

    async def _record(
        self, run: OpenRun, labeller: Labeller, index: int, talk: Conversation
    ) -> Dialogue | Rejection:
        attempt, name = run.directory.next_attempt(index), f"{run.manifest.run_id}-{index}"
        turns = await labeller.label(talk, f"{index}.{attempt}")
        run.progress.advance()
        if turns is None:
            detail = f"The model's labels for the dialogue {talk.id} could not be read."
            return Rejection(
                id=name,
                index=index,
                attempt=attempt,
                reason="unreadable",
                detail=detail,
                turns=[],
                note="",
                failed=[],
            )
        is_local = self.job.chosen_reader == "local"
        model = None if is_local else getattr(self.job.llm.for_speaker("reader"), "model", None)
        return Dialogue(
            id=name,
            index=index,
            attempt=attempt,
            persona=None,
            subtopic=None,
            context=None,
            turns=turns,
            outcome=infer_outcome(turns),
            writer=None,
            labels="inferred",
            source=Source(id=talk.id, reader=self.job.chosen_reader, model=model),
        )
