"""Finds the aspects that a catalogue's reviewers judge, and counts what an item's reviews say on one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from generator.config.base import Settings, read_yaml
from generator.records import Polarity
from generator.retrieval.lexicon import listed_words
from generator.retrieval.types import Aspect, Complaint, Mentions
from generator.text.phrases import Entries, PhraseFinder, expand_entries
from generator.text.sentiment import find_opinions, is_negated, opinion_entries
from generator.text.words import lower_words

ASPECTS_FILE = Path(__file__).with_name("aspects.yaml")

_MOST_ASPECTS = 12
_FEWEST_ITEMS = 2
_LEAST_SHARE_OF_COMMONEST = 0.04
# The usual name of an aspect gives way only to one that reviewers use this many times as often.
_OTHER_NAME_WINS = 4
# An opinion further from the mention than this many words is about something else.
_OPINION_REACH = 6
_FOR_A_FAULT = 2
_JUDGED = re.compile(
    r"\b(?:the|its|their) (?:[a-z]+ )??([a-z]{3,}) (is|was|are|were|feels|felt|looks|seems)"
    r" ((?:[a-z']+ ?){1,4})"
)
# "Super long" and "runs a bit small" are read as "too long" and "runs small".
_DEGREE = r"(?:(?:a bit|a little|a tad|extremely|far|kind of|quite|really|slightly|so+|super|too|very|way) )+"
_TOO = re.compile(
    rf"\b{_DEGREE}(?=(?:big|large|long|loose|sheer|short|small|snug|thin|tight|wide)\b(?! time))"
)
_RUNS_TOO = re.compile(r"\b(runs?|ran|running) too ")
_SENTENCE_BREAK = re.compile(r"[.!?;:()\n]")
_CLAUSE_BREAK = re.compile(
    r" - |\b(?:but|however|although|though|while|whereas|except|yet|despite)\b"
    r"|(?:,| and) (?=(?:the|it|its|it's|i) )"
)


class _Synonyms(Settings):
    nouns: Annotated[tuple[str, ...], BeforeValidator(expand_entries)]
    cues: Entries = frozenset()
    faults: Annotated[
        tuple[tuple[str, Entries], ...], BeforeValidator(lambda named: tuple(named.items()))
    ] = ()
    asked: Entries = frozenset()

    @property
    def fault_names(self) -> dict[str, str]:
        return {phrase: name for name, phrases in self.faults for phrase in phrases}


class _Thesaurus(Settings):
    synonyms: tuple[_Synonyms, ...]
    never: Entries


def find_aspects(texts: Sequence[tuple[str, str]], other_words: frozenset[str]) -> tuple[Aspect, ...]:
    """The aspects of these (item id, review) pairs, commonest first. No aspect is among `other_words`."""
    unfit = other_words | _thesaurus().never | listed_words()
    uses: dict[_Synonyms, Counter[str]] = defaultdict(Counter)
    items: dict[_Synonyms, set[str]] = defaultdict(set)
    plurality: Counter[str] = Counter()
    for item_id, text in texts:
        lowered = text.lower()
        judged = _JUDGED.findall(lowered)
        nouns = [noun for noun, _, said in judged if noun not in unfit and any(find_opinions(said.split()))]
        nouns = [noun for noun in nouns if noun not in _known_nouns()]
        nouns += [noun for noun, *_ in judged if noun in _known_nouns()]
        nouns += [b for a, b in pairwise(lower_words(text)) if b in _known_nouns() and a in opinion_entries()]
        for noun in nouns:
            uses[_synonyms_of(noun)][noun] += 1
            items[_synonyms_of(noun)].add(item_id)
        for noun, verb, _ in judged:
            plurality[noun] += (verb in ("are", "were")) - (verb in ("is", "was"))
    # A noun that is not listed must be judged more widely to count.
    reach = {
        group: len(found) / (1 if group in _thesaurus().synonyms else 2) for group, found in items.items()
    }
    # By items, so that the hero of one film is no aspect of films.
    groups = sorted(uses, key=lambda group: (-reach[group], group.nouns))[:_MOST_ASPECTS]
    least = max(_FEWEST_ITEMS, _LEAST_SHARE_OF_COMMONEST * max(reach.values(), default=0))
    aspects = [_aspect(group, uses[group], plurality) for group in groups if reach[group] >= least]
    finder = AspectFinder(aspects)
    mentions = Counter(aspect for _, text in texts for aspect in finder.mentioned(lower_words(text)))
    return tuple(sorted(aspects, key=lambda aspect: (-mentions[aspect], aspect.name)))


class AspectFinder:
    """Tells which of a catalogue's aspects some words are about."""

    def __init__(self, aspects: Sequence[Aspect]) -> None:
        self._aspects = aspects
        self._by_phrase = {phrase: aspect for aspect in reversed(aspects) for phrase in aspect.words}
        self._phrases = PhraseFinder(self._by_phrase)
        self.words = frozenset(self._by_phrase)
        self.nouns = frozenset(noun for aspect in aspects for noun in _synonyms_of(aspect.name).nouns)

    def mentioned(self, words: Sequence[str]) -> list[Aspect]:
        """In order of mention, but those named by a noun come first: "the music is hilarious" is on music."""
        found = sorted(self._phrases.find(words), key=lambda each: each[2] not in _known_nouns())
        return list(dict.fromkeys(self._by_phrase[phrase] for *_, phrase in found))

    def asked_about(self, question: str) -> Aspect | None:
        words = lower_words(question)
        hinted = (each for each in self._aspects if PhraseFinder(_synonyms_of(each.name).asked).is_in(words))
        return next(iter([*self.mentioned(words), *hinted]), None)


def count_mentions(
    aspect: Aspect, texts: Mapping[str, str], quoted: Iterable[tuple[str, Polarity]]
) -> Mentions:
    """`texts` are by review id. A review that is `quoted` on the aspect has the side of its passage."""
    finder, names = PhraseFinder(aspect.words), _synonyms_of(aspect.name).fault_names
    leanings, faults = dict[str, int](), defaultdict[str, set[str]](set)
    hints = {max(phrase.removeprefix("too ").split(), key=len) for phrase in aspect.words}
    for review_id, text in texts.items():
        for words in _clauses_with(hints, text):
            if not (found := list(finder.find(words))):
                continue
            own = {names[phrase] for at, _, phrase in found if phrase in names and not is_negated(words, at)}
            leaning = -_FOR_A_FAULT if own else _leaning(words, [start for start, *_ in found])
            leanings[review_id] = leanings.get(review_id, 0) + leaning
            faults[review_id] |= own
    leanings |= {review_id: 1 if polarity == "positive" else -1 for review_id, polarity in quoted}
    against = [review_id for review_id, sign in leanings.items() if sign < 0]
    named = Counter(name for review_id in against for name in sorted(faults[review_id])).most_common(1)
    complaint = next((Complaint(name, n) for name, n in named if n >= max(2, len(against) / 3)), None)
    return Mentions(len(leanings), sum(sign > 0 for sign in leanings.values()), len(against), complaint)


def _clauses_with(hints: set[str], text: str) -> Iterator[list[str]]:
    """The clauses of the sentences that hold one of these strings. Finding those is far quicker."""
    text = text.lower().replace("’", "'")
    present = [hint for hint in hints if hint in text]
    for sentence in _SENTENCE_BREAK.split(text) if present else ():
        if any(hint in sentence for hint in present):
            plain = _RUNS_TOO.sub(r"\1 ", _TOO.sub("too ", sentence))
            yield from map(lower_words, _CLAUSE_BREAK.split(plain))


def _leaning(words: Sequence[str], mentions: Sequence[int]) -> int:
    """Above zero if the clause praises what stands at these places, and below if it complains of it."""
    return sum(
        (1 if opinion.polarity == "positive" else -1) * (1 + opinion.is_firm)
        for opinion in (find_opinions(words) if mentions else ())
        if any(abs(opinion.start - start) <= _OPINION_REACH for start in mentions)
    )


def _aspect(group: _Synonyms, uses: Counter[str], plurality: Counter[str]) -> Aspect:
    usual = group.nouns[0]
    name = max(group.nouns[:2], key=lambda noun: uses[noun] * (_OTHER_NAME_WINS if noun == usual else 1))
    return Aspect(
        name,
        name.endswith("s") and plurality[name] >= 0,
        (*group.nouns, *sorted(group.cues.union(group.fault_names))),
    )


@cache
def _synonyms_of(noun: str) -> _Synonyms:
    singular = noun if noun.endswith("ss") else noun.removesuffix("s")
    return _known_nouns().get(noun) or _Synonyms.model_validate({"nouns": f"{singular}/s"})


@cache
def _known_nouns() -> dict[str, _Synonyms]:
    return {noun: group for group in _thesaurus().synonyms for noun in group.nouns}


@cache
def _thesaurus() -> _Thesaurus:
    return read_yaml(ASPECTS_FILE, _Thesaurus)
