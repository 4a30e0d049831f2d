"""The items and other proper names that a text brings up, whether or not a catalogue holds them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.catalog.types import Catalog, Item
from generator.reading.titles import TITLE_COMES_NEXT, TitleFinder, is_a_plain_opener, opens_a_sentence
from generator.reading.types import FactSheet, Transcript
from generator.reading.values import ValueFinder
from generator.text.vocabulary import ARTICLES, EVERYDAY_NAMES, FUNCTION_WORDS, INTERJECTIONS
from generator.text.words import Span, keys, overlaps, plain

_CAPITALISED = r"(?!I\b|[A-Z]-[a-z])[A-ZÀ-ÖØ-Þ](?:\.(?= ?[A-Z])|[^\W_]*(?:['-][^\W_]+)*)"
_JOINER = r"(?:of|the|in|at|on|for|to|a|de|del|la|van|von|&)"
_NAME = re.compile(
    rf"(?<![\w'-]){_CAPITALISED}(?:(?:(?::? (?:{_JOINER} ){{0,2}})|(?<=\.)){_CAPITALISED})*"
    r"(?: \d{1,2}\b(?![,.]\d))?"
)
# In quotes, stars or underscores, or as ReDial writes a title.
_MARKED = re.compile(
    r"(?<!\w)(\"|\*{1,2}|_|')(?=[A-Z0-9])(?P<name>[^\"*_\n]{2,70}?)[.,!?]?\1(?!\w)"
    r"|(?:@\d+ )?<(?P<tagged>[A-Z0-9][^<>\n]{0,120})>|(?P<id>@\d+)"
)
_YEAR_AFTER = re.compile(r" +\(((?:19|20)\d\d)\)")
_TITLE_AFTER = re.compile(
    r" +\((?:19|20)\d\d\)| a (?:try|go|shot|chance|look)\b"
    r"| (?:is|was|would be|might be) (?:\w+ )?(?:another|worth)\b"
)
_TITLE_BEFORE = re.compile(
    r"\b(?:(?:similar|compared|sequel) to|better than|reminds? me of|(?:thing|lot|bit|more) like|or maybe"
    r"|loved|liked|enjoyed|hated|there's(?: also)?|you(?:'ll|'d| will| would| might) (?:like|love|enjoy)) $",
    re.IGNORECASE,
)
_ORDINARY = FUNCTION_WORDS | INTERJECTIONS | EVERYDAY_NAMES


@dataclass(frozen=True)
class Mention:
    span: Span
    title: str
    item: Item | None


class MentionFinder:
    def __init__(self, catalog: Catalog | None) -> None:
        self.noun = catalog.noun if catalog else ""
        self.titles = TitleFinder(catalog)
        self.values = ValueFinder(catalog)

    def find(self, text: str, expected: Iterable[Item] = ()) -> list[Mention]:
        """The expected items, the catalogue's, and names that read as titles, in order."""
        text = plain(text)
        found = self._known(text, expected)
        for span, marked in self.names(text, [mention.span for mention in found]):
            name = text[slice(*span)]
            if marked or self._reads_as_a_title(name, text[: span[0]], text[span[1] :]):
                found.append(Mention(span, " ".join(re.sub(r"^@\d+ <|^<|>$", "", name).split()), None))
        return sorted(found, key=lambda mention: mention.span)

    def sheets(self, transcript: Transcript) -> list[FactSheet]:
        """The transcript's own, and one for each other item of the catalogue that it names."""
        sheets = {sheet.item: sheet for sheet in transcript.sheets}
        for turn in transcript.turns:
            for mention in self._known(plain(turn.text), sheets):
                if mention.item:
                    sheets.setdefault(mention.item, FactSheet(mention.item))
        return list(sheets.values())

    def names(self, text: str, taken: Sequence[Span]) -> Iterator[tuple[Span, bool]]:
        """Each proper name outside `taken`, and whether it is marked as a title."""
        taken = list(taken)
        for match in _MARKED.finditer(text):
            if not overlaps(match.span(), taken) and (not match["name"] or is_title_case(match["name"])):
                taken.append(match.span())
                yield match.span("name") if match["name"] else match.span(), True
        blanked = "".join("·" if overlaps((i, i + 1), taken) else c for i, c in enumerate(text))
        for match in () if text.isupper() else _NAME.finditer(blanked):
            if span := _trimmed(blanked, match.span()):
                yield span, False

    def _known(self, text: str, expected: Iterable[Item]) -> list[Mention]:
        places = [(span, item) for item in expected for span in self.titles.locate(text, item)]
        for match in self.titles.find(text):
            # Remakes share a title, and a year in brackets tells them apart.
            year = _YEAR_AFTER.match(text, match.span[1])
            dated = [item for item in match.items if year and (year[1],) in item.attributes.values()]
            places.append((match.span, (dated or match.items)[0]))
        found: list[Mention] = []
        for span, item in places:
            if not overlaps(span, [mention.span for mention in found]):
                found.append(Mention(span, item.title, item))
        return found

    def _reads_as_a_title(self, name: str, before: str, after: str) -> bool:
        parts = keys(name)
        if self.values.is_a_name(name) or self.titles.is_descriptive(parts) or after.startswith("'s"):
            return False
        before = re.sub(r"\b(?:the|our) $", "", before[-40:], flags=re.IGNORECASE)
        introduced = TITLE_COMES_NEXT.search(before) or _TITLE_BEFORE.search(before)
        return bool(introduced or _TITLE_AFTER.match(after)) and not (len(parts) == 1 and name.isupper())


def is_title_case(text: str) -> bool:
    content = [word for word in text.split() if not FUNCTION_WORDS.issuperset(keys(word))]
    is_stressed = len(content) == 1 and text.isupper()
    return bool(content) and not is_stressed and not any(word[0].islower() for word in content)


def _trimmed(text: str, span: Span) -> Span | None:
    """Less a possessive ending, and an opening word that only starts the sentence."""
    start, end = span
    end -= 2 * text[start:end].endswith("'s")
    if opens_a_sentence(text, start):
        first, _, rest = text[start:end].partition(" ")
        opener = keys(first)[0]
        if not rest and (is_a_plain_opener(opener) or not _TITLE_AFTER.match(text, end)):
            return None
        if rest and is_a_plain_opener(opener) and not (opener in ARTICLES and rest[0].isupper()):
            if not (following := re.search(_CAPITALISED, rest)):
                return None
            start += len(first) + 1 + following.start()
    return None if all(key in _ORDINARY or key.isdigit() for key in keys(text[start:end])) else (start, end)
