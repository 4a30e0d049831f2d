"""Which sentences of a review a stranger could say aloud and be understood."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.retrieval.lexicon import listed_words, load_lexicon
from generator.retrieval.vocabulary import ItemWords, ReviewVocabulary
from generator.text.words import lower_words, split_words

# These stand for words that are not the reviewer's own: the title, a name among the item's attribute values,
# and a name from its description or a part that an actor plays.
TITLE, OWN_NAME, STORY_NAME = "owntitle", "ownname", "storyname"

_WORD_COUNTS = range(4, 25)
_MOST_CHARACTERS = 160
_MOST_COMMAS = 2
_BOUNDARY = re.compile(
    r"(?<=[.!?])(?<!\.\.)(?<!\b[A-Z]\.)(?<!\b[MDJ]r\.)(?<!\bMrs\.)"
    r"(?<!\bCapt\.)(?<!\bProf\.)(?<!\bSgt\.)(?<!\bCol\.)(?<!\bLt\.)(?<!\bSt\.)(?<!\bMs\.)(?<!\bvs\.)\s+"
    r"|(?<=[.!?][\"”)])\s+|\n"
)
# Latin letters and light punctuation: no digits, quotes, brackets, links, lists, questions or dashes.
_LETTERS = r"[A-Za-zÀ-ÖØ-öø-ſ]+"
_PLAIN = re.compile(rf"{_LETTERS}(?:(?:,? |[-'’]){_LETTERS})*[.!]?")
_PART_PLAYED = re.compile(rf"({OWN_NAME}\b[a-z', ]* as (?:[a-z]+ ){{0,3}})[A-Z][a-z]+(?: [A-Z][a-z]+)?")
_GARBLED = re.compile(
    r"([a-z])\1\1|\b([a-z]+) \2\b|^[Tt]he [a-z]+[^si]s (?:is|was)\b"
    r"|\ba [aeio]|\ban [b-df-gj-np-tv-z]|\bits (?:a|an|not|so|very|just)\b|\b(?:at|for|in|of|with) it's\b"
    r"|\ba-hole"
)
_LEAD_IN = re.compile(
    r"(?:(?:also|and|anyway|but|however|overall|plus|still|yet|all in all|in conclusion|in fact|in short"
    r"|that said|first off|first of all|honestly|personally|sadly|unfortunately"
    r"|i think(?: that)?|i thought(?: that)?),? )+",
    re.IGNORECASE,
)
_CONTRAST = re.compile(r",? but |; |, (?:however|although|though),? ")
_OPENS_A_CLAUSE = re.compile(r"(?:[Tt]he|[Ii]t|[Ii]t's|[Tt]his|[Tt]hese|(?!I\b)[A-Z][a-z]+) ")
_FIRST_PERSON = frozenset({"I", "I'm", "I've", "I'd", "I'll"})
_AFTER_A_NAME = frozenset({"is", "was", "has", "does", "did", "gives", "makes"})
_ORDINALS = frozenset({"first", "second", "third", "fourth", "last", "next"})
# A long review with no last full stop was cut off. A short one was typed in a hurry.
_LONGEST_UNFINISHED = 250
_ENGLISH_SHARE = 0.1


@dataclass(frozen=True)
class Sentence:
    text: str
    words: tuple[str, ...]
    """In lower case, with `TITLE`, `OWN_NAME` and `STORY_NAME` in place of names."""
    before: str
    """What comes just before it in the review."""


class SentenceFinder:
    """Finds the sentences about one item that stand alone."""

    def __init__(
        self,
        own: ItemWords,
        review_texts: Sequence[str],
        vocabulary: ReviewVocabulary,
        aspect_words: frozenset[str],
    ) -> None:
        self._vocabulary = vocabulary
        surnames = [name.split()[-1] for name in own.names if name.split()[-1].istitle()]
        self._stand_ins = (
            dict.fromkeys(own.story_names, STORY_NAME)
            | {kind: kind.lower() for kind in own.kinds}
            | dict.fromkeys([*own.names, *surnames], OWN_NAME)
        )
        self._own_names = _pattern_of_names(own.title, self._stand_ins)
        self._names = vocabulary.names_in("\n".join(review_texts))
        self._own_words = frozenset(lower_words(" ".join([own.title, *own.kinds])))
        self._contradicting = (
            vocabulary.rare_item_words - aspect_words | load_lexicon().colours
        ) - self._own_words
        self.item_words = vocabulary.item_words | {TITLE} | self._own_words - load_lexicon().filler

    def find(self, review_text: str) -> Iterator[Sentence]:
        """Each is an exact part of the text, which must be free of markup."""
        texts = [text for part in _BOUNDARY.split(review_text) if (text := part.strip())]
        uses_capitals = sum(text[:1].isupper() for text in texts) > max(1, len(texts) / 2)
        quotes = brackets = 0
        for before, text in zip(["", *texts], texts, strict=False):
            is_aside = quotes % 2 or brackets > 0
            quotes += text.count('"') + text.count("“") + text.count("”")
            brackets = max(0, brackets + text.count("(") - text.count(")"))
            is_cut_off = text[-1] not in ".!" and len(review_text) > _LONGEST_UNFINISHED
            if is_aside or is_cut_off or (uses_capitals and text[0].islower()):
                continue
            for clause in _clauses(text):
                if (words := self._words_if_alone(clause)) and _is_english(words, review_text):
                    yield Sentence(clause, tuple(words), text[: text.index(clause)] + before)

    def _words_if_alone(self, text: str) -> list[str] | None:
        is_short = text.count(" ") + 1 in _WORD_COUNTS and len(text) <= _MOST_CHARACTERS
        if not is_short or text.count(",") > _MOST_COMMAS:
            return None
        masked = self._own_names.sub(lambda name: self._stand_ins.get(name[0], TITLE), text)
        if not _PLAIN.fullmatch(masked) or _GARBLED.search(masked):
            return None
        written = split_words(_PART_PLAYED.sub(rf"\1{STORY_NAME}", masked))
        words = [word.lower() for word in written]
        return words if self._stands_alone(words) and not self._has_strange_name(written) else None

    def _has_strange_name(self, written: list[str]) -> bool:
        first, *others = written
        if not others or any(not word.islower() and word not in _FIRST_PERSON for word in others):
            return True
        if first[1:] != first[1:].lower():
            return True
        bare = [word.lower().removesuffix("'s") for word in written]
        if any(word in self._names or word in self._vocabulary.names for word in bare):
            return True
        # A first word has a capital anyway, so only its use can show that it is a name.
        is_known = bare[0] in self._vocabulary.plain_words or bare[0] in load_lexicon().filler
        acts_as_name = (
            others[0] in _AFTER_A_NAME or first.endswith("'s") or bare[0] in self._vocabulary.short_titles
        )
        return acts_as_name and not is_known and bare[0] not in (TITLE, OWN_NAME)

    def _stands_alone(self, words: list[str]) -> bool:
        vocabulary = self._vocabulary
        if any(start == 0 for start, *_ in vocabulary.openers.find(words)) or words[0].startswith(STORY_NAME):
            return False
        for start, _, phrase in vocabulary.refused.find(words):
            has_owner = phrase in ("his", "her") and words[0].startswith(OWN_NAME)
            if not (has_owner and start > 1):
                return False
        if vocabulary.long_titles.is_in(words) or not self._contradicting.isdisjoint(words):
            return False
        for position, word in enumerate(words):
            following = words[position + 1 : position + 4]
            if word in ("this", "these") and not self._points_at_item(following):
                return False
            # "The second half" is part of this item. "The second one" is another item.
            if word in _ORDINALS and words[position - 1] == "the" and self._points_at_item(following[:1]):
                return False
        return words[-1] not in ("too", "that")

    def _points_at_item(self, following: list[str]) -> bool:
        """True of "this is" and "this lovely dress", and not of "this scene"."""
        if not following or following[0] in load_lexicon().filler:
            return True
        return any(word.removesuffix("'s") in self.item_words for word in following)


def _clauses(sentence: str) -> list[str]:
    """Each side of a "but", less a word such as "However" that leans on what came before."""
    if sentence.endswith("?") or "(" in sentence or '"' in sentence:
        return [sentence]
    parts = _CONTRAST.split(sentence)
    # In "tough but fair", the first part is not whole.
    if not all(_OPENS_A_CLAUSE.match(part) or part.startswith(("I ", "i ")) for part in parts[1:]):
        return [sentence]
    clauses = [part[lead.end() :] if (lead := _LEAD_IN.match(part)) else part for part in parts]
    return clauses if clauses == [sentence] else list(filter(_OPENS_A_CLAUSE.match, clauses))


def _is_english(words: list[str], review_text: str) -> bool:
    """A terse sentence may show no sign of its language, and is then judged by its review."""
    lexicon = load_lexicon()
    is_familiar = 2 * sum(word in (TITLE, OWN_NAME) or word in listed_words() for word in words) >= len(words)
    if is_familiar or not lexicon.only_english.isdisjoint(words):
        return True
    around = lower_words(review_text)
    return sum(word in lexicon.only_english for word in around) >= _ENGLISH_SHARE * len(around)


def _pattern_of_names(title: str, names: Iterable[str]) -> re.Pattern[str]:
    # In lower case, a title of one word is usually just that word.
    options = {name: re.escape(name) for name in names if name[:1].isupper()}
    options[title] = f"(?i:{re.escape(title)})" if " " in title else re.escape(title)
    longest_first = sorted(options, key=lambda name: (-len(name), name))
    return re.compile(rf"(?<!\w)(?:{'|'.join(options[name] for name in longest_first)})(?!\w)")
