"""Words, sentences and clauses, with their places in the text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from generator.text.scripts import MATCHING_UNIT, needs_segmenting, segment_words

Span = tuple[int, int]

_PLAIN_MARKS = str.maketrans("‘’`´“”„«»\u00a0", '\'\'\'\'""""" ')
_WRITTEN_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_WORD = re.compile(r"[^\W_]+(?:'(?!s\b)[^\W_]+)*|(?<=\w)'s\b|&")
_SENTENCE_END = re.compile(r"[.!?…]+[\"')*]*(?=\s|$)|(?<=[a-z]{2})[.!?](?=[A-Z][a-z ])|(?=\n)|[。！？।]+")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mrs?|Ms|Dr|Capt|Prof|Sgt|Lt|St|Jr|Sr|Vol|vs|e\.g|i\.e)|(?<![\w'])[A-HJ-Z])$"
)
_SUFFIX = re.compile(r"(?<=\w{3})(?:ical|ion|ing|ies|ied|ous|ish|ery|or|er|ed|es|ic|al|ly|(?<!s)s|y|e)$")
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_DECADES = {"5": "fifties", "6": "sixties", "7": "seventies", "8": "eighties", "9": "nineties"}
_SAME_WORD = {"&": "and", "'s": "s", "ii": "2", "iii": "3", "iv": "4", "vi": "6", "vii": "7", "viii": "8"} | {
    word: str(number) for number, word in enumerate(_NUMBER_WORDS, start=2)
}
_CONTRACTIONS = [
    (re.compile(pattern), full)
    for pattern, full in [
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|was|are|were|have|has|had|would|could|should|ai)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "i am"),
        (r"'ll\b|(?<=\bi)ll\b", " will"),
        (r"'ve\b|(?<=\bi)ve\b", " have"),
        (r"'re\b", " are"),
        (r"'d\b", " would"),
        (r"\b(it|that|what|there|here|he|she|who|how|one|ITEM\d+)'?s\b(?<!ones)", r"\1 is"),
    ]
]


class Word(NamedTuple):
    key: str
    """Without case, accents or apostrophes."""
    start: int
    end: int


def plain(text: str) -> str:
    """Straighten quotes. The length stays the same, so spans carry over."""
    return text.translate(_PLAIN_MARKS)


def split_words(text: str) -> list[str]:
    """The words as written, with straight apostrophes. A hyphen splits a word; an apostrophe does not."""
    text = text.replace("’", "'")
    return segment_words(text) if needs_segmenting(text) else _WRITTEN_WORD.findall(text)


def lower_words(text: str) -> list[str]:
    return split_words(text.lower())


def words(text: str) -> list[Word]:
    return [Word(_key(match[0]), *match.span()) for match in _units(text).finditer(plain(text))]


def keys(text: str) -> list[str]:
    return [_key(word) for word in _units(text).findall(plain(text))]


def _units(text: str) -> re.Pattern[str]:
    return MATCHING_UNIT if needs_segmenting(text) else _WORD


def word_set(listed: str) -> frozenset[str]:
    return frozenset(keys(listed))


@lru_cache(maxsize=65_536)
def stem(key: str) -> str:
    """Crude, but "comedies" meets "comedy" and "directed" meets "director"."""
    root = _SUFFIX.sub("", key.removesuffix("s") if key.endswith(("ers", "ors", "ions", "als")) else key)
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] else root


def spell_out(text: str) -> str:
    """Expand the contractions of lower-case text, so that a pattern needs one form."""
    for pattern, full in _CONTRACTIONS:
        text = pattern.sub(full, text)
    return text


def sentence_spans(text: str, unbroken: Sequence[Span] = ()) -> list[Span]:
    """No sentence ends inside an `unbroken` span, such as a title with a full stop in it."""
    text = plain(text)
    ends = [
        match.end()
        for match in _SENTENCE_END.finditer(text)
        if not any(start <= match.start() < end for start, end in unbroken)
        and not (match[0] == "." and _ABBREVIATION.search(text, max(0, match.start() - 4), match.start()))
    ]
    return cut(text, ends)


def cut(text: str, places: Iterable[int]) -> list[Span]:
    """The pieces between `places`, less surrounding space. Empty ones are dropped."""
    edges = sorted({0, len(text), *places})
    spans = []
    for start, end in pairwise(edges):
        piece = text[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)


def find_value(text: str, value: str) -> Span | None:
    """Allows inflection ("comedies", "romantic") and clipping ("Sci-Fi" for "science fiction")."""
    wanted, found = keys(value), words(text)
    for first in range(len(found) if wanted else 0):
        run = found[first : first + len(wanted)]
        if len(run) == len(wanted) and all(
            _same_word(word.key, key) or (len(wanted) > 1 and len(key) > 1 and word.key.startswith(key))
            for word, key in zip(run, wanted, strict=True)
        ):
            return run[0].start, run[-1].end
        if len(wanted) > 1 and stem(found[first].key) == stem("".join(wanted)):
            return found[first].start, found[first].end
    return None


def _same_word(said: str, wanted: str) -> bool:
    if re.fullmatch(r"\d{3}0s", wanted):
        return said in (wanted, wanted[2:], _DECADES.get(wanted[2]))
    if said[0] != wanted[0]:
        return False
    a, b = stem(said), stem(wanted)
    shared = Prefix.similarity(a, b)
    one, several = sorted((said, wanted), key=len)
    is_plural = several in (f"{one}s", f"{one}es", f"{one.removesuffix('y')}ies")
    return a == b or is_plural or (shared >= 5 and shared >= max(len(a), len(b)) - 2)


def any_of(*patterns: str) -> re.Pattern[str]:
    """Match any of the patterns, as whole words."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!(?<=\w)\w)")


@lru_cache(maxsize=65_536)
def _key(word: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))
    return _SAME_WORD.get(bare, bare.replace("'", ""))
