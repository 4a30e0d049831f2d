"""Words and sentences in scripts that have no spaces or no capitals. ICU loads only for such text."""

import re
from collections.abc import Iterable

# Thai and Lao, Burmese, Khmer, kana and Han.
UNSPACED = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f"
_HANGUL = "\uac00-\ud7a3"
# Python's \w lacks the vowel signs of Indian scripts, Hebrew and Arabic.
_SIGNS = "\u0900-\u0963\u0966-\u0dff\u05b0-\u05bd\u064b-\u065f"
_SPECIAL = re.compile(f"[{UNSPACED}{_HANGUL}{_SIGNS}]")
_KANA_OR_HAN = re.compile("[\u3005\u3041-\u30ff\u3400-\u9fff]")
_STOP_WITHOUT_A_SPACE = tuple("。！？、」』")
# ICU ends no sentence before a small letter, and many reviewers type no capitals.
_HASTY_END = re.compile(r"(?<=[^\W\d]{3}[.!?])\s+|(?<=[.!?]{2})(?=\s*\w)")

MATCHING_UNIT = re.compile(
    rf"[ァ-ヺｦ-ﾝ][ァ-ヺーｦ-ﾟ]*|(?![ﾞﾟ])(?=\w)[{UNSPACED}{_HANGUL}]"
    rf"|[^\W_{UNSPACED}{_HANGUL}](?:[^\W_{UNSPACED}{_HANGUL}]|[{_SIGNS}]|'(?!s\b)(?=\w))*|&"
)
"""What names are matched by. A dictionary cuts a name differently from one sentence to the next, and Korean
joins particles to it, so there each character is a unit. A run of katakana is one word."""


def needs_segmenting(text: str) -> bool:
    """Whether runs of letters would not be its words."""
    return not text.isascii() and bool(_SPECIAL.search(text))


def segment_words(text: str) -> list[str]:
    from icu4py.breakers import WordBreaker

    return [word for word in WordBreaker(text, "und") if any(map(str.isalnum, word))]


def count_words(text: str) -> int:
    return len(segment_words(text) if needs_segmenting(text) else text.split())


def close_up(words: str) -> str:
    """Without the spaces that its script would not have."""
    return re.sub(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])", "", words)


def split_sentences(text: str) -> list[str]:
    """In any language. Each is an exact part of the text."""
    from icu4py.breakers import SentenceBreaker

    parts = (part for sentence in SentenceBreaker(text, "und") for part in _HASTY_END.split(sentence))
    return [stripped for part in parts if (stripped := part.strip())]


def join_sentences(sentences: Iterable[str]) -> str:
    text = ""
    for sentence in sentences:
        text += sentence if not text or text.endswith(_STOP_WITHOUT_A_SPACE) else f" {sentence}"
    return text


def missing_stop(text: str, following: str) -> str:
    """The full stop that belongs between two pieces of a turn, if any."""
    if not text[-1].isalnum():
        return ""
    return "。" if _KANA_OR_HAN.match(text[-1]) else "." * (following.lstrip("¿¡") or following)[0].isupper()


def has_question(text: str) -> bool:
    return any(mark in text for mark in "?？؟՞፧")


def is_caseless(word: str) -> bool:
    return word[:1].isalpha() and word.lower() == word.upper()
