"""What a job of `browse` or `assist` does in its folder."""

import hashlib
import json
from collections.abc import Callable, Coroutine, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Generic, Literal, Self, TypeVar

from pydantic import Field, NonNegativeInt, model_validator

from generator.catalog.domain import Domain
from generator.catalog.settings import CatalogSettings
from generator.concurrency import run_async
from generator.config.base import Folder, Settings
from generator.config.compose import Invocation
from generator.errors import RunError
from generator.evaluation.publishing import Published, publish, save_scores
from generator.evaluation.results import Comparison, Result
from generator.evaluation.scores import Scorecard, count, mean
from generator.files import METRICS, REPORT, write_whole
from generator.llm.gateway import Gateway
from generator.llm.questions import Questioner
from generator.llm.settings import BudgetSettings, RemoteSettings, SoleLlm
from generator.llm.templates import Templates
from generator.llm.types import Usage
from generator.people.judges import Judge, TasteJudge
from generator.people.llm_judge import JudgeQuestions, LlmJudge
from generator.people.ratings import Histories
from generator.people.settings import MindSettings
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import MinRatings
from generator.progress import Progress
from generator.records import Record
from generator.runs.estimate import Rehearsal, describe_usage, warn_of_cost
from generator.runs.identity import identify
from generator.runs.runner import OpenRun, PreparedJob, run_jobs
from generator.simulation.context import SimulationContext
from generator.simulation.rehearsal import RehearsedQuestioner

REHEARSED = 8


class SimulationJob(Settings):
    catalog: CatalogSettings
    num_users: int = Field(ge=1, le=1_000_000)
    """How many real users are simulated, if there are that many."""
    min_ratings: MinRatings
    """A real user with fewer ratings is not used."""
    seed: NonNegativeInt
    """Every random choice derives from it."""
    run_dir: Folder | None
    """The folder to write. Unset, it is named by a fingerprint, under `outputs/`."""
    judge: Literal["taste", "llm"]
    """What makes the people's decisions: a model fitted to the ratings, or the LLM."""
    llm: SoleLlm
    encoder: str = Field(min_length=1)
    """The sentence-transformers model that searches a person's memory."""
    templates: Folder | None
    """A folder whose files replace the shipped templates of the same name."""
    concurrency: int = Field(ge=1, le=4096)
    """The most model calls in flight at once."""
    budget: BudgetSettings
    estimate: Literal["paid", "only", "none"]
    """`paid` shows the expected cost before `judge=llm` runs on a server. `only` shows it and stops."""

    @model_validator(mode="after")
    def _has_a_model(self) -> Self:
        if self.judge == "llm" and self.llm.kind == "notes":
            raise ValueError("judge=llm needs a model, and llm=notes has none")
        return self


Job = TypeVar("Job", bound=SimulationJob)
Files = Sequence[Sequence[Record]]


@dataclass(frozen=True)
class SimulationSetup:
    """One job, with its input read and checked."""

    work: Callable[[SimulationContext, Scorecard], Coroutine[None, None, Files]]
    outputs: tuple[str, ...]
    """The name of each file that `work` gives records for."""
    part: Literal["training", "learning"]
    """The ratings that the people are made from."""
    users: Sequence[int] | None = None
    summarises: bool = False
    mind: MindSettings = field(default_factory=MindSettings)


def run_simulations(
    jobs: list[tuple[Invocation, Job]],
    set_up: Callable[[Job, Histories, Domain], SimulationSetup],
    progress: Progress,
) -> Iterator[Published]:
    """One for each `run_dir`."""

    def prepare(job: Job, resources: ResourceCache) -> PreparedJob[Result]:
        identity = identify(job, ignore=() if job.judge == "llm" else ("llm",))
        run = _SimulationRun(job, set_up, resources).run
        return PreparedJob(identity, run, job.catalog, (METRICS, REPORT), job.estimate == "only")

    finished = run_jobs(jobs, prepare, ResourceCache(progress))
    if all(job.estimate == "only" for _, job in jobs):
        return (Published(root, Comparison([], None), each.card.tables) for root, each in finished)
    return publish(jobs[0][0].command, finished)


class _SimulationRun(Generic[Job]):
    def __init__(
        self, job: Job, set_up: Callable[[Job, Histories, Domain], SimulationSetup], resources: ResourceCache
    ) -> None:
        self._job, self._resources, self._templates = job, resources, Templates(job.templates)
        catalog = resources.catalog(job.catalog)
        self._histories = resources.histories(catalog, job.min_ratings)
        self._domain = Domain(catalog, self._templates.path("vocabulary.yaml"))
        self._plan = plan = set_up(job, self._histories, self._domain)
        users = [user for user in self._histories.order(job.seed) if plan.users is None or user in plan.users]
        self._users = users[: job.num_users]

    def run(self, run: OpenRun) -> Result:
        job, card = self._job, Scorecard()
        checksums: dict[str, list[str]] = getattr(run.manifest, "files", {})
        self._refuse_to_replace_edits(run.path, checksums)
        is_paid = job.judge == "llm" and isinstance(job.llm.for_speaker("judge"), RemoteSettings)
        if job.estimate == "only":
            return Result(run.job, Scorecard(tables={"estimate": asdict(self._estimate(run))}), [])
        if job.estimate == "paid" and is_paid:
            self._estimate(run)
        if job.judge == "llm":
            access = run.access(job.seed, job.concurrency)
            files = access.use(
                job.llm, lambda gateway: self._work(card, Questioner(gateway, self._templates))
            )
        else:
            files = run_async(self._work(card, None))
        self._refuse_to_replace_edits(run.path, checksums)
        for name, records in zip(self._plan.outputs, files, strict=True):
            text = "".join(f"{json.dumps(record.model_dump(mode='json'))}\n" for record in records)
            # The manifest comes first, so that a crash between the two leaves no file that looks edited.
            checksums[name] = sorted({*checksums.get(name, ()), _checksum(text.encode())})
            run.save(files=checksums)
            write_whole(run.path / name, text)
        return save_scores(run, card)

    def _estimate(self, run: OpenRun) -> Usage:
        rehearsal, sample = Rehearsal(self._job.llm), self._users[:REHEARSED]
        if self._job.judge == "llm":
            run.progress.stage("Estimating the cost")
            questioner = RehearsedQuestioner(Gateway.through(rehearsal.ask), self._templates)
            run_async(self._plan.work(self._context(questioner, sample, Progress()), Scorecard()))
        expected = rehearsal.times(len(self._users) / len(sample))
        run.progress.say(
            f"Expect about {describe_usage(expected)} for {len(self._users):,} people, or less if they leave "
            "early or the journal has their replies. Any reasoning comes on top."
        )
        warn_of_cost(expected, self._job.llm.for_speaker("judge"), run.budget, run.progress)
        return expected

    def _context(
        self, questioner: Questioner | None, users: list[int], progress: Progress
    ) -> SimulationContext:
        job, plan = self._job, self._plan
        profiles = self._resources.profiles(
            self._histories, getattr(self._histories, plan.part), plan.mind.persona_candidates
        )
        judge: Judge = TasteJudge(profiles, job.seed)
        if questioner:
            catalog = self._histories.facets.catalog
            questions = JudgeQuestions(
                self._templates, self._domain, catalog, profiles, plan.mind.graph_memory, plan.mind.hints
            )
            judge = LlmJudge(questioner, questions, plan.summarises, plan.mind.self_questions)
        return SimulationContext(
            profiles, users, judge, questioner, self._domain, job.encoder, job.seed, progress
        )

    async def _work(self, card: Scorecard, questioner: Questioner | None) -> Files:
        users, progress = self._users, self._resources.progress
        if len(users) < self._job.num_users:
            progress.say(f"There are {len(users):,} people to simulate, which is fewer than num_users.")
        progress.stage("Making the people")
        card["users"] = count(len(users), "people")
        files = await self._plan.work(self._context(questioner, users, progress), card)
        if questioner:
            with card.attempt("readable_replies"):
                card["readable_replies"] = mean(
                    [1] * questioner.readable + [0] * questioner.unreadable, "replies"
                )
        return files

    def _refuse_to_replace_edits(self, folder: Path, checksums: dict[str, list[str]]) -> None:
        for name in self._plan.outputs:
            if (path := folder / name).exists() and _checksum(path.read_bytes()) not in checksums.get(
                name, ()
            ):
                raise RunError(
                    f"{path} is not as rectalk wrote it, and this run would replace it.",
                    "Choose another run_dir. Edited lists go in with profiles=FILE.",
                )


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
