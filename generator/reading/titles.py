"""Finds catalogue titles in running text, where many of them are also ordinary words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from generator.catalog.types import Catalog, Item
from generator.text.scripts import is_caseless
from generator.text.vocabulary import (
    ARTICLES,
    EVERYDAY_NAMES,
    FUNCTION_WORDS,
    INTERJECTIONS,
    TRIED,
    TRY,
    TRYING,
)
from generator.text.words import Span, Word, keys, plain, word_set, words

TITLE_COMES_NEXT = re.compile(
    rf"\b(?:{TRY}|{TRIED}|{TRYING}|recommend(?:ed|ing)?|suggest(?:ed|ing)?|called|titled|heard of|consider"
    r"|(?:how|what) about|go (?:with|for)) $",
    re.IGNORECASE,
)
_ENDS_A_SENTENCE = re.compile(r"(?:^|[.!?…:\n])[\s\"'*_(-]*$")
_VERB_COMES_NEXT = re.compile(
    r"(?:'s| (?:is|was|has|had|might|would|could|should|will|sounds|looks|seems|comes|fits|stars|takes"
    r"|follows"
    r"|makes|does|gets|deserves|[a-z]{3,}ed)(?:n't)?)\b| \(\d{4}\)"
)
_ENDS_A_PHRASE = re.compile(r"\s*(?:[.,!?;]|$|(?:too|instead|yet|tonight|first|next|last|and|or)\b)")
_SEQUEL_NUMBER = re.compile(
    r" (?:[2-9]|II|III|IV)\b(?![.,:/-]\d| (?:times|years?|months|weeks|days|hours|or|out)\b)"
)
_BRACKETED_END = re.compile(r"(?<=\S)\s*[(\[][^()\[\]]*[)\]]\s*$")
_TRAILING_ARTICLE = re.compile(r"^(.+), (The|An?)$", re.IGNORECASE)
_SUBTITLE = re.compile(r":\s|\s[-–—|]\s|\s[(\[]")
_PRONOUNS = frozenset({"it", "i", "he", "she", "we", "they", "you", "this", "that", "there", "what", "who"})
_ORDINARY = FUNCTION_WORDS | INTERJECTIONS
_OPENERS = word_set(
    """love loved liked hate hated enjoy enjoyed give check skip avoid take pick grab good great nice happy
    merry poor classic directed starring written made think sounds looks yesterday tonight recently lately
    sadly apparently unlike forget remember"""
)
_LONG_TITLE_WORDS = 7


@dataclass(frozen=True)
class TitleMatch:
    span: Span
    items: tuple[Item, ...]
    """Every item of that title: remakes and branches share one."""


class TitleFinder:
    """Titles are compared with their words run together, so "Spiderman" is "Spider-Man"."""

    def __init__(self, catalog: Catalog | None) -> None:
        """With no catalogue it finds nothing, but can still locate an item that it is given."""
        items = catalog.items.values() if catalog else ()
        kinds = catalog.attributes if catalog else {}
        whole: dict[str, list[Item]] = defaultdict(list)
        without_article: dict[str, list[Item]] = defaultdict(list)
        self._openings: set[str] = set()
        for item in items:
            title = keys(_spoken(item.title))
            forms = [(whole, title)]
            if len(title) > 1 and title[0] in ARTICLES:
                forms.append((without_article, title[1:]))
            for table, form in forms:
                table["".join(form)].append(item)
                self._openings.update("".join(form[:length]) for length in range(1, min(len(form), 3) + 1))
        self._items = {**without_article, **whole}
        self._longest = max(map(len, self._items), default=0)
        self._whole = whole.keys()
        categories = {
            value
            for item in items
            for attribute, values in item.attributes.items()
            if kinds.get(attribute) == "category"
            for value in values
        }
        self._descriptive = set(keys(" ".join([catalog.noun if catalog else "", *categories])))

    def find(self, text: str) -> list[TitleMatch]:
        """Every title that the text plainly uses as a name, in order. The longest wins an overlap."""
        text = plain(text)
        found = words(text)
        candidates = [
            (first, last, items)
            for first, last, items in self._candidates(found)
            if self._reads_as_a_title(text, found, first, last)
        ]
        taken: set[int] = set()
        matches = []
        for first, last, items in sorted(candidates, key=lambda candidate: candidate[0] - candidate[1]):
            if taken.isdisjoint(range(first, last + 1)):
                taken.update(range(first, last + 1))
                matches.append(TitleMatch((found[first].start, found[last].end), tuple(items)))
        return sorted(matches, key=lambda match: match.span)

    def mention(self, text: str, item: Item) -> str | None:
        """The text's own name for the item, the fullest if there are several."""
        spans = self.locate(text, item)
        return text[slice(*max(spans, key=lambda span: span[1] - span[0]))] if spans else None

    def locate(self, text: str, item: Item) -> list[Span]:
        """Where the text names the item. An expected title needs less proof than `find` asks for."""
        text = plain(text)
        found = words(text)
        run_together = "".join(word.key for word in found)
        spans: list[Span] = []
        for name, is_whole in _names(item.title):
            if name not in run_together:
                continue
            if not is_whole and name in self._whole and item not in self._items[name]:
                continue
            for first, last in _occurrences(found, name):
                start, end = found[first].start, found[last].end
                needs_proof = all(word.key in _ORDINARY for word in found[first : last + 1]) or (
                    first == last and not is_whole and text[start].islower()
                )
                if not (
                    any(start < known_end and known_start < end for known_start, known_end in spans)
                    or (needs_proof and not self._reads_as_a_title(text, found, first, last, expected=True))
                    or (is_whole and _SEQUEL_NUMBER.match(text, end))
                    or self._is_part_of_another(text, found, first, last, item)
                ):
                    spans.append(_with_own_punctuation(text, (start, end), item.title))
        return sorted(spans)

    def is_descriptive(self, word_keys: Sequence[str]) -> bool:
        """The words only name a kind of item, as "Green Tea" does among teas."""
        return all(
            key in self._descriptive or key.removesuffix("s") in self._descriptive for key in word_keys
        )

    def _candidates(self, found: Sequence[Word]) -> Iterator[tuple[int, int, list[Item]]]:
        for first in range(len(found)):
            name = ""
            for last in range(first, len(found)):
                name += found[last].key
                if (last - first < 3 and name not in self._openings) or len(name) > self._longest:
                    break
                if name in self._items:
                    yield first, last, self._items[name]

    def _is_part_of_another(
        self, text: str, found: Sequence[Word], first: int, last: int, item: Item
    ) -> bool:
        return any(
            start <= first
            and last <= end
            and any(word.key not in ARTICLES for word in (*found[start:first], *found[last + 1 : end + 1]))
            and item not in items
            and self._reads_as_a_title(text, found, start, end)
            for start, end, items in self._candidates(found)
        )

    def _reads_as_a_title(
        self, text: str, found: Sequence[Word], first: int, last: int, expected: bool = False
    ) -> bool:
        span = found[first : last + 1]
        start, end = span[0].start, span[-1].end
        before, after = text[max(0, start - 24) : start], text[end:]
        if before[-1:] in tuple("\"*_'") and after.lstrip(".,!?")[:1] == before[-1]:
            return expected or text[start:end] != text[start:end].lower()
        content = [word for word in span if word.key not in _ORDINARY]
        if not expected and content and self.is_descriptive([word.key for word in content]):
            return False
        opens = bool(_ENDS_A_SENTENCE.search(before))
        introduced = bool(TITLE_COMES_NEXT.search(before))
        capitals = [word for word in span[opens:] if text[word.start].isupper() and word.key != "i"]
        if len(span) > 1:
            if re.search(r"[.!?] ", text[start:end]) and len(content) < 2:
                return False
            capitalised = all(not text[word.start].islower() for word in content)
            return (
                (capitalised and (bool(capitals) or (opens and bool(content) and span[-1].key.isdigit())))
                or len(content) >= 3
                or (len(content) == 2 and (introduced or len(span) >= 4))
                or (expected and len(span) >= 3)
            )
        key = span[0].key
        if is_caseless(text[start:end]):
            return expected or end - start > 2 or before.endswith(("「", "『", "《"))
        if capitals:
            if key in _PRONOUNS and before.endswith(", ") and not expected:
                return False
            shouted = text.isupper() or (not expected and text[start:end].isupper() and not content)
            in_a_name = _touches_a_capital(text, found, first)
            return not shouted and (expected or (not in_a_name and (introduced or key not in EVERYDAY_NAMES)))
        if opens and text[start].isupper():
            stands_alone = expected and bool(re.match(r"[.?!]|, (?:an?|the|from|by)\b", after))
            return stands_alone or (
                key not in _PRONOUNS
                and bool(_VERB_COMES_NEXT.match(after))
                and (expected or bool(content) or key in {"up", "her", "us", "them"})
            )
        return bool(content) and introduced and bool(_ENDS_A_PHRASE.match(after))


def opens_a_sentence(text: str, start: int) -> bool:
    return bool(_ENDS_A_SENTENCE.search(text[max(0, start - 24) : start]))


def is_a_plain_opener(key: str) -> bool:
    """The word owes its capital to its place at the start of a sentence."""
    return key in _ORDINARY or key in _OPENERS or bool(TITLE_COMES_NEXT.search(f"{key} "))


def _touches_a_capital(text: str, found: Sequence[Word], place: int) -> bool:
    """As "Jack" does in "Jack Black"."""
    word = found[place]
    if re.match(r"(?:[ -]| of (?:the )?)(?!I\b)[A-Z]", text[word.end : word.end + 10]):
        return True
    previous = found[place - 1]
    return (
        place > 0
        and text[previous.end : word.start] in (" ", "-")
        and text[previous.start].isupper()
        and not (opens_a_sentence(text, previous.start) and is_a_plain_opener(previous.key))
    )


def _spoken(title: str) -> str:
    """ "Matrix, The (1999)" is spoken "The Matrix"."""
    return _TRAILING_ARTICLE.sub(r"\2 \1", _BRACKETED_END.sub("", title))


@lru_cache(maxsize=4096)
def _names(title: str) -> tuple[tuple[str, bool], ...]:
    """What an item may be called, longest first, and whether each is its whole title."""
    spoken = _spoken(title)
    head, *subtitles = _SUBTITLE.split(spoken)
    forms = [(keys(title), True), (keys(spoken), True), (keys(head), False)]
    if subtitles and ":" in spoken and len(keys(subtitles[-1])) > 1:
        forms.append((keys(subtitles[-1]), False))
    # Shop listings run on: "Acme Travel Kettle, 0.5 l, Steel, with Two Cups".
    if (
        len(keys(spoken)) >= _LONG_TITLE_WORDS
        and len(opening := keys(re.split(r",| with | for ", head)[0])) > 2
    ):
        forms.append((opening, False))
    names: dict[str, bool] = {}
    for form, is_whole in forms:
        names.setdefault("".join(form), is_whole)
        if len(form) > 1 and form[0] in ARTICLES:
            names.setdefault("".join(form[1:]), is_whole and len(form) > 2)
    names.pop("", None)
    return tuple(sorted(names.items(), key=lambda name: -len(name[0])))


def _occurrences(found: Sequence[Word], name: str) -> Iterator[tuple[int, int]]:
    for first in range(len(found)):
        rest = name
        for last in range(first, len(found)):
            if not rest.startswith(found[last].key):
                break
            rest = rest[len(found[last].key) :]
            if not rest:
                yield first, last
                break


def _with_own_punctuation(text: str, span: Span, title: str) -> Span:
    """Take in the marks at a title's edges, as in "(500) Days" and "Airplane!"."""
    title = plain(title)
    start = text.find(title, max(0, span[0] - 3), span[1] + 3)
    return (start, start + len(title)) if 0 <= start <= span[0] and start + len(title) >= span[1] else span
