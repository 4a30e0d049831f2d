"""The runner of every command: it sees to the folder, the manifest, the budget, the sweep and failures.

A command turns its settings into a `PreparedJob`, and hands that function to `run_jobs`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from generator.catalog.settings import CatalogSettings
from generator.config.base import Settings
from generator.config.compose import Invocation
from generator.errors import RectalkError, RunError
from generator.files import write_json
from generator.llm.access import Access
from generator.llm.budget import Budget, BudgetReached, require_prices
from generator.llm.journal import Journal
from generator.llm.settings import BudgetSettings
from generator.progress import Progress
from generator.runs.catalogs import CatalogCache
from generator.runs.directory import DIALOGUES, JOURNAL, RunDirectory, find_stray_lines
from generator.runs.identity import Identity
from generator.runs.jobs import Job
from generator.runs.layout import require_room
from generator.runs.manifest import MANIFEST, Manifest, Writing, current_release, library_versions
from generator.runs.matching import JobMatcher, default_folder, sweep_fingerprint
from generator.runs.settings import Shard
from generator.runs.spending import Spending, missing_from
from generator.runs.sweeps import swept_overrides

T = TypeVar("T")
JobSettings = TypeVar("JobSettings", bound=Settings)
Cache = TypeVar("Cache", bound=CatalogCache)
UNSPLIT = Shard(index=0, count=1)


@dataclass(frozen=True)
class OpenRun:
    """A job's folder, while the job holds its lock."""

    root: Path
    name: str
    """The job's folder within a sweep. Empty for a single job."""
    directory: RunDirectory
    manifest: Manifest
    journal: Journal
    budget: Budget | None
    progress: Progress
    step: int
    """The distance between the indexes of this shard's dialogues."""

    @property
    def path(self) -> Path:
        return self.directory.path

    @property
    def job(self) -> Job:
        return Job(self.name, (self.path,), self.manifest)

    def access(self, seed: int, concurrency: int) -> Access:
        """Opens models under this run's journal and budget."""
        return Access(self.journal, self.budget, seed, concurrency, self.progress)

    def save(self, **own_keys: Any) -> None:
        """Bring the manifest up to date. The runner does so before and after the job."""
        manifest, directory = self.manifest, self.directory
        if (self.path / DIALOGUES).exists():
            own_keys |= {"kept": len(directory.kept), "rejected": dict(directory.reasons)}
        for key, value in own_keys.items():
            setattr(manifest, key, value)
        manifest.usage, manifest.unanswered = asdict(self.journal.usage), asdict(self.journal.lost)
        _credit_dialogues(manifest.written_by, directory.kept, self.step)
        write_json(self.path / MANIFEST, manifest.model_dump())


@dataclass(frozen=True)
class PreparedJob(Generic[T]):
    """One job, with its input read and checked, and no model loaded."""

    identity: Identity
    """From `identify`."""
    run: Callable[[OpenRun], T]
    catalog: CatalogSettings | None = None
    outputs: tuple[str, ...] = ()
    """Patterns of the files that it writes. A folder where someone else has put such a file is refused."""
    is_dry_run: bool = False
    """It changes nothing in its folder."""


def run_jobs(
    jobs: Sequence[tuple[Invocation, JobSettings]],
    prepare: Callable[[JobSettings, Cache], PreparedJob[T]],
    cache: Cache,
) -> Iterator[tuple[Path, T]]:
    """Each job's `run_dir` and result. Every job's input and folder is checked before the first one starts.

    Of the settings, the runner reads `run_dir`, and `llm`, `budget` and `shard` where there are any.
    """
    runs = [_JobRun(invocation, job, partial(_prepare, prepare, cache), cache) for invocation, job in jobs]
    matchers = [run.matcher for run in runs]
    roots = [run.run_dir for run in runs]
    default = Path() if all(roots) else default_folder(matchers)
    placed = [(run, root or default) for run, root in zip(runs, roots, strict=True)]
    for run, root in placed:
        run.check(root)
    shared = Spending(root for _, root in placed), sweep_fingerprint(matchers)
    works = [
        (run.matcher.name or str(root), partial(run.run, root, *shared, place))
        for place, (run, root) in enumerate(placed)
    ]
    return run_each(works, cache.progress)


def run_each(works: Sequence[tuple[str, Callable[[], T]]], progress: Progress) -> Iterator[T]:
    """The results of named jobs. A failed job fails the sweep at its end, and a spent budget at once."""
    failures = []
    for number, (name, work) in enumerate(works, 1):
        label = f"{number} of {len(works)} ({name})"
        if len(works) > 1:
            progress.say(f"Job {label}")
        try:
            yield work()
        except RectalkError as error:
            if len(works) == 1 or isinstance(error, BudgetReached):
                raise
            progress.say(f"That job failed. {error}")
            failures.append(f"{label}: {error.cause}")
    if failures:
        raise RunError(
            f"{len(failures)} of {len(works)} jobs failed. The first was job {failures[0]}",
            "Put that right and run the same command. Finished jobs are kept.",
        )


def _prepare(prepare: Callable[[Any, Cache], PreparedJob[T]], cache: Cache, job: Any) -> PreparedJob[T]:
    if hasattr(job, "budget"):
        require_prices(job.budget, job.llm)
    return prepare(job, cache)


class _JobRun(Generic[T]):
    def __init__(
        self, invocation: Invocation, job: Any, prepare: Callable[[Any], PreparedJob[T]], cache: CatalogCache
    ) -> None:
        self._invocation, self._job, self._prepare, self._progress = invocation, job, prepare, cache.progress
        self._prepared = prepare(job)
        self._shard: Shard = getattr(job, "shard", UNSPLIT)
        self.run_dir: Path | None = job.run_dir
        self.matcher = JobMatcher(invocation, job, self._prepared.identity, self._prepared.catalog, cache)

    def check(self, root: Path) -> None:
        name = self.matcher.name
        require_room(self._invocation.command, root, name, self._shard, self._prepared.outputs)
        self.matcher.require_match(root, root / name / self._shard.folder)

    def run(self, root: Path, spending: Spending, sweep: str, place: int) -> tuple[Path, T]:
        # Another process may have come to the folder while earlier jobs ran.
        self.check(root)
        name, job, prepared = self.matcher.name, self._job, self._prepared
        directory = RunDirectory(root / name / self._shard.folder)
        with directory.writing():
            found = self.matcher.require_match(root, directory.path)
            self.matcher.warn(found, directory.path)
            if found.kept:
                job = self._invocation.with_values(type(job), found.kept)
                prepared = self._prepare(job)
            manifest, is_new = found.manifest, not (directory.path / MANIFEST).exists()
            if is_new:
                manifest.usage, manifest.unanswered, manifest.written_by = {}, {}, []
                manifest.place = place if name else 0
            # A job that is continued by itself, in its own folder, still belongs to its sweep.
            if name:
                manifest.swept = swept_overrides(self._invocation.overrides)
            manifest.settings, manifest.versions, manifest.sweep = (
                job.model_dump(mode="json"),
                library_versions(),
                sweep,
            )
            self._note_release(manifest, directory, found.kept)
            for problem in find_stray_lines(directory.path, manifest.run_id):
                self._progress.say(problem)
            with Journal(directory.path / JOURNAL, directory.is_finished) as journal:
                journal.restore(*missing_from(journal, manifest))
                budget = spending.budget(getattr(job, "budget", BudgetSettings()), self._shard, journal)
                run = OpenRun(
                    root, name, directory, manifest, journal, budget, self._progress, self._shard.count
                )
                if prepared.is_dry_run:
                    return root, prepared.run(run)
                run.save()
                try:
                    return root, prepared.run(run)
                finally:
                    run.save()
                    # A job that made nothing must not hold the folder to a mistyped setting.
                    if [path.name for path in directory.path.glob("[!.]*")] == [MANIFEST]:
                        (directory.path / MANIFEST).unlink()

    def _note_release(self, manifest: Manifest, directory: RunDirectory, kept: dict[str, Any]) -> None:
        writings, release = manifest.written_by, current_release()
        if writings and writings[-1].release == release:
            return
        if writings:
            _credit_dialogues(writings, directory.kept, self._shard.count)
            own = ", ".join(f"{key}={value}" for key, value in kept.items())
            self._progress.say(
                f"Another version of rectalk began {directory.path}. What it wrote and spent is kept, and "
                f"today's planner and prompts write the rest.{f' The run keeps its {own}.' if own else ''}"
            )
        writings.append(Writing(release=release))


def _credit_dialogues(writings: list[Writing], kept: set[int], step: int) -> None:
    """The last writing gets each dialogue that no earlier one wrote."""
    left = set(kept)
    for writing in writings:
        listed = (index for first, last in writing.dialogues for index in range(first, last + 1, step))
        own = left if writing is writings[-1] else left.intersection(listed)
        firsts, lasts = (sorted(index for index in own if index + way not in own) for way in (-step, step))
        writing.dialogues = [list(stretch) for stretch in zip(firsts, lasts, strict=True)]
        left = left - own
