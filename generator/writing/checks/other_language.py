"""What code can check of a turn that is not in English. Its meaning is left to the reader."""

import re
from collections.abc import Iterator
from itertools import chain

from generator.reading.values import numbers_in
from generator.retrieval.models import embed, label_probabilities
from generator.text.detection import odds_against
from generator.text.language import ENGLISH, Language
from generator.text.numerals import prices_in, spells_out, with_plain_numbers
from generator.text.scripts import count_words, has_question, split_sentences
from generator.text.words import lower_words
from generator.writing.checks.fidelity import SHARED_WORDS
from generator.writing.checks.literal import title_faults
from generator.writing.checks.prompt_text import prompt_text_faults
from generator.writing.checks.repeats import repeat_faults
from generator.writing.checks.wording import TurnWording

ENTAILMENT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
_NO_QUESTION_MARK = ("el", "km", "lo", "my", "th")

# The most odds against the language, for English and for any other. A short reply fits many languages, and
# people borrow English phrases, so one sentence of a turn has more room than the whole.
_TURN_ODDS, _SENTENCE_ODDS = (10, 300), (300, 3000)
_CLOSE_ENOUGH = (0.25, 0.3)
"""To a passage alone, or to the sentence that quotes it."""
_SMALLEST_CHECKED = 13
"""Smaller numbers are often words, which many languages inflect."""
_SMALLEST_CLAIM = 100
_FOLLOWS, _CONTRADICTS = 0.3, 0.5


def other_language_faults(
    wording: TurnWording, language: Language, encoder: str, composes: bool
) -> dict[str, Iterator[str]]:
    # A person who speaks freely may put a question as a request: "tell me more".
    may_request = composes and wording.labels.role == "user"
    questions = () if may_request else _omitted_questions(wording, language)
    return {
        "language": language_faults(wording, language),
        "prompt_text": prompt_text_faults(wording, frozenset()),
        "repeat": repeat_faults(wording, lower_words),
        "items": title_faults(wording),
        "facts": _number_faults(wording, language),
        "fidelity": chain(questions, _omitted_passages(wording, encoder)),
    }


def language_faults(wording: TurnWording, language: Language) -> Iterator[str]:
    """Titles and the catalogue's values may stay in their own language."""
    text = wording.untitled.replace("·", " ")
    values = (value for sheet in wording.sheets for own in sheet.item.attributes.values() for value in own)
    for value in sorted({value for value in values if value[0].isupper() and " " in value}):
        text = text.replace(value, " ")
    tests = [(text, _TURN_ODDS), *((sentence, _SENTENCE_ODDS) for sentence in split_sentences(text))]
    is_the_note = wording.text == wording.note and count_words(text) > 1
    if is_the_note or any(
        odds > most
        for part, limits in tests
        for odds, most in zip(odds_against(" ".join(part.split()), language.base), limits, strict=True)
    ):
        yield f"Say all of it in {language.name}, except for titles and names."


def translation_faults(wording: TurnWording, may_add: bool) -> Iterator[str]:
    """With `reader=local`: the turn and its English note must follow from each other."""
    points = [point for point in wording.labels.points if point.text and point.kind != "formula"]
    if not points:
        return
    pairs = [(wording.text, point.text) for point in points]
    chances = label_probabilities(ENTAILMENT_MODEL, [*pairs, (wording.note, wording.text)])
    for place, point in enumerate(points):
        # A turn that is composed freely says a loose point in words from which it does not follow.
        is_lost = not may_add and chances["entailment"][place] < _FOLLOWS
        if is_lost or chances["contradiction"][place] > _CONTRADICTS:
            yield f"Say this: {point.text}"
    if not may_add and chances["entailment"][-1] < _FOLLOWS:
        yield "Add nothing to the note."


def _number_faults(wording: TurnWording, language: Language) -> Iterator[str]:
    labels, plain = wording.labels, with_plain_numbers(wording.untitled, language)
    said = numbers_in(plain)

    def is_said(number: float) -> bool:
        in_hours = "min" in wording.note and number >= 60 and _in_hours(number, said)
        return in_hours or _is_among(number, said) or spells_out(wording.text, number, language)

    wanted = [
        each.value
        for each in labels.constraints
        if isinstance(each.value, int | float) and each.value in numbers_in(wording.note)
    ]
    # A description may be retold without its dates and ages.
    optional = numbers_in(" ".join(each.item.title for each in labels.items))
    retold = numbers_in(" ".join(each.item.description or "" for each in labels.items))
    facts = (
        n
        for p in labels.points
        if p.kind == "fact"
        for n in numbers_in(p.text)
        if p.values or n not in retold
    )
    # The facts are in English, or quote a catalogue that may be in the language.
    known = [n for each in (ENGLISH, language) for n in numbers_in(with_plain_numbers(wording.known, each))]
    # A small limit that is missing may be in words, unless other digits stand in its place.
    replaced = wanted if any(not _is_among(each, [*known, *wanted]) for each in said) else []
    for number in [*wanted, *(each for each in facts if each not in optional)]:
        if (number >= _SMALLEST_CHECKED or number % 1 or number in replaced) and not is_said(number):
            yield f"Give the number {number:.12g} in digits, as {language.name} writes them."
    claimed = prices_in(plain, language)
    if labels.role == "recommender":
        claimed += [n for n in numbers_in(re.sub(r"[\d.]+ +%", "", plain)) if n >= _SMALLEST_CLAIM]
    for number in claimed:
        if not _is_among(number, known):
            yield f"Leave out {number:.12g}, which is not among the facts."


def _in_hours(minutes: float, said: list[float]) -> bool:
    """As 1.5 hours, or as 1 and 30. "Two hours" in words has no digits to check, and is the reader's."""
    return minutes / 60 in said or minutes % 60 in said or (minutes % 30 == 0 and not said)


def _is_among(number: float, others: list[float]) -> bool:
    """A price may lose its cents. A score of 4.9 is not one of 4.5."""
    return any(abs(number - other) < (1 if other >= _SMALLEST_CHECKED else 0.05) for other in others)


def _omitted_questions(wording: TurnWording, language: Language) -> Iterator[str]:
    if language.base not in _NO_QUESTION_MARK and not has_question(wording.text):
        yield from (f"Ask, with a question mark: {each.text}" for each in wording.labels.points if each.asks)


def _omitted_passages(wording: TurnWording, encoder: str) -> Iterator[str]:
    said = set(lower_words(wording.text))
    for point in (point for point in wording.labels.points if point.kind == "passage"):
        held = (text for item in wording.labels.items for text in item.evidence)
        passage = next((text for text in held if text[1:-1] in point.text), point.text)
        own = set(lower_words(passage))
        if len(own & said) < SHARED_WORDS * len(own):
            vectors = embed(encoder, [passage, point.text, wording.text, *split_sentences(wording.text)])
            if ((vectors[2:] @ vectors[:2].T).max(axis=0) < _CLOSE_ENOUGH).all():
                yield f"You left this out: {passage}"
