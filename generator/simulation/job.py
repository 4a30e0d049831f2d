"""What a job of `browse` or `assist` does in its folder."""

import hashlib
import json
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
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
from generator.evaluation.results import Result
from generator.evaluation.scores import Scorecard, count, mean
from generator.files import METRICS, REPORT, write_whole
from generator.llm.questions import Questioner
from generator.llm.settings import BudgetSettings, SoleLlm
from generator.llm.templates import Templates
from generator.people.judges import Judge, TasteJudge
from generator.people.llm_judge import JudgeQuestions, LlmJudge
from generator.people.ratings import Histories
from generator.people.settings import MindSettings
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import MinRatings
from generator.progress import Progress
from generator.records import Record
from generator.runs.identity import identify
from generator.runs.runner import OpenRun, PreparedJob, run_jobs
from generator.simulation.context import SimulationContext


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

    work: Callable[[SimulationContext, Scorecard], Awaitable[Files]]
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
        return PreparedJob(
            identity, _SimulationRun(job, set_up, resources).run, job.catalog, (METRICS, REPORT)
        )

    return publish(jobs[0][0].command, run_jobs(jobs, prepare, ResourceCache(progress)))


class _SimulationRun(Generic[Job]):
    def __init__(
        self, job: Job, set_up: Callable[[Job, Histories, Domain], SimulationSetup], resources: ResourceCache
    ) -> None:
        self._job, self._resources, self._templates = job, resources, Templates(job.templates)
        catalog = resources.catalog(job.catalog)
        self._histories = resources.histories(catalog, job.min_ratings)
        self._domain = Domain(catalog, self._templates.path("vocabulary.yaml"))
        self._plan = set_up(job, self._histories, self._domain)

    def run(self, run: OpenRun) -> Result:
        job, card = self._job, Scorecard()
        checksums: dict[str, list[str]] = getattr(run.manifest, "files", {})
        self._refuse_to_replace_edits(run.path, checksums)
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

    async def _work(self, card: Scorecard, questioner: Questioner | None) -> Files:
        job, plan, progress = self._job, self._plan, self._resources.progress
        users = [user for user in self._histories.order(job.seed) if plan.users is None or user in plan.users]
        if len(users) < job.num_users:
            progress.say(f"There are {len(users):,} people to simulate, which is fewer than num_users.")
        progress.stage("Making the people")
        profiles = self._resources.profiles(
            self._histories, getattr(self._histories, plan.part), plan.mind.persona_candidates
        )
        judge: Judge = TasteJudge(profiles, job.seed)
        if questioner:
            catalog = self._histories.facets.catalog
            questions = JudgeQuestions(
                self._templates, self._domain, catalog, profiles, plan.mind.graph_memory
            )
            judge = LlmJudge(questioner, questions, plan.summarises, plan.mind.self_questions)
        context = SimulationContext(
            profiles,
            users[: job.num_users],
            judge,
            questioner,
            self._domain,
            job.encoder,
            job.seed,
            progress,
        )
        card["users"] = count(len(context.users), "people")
        files = await plan.work(context, card)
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
