"""Finds a catalogue's values, and limits on its numbers, in running text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from generator.catalog.constraints import Constraint
from generator.catalog.types import Catalog
from generator.reading.types import UNKNOWN_ATTRIBUTE
from generator.text.vocabulary import EVERYDAY_NAMES, FUNCTION_WORDS
from generator.text.words import Span, any_of, find_value, keys, split_words, stem

_NUMBER = re.compile(r"(?<![\w.'])([$£€¥₹]?)(\d+(?:,\d{3})*(?:\.\d+)?)(?!\d*'?s\b)")
_MONEY = any_of("dollars?|bucks|euros?|pounds|quid|budget|spend|pay|price|cheaper|afford")
_AT_LEAST = any_of(
    r"(?<!no )(?<!not )(?<!nothing )(?:over|above|after|more than|newer than|longer than)",
    r"at (?:the )?(?:very )?least|since|minimum|onwards?|or (?:more|later|newer|higher|better)|and up",
    r"(?:no|not|nothing) (?:under|below|before|(?:less|older|lower|earlier|shorter) than)",
)
_AT_MOST = any_of(
    r"under|below|before|(?:less|more|older|cheaper|shorter|longer|later) than|at most|up to|max(?:imum)?",
    r"over|above|within|tops|budget|limit|stretch|or (?:less|earlier|older)",
)
_UNITS = split_words("one two three four five six seven eight nine ten eleven twelve thirteen fourteen")
_UNITS += split_words("fifteen sixteen seventeen eighteen nineteen")
_TENS = split_words("twenty thirty forty fifty sixty seventy eighty ninety")
_WORTH = dict(zip([*_UNITS, *_TENS], [*range(1, 20), *range(20, 100, 10)], strict=True))
_SPELT = re.compile(
    rf"\b(?:(?:an?|{'|'.join(_UNITS[:9])}) )?hundred\b(?:(?: and)?[ -](?:{'|'.join(_WORTH)})\b)*"
    rf"|\b(?:{'|'.join(_TENS)})\b(?:[ -](?:{'|'.join(_UNITS[:9])})\b)?|\b(?:{'|'.join(_UNITS[1:])})\b",
    re.IGNORECASE,
)
_SIZES = {"XS": "extra small", "S": "small", "M": "medium", "L": "large", "XL": "extra large"}


class FoundValue(NamedTuple):
    span: Span
    attribute: str
    value: str


class ValueFinder:
    def __init__(self, catalog: Catalog | None) -> None:
        self.kinds = dict(catalog.attributes) if catalog else {}
        values = {
            (attribute, value)
            for item in (catalog.items.values() if catalog else ())
            for attribute, own in item.attributes.items()
            if self.kinds.get(attribute) in ("category", "name")
            for value in own
        }
        self._by_opening: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._names: set[tuple[str, ...]] = set()
        for attribute, value in sorted(values):
            if parts := keys(value):
                self._by_opening[stem(parts[0])[:5]].append((attribute, value))
                self._names |= {tuple(parts)} if self.kinds[attribute] == "name" else set()
        full = [name for name in self._names if len(name) > 1]
        self._first_names = {name[0] for name in full} - FUNCTION_WORDS
        self._names |= {name[-1:] for name in full if name[-1] not in FUNCTION_WORDS | EVERYDAY_NAMES}

    def find(self, text: str) -> list[FoundValue]:
        """In order. The longest wins an overlap, and a name or a short code needs its capital."""
        found = [
            FoundValue(span, attribute, value)
            for opening in dict.fromkeys(stem(key)[:5] for key in keys(text))
            for attribute, value in self._by_opening.get(opening, ())
            if (span := find_value(text, value)) and self._is_meant(text, span, attribute, value)
        ]
        kept: list[FoundValue] = []
        for each in sorted(found, key=lambda each: each.span[0] - each.span[1]):
            if all(each.span[1] <= other.span[0] or other.span[1] <= each.span[0] for other in kept):
                kept.append(each)
        return sorted(kept)

    def categories(self, most: int) -> dict[str, list[str]]:
        """The values of each category that has no more than `most`."""
        found: dict[str, list[str]] = defaultdict(list)
        for attribute, value in sorted(pair for pairs in self._by_opening.values() for pair in pairs):
            found[attribute].append(value)
        return {key: own for key, own in found.items() if self.kinds[key] == "category" and len(own) <= most}

    def is_a_name(self, name: str) -> bool:
        """It is a person, maker or place of the catalogue, or a surname, or starts as such a name does."""
        parts = keys(name)
        return tuple(parts) in self._names or (
            1 < len(parts) <= 3 and parts[0] in self._first_names and "the" not in parts
        )

    def columns(self, text: str) -> list[str]:
        """The attributes that the text calls by name."""
        said = {stem(key) for key in keys(text)} | ({stem("price")} if _MONEY.search(text.lower()) else set())
        return [
            attribute
            for attribute in self.kinds
            if any(stem(key)[:5] == word[:5] for key in keys(attribute)[-1:] for word in said)
        ]

    def limits(self, text: str) -> Iterator[Constraint]:
        """Bounds such as "under $50" and "from 2010 or later"."""
        lower, place = text.lower(), 0
        for match in _NUMBER.finditer(text):
            near = " ".join(
                [*lower[place : match.start()].split()[-6:], "#", *lower[match.end() :].split()[:4]]
            )
            place, amount = match.end(), float(match[2].replace(",", ""))
            is_money = bool(match[1] or _MONEY.search(near))
            if (at_least := _AT_LEAST.search(near)) or _AT_MOST.search(near) or is_money:
                # "I can't go over $50" is a ceiling, and hardly anybody gives a price a floor.
                is_floor = at_least and not (is_money and not re.search("least|minimum", near))
                yield Constraint(self._measure(near, amount, is_money), ">=" if is_floor else "<=", amount)

    def _measure(self, near: str, amount: float, is_money: bool) -> str:
        if not is_money and 1800 < amount < 2100:
            return next((name for name, kind in self.kinds.items() if kind == "year"), "year")
        numbers = [name for name, kind in self.kinds.items() if kind == "number"]
        prices = [name for name in numbers if re.search("price|cost", name)]
        if is_money:
            return prices[0] if prices else "price"
        named = [name for name in self.columns(near) if name in numbers]
        return named[0] if named else numbers[0] if len(numbers) == 1 else UNKNOWN_ATTRIBUTE

    def _is_meant(self, text: str, span: Span, attribute: str, value: str) -> bool:
        said = text[slice(*span)]
        if len(value) <= 2 or FUNCTION_WORDS.issuperset(keys(value)):
            return said == value and value not in ("I", "A")
        return self.kinds[attribute] != "name" or " " in said or said[0].isupper()


def numbers_in(text: str) -> list[float]:
    return [float(match[2].replace(",", "")) for match in _NUMBER.finditer(text)]


def in_digits(text: str) -> str:
    """ "Under fifty bucks and two hours" becomes "Under 50 bucks and 120 minutes"."""

    def number(match: re.Match[str]) -> str:
        total = 0
        for word in re.findall(r"\w+", match[0].lower()):
            total = (total or 1) * 100 if word == "hundred" else total + _WORTH.get(word, 0)
        return str(total)

    text = _SPELT.sub(number, text)
    return re.sub(r"\b(\d(?:\.5)?) hours\b", lambda hours: f"{float(hours[1]) * 60:g} minutes", text)


def says_value(text: str, value: str) -> bool:
    """A surname will do for a name, "large" for the size L, and "fifty" for $50.00."""
    if re.fullmatch(r"\W?\d[\d.,]*", value):
        return any(
            abs(said - wanted) < 1 for wanted in numbers_in(value) for said in numbers_in(in_digits(text))
        )
    return any(find_value(text.replace("'s", ""), form) for form in spoken_forms(value))


def spoken_forms(value: str) -> list[str]:
    if re.fullmatch(r"\d\d[2-9]0s", value):
        return [value, value[2:], f"{_TENS[int(value[2]) - 2][:-1]}ies"]
    return [value, *value.split()[1:][-1:], _SIZES.get(value, value)]
