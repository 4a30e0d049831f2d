"""A dialogue as chat messages, seen from one side, and the `sft` rows made of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from generator.catalog.constraints import Constraint
from generator.catalog.types import Item
from generator.exporting.corpus import NO_CATALOG, CorpusEntry
from generator.exporting.labels import items_of_person, stated_tastes
from generator.exporting.negatives import NegativeSampler
from generator.exporting.settings import ExportSettings
from generator.llm.templates import Templates
from generator.records import POLARITIES, Dialogue, Record, Turn
from generator.text.language import language_of

# Strict chat templates want a user's message first, and the side being trained may be the one that opens.
OPENING_CUE = "(The conversation starts.)"
PASSAGES_SHOWN = 2


class ChatMessage(Record):
    role: Literal["system", "user", "assistant"]
    content: str


class Row(Record):
    id: str
    """The dialogue's."""
    job: str


class DialogueRow(Row):
    messages: list[ChatMessage]


class TurnRow(Row):
    turn: int
    prompt: list[ChatMessage]
    completion: list[ChatMessage]


@dataclass(frozen=True)
class Chat:
    entry: CorpusEntry
    settings: ExportSettings
    system: str
    candidates: list[Item]

    @property
    def own_turns(self) -> list[tuple[int, Turn]]:
        turns = enumerate(self.entry.dialogue.turns)
        return [(number, turn) for number, turn in turns if turn.role == self.settings.side]

    def before(self, number: int) -> list[ChatMessage]:
        """The prompt that this turn answers."""
        turns = self.entry.dialogue.turns
        messages = [ChatMessage(role="system", content=self.system)]
        if turns[0].role == self.settings.side:
            messages.append(ChatMessage(role="user", content=OPENING_CUE))
        return messages + [self.message(turn, turn.text) for turn in turns[:number]]

    def message(self, turn: Turn, text: str) -> ChatMessage:
        if turn.role != self.settings.side:
            return ChatMessage(role="user", content=text)
        # In front, since not every turn has spans, and so that a prefix can steer the tuned model.
        tags = f"[{', '.join(turn.strategies or [turn.act])}] " if self.settings.tags else ""
        return ChatMessage(role="assistant", content=tags + text)


@dataclass(frozen=True)
class Chats:
    settings: ExportSettings
    templates: Templates
    negatives: Mapping[str, NegativeSampler]

    def of(self, entry: CorpusEntry) -> Chat:
        dialogue, noun = entry.dialogue, entry.job.catalog.noun or NO_CATALOG.noun
        candidates = self._candidates(entry) if self.settings.candidates else []
        generated = entry.job.manifest.settings
        common = {"noun": noun, "style": generated.get("style", "peer")}
        language = language_of(dialogue.text_language)
        common["language"] = "" if language.is_english else language.name
        if self.settings.side == "user":
            tried = {item.title: item.stance for item in items_of_person(dialogue.turns) if item.seen}
            about = {"persona": dialogue.persona, "context": dialogue.context, "subtopic": dialogue.subtopic}
            system = self.templates.render("user.j2", tried=tried, **_wants(dialogue), **common, **about)
        else:
            shown = [self._show(item, entry) for item in candidates]
            always_give = generated.get("rules", {}).get("always_give", [])
            system = self.templates.render(
                "recommender.j2", candidates=shown, always_give=always_give, **common
            )
        return Chat(entry, self.settings, system, candidates)

    def dialogue_rows(self, entries: Iterable[CorpusEntry]) -> Iterator[DialogueRow]:
        for entry in entries:
            chat = self.of(entry)
            for number, last in chat.own_turns[-1:]:
                messages = [*chat.before(number), chat.message(last, last.text)]
                yield DialogueRow(id=entry.dialogue.id, job=entry.job.name, messages=messages)

    def turn_rows(self, entries: Iterable[CorpusEntry]) -> Iterator[TurnRow]:
        for entry in entries:
            chat = self.of(entry)
            for number, turn in chat.own_turns:
                yield TurnRow(
                    id=entry.dialogue.id,
                    job=entry.job.name,
                    turn=number,
                    prompt=chat.before(number),
                    completion=[chat.message(turn, turn.text)],
                )

    def _candidates(self, entry: CorpusEntry) -> list[Item]:
        """Every item that the recommender speaks of, made up to the number asked for, and shuffled."""
        negatives = self.negatives[entry.job.catalog.content]
        turns = [turn for turn in entry.dialogue.turns if turn.role == "recommender"]
        items = list(dict.fromkeys(negatives.catalog.items[item.item_id] for t in turns for item in t.items))
        items += negatives.draw(entry, max(0, self.settings.candidates - len(items)), "candidates")
        return [items[row] for row in entry.rng("order").permutation(len(items))]

    def _show(self, item: Item, entry: CorpusEntry) -> dict[str, object]:
        """Passages come from the whole corpus, or having some would mark out the items to suggest."""
        negatives = self.negatives[entry.job.catalog.content]
        cited = {
            evidence.text
            for turn in entry.dialogue.turns
            for evidence in turn.evidence
            if turn.role == "recommender" and evidence.item_id == item.item_id and evidence.text
        }
        others = sorted(negatives.use.passages.get(item.item_id, set()) - cited)
        entry.rng(f"passages/{item.item_id}").shuffle(others)
        passages = [*cited, *others][: max(PASSAGES_SHOWN, len(cited))]
        return {"title": item.title, "facts": negatives.describe(item), "passages": sorted(passages)}


def _wants(dialogue: Dialogue) -> dict[str, object]:
    """Of a person in a log, only what they said is known."""
    if dialogue.persona:
        likes, dislikes = dialogue.persona.likes, dialogue.persona.dislikes
        stored = dialogue.need.constraints if dialogue.need else []
    else:
        tastes = stated_tastes(dialogue.turns).items()
        likes, dislikes = ([f.value for f, stance in tastes if stance == side] for side in POLARITIES)
        dropped = [each for turn in dialogue.turns for each in turn.dropped]
        stored = [each for turn in dialogue.turns for each in turn.constraints if each not in dropped]
    return {"likes": likes, "dislikes": dislikes, "constraints": list(map(Constraint.from_stored, stored))}
