"""Writes one dialogue: plan, word, check, and then reword, replan or reject."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.catalog.types import Item
from generator.llm.gateway import Gateway
from generator.llm.questions import Questioner
from generator.llm.structured import read_json
from generator.llm.templates import Templates
from generator.llm.types import Request, Source, Steering
from generator.people.judges import memory_of
from generator.people.llm_judge import JudgeQuestions, LlmJudge
from generator.people.person import Person
from generator.people.population import Population
from generator.people.reasoned_context import UnreadableContext, reason_context
from generator.records import (
    Dialogue,
    FailedWording,
    FirstPlan,
    JudgeReplies,
    Outcome,
    Rejection,
    Role,
    Turn,
    Writer,
)
from generator.seeds import Seed
from generator.writing.checks.agreement import UNREADABLE
from generator.writing.checks.types import Fault
from generator.writing.outline import Outline, Script, draw_small_talk
from generator.writing.planned_turns import PlannedTurn, TurnPlanner, first_plan, talk_of
from generator.writing.prompts import Prompts, Refusal
from generator.writing.replies import format_script, parse_script, spoken_words
from generator.writing.unplanned import UnplannedChat
from generator.writing.validator import TurnValidator

# Wordings tried for the move as planned, and for each simpler plan after it.
TRIES = (2, 2, 2)
SCRIPT_TRIES = 2
JSON_TOKENS_A_TURN = 40
# Times that the turns which a reading of the whole dialogue refuses are written again.
REWRITES = 2
# Attempts at one dialogue whose outline the model may refuse, so that a fussy model cannot stall a run.
REFUSABLE_ATTEMPTS = 2
_NO_NEED: dict[str, list[object]] = {"constraints": [], "dropped": []}

Pace = Callable[[int, int], float]
"""Told how many turns are written and how many are planned; answers with the next call's priority."""


@dataclass(frozen=True)
class DialogueWriter:
    run_id: str
    population: Population
    lines: TurnPlanner
    prompts: Prompts
    validator: TurnValidator
    templates: Templates
    gateway: Gateway
    writer: Writer
    from_outline: bool
    strict: bool
    reasons_context: bool
    steered: frozenset[Role]
    """The speakers whose model is embedded."""
    copy_bias: float
    judge_encoder: str | None
    """Set under `judge=llm`, whose memory it searches."""
    language: str = "en"
    _planning: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def write(self, seed: Seed, pace: Pace) -> Dialogue | Rejection:
        person = self.population.draw(seed)
        draft = _DialogueDraft(self, seed, person, pace)
        if self.reasons_context:
            try:
                draft.person = await self._with_reasoned_context(person, seed)
            except UnreadableContext as error:
                draft.failed.append(FailedWording(text=str(error), check="context"))
                return draft.rejection(Fault("context", "The model did not give every characteristic."), "")
        if self.writer.mode == "unplanned":
            return await draft.chat()
        return await (draft.compose() if self.from_outline else draft.write())

    async def plan(self, person: Person, seed: Seed) -> list[PlannedTurn]:
        if self.lines.planner.sources.index.is_whole:
            return self.lines.play_out(person, seed, [])
        # Indexing its items must not hold up the other dialogues' calls.
        async with self._planning:
            return await asyncio.to_thread(self.lines.play_out, person, seed, [])

    async def _with_reasoned_context(self, person: Person, seed: Seed) -> Person:
        about = {
            "noun": self.lines.planner.sources.domain.words["noun"],
            "description": person.personality.description,
            "subtopic": person.wish.subtopic.name,
        }
        contexts = self.population.contexts_for(person.given)
        context = await reason_context(
            person.situation.context, about, contexts, self.templates, self.gateway, seed.unit
        )
        return replace(person, situation=contexts.situation(context))


@dataclass
class _DialogueDraft:
    author: DialogueWriter
    seed: Seed
    person: Person
    pace: Pace
    plan: list[PlannedTurn] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    failed: list[FailedWording] = field(default_factory=list)
    """The refused wordings of the turn in hand."""
    scripted: dict[PlannedTurn, str] = field(default_factory=dict)
    first_plan: FirstPlan | None = None
    judged: int = 0
    unreadable: int = 0

    async def chat(self) -> Dialogue | Rejection:
        author = self.author
        chat = UnplannedChat(
            author.lines.planner.sources.domain, author.templates, author.gateway, author.prompts.language
        )
        result = await chat.write(self.person, self.seed, self.pace)
        if isinstance(result, Fault):
            return self.rejection(result, "")
        self.turns = result
        return self._dialogue(Outcome(status=None, item_id=None, satisfaction=None))

    async def write(self) -> Dialogue | Rejection:
        """Word the plan turn by turn. A turn that cannot be worded is planned more simply."""
        author, person, seed = self.author, self.person, self.seed
        self.plan = await author.plan(person, seed)
        self.first_plan = first_plan(self.plan)
        while len(self.turns) < len(self.plan):
            done = self.plan[: len(self.turns)]
            while item := self._awaiting_judge(done):
                if (takes := await self._ask_judge(item)) is None:
                    return self.rejection(Fault("judge", "The model said neither yes nor no."), "")
                taste = replace(person.taste, decided={**person.taste.decided, item: takes})
                person = self.person = replace(person, taste=taste)
                self.plan = author.lines.play_out(person, seed, done)
            planned = line = self.plan[len(done)]
            self.failed = []
            for simplicity, tries in enumerate(TRIES):
                if simplicity:
                    line = author.lines.next_line(person, seed, done, line) or line
                result = await self._word(line, tries)
                if isinstance(result, str):
                    break
            else:
                assert isinstance(result, Fault)
                return self.rejection(result, line.note.text)
            self.turns.append(author.validator.turn(result, line, self.failed))
            if line != planned:
                self.plan = author.lines.play_out(person, seed, [*done, line])
        if author.strict and author.validator.llm_reader and (rejection := await self._confirm()):
            return rejection
        return self._dialogue(author.lines.planner.outcome(person, talk_of(self.plan)))

    async def compose(self) -> Dialogue | Rejection:
        """Have the whole dialogue written from its outline, and then mend the turns that need it."""
        author, person, seed, planner = self.author, self.person, self.seed, self.author.lines.planner
        plan = await author.plan(person, seed)
        self.first_plan = first_plan(plan)
        length = person.situation.duration.length if planner.recommender.style == "peer" else 0
        outline = Outline(plan, draw_small_talk(plan, length, seed.rng("small talk")))
        script = await self._ask_outline(outline)
        if self._may_refuse and script.flaw and not script.turns:
            return self.rejection(Fault("outline", script.flaw), "")
        composed = outline.arrange(script)
        self.plan = [
            author.lines.with_passages(each.planned, each.passages, person, seed) for each in composed
        ]
        for line, each in zip(self.plan, composed, strict=True):
            self.failed = [] if each.text else [FailedWording(text="", check="script")]
            text = each.text or await self._word(line, TRIES[0])
            if isinstance(text, Fault):
                return self.rejection(text, line.note.text)
            self.turns.append(author.validator.turn(text, line, self.failed, each.pieces))
        if author.strict and (rejection := await self._confirm()):
            return rejection
        return self._dialogue(planner.outcome(person, talk_of(plan)))

    async def _confirm(self) -> Rejection | None:
        """Have the whole dialogue read, write the refused turns again, and have those read in turn."""
        validator, refused = self.author.validator, None
        for reading in range(REWRITES + 1):
            texts = [turn.text for turn in self.turns]
            refused = await validator.read_faults(
                self.seed.unit, f"read/{reading}", self.plan, texts, refused
            )
            written, self.turns = self.turns, []
            for line, turn in zip(self.plan, written, strict=True):
                if fault := refused.get(len(self.turns)):
                    self.failed = [*turn.failed, FailedWording(text=turn.text, check=fault.check)]
                    if reading == REWRITES or fault == UNREADABLE:
                        return self.rejection(fault, line.note.text)
                    reply = "".join(texts[line.number : line.number + 1])
                    result = await self._word(
                        line, TRIES[0], Refusal(turn.text, fault.detail, reply), reading + 1
                    )
                    if isinstance(result, Fault):
                        return self.rejection(result, line.note.text)
                    turn = validator.turn(result, line, self.failed)
                self.turns.append(turn)
        return None

    async def _ask_outline(self, outline: Outline) -> Script:
        """Empty if no reply could be read."""
        messages = self.author.prompts.for_outline(outline, self.person, self._manners, self._may_refuse)
        for attempt in range(SCRIPT_TRIES):
            request = Request(
                unit=self.seed.unit,
                purpose=f"outline/{attempt}",
                messages=messages,
                max_tokens=sum(line.max_tokens + JSON_TOKENS_A_TURN for line in outline.plan),
                note=outline.as_planned().model_dump_json(),
                priority=self.pace(0, len(outline.plan)),
                shape=Script,
            )
            reply = await self.author.gateway.ask(request)
            if not reply.fault and (script := read_json(Script, reply.text)):
                return script
        return Script(turns=[])

    @property
    def _may_refuse(self) -> bool:
        """An ablation of retrieval spoils plans on purpose."""
        author = self.author
        return (
            author.strict and author.lines.retrieval == "matched" and self.seed.attempt < REFUSABLE_ATTEMPTS
        )

    @cached_property
    def _manners(self) -> dict[Role, str]:
        prompts = self.author.prompts
        return prompts.manners(self.person, self.seed) if prompts.brief == "open" else {}

    def _awaiting_judge(self, done: list[PlannedTurn]) -> Item | None:
        """The suggestion that the next turn would take or refuse, if the LLM has yet to decide on it."""
        item = self.plan[len(done)].move.judged
        return None if self.author.judge_encoder is None or item in self.person.taste.decided else item

    async def _ask_judge(self, item: Item) -> bool | None:
        author, profile = self.author, self.person.profile()
        domain, catalog = author.lines.planner.sources.domain, author.lines.planner.sources.facets.catalog
        judge = LlmJudge(
            Questioner(author.gateway, author.templates), JudgeQuestions(author.templates, domain, catalog)
        )
        memory = memory_of(profile, domain, catalog, author.judge_encoder or "")
        transcript = [f"{'You' if turn.role == 'user' else 'They'}: {turn.text}" for turn in self.turns]
        takes = await judge.accepts(profile, memory, item, transcript, self.seed.unit)
        self.judged += judge.questioner.readable + judge.questioner.unreadable
        self.unreadable += judge.questioner.unreadable
        return takes

    def _dialogue(self, outcome: Outcome) -> Dialogue:
        author, person, seed = self.author, self.person, self.seed
        need = person.need.stored()
        return Dialogue(
            id=f"{author.run_id}-{seed.index}",
            index=seed.index,
            attempt=seed.attempt,
            persona=person.persona(),
            subtopic=person.wish.subtopic,
            context=person.situation.context,
            need=need,
            turns=self.turns if need else [turn.model_copy(update=_NO_NEED) for turn in self.turns],
            outcome=outcome,
            writer=author.writer,
            judge=JudgeReplies(replies=self.judged, unreadable=self.unreadable),
            planned=self.first_plan,
            language=author.language,
        )

    def rejection(self, fault: Fault, note: str) -> Rejection:
        return Rejection(
            id=f"{self.author.run_id}-{self.seed.unit}",
            index=self.seed.index,
            attempt=self.seed.attempt,
            reason=fault.check,
            detail=fault.detail,
            turns=self.turns,
            note=note,
            failed=self.failed,
            big_five=self.person.personality.scores,
            planned=self.first_plan,
        )

    async def _word(
        self, line: PlannedTurn, tries: int, refused: Refusal | None = None, rewrite: int = 0
    ) -> str | Fault:
        """A text that passes, or the last fault."""
        has_lines = self.author.writer.mode == "script" and not self.author.from_outline
        for attempt in range(rewrite * tries, (rewrite + 1) * tries):
            from_script = has_lines and not (attempt or line.simplicity)
            text = await (self._script_line(line) if from_script else self._ask_turn(line, attempt, refused))
            if isinstance(text, Fault):
                fault = text
            elif found := await self._inspect(text, line):
                fault, refused = found, Refusal(text, found.detail, refused.reply if refused else "")
                self.failed.append(FailedWording(text=text, check=fault.check))
            else:
                return text
        return fault

    async def _inspect(self, text: str, line: PlannedTurn) -> Fault | None:
        if not self.author.strict or self.author.validator.is_trusted(text, line):
            return None
        arguments = (text, line, self.plan[: len(self.turns)], self.turns)
        # Any other text may need a model to judge it, which must not hold up the other dialogues' calls.
        return await asyncio.to_thread(self.author.validator.fault, *arguments)

    async def _ask_turn(self, line: PlannedTurn, attempt: int, refused: Refusal | None) -> str | Fault:
        request = Request(
            unit=self.seed.unit,
            purpose=f"turn/{line.number}/{line.simplicity}/{attempt}",
            messages=self.author.prompts.for_turn(
                line, self.person, self.turns, refused, self._manners.get(line.move.role, "")
            ),
            max_tokens=line.max_tokens,
            note=line.note.text,
            speaker=line.move.role,
            one_line=True,
            steering=self._steering(line.move.role, self._source(line)),
            priority=self.pace(len(self.turns), len(self.plan)),
        )
        reply = await self.author.gateway.ask(request)
        if reply.fault:
            return Fault(reply.fault, "The model's reply was unusable.")
        return spoken_words(reply.text, line) or Fault("speaker", "The model spoke for the other side.")

    def _steering(self, role: Role, source: Source | None = None) -> Steering | None:
        return replace(self.author.prompts.steering, source=source) if role in self.author.steered else None

    def _source(self, line: PlannedTurn) -> Source | None:
        """Each refusal of a turn pulls its next wording closer to the note."""
        note, synonyms = line.note.text, self.author.validator.checker.held.get(line.move.role)
        bias = self.author.copy_bias * (1 + len(self.failed))
        return Source(note, synonyms.allowed(note), bias) if synonyms else None

    async def _script_line(self, line: PlannedTurn) -> str | Fault:
        if line not in self.scripted:
            await self._ask_script(self.plan[len(self.turns) :])
        if text := self.scripted[line]:
            return text
        self.failed.append(FailedWording(text="", check="script"))
        return Fault("script", "The script had no line for this turn.")

    async def _ask_script(self, lines: list[PlannedTurn]) -> None:
        """Word the rest of the plan in one call."""
        self.scripted = dict.fromkeys(lines, "")
        for attempt in range(SCRIPT_TRIES):
            request = Request(
                unit=self.seed.unit,
                purpose=f"script/{lines[0].number}/{attempt}",
                messages=self.author.prompts.for_script(lines, self.person, self.turns),
                max_tokens=sum(line.max_tokens for line in lines),
                note=format_script(lines),
                steering=self._steering("recommender"),
                priority=self.pace(len(self.turns), len(self.plan)),
            )
            reply = await self.author.gateway.ask(request)
            if not reply.fault and (texts := parse_script(reply.text, lines)):
                self.scripted |= texts
                return
