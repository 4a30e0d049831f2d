"""Running the jobs of `evaluate`."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import Field, model_validator

from generator.catalog.types import Catalog
from generator.commands.notebook import default_progress
from generator.config.base import File, Folder
from generator.config.compose import Invocation, compose_jobs
from generator.corpora.readers import read_corpus
from generator.corpora.types import Conversation
from generator.errors import InputError
from generator.evaluation.inputs import EvaluationInputs, Sample
from generator.evaluation.measures import measure_all, measure_headline
from generator.evaluation.publishing import require_own_evaluation
from generator.evaluation.report import render_report
from generator.evaluation.results import Comparison, Result
from generator.evaluation.scores import NotComputable
from generator.evaluation.settings import EvaluationSettings
from generator.evaluation.study.effects import study_corpora
from generator.evaluation.study.summary import study_metrics
from generator.evaluation.titles import Titles
from generator.evaluation.viewer import for_viewer
from generator.files import METRICS, REPORT, write_json, write_whole
from generator.fingerprints import digest, file_fingerprint
from generator.llm.access import Access
from generator.llm.budget import Budget, require_prices
from generator.llm.gateway import Gateway
from generator.llm.journal import Journal
from generator.llm.questions import ask_all
from generator.llm.settings import BudgetSettings, SoleLlm
from generator.progress import Progress
from generator.retrieval.index import ReviewIndex
from generator.retrieval.settings import IndexSettings
from generator.runs.catalogs import CatalogCache, stored_catalog, validate_catalog
from generator.runs.directory import JOB_FOLDERS, read_dialogues, read_rejections
from generator.runs.jobs import Job, find_jobs
from generator.runs.layout import OUTPUTS, job_name, run_folders
from generator.runs.migrations.evaluation_v1 import find_old_evaluation
from generator.runs.runner import run_each

T = TypeVar("T")


class EvaluateJob(EvaluationSettings):
    run_dir: Folder | None
    """A run, a sweep or a set of shards. With `corpus`, the folder to write."""
    corpus: File | None
    """A file of dialogues to measure in place of a run."""
    reference: File | None
    """Human dialogues to compare with, and to train the baselines on."""
    held_out: File | None
    """Other human dialogues to test on. Unset, half of `reference` is used."""
    catalog: dict[str, Any]
    """Keys that replace those in the run's manifest."""
    catalog_may_differ: bool
    """Accepts a catalogue that was edited after the run."""
    index_dir: Folder | None
    """The folder of review indexes. Unset, it is the run's."""
    llm: SoleLlm
    concurrency: int = Field(ge=1, le=4096)
    """The most model calls in flight at once."""
    budget: BudgetSettings

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.llm.kind == "notes" and (self.judge == "llm" or self.graded or self.llm_rated):
            raise ValueError("judge=llm, graded and llm_rated need a model, and llm=notes has none")
        if self.reference is None and (self.held_out or self.raters or self.wording.turns):
            raise ValueError("held_out, raters and wording.turns need human dialogues: add reference=FILE")
        return self


@dataclass(frozen=True)
class Evaluation:
    path: Path
    metrics: dict[str, Any]
    comparison: Comparison


def evaluate(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> dict[str, Any]:
    """Measure a run, a sweep or an outside corpus, write its report, and return what `metrics.json` holds.

    Settings are given as for `generate`: `evaluate(run_dir=run.path, reference="inspired.tsv")`.
    """
    [done] = run_evaluations(
        compose_jobs("evaluate", EvaluateJob, overrides, settings, config_dir), default_progress()
    )
    return done.metrics


def run_evaluations(jobs: list[tuple[Invocation, EvaluateJob]], progress: Progress) -> Iterator[Evaluation]:
    def work(job: EvaluateJob, name: str) -> Evaluation:
        return _Evaluator(job, name, cache).run()

    for _, job in jobs:
        require_prices(job.budget, job.llm)
    cache, names = CatalogCache(progress), [job_name(each.overrides) for each, _ in jobs]
    return run_each(
        [(name, partial(work, job, name)) for name, (_, job) in zip(names, jobs, strict=True)], progress
    )


class _Evaluator:
    def __init__(self, job: EvaluateJob, name: str, cache: CatalogCache) -> None:
        self._job, self._cache, self._progress = job, cache, cache.progress
        self._runs = self._find_runs()
        self._progress.stage("Reading the dialogues")
        self._outside, self._reference, self._held_out = map(self._read, ("corpus", "reference", "held_out"))
        self._root = (job.run_dir or self._default_folder()) / name
        for folder in {self._root, *(self._root / run.name for run in self._runs)}:
            require_own_evaluation(folder)
        self._catalogs: dict[str, Catalog | str] = {}
        self._indexes: dict[tuple[Catalog, IndexSettings], ReviewIndex] = {}

    def run(self) -> Evaluation:
        job, results, pooled, metrics = self._job, [], list[Conversation](), {}
        runs: list[Job | None] = [*self._runs] or [None]
        for run in runs:
            inputs, name = self._inputs(run), run.name if run else ""
            card = measure_all(inputs, self._root / name, name or "the corpus", self._progress)
            shown = inputs.ours[: max(1, job.shown // len(runs))]
            results.append(Result(run, card, for_viewer(shown, inputs.titles.catalog, card)))
            metrics[name] = card.as_metrics()
            write_json(self._root / name / METRICS, metrics[name])
            pooled += inputs.ours[: max(1, job.sample // len(runs))]
        whole, comparison = metrics.get(""), Comparison(results, study_corpora(self._runs, job.sample))
        if whole is None:
            total = sum(each["dialogues"] for each in metrics.values())
            sample = Sample([pooled[at] for at in inputs.rng("pooled").permutation(len(pooled))], total)
            whole = measure_headline(replace(inputs, corpus=sample)).as_metrics()
            whole |= study_metrics(comparison.study) | {"jobs": metrics}
            write_json(self._root / METRICS, whole)
        title = (job.corpus or job.run_dir or self._root).resolve().name
        write_whole(
            self._root / REPORT,
            render_report(title, job.reference.name if job.reference else None, comparison),
        )
        return Evaluation(self._root, whole, comparison)

    def _find_runs(self) -> list[Job]:
        run_dir, corpus = self._job.run_dir, self._job.corpus
        if corpus is None:
            if run_dir is None:
                raise InputError(
                    "There is nothing to evaluate.",
                    "Add run_dir=FOLDER, the folder that `rectalk generate` named, or corpus=FILE.",
                )
            return sorted(find_jobs(run_dir, self._progress), key=lambda run: run.manifest.place)
        if run_dir and any(map(run_folders, [run_dir, *run_dir.glob(JOB_FOLDERS)])):
            raise InputError(
                f"{run_dir} holds a run, whose own report this would replace.",
                "With corpus=FILE, give a new folder as run_dir.",
            )
        return []

    def _default_folder(self) -> Path:
        assert self._job.corpus
        assert self._outside
        corpus, total = self._job.corpus, self._outside.total
        # A folder or a pipe has no bytes to go by.
        content = file_fingerprint(corpus) if corpus.is_file() else digest([str(corpus.resolve()), total])
        named = OUTPUTS / f"evaluate-{content}"
        return named if named.exists() else find_old_evaluation(OUTPUTS, corpus, total) or named

    def _read(self, key: str) -> Sample | None:
        path = getattr(self._job, key)
        return Sample.of(read_corpus(path, key), self._job.sample) if path else None

    def _inputs(self, run: Job | None) -> EvaluationInputs:
        job, folders = self._job, run.folders if run else ()
        stored = (Conversation.of(dialogue) for folder in folders for dialogue in read_dialogues(folder))
        corpus = self._outside or Sample.of(stored, job.sample)
        if not corpus.total:
            raise InputError(f"{folders[0]} holds no dialogue yet.", "Run `rectalk generate` again.")
        found = self._catalog(run)
        catalog, no_catalog = (None, found) if isinstance(found, str) else (found, "")
        settings = run.manifest.settings if run else {}
        models = IndexSettings.model_validate(settings.get("index", {}))

        def open_index() -> ReviewIndex:
            if catalog is None:
                raise NotComputable(no_catalog)
            if (catalog, models) not in self._indexes:
                folder = job.index_dir or Path(settings.get("index_dir", "reviews_index"))
                self._indexes[catalog, models] = ReviewIndex(catalog, models, folder)
            return self._indexes[catalog, models]

        samples = (each for each in (corpus, self._reference, self._held_out) if each)
        return EvaluationInputs(
            corpus=corpus,
            reference=self._reference,
            held_out=self._held_out,
            titles=Titles(catalog, (talk for each in samples for talk in each.conversations)),
            settings=job,
            ask_all=lambda prompts: ask_all(self._access(), job.llm, prompts),
            use_llm=self._use_llm,
            open_index=open_index,
            models=models,
            rejections=[each for folder in folders for each in read_rejections(folder)] if run else None,
            no_catalog=no_catalog,
        )

    def _use_llm(self, work: Callable[[Gateway, str], Awaitable[T]]) -> T:
        llm = self._job.llm
        return self._access().use(llm, lambda gateway: work(gateway, digest(llm.identity())))

    def _access(self) -> Access:
        job, journal = self._job, Journal(self._root / "evaluation-replies.jsonl")
        return Access(journal, Budget(job.budget, journal.spent), job.seed, job.concurrency, self._progress)

    def _catalog(self, run: Job | None) -> Catalog | str:
        """The catalogue, or why there is none. An old run evaluates even when its files are gone."""
        job = self._job
        if run is None or not run.has_catalog:
            none = "No catalogue is given: add catalog=KIND and its keys."
            return self._cache.catalog(validate_catalog(job.catalog)) if job.catalog else none
        if run.catalog.content not in self._catalogs:
            try:
                settings = stored_catalog(run, job.catalog, job.catalog_may_differ, self._cache)
                self._catalogs[run.catalog.content] = self._cache.catalog(settings)
            except InputError as error:
                if job.catalog:
                    raise
                self._catalogs[run.catalog.content] = f"{error.cause} {error.remedy}"
                self._progress.say(f"Some scores are left out. {error.cause} {error.remedy}")
        return self._catalogs[run.catalog.content]
