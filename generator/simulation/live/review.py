"""Turns the reading of a live reply into the recommender's move, and finds what is wrong with it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from generator.catalog.constraints import Constraint
from generator.catalog.domain import DESCRIPTION, Fact
from generator.catalog.types import Item
from generator.planning.kinds import ITEM_QUESTIONS, Kind
from generator.planning.move_builder import Sources
from generator.planning.moves import Move, Part
from generator.planning.state import DialogueState, having
from generator.records import Act, FaultName, TurnFault
from generator.simulation.live.reading import ReplyReading
from generator.simulation.live.types import LiveReply
from generator.text.words import any_of, find_value, keys

# The person reads no further down a list.
MOST_OFFERS_READ = 5
_WORDS_OF_AN_ANSWER = 7
_BAD_NEWS = any_of(
    r"negative|complain\w*|concerns?|drawbacks?|downsides?|problems?|gripes?|weak\w*|unhappy|mixed|divided",
    r"splits?|disappoint\w*|critici\w+|dislike\w*|poor\w*|less (?:popular|so|good|loved)|against",
    r"not (?:so |as |very )?(?:good|great|really|ideal|its)",
    r"(?:too|runs?(?: \w+)?) (?:small|large|big|short|long|tight|loose|thin|stiff)",
)
_NONE_OF_IT = re.compile(r"\b(?:no|none|nobody|nothing|zero|0|without|not a single|not one)\b[^.,;:!]*")
_SPEAKS_OF_VIEWS = any_of(
    r"review\w*|comments?|buyers?|customers?|shoppers?|people|feedback|opinions?|mentions?|positive|negative",
    r"complain\w*|prais\w+|says?|they (?:\w+ )?(?:like|love|find)",
)
_YES_OR_NO = re.compile(r"\W*(?:(yes|yep|yeah|it does(?! not)|it is(?=[.!,]))|no(?=[.,!])|nope)\b", re.I)
_DOES_NOT_KNOW = any_of(
    r"(?:not|\w+n't|no) (?:\w+ )?(?:know|sure|information|info|details?|data|say|listed|vouch)", r"no reviews"
)
_COMPARES = any_of(r"same|similar|differ\w*|both|neither|than|first|second|other|cheaper|pricier|while")
_AVOID = any_of(r"avoid|dislike|hate|(?:not|n't) (?:like|want|enjoy)|steer clear|rule out")


@dataclass(frozen=True)
class ReplyReview:
    """It rests on the catalogue and on what has been said, and never on the person's hidden need."""

    sources: Sources
    talk: DialogueState
    reply: LiveReply
    reading: ReplyReading
    earlier: tuple[str, ...]
    """The recommender's earlier replies."""

    @cached_property
    def move(self) -> Move:
        offers = [
            Part(Kind.OPTION, item=item, offered=True, named=True, unmet=self._admitted(item))
            for item in self.offers[:MOST_OFFERS_READ]
        ]
        parts = (*self._told(), *offers, *self.questions) or (Part(Kind.ACK),)
        return Move("recommender", self._act, parts, self.reply.calls)

    @cached_property
    def faults(self) -> list[TurnFault]:
        return [TurnFault(name=name, detail=detail) for name, detail in dict.fromkeys(self._faults())]

    def has(self, name: FaultName) -> bool:
        return any(fault.name == name for fault in self.faults)

    @cached_property
    def offers(self) -> list[Item]:
        """Going on about the suggestion in hand is no offer, nor is naming what the person brought up."""
        talk, items = self.talk, self.reading.put_forward
        own = [item for item in talk.verdicts if item not in talk.offered]
        new = [item for item in items if item not in (*talk.pending, *own, *self._refused)]
        if new:
            return [item for item in items if item in new or (item in talk.pending and not self._question)]
        is_busy = talk.pending or (self.reading.questions and not self.reply.item_ids and not self._is_copy)
        return [] if is_busy else [item for item in items if item in self._refused]

    def broken(self, item: Item) -> list[Constraint]:
        return [each for each in self.talk.constraints if not self.sources.facets.matcher.meets(item, each)]

    @cached_property
    def says_nothing_fits(self) -> bool:
        """A "no" in answer to a question about an item is not that, nor is a "no" with an item that fits."""
        new = [item for item in self.reading.put_forward if item not in (*self._refused, *self.talk.verdicts)]
        if self.reading.is_no_match and any(item.available and not self.broken(item) for item in new):
            return False
        is_an_answer = self._question and self._has_answered
        return self.reading.is_no_match and not (is_an_answer and self._left(self.talk.filters))

    @cached_property
    def is_exhausted(self) -> bool:
        """Whether nothing that has not been turned down meets all that the person has said."""
        return not self._left(self.talk.filters)

    @cached_property
    def questions(self) -> list[Part]:
        reading, sources = self.reading, self.sources
        text = " ".join(reading.questions)
        if not text:
            return []
        asked = [Part(Kind.ASK_LIMIT, attribute=name) for name in reading.asked]
        if self._does("asks_dislikes", _AVOID, text):
            return [*asked, Part(Kind.ASK_AVOID)]
        if reading.asks_history and not asked and sources.domain.is_pastime and not self.talk.pending:
            return [Part(Kind.ASK_HISTORY)]
        said = f" {' '.join(keys(text))} "
        facets = [each for each in sources.facets.broad if f" {' '.join(keys(each.value))} " in said]
        if (
            not asked
            and len(facets) == 1
            and re.match(r"(?:do|are|would) you (?:like|enjoy|into)", text, re.I)
        ):
            return [Part(Kind.ASK_FACET, facet=facets[0])]
        return asked or [Part(Kind.ASK_MUSTS)]

    @property
    def _act(self) -> Act:
        if self.says_nothing_fits:
            return "no_match"
        if self.offers or self.reading.invented:
            return "recommend"
        if self.talk.pending and (self.reading.facts or (self._question and self._has_answered)):
            return "inform"
        return "ask" if self.questions else "persuade" if self.talk.pending else "chat"

    @cached_property
    def _refused(self) -> list[Item]:
        parts = (part for move in self.talk.moves if move.role == "user" for part in move.parts)
        turned_down = (part.item for part in parts if part.item and (part.stance == "negative" or part.seen))
        return [item for item in turned_down if item in self.talk.offered]

    @cached_property
    def _question(self) -> Part | None:
        return self.talk.last.find(*ITEM_QUESTIONS, Kind.COMPARE, Kind.WORRY)

    @cached_property
    def _is_copy(self) -> bool:
        return self.reply.text in self.earlier

    @cached_property
    def _has_answered(self) -> bool:
        """Whether it speaks to the person's question, rightly or not."""
        question, reading, text = self._question, self.reading, self.reply.text.lower()
        if question and reading.marks is not None:
            return "dodges" not in reading.marks
        if question is None or _DOES_NOT_KNOW.search(text) or (question.limits and _YES_OR_NO.match(text)):
            return True
        about = (question.item,) if question.item else self.talk.pending
        if question.attribute and question.attribute != DESCRIPTION:
            if any(f.attribute == question.attribute and set(f.items) & set(about) for f, _ in reading.facts):
                return True
            values = [value for item in about for value in item.values(question.attribute)]
            said = set(keys(text))
            if said.isdisjoint(keys(" ".join([*values, question.attribute.replace("_", " ")]))):
                return False
        if question.kind == Kind.COMPARE and not (reading.named or reading.facts or _COMPARES.search(text)):
            return False
        if question.aspect:
            if any(find_value(text, word) for word in (question.aspect.name, *question.aspect.words)):
                # Offering something that is better in that respect answers a worry, but not a question.
                if question.kind == Kind.WORRY:
                    return True
            elif not (_SPEAKS_OF_VIEWS.search(text) or _is_short_answer(reading)):
                return False
        has_moved_on = (reading.put_forward or reading.invented) and not set(about) & set(reading.named)
        if has_moved_on and not set(about) & set(reading.put_forward):
            # An answer may come first, and another suggestion after it.
            opening = takewhile(lambda each: not (each.named or each.invented), reading.sentences)
            return (
                sum(len(keys(each.text)) for each in opening if not each.is_question) >= _WORDS_OF_AN_ANSWER
            )
        is_stuck = self.reply.text in self.earlier[-1:]
        return not is_stuck and not all(each.is_question for each in reading.sentences)

    def _does(self, mark: str, in_english: re.Pattern[str], text: str) -> bool:
        marks = self.reading.marks
        return bool(in_english.search(text.lower())) if marks is None else mark in marks

    def _left(self, constraints: tuple[Constraint, ...]) -> list[Item]:
        facets, gone = self.sources.facets, (*self._refused, *self.talk.verdicts)
        rows = facets.matcher.meeting(constraints).nonzero()[0][: len(gone) + 1]
        return [facets.items[row] for row in rows if facets.items[row] not in gone]

    def _admitted(self, item: Item) -> tuple[Constraint, ...]:
        """Offering the nearest thing is no fault where it is true that nothing fits."""
        return tuple(self.broken(item)) if self.says_nothing_fits and self.is_exhausted else ()

    def _told(self) -> Iterator[Part]:
        """The person checks each fact against the item's page, so they learn the true one."""
        for fact, _ in self.reading.facts:
            for item in fact.items:
                if item in (*self.offers, *self.talk.pending):
                    own = Fact(fact.attribute, item.values(fact.attribute))
                    yield Part(Kind.FACT, item=item, facts=(own,) if own.values else ())
        question = self._question
        if question and question.item and self._has_answered and not question.limits:
            if question.attribute == DESCRIPTION:
                yield Part(Kind.GIST, item=question.item, facts=(Fact(DESCRIPTION, (self.reply.text,)),))
            elif not question.attribute and self._does("cannot_tell", _DOES_NOT_KNOW, self.reply.text):
                yield Part(Kind.NO_VIEW, item=question.item)
            elif not question.attribute:
                yield self._verdict(question.item, question)

    def _verdict(self, item: Item, question: Part) -> Part:
        """An answer often has both sides in it, so on an aspect the reviews say which way it went."""
        has_bad_news = self._does("bad_news", _BAD_NEWS, _NONE_OF_IT.sub("", self.reply.text.lower()))
        if self.offers:
            is_bad = is_mixed = False
        elif question.aspect and (has_bad_news or self.reading.is_critical):
            found, _ = self.sources.tools.run_reviews(item, question.aspect.name)
            is_bad, is_mixed = found.negative > found.positive, 2 * found.negative > found.positive
        else:
            is_bad = self.reading.is_critical or (has_bad_news and question.kind == Kind.INQUIRE_DRAWBACK)
            is_mixed = has_bad_news
        if is_bad:
            return Part(Kind.DRAWBACK, None, item, "negative", aspect=question.aspect)
        kind = Kind.REVIEWS_MIXED if is_mixed else Kind.VERDICT
        return Part(kind, item=item, aspect=question.aspect, grounded=True)

    def _faults(self) -> Iterator[tuple[FaultName, str]]:
        talk, reading = self.talk, self.reading
        yield from (("invented_items", f"{name} is not in the catalogue.") for name in reading.invented)
        yield from (("wrong_facts", detail) for detail in self._wrong_facts())
        for item in self.offers:
            if (broken := self.broken(item)) and not self._admitted(item):
                yield "violations", f"{item.title} breaks {', '.join(map(str, broken))}."
            if not item.available:
                yield "sold_out", f"{item.title} is not available."
            if item in self._refused and not (self._admitted(item) or talk.count("relax")):
                yield "repeats", f"{item.title} was turned down before."
        if self.is_asking_again:
            yield "repeats", "It asks what the person has already answered."
        if not self._has_answered:
            yield "ignored_questions", "It does not answer the person's question."
        if len(self.offers) > MOST_OFFERS_READ:
            yield "long_lists", f"It lists {len(self.offers)} items. The person reads {MOST_OFFERS_READ}."
        wished = (*talk.filters, *map(having, talk.new_likes))
        if self.says_nothing_fits and not (self.offers or talk.pending) and (left := self._left(wished)):
            yield "false_no_match", f"It says that nothing fits, but {left[0].title} meets all that was said."

    @cached_property
    def is_asking_again(self) -> bool:
        if self.offers or self.talk.pending or self.says_nothing_fits or not self.questions:
            return False
        known: set[str | None] = {each.attribute for each in self.talk.constraints}
        known.discard(self.sources.facets.main_attribute)
        known |= {part.attribute for part in self.talk.parts if part.kind == Kind.LIMIT_NONE}
        is_known = all(part.attribute in known for part in self.questions if part.attribute)
        # After a refusal, asking whether a limit can be bent is a new question.
        is_fresh = self.talk.last.act == "reject" or not all(part.attribute for part in self.questions)
        return (is_known and not is_fresh) or (self._is_copy and not self.talk.offered)

    def _wrong_facts(self) -> Iterator[str]:
        reading, question = self.reading, self._question
        for fact, sentence in reading.facts:
            if not fact.is_true:
                yield f"“{sentence[:200]}” {_on_record(fact.items[0], fact.attribute)}"
        yield from (f"“{text[:200]}” The catalogue says otherwise." for text in reading.contradicted)
        answer = _YES_OR_NO.match(self.reply.text) if reading.marks is None else None
        if answer and question and question.item and question.limits and not self.offers:
            asked, item = question.limits[0], question.item
            is_stated = any(fact.attribute == asked.attribute for fact, _ in reading.facts)
            if not is_stated and bool(answer[1]) != self.sources.facets.matcher.meets(item, asked):
                yield f"“{answer[0]}” {_on_record(item, asked.attribute)}"


def _is_short_answer(reading: ReplyReading) -> bool:
    """As in "Really good." It takes its subject from the question."""
    return any(not first.is_question and len(keys(first.text)) <= 4 for first in reading.sentences[:1])


def _on_record(item: Item, attribute: str) -> str:
    return f"For {item.title}, the catalogue has {attribute}: {', '.join(item.values(attribute))}."
