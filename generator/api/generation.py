"""Running the jobs of `generate`: one, or a sweep's."""

import asyncio
import re
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml

from generator.api.overrides import Override
from generator.api.settings import GenerateJob
from generator.api.workshop import Library, Workshop, digest
from generator.errors import InputError, RectalkError, RunError
from generator.llm.budget import Budget, BudgetReached, require_prices
from generator.llm.gateway import Gateway, open_gateway
from generator.llm.journal import Journal
from generator.llm.types import Usage
from generator.people.subtopics import write_subtopics
from generator.progress import Progress
from generator.records import Dialogue
from generator.runs.directory import JOURNAL, RunDirectory, read_dialogues
from generator.runs.scheduler import Scheduler

LIBRARIES = ("rectalk", "numpy", "torch", "transformers", "sentence-transformers", "faiss-cpu", "langchain-core")
SUBTOPICS = "subtopics.yaml"
LONGEST_JOB_NAME = 100


@dataclass(frozen=True)
class Run:
    """A finished run. Its counts cover the whole folder, earlier sittings included."""

    path: Path
    kept: int
    rejected: int
    endings: dict[str, int]
    reasons: dict[str, int]
    """Rejected attempts, by the check that they failed."""
    first_try_rate: float
    """The share of kept turns whose first wording passed."""
    calls: int
    tokens: int
    usd: float

    def dialogues(self) -> Iterator[Dialogue]:
        return read_dialogues(self.path)


def run_jobs(
    jobs: list[tuple[list[Override], GenerateJob]],
    progress: Progress,
    on_kept: Callable[[Dialogue], None] = lambda dialogue: None,
    on_finished: Callable[[Run], None] = lambda run: None,
) -> list[Run]:
    """Every job's input is checked before the first one starts. A failed job fails the sweep, at its end."""
    library = Library(progress)
    names = [_job_name(overrides) for overrides, _ in jobs]
    for _, job in jobs:
        require_prices(job.budget, job.llm)
    if len({job.budget for _, job in jobs}) > 1:
        raise InputError("A sweep has one budget for all its jobs.", "Give budget a single value.")
    workshops = [Workshop(job, library) for _, job in jobs]
    fingerprints = sorted({workshop.fingerprint for workshop in workshops})
    default = Path("outputs") / f"generate-{digest(fingerprints) if any(names) else fingerprints[0]}"
    roots = [job.run_dir or default for _, job in jobs]
    runs, failures = [], []
    for name, root, workshop in zip(names, roots, workshops, strict=True):
        if name:
            progress.say(f"Job {len(runs) + len(failures) + 1} of {len(jobs)}: {name}")
        sitting = _Sitting(workshop, library, name, root / name, set(roots), progress, on_kept)
        try:
            runs.append(_run_to_end(sitting.run()))
        except RectalkError as error:
            if len(jobs) == 1 or isinstance(error, BudgetReached):
                raise
            progress.say(f"{name} failed. {error}")
            failures.append(f"{name} ({error.cause})")
        else:
            on_finished(runs[-1])
    if failures:
        raise RunError(
            f"{len(failures)} of {len(jobs)} jobs failed, the first being {failures[0]}",
            "Put that right and run the same command. Finished jobs are kept.",
        )
    return runs


@dataclass
class _Sitting:
    """One stretch of work on one job's folder."""

    workshop: Workshop
    library: Library
    name: str
    folder: Path
    roots: set[Path]
    """The folders whose journals share the budget."""
    progress: Progress
    on_kept: Callable[[Dialogue], None]

    async def run(self) -> Run:
        job, shard = self.workshop.job, self.workshop.job.shard
        directory = RunDirectory(self.folder / (f"shard-{shard.index}-of-{shard.count}" if shard.count > 1 else ""))
        _require_same_sharding(self.folder, shard.count)
        owned = range(shard.index, job.num_dialogues, shard.count)
        with directory.writing(self.workshop.identity):
            journal = Journal(directory.path / JOURNAL, directory.is_finished)
            adaptations = directory.read_manifest().get("adaptations", [])
            missing = [index for index in owned if index not in directory.kept]
            if not missing:
                self._save_manifest(directory, journal, adaptations)
                return _summarise(directory, journal)
            if directory.kept:
                self.progress.say(f"Continuing: {len(owned) - len(missing):,} of {len(owned):,} are written.")
            async with open_gateway(
                job.llm,
                seed=job.seed,
                concurrency=job.concurrency,
                budget=self._budget(journal),
                journal=journal,
                progress=self.progress,
            ) as gateway:
                self.library.prepare(job)
                self._save_manifest(directory, journal, adaptations)
                try:
                    await self._freeze_subtopics(gateway)
                    # Jobs that differ only in size or concurrency have the same fingerprint.
                    run_id = digest([self.workshop.fingerprint, self.name])
                    author = self.workshop.author(run_id, gateway)
                    self.progress.stage("Writing dialogues", len(owned), len(owned) - len(missing))
                    scheduler = Scheduler(directory, job.seed, job.concurrency, self.progress, self.on_kept)
                    await scheduler.run(author.write, missing)
                finally:
                    self._save_manifest(directory, journal, [*adaptations, *gateway.adaptations])
            return _summarise(directory, journal)

    def _budget(self, journal: Journal) -> Budget | None:
        settings = self.workshop.job.budget
        if settings.tokens is None and settings.usd is None:
            return None
        others = {path for root in self.roots for path in root.rglob(JOURNAL)} - {journal.path}
        return Budget(settings, sum((Journal(path, lambda _: True).spent for path in others), journal.spent))

    async def _freeze_subtopics(self, gateway: Gateway) -> None:
        """The LLM writes them once. Shards and later sittings read the same file."""
        workshop = self.workshop
        if workshop.job.subtopics.file != "llm":
            return
        if not (self.folder / SUBTOPICS).exists():
            self.progress.stage("Writing subtopics")
            written = await write_subtopics(
                workshop.job.subtopics, workshop.facets, workshop.domain, workshop.templates, gateway
            )
            text = yaml.safe_dump(written.model_dump(mode="json"), allow_unicode=True, sort_keys=False)
            RunDirectory(self.folder).save(SUBTOPICS, text)
        workshop.use_subtopics(self.folder / SUBTOPICS)

    def _save_manifest(self, directory: RunDirectory, journal: Journal, adaptations: list[str]) -> None:
        directory.save_manifest(
            {
                "command": "generate",
                "fingerprint": self.workshop.fingerprint,
                "kept": len(directory.kept),
                "rejected": dict(directory.reasons),
                "usage": asdict(journal.usage),
                "adaptations": list(dict.fromkeys(adaptations)),
                "versions": {name: version(name) for name in LIBRARIES},
                "identity": self.workshop.identity,
                "settings": self.workshop.job.model_dump(mode="json"),
            }
        )


def _summarise(directory: RunDirectory, journal: Journal) -> Run:
    usage: Usage = journal.usage
    return Run(
        path=directory.path,
        kept=len(directory.kept),
        rejected=directory.reasons.total(),
        endings=dict(directory.endings),
        reasons=dict(directory.reasons),
        first_try_rate=directory.first_tries / max(directory.turns, 1),
        calls=usage.calls,
        tokens=usage.tokens,
        usd=usage.usd,
    )


def _require_same_sharding(folder: Path, count: int) -> None:
    """Two ways of splitting one run would hold the same indexes twice."""
    counts = {path.parent.name.rpartition("-")[2] for path in folder.glob("shard-*-of-*/manifest.json")}
    counts |= {"1"} if (folder / "manifest.json").exists() else set()
    if others := counts - {str(count)}:
        raise RunError(
            f"{folder} holds a run with shard.count={min(others)}.", "Keep that count, or choose another run_dir."
        )


def _job_name(overrides: list[Override]) -> str:
    """Empty outside a sweep. Shards of one job share its folder."""
    name = ",".join(f"{o.key}={o.value}" for o in overrides if o.swept and o.key not in ("shard.index", "run_dir"))
    safe = re.sub(r"[^\w=,.+-]", "_", name)[:LONGEST_JOB_NAME]
    return name if safe == name else f"{safe}-{digest(name)[:6]}"


def _run_to_end(work: Coroutine[Any, Any, Run]) -> Run:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        # A notebook already runs a loop in this thread.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, work).result()
    return asyncio.run(work)
