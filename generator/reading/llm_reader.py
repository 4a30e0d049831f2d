"""Reads a dialogue with one structured call to a language model."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import get_args

from pydantic import BaseModel, model_validator

from generator.catalog.constraints import Constraint, Value
from generator.concurrency import gather_all
from generator.llm.gateway import Gateway
from generator.llm.structured import read_json
from generator.llm.templates import Templates
from generator.llm.types import Message, Request
from generator.reading.mentions import MentionFinder
from generator.reading.types import MARKS, Claim, FactSheet, ItemReading, SpokenTurn, Transcript, TurnReading
from generator.reading.values import numbers_in
from generator.records import STRATEGIES, Act, Operator, Preference, Stance
from generator.text.language import ENGLISH, Language
from generator.text.words import keys

TRIES = 2
TURNS_A_CALL = 40
"""A longer dialogue is read in pieces, each with a few earlier turns for context."""
CONTEXT_TURNS = 10
TOKENS_A_TURN = 60
"""Twice what a compact reply takes. A second try has twice as many again."""
UNSURE = 0.5
MOST_VALUES_SHOWN = 150

_SPEAKERS = {"user": "P", "recommender": "R"}
_STANCES: dict[str, Stance] = {"like": "positive", "dislike": "negative"}
_ITEM_FLAGS = {"offer", "like", "dislike", "seen", "unseen", "about", "neutral"}
_OPERATORS: dict[str, Operator] = {"=": "has", "!=": "lacks", "<=": "<=", "<": "<=", ">=": ">=", ">": ">="}
_COMPARISON = re.compile(r"([\w ]+?) ?(!=|<=|>=|=|<|>) ?(\S.*)")
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}


class TaggedTurn(BaseModel):
    n: int
    act: str
    tags: list[str]

    @model_validator(mode="before")
    @classmethod
    def _untagged(cls, turn: object) -> object:
        # Where no server holds it to the schema, a model leaves an empty list out. Any other key may be
        # an objection under a wrong name, and so stays unreadable.
        return {**turn, "tags": []} if isinstance(turn, dict) and set(turn) == {"n", "act"} else turn


class TaggedDialogue(BaseModel):
    turns: list[TaggedTurn]


@dataclass(frozen=True)
class LlmReader:
    mentions: MentionFinder
    gateway: Gateway
    templates: Templates
    added_strategies: Mapping[str, str] = field(default_factory=dict)
    """What each means, by its name."""
    language: Language = ENGLISH
    marks_replies: bool = False
    """Whether it is also asked for `TurnReading.marks` and `fees`."""

    async def read(
        self, transcript: Transcript, unit: str, purpose: str = "read"
    ) -> list[TurnReading] | None:
        starts = range(transcript.start, len(transcript.turns), TURNS_A_CALL)
        pieces = await gather_all(self._read_piece(transcript, start, unit, purpose) for start in starts)
        return None if None in pieces else [reading for piece in pieces for reading in piece or ()]

    def messages(self, transcript: Transcript) -> tuple[Message, ...]:
        """The prompt, whose system message is the same for a whole run so that providers cache it."""
        sheets = self._lettered(transcript)
        # On one line, so that no turn can pass for another.
        said = [(_SPEAKERS[turn.role], " ".join(turn.text.split())) for turn in transcript.turns]
        context, turns = said[: transcript.start], said[transcript.start :]
        columns = list(self.mentions.values.kinds)
        system = self.templates.render("reader.j2", columns=columns, added=self.added_strategies)
        return (
            Message("system", system + self._on_language),
            Message(
                "user",
                self.templates.render("reader_dialogue.j2", sheets=sheets, context=context, turns=turns),
            ),
        )

    @cached_property
    def _on_language(self) -> str:
        """Code cannot match "terror" with Horror, so the model is shown the values to choose from."""
        if self.language.is_english:
            return ""
        values = self.mentions.values.categories(MOST_VALUES_SHOWN)
        text = f"\n\n{self.templates.render('reader_language.j2', language=self.language, values=values)}"
        return text + (f"\n{self.templates.render('reader_marks.j2')}" if self.marks_replies else "")

    async def _read_piece(
        self, whole: Transcript, start: int, unit: str, purpose: str
    ) -> list[TurnReading] | None:
        first = max(0, start - CONTEXT_TURNS)
        piece = Transcript(whole.turns[first : start + TURNS_A_CALL], whole.sheets, start - first)
        turns, sheets, messages = piece.turns[piece.start :], self._lettered(piece), self.messages(piece)
        for attempt in range(TRIES):
            request = Request(
                unit,
                f"{purpose}/{start}/{attempt}",
                messages,
                max_tokens=TOKENS_A_TURN * (len(turns) + 1) * (attempt + 1),
                # A second try at the same temperature would give the same reply.
                temperature=None if attempt else 0,
                speaker="reader",
                shape=TaggedDialogue,
            )
            reply = await self.gateway.ask(request)
            tagged = None if reply.fault else read_json(TaggedDialogue, reply.text)
            if tagged and [turn.n for turn in tagged.turns] == list(range(1, len(turns) + 1)):
                readings = [self._reading(*pair, sheets) for pair in zip(tagged.turns, turns, strict=True)]
                if all(readings):
                    return [reading for reading in readings if reading]
        return None

    def _lettered(self, transcript: Transcript) -> dict[str, FactSheet]:
        sheets = enumerate(self.mentions.sheets(transcript))
        return {f"{chr(ord('A') + place % 26)}{place // 26 or ''}": sheet for place, sheet in sheets}

    def _reading(
        self, tagged: TaggedTurn, turn: SpokenTurn, sheets: Mapping[str, FactSheet]
    ) -> TurnReading | None:
        """None for an act or a tag that the prompt does not offer: it may have been meant as an objection."""
        act = next((act for act in get_args(Act) if act == tagged.act), None)
        if act is None:
            return None
        reading, flags = TurnReading(act), dict[str, set[str]]()
        strategies = (*STRATEGIES, *self.added_strategies)
        for tag in tagged.tags:
            head, _, body = (piece.strip() for piece in tag.partition(":"))
            head, comparison = head.lower(), _COMPARISON.fullmatch(body)
            if head == "unsure":
                reading = replace(reading, confidence=UNSURE)
            elif head in MARKS and self.marks_replies:
                reading = replace(reading, marks=reading.marks | {head})
            elif head == "fee" and self.marks_replies:
                reading = replace(reading, fees=(*reading.fees, *numbers_in(body)))
            elif head == "uses" or head in strategies:
                named = [each for each in re.findall(r"\w+", tag) if each in strategies]
                reading = replace(reading, strategies=(*reading.strategies, *named))
            elif head == "ask":
                reading = replace(reading, asked=(*reading.asked, *re.findall(r"\w[\w ]*", body)))
            elif head in ("wrong", "unbacked"):
                reading = replace(reading, unsupported=(*reading.unsupported, Claim(body, head == "wrong")))
            elif comparison and (head == "need" or (comparison[2] != "=" and head in _STANCES)):
                reading = replace(reading, constraints=(*reading.constraints, self._constraint(comparison)))
            elif comparison and head in ("like", "dislike", "neutral"):
                stance = _STANCES.get(head, "neutral")
                taste = Preference(attribute=comparison[1], value=comparison[3], stance=stance)
                reading = replace(reading, preferences=(*reading.preferences, taste))
            elif body and head and _ITEM_FLAGS.issuperset(keys(head)):
                flags.setdefault(body, set()).update(keys(head))
            else:
                return None
        items = [self._item(name, own, turn.text, sheets) for name, own in flags.items()]
        reading = replace(reading, items=tuple(sorted(items, key=lambda item: item.suggested)))
        if act == "already_seen" and {item.stance for item in items if item.seen} == {"negative"}:
            reading = replace(reading, act="reject")  # As the local reader has it.
        if turn.role == "user":
            return replace(reading, strategies=())
        return replace(reading, preferences=(), constraints=())

    def _constraint(self, comparison: re.Match[str]) -> Constraint:
        attribute, op, said = comparison[1], _OPERATORS[comparison[2]], comparison[3]
        value: Value = tuple(said.split("|")) if "|" in said else said
        if op in ("<=", ">=") and (numbers := numbers_in(said)):
            value = numbers[0]
        elif said.lower() in _YES_OR_NO:
            value, op = _YES_OR_NO[said.lower()] == (op == "has"), "has"
        return Constraint(attribute, op, value)

    def _item(self, name: str, flags: set[str], text: str, sheets: Mapping[str, FactSheet]) -> ItemReading:
        titles = self.mentions.titles
        by_title = (each for each in sheets.values() if keys(each.item.title) == keys(name))
        sheet = sheets.get(name) or next(by_title, None)
        said = re.search(re.escape(name), text, re.IGNORECASE)
        return ItemReading(
            title=sheet.item.title if sheet else name,
            item=sheet.item if sheet else None,
            mention=titles.mention(text, sheet.item) if sheet else said[0] if said else None,
            stance=next((stance for flag, stance in _STANCES.items() if flag in flags), "neutral"),
            seen=True if "seen" in flags else False if "unseen" in flags else None,
            suggested="offer" in flags,
        )
