"""The jobs of `generate`: each writes the dialogues that its folder still lacks."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import yaml
from filelock import FileLock

from generator.concurrency import is_loop_running
from generator.config.compose import Invocation
from generator.errors import InputError
from generator.files import write_whole
from generator.llm.gateway import Gateway, open_gateway, say_note
from generator.llm.settings import MOST_BATCHED, RemoteSettings, uses_batches
from generator.llm.types import Usage
from generator.people.subtopics import write_subtopics
from generator.pipeline.generate import GeneratePipeline, identify_generation
from generator.pipeline.persona_readings import read_personas
from generator.pipeline.planning import catalog_for_policy
from generator.pipeline.ray_assignment import JobAssignment
from generator.pipeline.rejections import MOST_READ, advise, blame_catalog
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import GenerateJob
from generator.progress import Progress
from generator.records import Dialogue
from generator.retrieval.models import embed
from generator.runs.cluster import require_ray
from generator.runs.directory import read_dialogues, read_rejections
from generator.runs.estimate import describe_usage, estimate_usage, warn_of_cost
from generator.runs.runner import OpenRun, PreparedJob, run_jobs
from generator.runs.scheduler import OPEN_PER_SLOT, Scheduler, Work
from generator.runs.settings import RaySettings
from generator.runs.table import dialogue_row, turn_rows

if TYPE_CHECKING:
    import datasets
    import pandas

    from generator.runs.worker_pool import WorkerPool

SUBTOPICS = "subtopics.yaml"


@dataclass(frozen=True)
class Run:
    """A finished run. Its counts cover the whole folder, with what earlier commands wrote."""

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
    estimate: Usage | None
    """The `calls`, `tokens` and `usd` that were expected of the dialogues still to write, if asked for."""

    @classmethod
    def of(cls, run: OpenRun, estimate: Usage | None = None) -> "Run":
        directory, usage = run.directory, run.journal.usage
        return cls(
            path=directory.path,
            kept=len(directory.kept),
            rejected=directory.reasons.total(),
            endings=dict(directory.endings),
            reasons=dict(directory.reasons),
            first_try_rate=directory.first_tries / max(directory.turns, 1),
            calls=usage.calls,
            tokens=usage.tokens,
            usd=usage.usd,
            estimate=estimate,
        )

    def dialogues(self) -> Iterator[Dialogue]:
        return read_dialogues(self.path)

    def to_pandas(self, rows: Literal["dialogues", "turns"] = "dialogues") -> "pandas.DataFrame":
        """A row for each dialogue, with its traits, ending and counts. Or one for each turn."""
        import pandas

        if rows not in ("dialogues", "turns"):
            raise InputError(f"A row cannot be {rows!r}.", "Choose dialogues or turns.")
        ordered = self._in_order()
        return pandas.DataFrame(
            [row for each in ordered for row in turn_rows(each)]
            if rows == "turns"
            else map(dialogue_row, ordered)
        )

    def to_dataset(self) -> "datasets.Dataset":
        """The whole records, in memory and with no splits. `export` writes a dataset to train on."""
        import datasets

        from generator.runs.features import features_of

        records, features = [each.model_dump() for each in self._in_order()], features_of(Dialogue)
        return datasets.Dataset.from_dict(
            {key: [each[key] for each in records] for key in features}, features
        )

    def _in_order(self) -> list[Dialogue]:
        return sorted(self.dialogues(), key=lambda dialogue: dialogue.index)


def run_generations(
    jobs: list[tuple[Invocation, GenerateJob]],
    progress: Progress,
    on_kept: Callable[[Dialogue], None] = lambda dialogue: None,
) -> Iterator[Run]:
    caps = {(job.budget, job.shard.count) for _, job in jobs}
    if len(caps) > 1 and any(budget.is_set for budget, _ in caps):
        raise InputError(
            "A sweep has one budget for all its jobs.", "Give budget and shard.count single values."
        )
    for settings in {job.ray for _, job in jobs if job.engine == "ray"}:
        require_ray(settings)
    with closing(SweepResources(progress, on_kept=on_kept)) as shared:
        yield from (run for _, run in run_jobs(jobs, _prepare, shared))


def _prepare(job: GenerateJob, shared: "SweepResources") -> PreparedJob[Run]:
    identity = identify_generation(job)
    job = job.model_copy(update={"catalog": catalog_for_policy(job, shared)})
    pipeline = GeneratePipeline(job, shared)
    return PreparedJob(
        identity,
        lambda run: GenerateRun(pipeline, run, shared).run(),
        job.catalog,
        is_dry_run=job.estimate == "only",
    )


@dataclass(kw_only=True)
class SweepResources(ResourceCache):
    """What the jobs of one command share."""

    on_kept: Callable[[Dialogue], None]
    _pools: "dict[RaySettings, WorkerPool]" = field(default_factory=dict)
    _ray: ExitStack = field(default_factory=ExitStack)

    def pool(self, settings: RaySettings) -> "WorkerPool":
        """The workers stay from job to job, with their index and model, until the settings change."""
        from generator.runs.worker_pool import open_worker_pool

        if settings not in self._pools:
            self.close()
            self._pools[settings] = self._ray.enter_context(open_worker_pool(settings, self.progress))
        return self._pools[settings]

    def close(self) -> None:
        self._pools.clear()
        self._ray.close()


class GenerateRun:
    def __init__(self, pipeline: GeneratePipeline, run: OpenRun, shared: SweepResources) -> None:
        self._pipeline, self._job, self._open = pipeline, pipeline.job, run
        self._shared, self._progress = shared, shared.progress
        self._owned = range(self._job.shard.index, self._job.num_dialogues, self._job.shard.count)
        self._missing = [index for index in self._owned if index not in run.directory.kept]
        self._expected: Usage | None = None
        self._interrupted = threading.Event()

    def run(self) -> Run:
        if is_loop_running():
            # A notebook's interrupt comes to this thread alone.
            with ThreadPoolExecutor(1) as thread:
                try:
                    return thread.submit(self._run).result()
                finally:
                    self._interrupted.set()
        return self._run()

    def _run(self) -> Run:
        directory = self._open.directory
        if self._missing and directory.kept:
            done = len(self._owned) - len(self._missing)
            self._progress.say(f"Continuing: {done:,} of {len(self._owned):,} are written.")
        with asyncio.Runner() as runner:
            if self._job.estimate == "only":
                self._shared.prepare(self._job, 0)
                self._estimate(runner)
            elif self._missing:
                self._write(runner)
                rejections = list(islice(read_rejections(directory.path), MOST_READ))
                if blamed := blame_catalog(rejections, self._pipeline.planning.catalog):
                    self._progress.say(blamed)
            else:
                directory.create_files()
        return Run.of(self._open, self._expected)

    def _write(self, runner: asyncio.Runner) -> None:
        job, run, missing = self._job, self._open, self._missing
        if run.budget and job.shard.count > 1:
            self._progress.say(f"This shard may spend 1/{job.shard.count} of the budget.")
        pool = self._shared.pool(job.ray) if job.engine == "ray" else None
        # The model comes first, so that a wrong key is not found only after the index is built.
        with self._gateway(runner, pool) as gateway:
            self._shared.prepare(job, job.num_dialogues)
            if job.estimate == "paid" and isinstance(job.llm, RemoteSettings):
                self._estimate(runner)
            if (
                not pool
                and job.retrieval != "none"
                and self._pipeline.planning.catalog.reviews["text"].count()
            ):
                # Inside the event loop, Ctrl-C would have to wait until this had loaded.
                embed(self._shared.index(job).encoder, [])
            planning = self._pipeline.planning
            run.save(tools=planning.tools.schemas, added_strategies=planning.strategy_file.meanings)
            run.directory.create_files()
            try:
                subtopics = self._freeze_subtopics(runner, gateway)
                readings = runner.run(read_personas(planning, missing, run.root, gateway, self._progress))
                work: Work
                if pool:
                    assignment = JobAssignment(
                        job, self._pipeline.fingerprint, self._open.manifest.run_id, subtopics, readings
                    )
                    work = runner.run(pool.assign(assignment, gateway))
                else:
                    work = self._pipeline.dialogue_writer(self._open.manifest.run_id, gateway).write
                self._progress.stage("Writing dialogues", len(self._owned), len(self._owned) - len(missing))
                scheduler = Scheduler(
                    run.directory,
                    job.seed,
                    # A round takes as long for many calls as for few.
                    MOST_BATCHED // OPEN_PER_SLOT if uses_batches(job.llm) else job.concurrency,
                    self._progress,
                    self._shared.on_kept,
                    self._interrupted,
                    partial(advise, catalog=self._pipeline.planning.catalog, llm_kind=job.llm.kind),
                )
                runner.run(scheduler.run(work, missing))
            finally:
                earlier = getattr(run.manifest, "adaptations", [])
                run.save(adaptations=list(dict.fromkeys([*earlier, *gateway.adaptations])))

    @contextmanager
    def _gateway(self, runner: asyncio.Runner, pool: "WorkerPool | None") -> Iterator[Gateway]:
        opening = open_gateway(
            self._job.llm,
            seed=self._job.seed,
            concurrency=self._job.concurrency,
            budget=self._open.budget,
            journal=self._open.journal,
            progress=self._progress,
            embed=pool.embed if pool else None,
        )
        stack = AsyncExitStack()
        try:
            # `runner.run` would put Ctrl-C off until a model had finished loading.
            yield runner.get_loop().run_until_complete(stack.enter_async_context(opening))
        finally:
            runner.run(stack.aclose())

    def _estimate(self, runner: asyncio.Runner) -> None:
        job, missing, budget = self._job, self._missing, self._open.budget
        self._progress.stage("Estimating the cost")
        writer = self._pipeline.dialogue_writer(self._open.manifest.run_id, Gateway.through(say_note))
        expected = runner.get_loop().run_until_complete(estimate_usage(writer, job.llm, job.seed, missing))
        self._expected = expected
        self._progress.say(
            f"Expect about {describe_usage(expected)} for {len(missing):,} dialogues. "
            "A weak model's extra rewordings, and any reasoning, come on top."
        )
        if unread := self._pipeline.planning.descriptions_to_read(missing):
            self._progress.say(f"So do up to {len(unread):,} short calls that read the personas.")
        warn_of_cost(expected, job.llm, budget, self._progress)

    def _freeze_subtopics(self, runner: asyncio.Runner, gateway: Gateway) -> str | None:
        """The LLM writes them once. Shards and later commands read the same file."""
        pipeline, folder = self._pipeline, self._open.root / self._open.name
        if self._job.subtopics.file != "llm":
            return None
        with FileLock(folder / ".subtopics.lock"):
            if not (folder / SUBTOPICS).exists():
                self._progress.stage("Writing subtopics")
                parts = (pipeline.planning.facets, pipeline.planning.domain, pipeline.planning.templates)
                written = runner.run(write_subtopics(self._job.subtopics, *parts, gateway))
                text = yaml.safe_dump(written.model_dump(mode="json"), allow_unicode=True, sort_keys=False)
                write_whole(folder / SUBTOPICS, f"{text}\n")
        pipeline.planning.use_subtopics(folder / SUBTOPICS)
        return (folder / SUBTOPICS).read_text(encoding="utf-8")
