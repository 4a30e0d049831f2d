"""A turn repeats neither an earlier turn nor itself."""

from collections import Counter
from collections.abc import Callable, Iterator

from rapidfuzz import fuzz

from generator.text.words import keys
from generator.writing.checks.wording import TurnWording

COURTESY_WORDS = 6
"""Anything this short, such as "Thank you so much!", may be said again."""
SAME_TURN = 85
"""The percentage of words, in order, that two turns share when one repeats the other."""
ECHO_WORDS = 8
LOOP_WORDS = 3


def repeat_faults(wording: TurnWording, keys: Callable[[str], list[str]] = keys) -> Iterator[str]:
    said = keys(wording.text)
    names = [wording.text[slice(*span)] for span in wording.title_spans]
    subjects = set(keys(" ".join([*names, *(v for point in wording.labels.points for v in point.values)])))
    for earlier in (keys(text) for _, text in wording.earlier if len(said) > COURTESY_WORDS):
        echoed = len(earlier) >= ECHO_WORDS and " ".join(earlier) in " ".join(said)
        # The same question about another item or taste is a new question.
        if echoed or (
            fuzz.ratio(said, earlier) >= SAME_TURN and not subjects.intersection(said) - {*earlier}
        ):
            yield "Say it in new words: that has been said already."
    if _loops(said, list(map(keys, wording.sentences))) and not _loops(keys(wording.note), []):
        yield "Say each thing once."


def _loops(said: list[str], sentences: list[list[str]]) -> bool:
    phrases = Counter(zip(*(said[shift:] for shift in range(LOOP_WORDS)), strict=False)).values()
    whole = Counter(map(tuple, sentences)).items()
    return (
        any(count > (1 if len(sentence) >= LOOP_WORDS else 2) for sentence, count in whole)
        or sum(count >= 3 for count in phrases) >= 2
        or max(phrases, default=0) >= 4
    )
