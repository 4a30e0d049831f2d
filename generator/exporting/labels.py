"""What can be read off a dialogue's labels."""

import re
from collections.abc import Iterable, Iterator

from generator.catalog.facets import Facet
from generator.records import ItemMention, Stance, Turn
from generator.text.scripts import MATCHING_UNIT, is_caseless, needs_segmenting

Span = tuple[int, int]

_SENTENCE_BREAK = re.compile(r"(?:^|[.!?…。！？])[\s\"'”’]*$")


def stated_tastes(turns: Iterable[Turn]) -> dict[Facet, Stance]:
    """The person's latest word on each facet."""
    stated = (preference for turn in turns if turn.role == "user" for preference in turn.preferences)
    return {Facet(preference.attribute, preference.value): preference.stance for preference in stated}


def items_of_person(turns: Iterable[Turn]) -> Iterator[ItemMention]:
    return (item for turn in turns if turn.role == "user" for item in turn.items)


def find_words(words: str, text: str) -> list[Span]:
    """Where the words stand whole: "Alien" is not in "Aliens"."""
    if needs_segmenting(text):
        units = [match.span() for match in MATCHING_UNIT.finditer(text)]
        spans = (match.span() for match in re.finditer(re.escape(words), text))
        return [span for span in spans if not any(a < edge < b for a, b in units for edge in span)]
    return [match.span() for match in re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text)]


def find_mention(item: ItemMention, text: str) -> list[Span]:
    if not item.mention:
        return []
    spans = find_words(item.mention, text)
    if " " in item.mention or is_caseless(item.mention):
        return spans
    # In "Have you seen It? It is old", the second capital says nothing.
    return [span for span in spans if not starts_sentence(text, span[0])] or spans[:1]


def starts_sentence(text: str, place: int) -> bool:
    return bool(_SENTENCE_BREAK.search(text[:place]))
