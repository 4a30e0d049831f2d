"""Which item columns a person could talk about, judged by name and content."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from generator.catalog.markup import strip_markup
from generator.catalog.types import AttributeKind

Values = tuple[str, ...]

_MISSING = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "\\n", "unknown"}
_KEYS = r"ids?|uuid|guid|key|sku|asin|isbn\d*|ean|upc|barcode|code|slug|index|row|unnamed|zip|phone|email"
_LINKS = r"urls?|uri|links?|href|website|images?|img|photos?|thumbnail|poster"
_RECORDS = r"created|updated|modified|added|timestamp|lat|latitude|lon|lng|longitude|address"
_PROSE = r"description|desc|plot|synopsis|summary|overview|blurb|about|abstract"
_MAKERS = (
    r"(?:author|writer|artist|band|composer|performer|director|creator|designer|developer|publisher|producer"
    r"|maker|manufacturer|brand|studio|chef|actor|star)s?|cast"
)
_GROUPS = r"(?:genre|type|kind|style|tag|cuisine|colou?r|flavou?r|material|format)s?|category|categories"
_LINK = re.compile(r"(?:https?://|www\.)\S+|\S+\.(?:jpe?g|png|gif|webp|svg)", re.IGNORECASE)
_CODE = re.compile(r"(?=\S*\d\S*\d\S*\d)[\w-]{5,40}")
_DATE = re.compile(r"(\d{4})[-/]\d\d?[-/]\d\d?(?:[ T].*)?|\d\d?[-/.]\d\d?[-/.](\d{4})")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_NUMBER = re.compile(r"([$€£¥₹]? ?)(-?\d+(?:[.,' \u00a0\u202f]\d+)*)(\s?(?:[^\W\d]{1,8}\.?|[$€£¥₹%]))?")


@dataclass(frozen=True)
class Column:
    kind: AttributeKind | Literal["description"]
    values: list[Values]
    """For each item, in order. Empty where it has none."""


def classify(name: str, cells: Sequence[str | None], wanted: bool = False) -> Column | str:
    """The column, or the reason why it is left out. A `wanted` one is left out only when empty."""
    rows = [_split(cell) for cell in cells]
    values = [value for row in rows for value in row]
    if not values:
        return "empty"
    if not wanted:
        if reason := _reason_to_omit(name, rows, values):
            return reason
        if re.fullmatch(rf"(?:\w+_)?(?:{_PROSE})", name) or fmean(len(v.split()) for v in values) > 8:
            return Column("description", [(" ".join(row),) if row else () for row in rows])
    if _mostly(values, _as_year) and (
        _named(name, "year|date|released?|published|vintage") or _recent(values)
    ):
        return Column("year", _convert(rows, _as_year))
    if _mostly(values, _as_number):
        return Column("number", _convert(rows, _as_number))
    rows = _unify_spelling(_split_at_commas(name, rows))
    uses = Counter(value for row in rows for value in row)
    shared = len(uses) <= max(0.6 * uses.total(), 2) and len(uses) <= max(30, 2 * len(rows) ** 0.5)
    is_category = _named(name, _GROUPS) or (shared and not _named(name, _MAKERS))
    return Column("category" if is_category else "name", rows)


def clean_text(text: str) -> str:
    """One line, without markup."""
    return " ".join(strip_markup(text).split())


def _split(cell: str | None) -> Values:
    text = clean_text(cell or "")
    # pandas writes a list cell as Python text.
    quoted = re.findall(r"'([^']*)'|\"([^\"]*)\"", text) if re.fullmatch(r"\[(['\"].*)?\]", text) else None
    parts = text.split("|") if quoted is None else [single or double for single, double in quoted]
    return tuple(dict.fromkeys(part.strip() for part in parts if part.strip().lower() not in _MISSING))


def _split_at_commas(name: str, rows: list[Values]) -> list[Values]:
    """Split "Bars, Pizza" where the column lists groups. "Portland, Oregon" and "Doe, Jane" stay whole."""
    if not _named(name, _GROUPS) or any(len(row) > 1 for row in rows):
        return rows
    return [_split(re.sub("[,;]", "|", row[0])) if row else () for row in rows]


def _reason_to_omit(name: str, rows: list[Values], values: list[str]) -> str | None:
    last_word = name.rstrip("_0123456789").rpartition("_")[2]
    if re.fullmatch(_LINKS, last_word) or _mostly(values, _LINK.fullmatch):
        return "links"
    unique_codes = len(set(values)) == len(values) and _mostly(values, _CODE.fullmatch)
    if re.fullmatch(_KEYS, last_word) or (unique_codes and not _mostly(values, _as_quantity)):
        return "ids"
    if _named(name, _RECORDS):
        return "record keeping"
    if len(rows) > 1 and len(set(rows)) == 1:
        return "the same for all"
    if {value.lower() for value in values} <= {"true", "false", "yes", "no", "y", "n", "0", "1"}:
        return "yes or no"
    return None


def _named(name: str, words: str) -> bool:
    return any(re.fullmatch(words, word) for word in name.split("_"))


def _mostly(values: list[str], test: Callable[[str], object]) -> bool:
    sample = values[:: len(values) // 2_000 + 1]
    return sum(bool(test(value)) for value in sample) >= 0.8 * len(sample)


def _recent(values: list[str]) -> bool:
    """Prices may look like years, but are seldom all within living memory."""
    return all(1880 <= int(year) <= 2040 for year in map(_as_year, values) if year)


def _as_year(value: str) -> str | None:
    date = _DATE.fullmatch(value)
    year = date[1] or date[2] if date else re.sub(r"[.,]0+$", "", value)
    return year if _YEAR.fullmatch(year) else None


def _as_number(value: str) -> str | None:
    """One spelling for each number: `1.299,50 €` is `1299.5 €`. A unit or a currency stays."""
    match = _NUMBER.fullmatch(value)
    if not match or re.fullmatch(r"\d+0s", value):
        return None
    digits = re.sub(r"[^\d.,-]", "", match[2])
    if re.fullmatch(r"-?[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?)", digits):
        digits = digits.replace(",", "")
    elif "," in digits or digits.count(".") > 1:
        digits = digits.replace(".", "").replace(",", ".")
    if digits.count(".") > 1:
        return None
    if "." in digits and not match[1]:
        digits = digits.rstrip("0").removesuffix(".")
    return f"{match[1]}{digits}{match[3] or ''}"


def _as_quantity(value: str) -> str | None:
    return None if re.match(r"0\d", value) else _as_year(value) or _as_number(value)


def _convert(rows: list[Values], convert: Callable[[str], str | None]) -> list[Values]:
    return [tuple(filter(None, map(convert, row))) for row in rows]


def _unify_spelling(rows: list[Values]) -> list[Values]:
    """`Green` and `green` are one value, spelled the commoner way."""
    spelling: dict[str, str] = {}
    for value, _ in Counter(value for row in rows for value in row).most_common():
        spelling.setdefault(value.casefold(), value)
    return [tuple(dict.fromkeys(spelling[value.casefold()] for value in row)) for row in rows]
