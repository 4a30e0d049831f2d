"""Rewrites cells in the conventions of other languages as the rest of the reader expects them."""

import re
import unicodedata

from generator.catalog.clean.values import Values
from generator.catalog.types import NO, YES

_PAIRS = (
    "sí/no si/no sì/no sim/não oui/non ja/nein ja/nee ja/nej ja/nei tak/nie ya/tidak evet/hayır да/нет "
    "はい/いいえ あり/なし 有/無 可/不可 是/否 예/아니요 نعم/لا"
)
_ANSWERS = [dict(zip(pair.split("/"), (YES, NO), strict=True)) for pair in _PAIRS.split()]
_LIST_MARK = re.compile("[、，；،]")
_LONGEST_ENTRY = 30
_YEAR = re.compile(r"(\d{4}) ?[年년](?: ?\d\d? ?[月월](?: ?\d\d? ?[日일])?)?")
_UNITS = {"円": "JPY", "원": "KRW", "₩": "KRW", "rp": "IDR", "r$": "BRL", "₽": "RUB", "zł": "PLN"}
_UNITS |= dict.fromkeys(("分", "分钟", "분", "minutos", "minuten", "minuti", "menit", "мин"), "min")
_UNIT = "|".join(map(re.escape, _UNITS))
_AMOUNT = re.compile(rf"(?:({_UNIT})\.? ?)?(\d[\d., ]*?)(?:,-)? ?({_UNIT}|€)?", re.IGNORECASE)
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


def in_usual_form(rows: list[Values]) -> list[Values]:
    """Reads "SF、アニメ" as a list, "2018年" as a year, "Rp53.500" as 53500 IDR, and "sí" as yes."""
    distinct = {value for row in rows for value in row}
    lowered = {value.lower() for value in distinct}
    # Both answers must occur, as one alone may be any short word.
    answers = next((each for each in _ANSWERS if lowered == each.keys()), None)
    forms = {value: (answers[value.lower()],) if answers else _usual(value) for value in distinct}
    return [tuple(dict.fromkeys(form for value in row for form in forms[value])) for row in rows]


def _usual(value: str) -> Values:
    narrow = unicodedata.normalize("NFKC", value)
    if year := _YEAR.fullmatch(narrow):
        return (year[1],)
    if (amount := _AMOUNT.fullmatch(narrow)) and (unit := amount[1] or amount[3]):
        digits = amount[2].replace(".", "") if _DOTTED_THOUSANDS.fullmatch(amount[2]) else amount[2]
        return (
            value if unit == "€" and digits == amount[2] else f"{digits} {_UNITS.get(unit.lower(), unit)}",
        )
    entries = tuple(filter(None, map(str.strip, _LIST_MARK.split(value))))
    return entries if entries and max(map(len, entries)) <= _LONGEST_ENTRY and "。" not in value else (value,)
