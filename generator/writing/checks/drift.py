"""A small model's rewording drifts: it drops the note's topic words, or brings in its own."""

import re
from collections import Counter
from collections.abc import Iterator

from rapidfuzz.distance import LCSseq

from generator.text.vocabulary import CHAT_WORDS
from generator.text.words import any_of, sentence_spans, spell_out, stem
from generator.writing.checks.wording import TurnWording, content_words
from generator.writing.synonyms import Synonyms

KEPT = 0.6
"""The share of each sentence's topic words that must remain."""
WORDS_FOR_A_NEW_ONE = 5
MOVED = 1
"""How many of a sentence's words may change places. With more, who does what to whom may have changed."""
MOST_ADDED_LINKS = 1
_COUNTED = ("not",)
_CHAT = {stem(word) for word in CHAT_WORDS}
_DENIES = any_of(r"not|never|dislike|hate|avoid|away")


def drift_faults(wording: TurnWording, noun: str) -> Iterator[str]:
    def topics(text: str) -> set[str]:
        words = content_words(spell_out(text.lower()))
        return {stem(word) for word in words} - _CHAT - {stem(noun), stem(f"{noun}s")}

    said, planned = topics(wording.text), topics(wording.note)
    if len(added := said - planned) > len(planned) // WORDS_FOR_A_NEW_ONE:
        yield f"Add nothing of your own, such as {min(added)}."
    for point in wording.labels.points:
        own = topics(point.text)
        if point.kind != "formula" and len(own & said) < KEPT * len(own):
            yield f"You left this out: {point.text}"
    asked, meant = (
        spell_out(" ".join(re.findall(r"[^.!?]*\?", text)).lower())
        for text in (wording.untitled, wording.note)
    )
    is_turned = bool(_DENIES.search(asked)) != bool(_DENIES.search(meant))
    if meant and (not asked or is_turned or ("about it" in asked and " it" not in meant)):
        yield "Ask the question the same way round."


def changes_of_meaning(wording: TurnWording, synonyms: Synonyms) -> Iterator[str]:
    """The strict form, for a model that is held to its note: only synonyms and fillers may differ."""
    needed = " ".join(point.text for point in wording.labels.points if point.kind != "formula")
    for asks in (True, False):
        said, planned, owed = (
            Counter(synonyms.meanings(_sentences(text, asks)))
            for text in (wording.text, wording.note, needed)
        )
        if added := said - planned:
            yield f"Add nothing of your own, such as {min(added)}."
        if lost := owed.keys() - said.keys() or {each for each in _COUNTED if said[each] < owed[each]}:
            yield f"You left out {min(lost)}."
    if synonyms.added_links(wording.text, wording.note) > MOST_ADDED_LINKS:
        yield "Keep the note's phrasing."
    if wording.text.count("?") != wording.note.count("?") or wording.text.count('"') != wording.note.count(
        '"'
    ):
        yield "Keep the note's questions and quotations."
    for point in wording.labels.points:
        meant = synonyms.meanings(point.text)
        kept = LCSseq.similarity(meant, synonyms.meanings(wording.text))
        if point.kind != "formula" and len(meant) - kept > MOVED:
            yield f"Keep the order of this: {point.text}"


def _sentences(text: str, asks: bool) -> str:
    sentences = (text[slice(*span)] for span in sentence_spans(text))
    return " ".join(each for each in sentences if each.endswith("?") == asks)
