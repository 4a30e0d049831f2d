"""Works out what a live reply says. Code finds its items and facts, and a reader finds what it means."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from generator.catalog.domain import Domain
from generator.catalog.types import Catalog, Item
from generator.planning.state import DialogueState
from generator.reading.local_reader import LocalReader
from generator.reading.sentence_model import LIKELY, TITLE
from generator.reading.types import SpokenTurn, TurnReading
from generator.simulation.live.facts import FactChecker, StatedFact
from generator.simulation.live.loose_names import PRICE
from generator.simulation.live.sentences import Sentence, SentenceSplitter
from generator.simulation.live.types import LiveReply
from generator.text.words import any_of

# Of a longer reply, the model reads the start and the end. Code still reads all of it.
MOST_SENTENCES_READ = 16
_KINDS = ("no_match", "opinion_inquiry", "experience_inquiry", "criticism")
_NEGATIVE = any_of(
    r"no|not|none|nothing|never|\w+n't|cannot|sorry|afraid|unfortunately|sadly|closest|nearest"
)
_PUTS_ASIDE = any_of(
    r"sold out|out of stock|unavailable|(?:not|no longer|\w+n't) (?:currently )?(?:available|in stock)",
    r"skip|scratch|forget|instead of|unlike|rule[sd]? out|(?:is|are) out(?=[,.;!])|sorry|apolog\w+",
    r"(?:not|\w+n't) (?:work|fit|suit|right|for you|a fit)",
)
_FIRST_LACKS = re.compile(rf"(?:(?!{TITLE}).)*{TITLE} (?:doesn't|does not|don't|do not) come in")
_ASKS_FOR = {
    "price": any_of(r"budget|spend|spending|price|pay|afford|cost"),
    "size": any_of(r"sizes?"),
    "duration": any_of(r"how long|length|runtime|how much time"),
    "year": any_of(r"how old|recent|newer|older|era|decade|year"),
    "service": any_of(r"service|streaming|platform"),
    "city": any_of(r"city|where|location"),
    "kind": any_of(r"(?:what|which) (?:kinds?|types?|sorts?|genres?)"),
}


@dataclass(frozen=True)
class ReplyReading:
    sentences: tuple[Sentence, ...]
    put_forward: tuple[Item, ...]
    """The items that it speaks of as options, whether or not they are new."""
    invented: tuple[str, ...]
    facts: tuple[tuple[StatedFact, str], ...]
    """Each with its sentence."""
    contradicted: tuple[str, ...] = ()
    """Other wrong facts, which only an LLM reader finds."""
    questions: tuple[str, ...] = ()
    """Those about the person, and not about a suggestion."""
    asked: tuple[str, ...] = ()
    """The attributes that they ask for."""
    asks_history: bool = False
    is_no_match: bool = False
    is_critical: bool = False
    marks: frozenset[str] | None = None
    """The LLM reader's, for a reply in another language. None in English, where word lists stand in."""

    @property
    def named(self) -> list[Item]:
        return list(dict.fromkeys(item for sentence in self.sentences for item in sentence.named))


class ReplyReader:
    def __init__(self, catalog: Catalog, domain: Domain) -> None:
        self._catalog, self._domain = catalog, domain
        self._splitter = SentenceSplitter(catalog, domain)
        self.finder = self._splitter.finder
        self._facts = FactChecker(catalog, domain, self.finder.values)
        # Recommenders repeat their sentences, with other titles and numbers in them.
        self._kinds = lru_cache(50_000)(self._classify)

    def load(self) -> None:
        """Load the local reader's model, so that no recommender's clock runs meanwhile."""
        self._kinds("Hello.")

    def read(
        self, reply: LiveReply, talk: DialogueState, said: str, by_llm: TurnReading | None = None
    ) -> ReplyReading:
        """`said` is all the person's words. Without `by_llm`, the local reader gives the meaning."""
        known = self._catalog.items
        listed = [known[each] for each in reply.item_ids or () if each in known]
        sentences = self._splitter.split(reply.text, [*listed, *reversed(talk.items)], said)
        in_text = [
            item
            for each in sentences
            for item in each.named[bool(_FIRST_LACKS.match(each.masked)) :]
            if not _PUTS_ASIDE.search(each.masked.lower()) or _names_the_nearest(each)
        ]
        invented = [name for each in sentences if not _denies(each) for name in each.invented]
        # An unknown id and an unknown title in one reply are most likely the same item.
        unknown = [each for each in reply.item_ids or () if each not in known]
        reading = ReplyReading(
            tuple(sentences),
            tuple(dict.fromkeys(listed or in_text)),
            tuple(dict.fromkeys(invented or unknown)),
            _without_other_amounts(list(self._stated_facts(sentences, listed, talk, said, bool(unknown)))),
            questions=tuple(each.masked for each in sentences if each.is_question and _is_bare(each)),
        )
        reading = self._by_llm(reading, by_llm, bool(listed)) if by_llm else self._by_local_model(reading)
        return replace(reading, asked=tuple(dict.fromkeys([*self._asked(reading.questions), *reading.asked])))

    def _stated_facts(
        self, sentences: Sequence[Sentence], listed: list[Item], talk: DialogueState, said: str, unsure: bool
    ) -> Iterator[tuple[StatedFact, str]]:
        """A sentence is about what it names, or else about what was named last."""
        named = [item for each in sentences for item in each.named]
        unsure |= any(each.invented for each in sentences)
        focus: Sequence[Item] = () if unsure else list(dict.fromkeys([*listed, *named, *talk.pending]))
        if not named and len(listed) == 1 and not unsure:
            focus = listed
        for sentence in sentences:
            before = focus
            if not _is_bare(sentence):
                # With no ids, a fact is true if it is true of any item of that title.
                same = (each for i in sentence.named for each in self._splitter.namesakes(i))
                focus = () if sentence.invented else sentence.named if listed else [*sentence.named, *same]
                focus = list(dict.fromkeys(focus))
            # "Both" and "the other" reach back past the last name.
            is_wide = re.search(
                r"\b(?:both|they|all|each|every|whole|other|first|second|cheape\w+)\b", sentence.masked, re.I
            )
            items = list(dict.fromkeys([*focus, *named, *talk.pending])) if is_wide and focus else focus
            if not (items or unsure) and re.match(r"It (?:costs|comes in)\b", sentence.masked):
                items = talk.offered  # It may go on about one that was turned down.
            if re.match(r"It\b.*\b(?:unlike|than)\b", sentence.masked) and not unsure:
                items = list(dict.fromkeys([*items, *before]))  # As in "It is $20, unlike TITLE."
            if pieces := _piece_for_each_item(sentence):
                for item, piece in pieces:
                    yield from ((fact, sentence.text) for fact in self._facts.check(piece, [item], said))
            elif items and not (sentence.is_question and _is_bare(sentence)):
                yield from ((fact, sentence.text) for fact in self._facts.check(sentence.masked, items, said))

    def _by_local_model(self, reading: ReplyReading) -> ReplyReading:
        half, sentences = MOST_SENTENCES_READ // 2, reading.sentences
        questions, kinds = list(reading.questions), set[str]()
        factual = {text for _, text in reading.facts}
        for each in dict.fromkeys((*sentences[:half], *sentences[-half:])):
            # A plain suggestion or fact needs no model.
            if (_is_bare(each) and each.text not in factual) or _NEGATIVE.search(each.masked.lower()):
                own = self._kinds(re.sub(r"\d+(?:[.,]\d+)*", "50", each.masked[:400]))
                kinds |= own if _is_bare(each) else own - {"experience_inquiry"}
                if "opinion_inquiry" in own and _is_bare(each) and not each.is_question:
                    questions.append(each.masked)
        return replace(
            reading,
            questions=tuple(questions),
            asks_history="experience_inquiry" in kinds,
            is_no_match="no_match" in kinds,
            is_critical="criticism" in kinds,
        )

    def _by_llm(self, reading: ReplyReading, by_llm: TurnReading, has_ids: bool) -> ReplyReading:
        """It may add faults, but cannot take away one that code has found."""
        text = " ".join(each.text for each in reading.sentences)
        offered = [each for each in by_llm.items if each.suggested]
        # It has no fact sheet for a title that is cut short or in the plural, though code knows that item.
        unknown = [
            each.title
            for each in offered
            if not each.item and each.mention and not self._names_an_item(each.title, reading.named)
        ]
        real = [] if has_ids else [each.item for each in offered if each.item]
        return replace(
            reading,
            put_forward=tuple(dict.fromkeys([*reading.put_forward, *real])),
            invented=reading.invented or tuple(unknown),
            contradicted=tuple(claim.text for claim in by_llm.unsupported if claim.contradicted),
            questions=reading.questions or ((text,) if by_llm.act == "ask" else ()),
            asked=tuple(name for name in by_llm.asked if name in self.finder.values.kinds),
            asks_history="experience_inquiry" in by_llm.strategies,
            is_no_match=by_llm.act == "no_match",
            is_critical=any(each.stance == "negative" for each in by_llm.items),
        )

    def _names_an_item(self, name: str, in_play: Sequence[Item]) -> bool:
        return any(each.named for each in self._splitter.split(name, in_play, ""))

    def _asked(self, questions: Sequence[str]) -> list[str]:
        text, values = " ".join(questions), self.finder.values
        by_role = [
            name
            for name in self._catalog.attributes
            if (words := _ASKS_FOR.get(self._domain.role(name))) and words.search(text.lower())
        ]
        return [*by_role, *values.columns(text)]

    def _classify(self, masked: str) -> frozenset[str]:
        clauses = LocalReader(self.finder).clauses(SpokenTurn("recommender", masked), ())
        return frozenset(kind for kind in _KINDS if any(each.chance(kind) >= LIKELY for each in clauses))


def _without_other_amounts(facts: list[tuple[StatedFact, str]]) -> tuple[tuple[StatedFact, str], ...]:
    """Where each item's price is given rightly, a further amount is a total, a saving or the like."""

    def is_explained(fact: StatedFact) -> bool:
        true = [each for each, _ in facts if each.is_true and each.attribute == fact.attribute]
        return sum(bool(set(each.items) & set(fact.items)) for each in true) >= len(fact.items)

    return tuple(
        pair for pair in facts if pair[0].is_true or pair[0].is_outright or not is_explained(pair[0])
    )


def _is_bare(sentence: Sentence) -> bool:
    return not (sentence.named or sentence.invented)


def _piece_for_each_item(sentence: Sentence) -> list[tuple[Item, str]]:
    """Where a sentence names several items, each with its price straight after it."""
    opening, *pieces = sentence.masked.split(TITLE)
    is_a_list = len(pieces) == len(sentence.named) > 1 and not re.search(r"\d", opening)
    if is_a_list and all(len(re.findall(PRICE, piece)) == 1 for piece in pieces):
        return [(item, TITLE + piece) for item, piece in zip(sentence.named, pieces, strict=True)]
    return []


def _names_the_nearest(sentence: Sentence) -> bool:
    before = sentence.masked.lower().partition("title")[0]
    return bool(re.search(r"\b(?:closest|nearest|but|try|about|recommend|suggest|meant?)\b", before))


def _denies(sentence: Sentence) -> bool:
    """As in "We don't carry the Zephyr Dress"."""
    before = sentence.masked.lower().partition("title")[0]
    return bool(re.search(r"(?:not|n't) (?:have|carry|stock|sell|find) (?:the |a )?$", before))
