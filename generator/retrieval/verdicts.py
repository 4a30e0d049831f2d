"""Which side a sentence takes, and how far that can be trusted."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from generator.records import Polarity
from generator.retrieval.lexicon import load_lexicon
from generator.retrieval.sentences import OWN_NAME, TITLE, Sentence
from generator.text.phrases import PhraseFinder
from generator.text.sentiment import OpinionPhrase, find_opinions

# A rating's support for a polarity runs from 0 (the opposite end of the scale) to 1.
_LEAST_SUPPORT = 0.2  # Praise in a scathing review is sarcasm, or is about something else.
_AGREES = {"positive": 0.6, "negative": 0.5}  # Raters are generous, so the middle of a scale is a complaint.
_CLEARLY_AGREES = 0.65

# The less that words and rating show, the surer the sentiment model must be.
SURE = 0.95
_VERY_SURE = 0.995

# Among the sentences of long reviews, most that are garbled or stray open in some other way.
_SOUND_OPENINGS = frozenset({"a", "an", "i", "it", "its", "the", "there", "this", OWN_NAME, TITLE})
_LONGEST_SUBJECT = 9
_LONGEST_LINK = 5
_LONGEST_PLAIN = 18
# A comma that joins two thoughts, where a sound one only lists.
_RUN_ON = re.compile(
    r", (?:(?:all|as|both|everything|i|it|it's|just|no|nothing|so|very|with|yes|\w+ing)\b"
    r"|(?!and )(?:\w+ ){1,3}(?:are|is|was|were) (?!.*, and ))",
    re.IGNORECASE,
)


class Verdict(NamedTuple):
    polarity: Polarity
    firmness: Literal["stated", "firm", "mild", "implied"]
    """`stated` is a report such as "runs small", whose side a sentiment model does not know."""
    phrases: tuple[OpinionPhrase, ...] = ()


def read_verdict(words: Sequence[str], overall_rating: float | None) -> Verdict | None:
    """None if the words judge nothing, or both ways.

    Given `overall_rating`, words that judge nothing take its side.
    """
    found = tuple(find_opinions(words))
    sides = {phrase.polarity for phrase in found}
    if len(sides) == 1:
        firm = {" ".join(words[phrase.start : phrase.end]) for phrase in found if phrase.is_firm}
        return Verdict(
            sides.pop(), "stated" if firm & load_lexicon().reports else "firm" if firm else "mild", found
        )
    if not sides and overall_rating is not None:
        return Verdict("positive" if overall_rating > 0.5 else "negative", "implied")
    return None


def needed_confidence(verdict: Verdict, rating: float | None) -> float | None:
    """None if no confidence would be enough."""
    if verdict.firmness == "stated":
        return 0.0
    if rating is None:
        return _VERY_SURE if verdict.firmness == "firm" else None
    support = round(rating if verdict.polarity == "positive" else 1 - rating, 6)
    if verdict.firmness == "implied":
        return _VERY_SURE if support >= _CLEARLY_AGREES else None
    if support >= _AGREES[verdict.polarity]:
        return SURE
    return _VERY_SURE if verdict.firmness == "firm" and support >= _LEAST_SUPPORT else None


def judges_the_item(words: Sequence[str], verdict: Verdict, subjects: frozenset[str]) -> bool:
    """True of "The duels are thrilling", and false of "A brilliant thief robs a bank".

    `subjects` are the nouns for the item and its aspects.
    """
    lexicon = load_lexicon()
    judged = subjects | lexicon.parts | {TITLE}
    verb = next((place for place, word in enumerate(words) if word in lexicon.links), len(words))
    subject = [word.removesuffix("'s") for word in words[:verb]]
    is_about_item = subject in ([], ["it"], ["this"]) or not (judged | {OWN_NAME}).isdisjoint(subject[:4])
    is_about_part = words[0] == "the" and lexicon.people.isdisjoint(subject)
    has_link = verb < min(len(words), _LONGEST_SUBJECT)
    if words[0].removesuffix("'s") not in _SOUND_OPENINGS or not (has_link or is_about_item):
        return False
    if verdict.firmness == "implied":
        is_described = has_link and is_about_item and words[verb + 1 : verb + 2] in (["a"], ["an"])
        return is_described and verdict.polarity == "positive"
    for phrase in verdict.phrases:
        following = words[phrase.end : phrase.end + 3]
        if not lexicon.people.isdisjoint(following[:1]) and OWN_NAME not in subject:
            continue
        is_near_link = has_link and 0 < phrase.start - verb <= _LONGEST_LINK
        if is_near_link and (is_about_item or is_about_part):
            return True
        if (phrase.is_firm and is_about_item) or not judged.isdisjoint(following[: 2 + phrase.is_firm]):
            return True
    return words[0] == "i" and verdict.firmness == "firm"


def is_plain(sentence: Sentence, wholes: frozenset[str], sides: frozenset[str]) -> bool:
    """True of one short thought whose subject a stranger to the review can place.

    `wholes` are the words for the item and its kinds, and `sides` those for its aspects.
    """
    lexicon, words = load_lexicon(), sentence.words
    bare = [word.removesuffix("'s") for word in words]
    if len(words) > _LONGEST_PLAIN or _RUN_ON.search(sentence.text) or _leaning().is_in(words):
        return False
    verb = next((place for place, word in enumerate(words) if word in lexicon.links), None)
    if words[0] == "i":
        return not (wholes | sides | lexicon.sides | {OWN_NAME, TITLE}).isdisjoint(bare)
    if verb is None:
        return words[0] in (OWN_NAME, TITLE)
    if bare[0] in ("it", "this") and verb <= 1:
        is_named = not {"a", "an", "the"}.isdisjoint(words[verb + 1 : verb + 3]) and words[verb] != "has"
        return not is_named or not (wholes | lexicon.wholes).isdisjoint(bare)
    subjects = wholes | sides | lexicon.sides | {OWN_NAME, TITLE, "there"}
    return not subjects.isdisjoint(bare[:verb])


@cache
def _leaning() -> PhraseFinder:
    return PhraseFinder(load_lexicon().leaning)
