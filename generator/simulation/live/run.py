"""The jobs of `simulate`: each plays the dialogues that its folder lacks, and then scores them all."""

import asyncio
import heapq
import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from generator.concurrency import run_async
from generator.config.compose import Invocation
from generator.errors import InputError, RunError
from generator.evaluation.glossary import format_number
from generator.evaluation.publishing import Published, publish
from generator.evaluation.results import Result
from generator.evaluation.study.effects import Study, study_sweep
from generator.evaluation.study.outcomes import LIVE
from generator.files import METRICS, REPORT, write_json
from generator.llm.failures import redact
from generator.llm.gateway import Gateway, open_gateway
from generator.llm.ledger import Ledger
from generator.llm.settings import LlmSettings, LocalSettings
from generator.llm.types import Request
from generator.people.need_split import draw_in_split
from generator.pipeline.generate import GeneratePipeline
from generator.pipeline.persona_readings import read_personas
from generator.pipeline.resources import ResourceCache
from generator.progress import Progress
from generator.reading.llm_reader import LlmReader
from generator.reading.types import FactSheet, SpokenTurn, Transcript
from generator.records import Dialogue, FailedWording, Outcome, Writer
from generator.runs.directory import read_dialogues
from generator.runs.identity import identify
from generator.runs.runner import OpenRun, PreparedJob, run_jobs
from generator.runs.scheduler import OPEN_PER_SLOT, Scheduler
from generator.seeds import Seed
from generator.simulation.live import scores
from generator.simulation.live.dialogue import (
    READER_FAILED,
    RECOMMENDER_FAILED,
    WRITER_FAILED,
    LiveDialogue,
    LiveSetup,
)
from generator.simulation.live.function import FunctionRecommender
from generator.simulation.live.other_language import OtherLanguageReader
from generator.simulation.live.reading import ReplyReader, ReplyReading
from generator.simulation.live.settings import SimulateJob
from generator.simulation.live.types import LiveReply, RecommenderFailed, Respond, storable
from generator.writing.dialogue_writer import Pace
from generator.writing.prompts import Refusal
from generator.writing.replies import spoken_words

WORDINGS = 3
# With fewer dialogues open, a run of bad luck would look like a recommender that always fails.
FEWEST_SLOTS = 8
_NOT_IN_IDENTITY = (
    *("at_least", "at_most", "recommender.timeout", "recommender.api_key_env"),
    *(f"recommender.prices.{key}" for key in ("prompt", "completion", "cached")),
)


@dataclass(frozen=True)
class _Finished:
    job: SimulateJob
    path: Path
    result: Result
    scored: dict[int, scores.DialogueScores]


def run_live(jobs: list[tuple[Invocation, SimulateJob]], progress: Progress) -> Iterator[Published]:
    """One for each `run_dir`. A missed threshold raises after the last, when all is written."""
    finished, first = list(run_jobs(jobs, _prepare, ResourceCache(progress))), dict[Path, _Finished]()
    for root, each in finished:
        if first.setdefault(root, each) is not each:
            scores.compare(each.result.card, each.scored, first[root].scored)
            write_json(each.path / METRICS, each.result.card.as_metrics())

    def study_of(folder: Path) -> Study | None:
        jobs = {
            each.result.job: {
                index: own.values
                | ({"person": f"{each.job.seed}:{own.persona_id}"} if own.persona_id else {})
                for index, own in each.scored.items()
            }
            for root, each in finished
            if root == folder and each.result.job
        }
        return study_sweep(jobs, LIVE)

    yield from publish("simulate", ((root, each.result) for root, each in finished), study_of)
    if missed := [line for _, each in finished for line in _missed_thresholds(each)]:
        raise RunError("\n".join(missed), f"The worst dialogues are in {finished[0][0] / REPORT}.")


def _missed_thresholds(finished: _Finished) -> Iterator[str]:
    job, result = finished.job, finished.result
    for key, limits, sign in (("at_least", job.at_least, 1), ("at_most", job.at_most, -1)):
        for name, limit in limits.items():
            score = result.card.scores.get(name)
            if score is None or sign * (score.value - limit) < -1e-9:
                value = format_number(score.value) if score else "not measured"
                yield f"{result.name} {name} is {value}, which misses {key}.{name}={limit:g}.".lstrip()


def _prepare(job: SimulateJob, resources: ResourceCache) -> PreparedJob[_Finished]:
    own = job.recommender
    if not (own.function or own.url or own.model):
        raise InputError(
            "There is no recommender to test.",
            "Add recommender.function=FILE.py:NAME, recommender.url=ADDRESS or recommender.model=FOLDER.",
        )
    function = FunctionRecommender(own.function, own.timeout) if own.function else None
    identity = identify(job, _NOT_IN_IDENTITY, brief=job.chosen_brief)
    identity |= {"recommender.code": function.fingerprint} if function else {}
    run = LiveRun(job, resources, function, _read_prompt(own.system) if own.system else "")
    return PreparedJob(identity, run.run, job.catalog, (METRICS, REPORT))


def _read_prompt(path: Path) -> str:
    try:
        content = path.read_bytes()
        is_utf16 = content.startswith((b"\xff\xfe", b"\xfe\xff"))
        return content.decode("utf-16" if is_utf16 else "utf-8-sig").replace("\r\n", "\n").strip()
    except (OSError, UnicodeDecodeError) as error:
        why = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
        raise InputError(
            f"Cannot read {path}: {why}.", "Give recommender.system a text file that holds the prompt."
        ) from error


class LiveRun:
    def __init__(
        self, job: SimulateJob, resources: ResourceCache, function: FunctionRecommender | None, system: str
    ) -> None:
        self._job, self._resources, self._function, self._system = job, resources, function, system
        self._pipeline, self._progress = GeneratePipeline(job, resources), resources.progress

    def run(self, run: OpenRun) -> _Finished:
        job = self._job
        missing = [index for index in range(job.num_dialogues) if index not in run.directory.kept]
        if len(missing) < job.num_dialogues:
            self._progress.say(
                f"{run.path} holds {job.num_dialogues - len(missing):,} of these dialogues, which are kept. "
                "If the recommender has changed since, set recommender.version or another run_dir."
            )
        if missing:
            self._resources.prepare(job, job.num_dialogues)
            run.save(tools=self._pipeline.planning.tools.schemas)
            run_async(self._play(run, missing))

        def stored() -> Iterator[Dialogue]:
            return (each for each in read_dialogues(run.path) if each.index < job.num_dialogues)

        scored = scores.score_dialogues(stored(), job.trials)
        card = scores.summarise(scored, job.num_dialogues, job.trials)
        write_json(run.path / METRICS, card.as_metrics())
        flawed = (each for each in stored() if scores.reward(each) < 1 and each.index in scored)
        worst = heapq.nsmallest(scores.WORST_SHOWN, flawed, lambda each: (scores.reward(each), each.index))
        return _Finished(job, run.path, Result(run.job, card, list(map(scores.for_report, worst))), scored)

    async def _play(self, run: OpenRun, missing: list[int]) -> None:
        job, pipeline = self._job, self._pipeline
        about, language = (pipeline.planning.catalog, pipeline.planning.domain), job.written_language
        reader = ReplyReader(*about) if language.is_english else OtherLanguageReader(*about, language)
        async with AsyncExitStack() as stack:
            gateway = await self._open(stack, run, job.llm)
            people = (index // job.trials for index in missing)
            await read_personas(pipeline.planning, people, run.root, gateway, self._progress)
            respond, forget = await self._recommender(stack, run)
            if job.reader == "local":
                self._progress.stage("Loading the reader")
                reader.load()
            slots = max(job.concurrency, FEWEST_SLOTS)
            player = _Player(
                job,
                pipeline,
                LiveSetup(pipeline.lines(), pipeline.validator(gateway), reader),
                gateway,
                respond,
                forget,
                run.manifest.run_id,
                _FailureWatch(min(len(missing), OPEN_PER_SLOT * slots), bool(run.directory.kept)),
            )
            self._progress.stage("Talking", job.num_dialogues, job.num_dialogues - len(missing))
            scheduler = Scheduler(
                run.directory, job.seed, slots, self._progress, lambda _: None, threading.Event()
            )
            await scheduler.run(player.play, missing)

    async def _open(self, stack: AsyncExitStack, run: OpenRun, llm: LlmSettings) -> Gateway:
        shared = {"seed": self._job.seed, "concurrency": self._job.concurrency}
        return await stack.enter_async_context(
            open_gateway(
                llm, budget=run.budget, journal=run.journal, progress=self._progress, embed=None, **shared
            )
        )

    async def _recommender(
        self, stack: AsyncExitStack, run: OpenRun
    ) -> tuple[Respond, Callable[[str], None]]:
        """The way to call it, and to tell it that a session is over."""
        if self._function:
            return self._function.respond, lambda _: None
        # It imports OpenAI's client, which a function does without.
        from generator.simulation.live.models import LocalRecommender, ServedRecommender

        own, tools = self._job.recommender, self._pipeline.planning.tools
        if not own.url:
            gateway = await self._open(stack, run, LocalSettings(model=own.model or ""))
            local = LocalRecommender(own, self._system, tools, gateway)
            return local.respond, local.forget
        ledger = Ledger(run.budget, run.journal)
        served = ServedRecommender(own, self._system, tools, ledger)
        stack.push_async_callback(served.close)
        await served.open()
        return served.respond, served.forget


class _FailureWatch:
    """Holds failed dialogues back until one has gone through, so that a wrong address stores nothing."""

    def __init__(self, most: int, has_worked: bool) -> None:
        self._most, self._failures, self._has_worked = most, 0, asyncio.Event()
        if has_worked:
            self._has_worked.set()

    def worked(self) -> None:
        self._has_worked.set()

    async def failed(self, detail: str) -> None:
        self._failures += 1
        if self._failures >= self._most and not self._has_worked.is_set():
            raise RunError(
                f"The recommender failed in each of its first {self._failures:,} dialogues. {detail}",
                "Put that right, and run the same command.",
            )
        await self._has_worked.wait()


@dataclass
class _Player:
    job: SimulateJob
    pipeline: GeneratePipeline
    setup: LiveSetup
    gateway: Gateway
    respond: Respond
    forget: Callable[[str], None]
    run_id: str
    watch: _FailureWatch

    def __post_init__(self) -> None:
        job = self.job
        self._slots = asyncio.Semaphore(job.concurrency)
        self._population = self.pipeline.planning.population
        self._llm_reader = LlmReader(
            self.setup.reader.finder,
            self.gateway,
            self.pipeline.planning.templates,
            language=job.written_language,
            marks_replies=not job.written_language.is_english,
        )
        self._writer = Writer(
            mode="turns",
            model=job.recommender.function or job.recommender.model or "live",
            user_model=job.llm.for_speaker("user").model,
            brief=job.chosen_brief,
        )

    async def play(self, seed: Seed, pace: Pace) -> Dialogue:
        person = draw_in_split(self._population, seed.run, seed.index // self.job.trials, self.job.need_split)
        dialogue, name = LiveDialogue(self.setup, person, seed), f"{self.run_id}-{seed.index}"
        try:
            outcome = await self._talk(dialogue, name)
        except RecommenderFailed as failure:
            # An exception may quote a header or an address with a key in it.
            secrets = [
                v for k, v in os.environ.items() if re.search("KEY|TOKEN|SECRET|PASSWORD", k) and v[7:]
            ]
            outcome = dialogue.fail(detail := redact(storable(str(failure)), secrets))
            await self.watch.failed(detail)
        finally:
            self.forget(name)
        if outcome.reason != RECOMMENDER_FAILED:
            self.watch.worked()
        return dialogue.record(name, self._writer, outcome, self.job.language)

    async def _talk(self, dialogue: LiveDialogue, session_id: str) -> Outcome:
        while True:
            if not await self._speak(dialogue):
                return Outcome(status="left", item_id=None, satisfaction=None, reason=WRITER_FAILED)
            if dialogue.talk.status:
                return dialogue.outcome()
            async with self._slots:
                reply = await self.respond(dialogue.messages, session_id)
            if (reading := await self._read(dialogue, reply)) is None:
                return Outcome(status="left", item_id=None, satisfaction=None, reason=READER_FAILED)
            dialogue.hear(reply, reading)

    async def _speak(self, dialogue: LiveDialogue) -> bool:
        """A turn that the model cannot word is said as its note, so that every job keeps the same people.

        False where that cannot be done, because the talk is not in English.
        """
        line, failed, refused = dialogue.plan(), list[FailedWording](), None
        for attempt in range(WORDINGS * (self._writer.user_model != "notes")):
            request = Request(
                unit=dialogue.seed.unit,
                purpose=f"turn/{line.number}/{attempt}",
                messages=self.pipeline.prompts.for_turn(line, dialogue.person, dialogue.turns, refused),
                max_tokens=line.max_tokens,
                speaker="user",
                one_line=True,
            )
            reply = await self.gateway.ask(request)
            text, fault = "" if reply.fault else spoken_words(reply.text, line), None
            if text and self.job.checks == "strict":
                plan, texts = [*dialogue.lines, line], [*(turn.text for turn in dialogue.turns), text]
                faults = await self.setup.validator.read_faults(
                    request.unit, f"check/{line.number}/{attempt}", plan, texts, [len(dialogue.lines)]
                )
                fault = next(iter(faults.values()), None)
            if text and not fault:
                dialogue.say(line, text, failed)
                return True
            failed.append(FailedWording(text=text, check=fault.check if fault else reply.fault or "speaker"))
            refused = Refusal(text, fault.detail) if fault else refused
        if is_english := self.job.written_language.is_english:
            dialogue.say(line, line.note.text, failed)
        return is_english

    async def _read(self, dialogue: LiveDialogue, reply: LiveReply) -> ReplyReading | None:
        talk, by_llm = dialogue.talk, None
        if self.job.reader == "llm":
            items = self.pipeline.planning.catalog.items
            listed = [items[each] for each in reply.item_ids or () if each in items]
            turns = [SpokenTurn(turn.role, turn.text) for turn in dialogue.turns]
            sheets = tuple(map(FactSheet, dict.fromkeys([*talk.items, *listed])))
            transcript = Transcript((*turns, SpokenTurn("recommender", reply.text)), sheets, len(turns))
            if not (readings := await self._llm_reader.read(transcript, dialogue.seed.unit)):
                return None
            by_llm = readings[0]
        # A model at work in the event loop would run down the clocks of the calls in flight.
        return await asyncio.to_thread(self.setup.reader.read, reply, talk, dialogue.said, by_llm)
