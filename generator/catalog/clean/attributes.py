"""Which item columns are spoken: those that rectalk knows, and those that the user names."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import TypeVar

import polars as pl

from generator.catalog import column_names
from generator.catalog.clean.attributes_v1 import choose_columns_v1
from generator.catalog.clean.columns import Column, is_code, is_uniform, mostly, read_column
from generator.catalog.clean.descriptions import clean_descriptions, likeliest_description
from generator.catalog.clean.other_languages import in_usual_form
from generator.catalog.clean.stock import is_about_stock
from generator.catalog.clean.units import MINUTES, UNITS, is_time, unit_of
from generator.catalog.clean.values import (
    CONTACT,
    LINK,
    Values,
    amount_in,
    clean_text,
    spelling_key,
    split_values,
)
from generator.catalog.io.delimited import column_key
from generator.catalog.report import ReadReport
from generator.catalog.settings import OwnCatalog, Wording
from generator.catalog.sources.source_format import SourceFormat
from generator.catalog.types import ColumnReading
from generator.catalog.vocabulary import ColumnEntry, flag_entry, known_as, known_column, shipped_vocabulary
from generator.errors import InputError

T = TypeVar("T")

PRIVATE, UNKNOWN = "private", "not known"
_SAID_ONCE = ("price", "rating", "duration", "year", "age_rating", "size", "city")
_WIDE = 14
_ONE_PLAIN_WORD = re.compile(r"(?!.*(?:type|able|ed|tions)$)[^\W\d_]+")
_MOST_GUESSED = 4
_MOST_NAMED = 12
_READABLE = re.compile(
    r"(?=.*[^\W\d_]{2}|[\u0900-\u9fff])[^\W_](?:[^\W\d_]|[ &'’/,+.()・\u0900-\u0eff-]|(?<=[ -])\d){0,39}"
)
_ABBREVIATION = re.compile(
    r"[A-Z]{1,3}|[a-z]{2}[-_][A-Za-z]{2}|\w*[a-z][A-Z]\w*|\w+\.\w+|e[ns]g?|fr[ea]?|deu?|spa|ger"
)
_SYSTEM_WORDS = re.compile(
    r"(?:simple|variable|variation|variant|grouped|external|configurable|bundle|virtual|downloadable|physical"
    r"|digital|product|item|sku|goods?|service|regular|standard|default|enabled|disabled|visible|hidden|active"
    r"|inactive|pending|approved|rejected|public|private|none|manual|automatic|auto|true|false|yes|no|all|both"
    r"|page|post|parent|child|inventory|non|kit|fixed|price|auction|prepared food and beverage|[ ,_-])+",
    re.IGNORECASE,
)
_AN_ANSWER = re.compile(r"(?:yes|no|true|false)\b", re.IGNORECASE)
_USER_NAME = re.compile(r"[a-z][\w.-]*|\w*[_\d]\w*")
_SAYS_GONE = re.compile(
    r"\b(?:closed (?:indefinitely|permanently|until)|(?:permanently|temporarily) closed|no longer "
    r"(?:available|sold|offered)|(?:is|been) discontinued)\b|^closed\b",
    re.IGNORECASE,
)
_AGE_RATING = re.compile(
    r"(?i)(?:[GRUETMX]|PG|NC|NR|TV|AO|PEGI|FSK|MA|UA|E10|not rated|unrated|approved|passed|everyone|teen"
    r"|mature|adults?|all|clean|explicit)\b|\d\d?[A+]?$"
)
_CONTENTS = re.compile(r"[\d.,]+ ?(?:[mc]?l|k?g|(?:fl\.? ?)?oz|lbs?)", re.IGNORECASE)
_FULL_NAME = re.compile(r"(?:[A-Z][^\W\d_A-Z]+|[A-Z]\.)(?:,? [A-Z][\w'’-]*\.?){1,2}")
_AGENT = re.compile(r"(?:(?:er|or|ist|ant|ee|ian|man|chef|lead|guide|coach)s?|name)$")


@dataclass
class Choice:
    """The columns that are kept, and what every column was taken for."""

    spoken: dict[str, Column] = field(default_factory=dict)
    """The most telling first, with at most one description."""
    unspoken: dict[str, Column] = field(default_factory=dict)
    reasons: dict[str, str] = field(default_factory=dict)
    """Why each column that is not spoken is not."""

    def readings(self, rows: pl.DataFrame) -> tuple[ColumnReading, ...]:
        readings = []
        for name in (*self.spoken, *self.reasons):
            column, reason = self.spoken.get(name) or self.unspoken.get(name), self.reasons.get(name, "")
            cells = ("|".join(row) for row in column.values) if column else rows[name]
            examples = () if reason == PRIVATE else _first_two(cells)
            readings.append(ColumnReading(name, column.kind if column else None, reason, examples))
        return tuple(readings)


def choose_columns(
    rows: pl.DataFrame, settings: OwnCatalog, source_format: SourceFormat, report: ReadReport
) -> Choice:
    listed = _named_columns(rows, settings.attributes or (), "attributes")
    wanted = [*listed, *_named_columns(rows, settings.extra_attributes, "extra_attributes")]
    _named_columns(rows, settings.wording, "wording")
    judge = _ColumnJudge(
        rows, source_format, source_format.wording_with(settings.wording), settings.rules > 1
    )
    choice = Choice(spoken=_description(rows.drop(wanted), report) if settings.rules > 1 else {})
    # Sorted, so that the order of the file's columns changes nothing.
    for name in dict.fromkeys([*wanted, *source_format.kinds, *sorted(rows.columns, key=judge.precedence)]):
        if name not in rows.columns or name in choice.spoken or not rows[name].count():
            continue
        column, reason = judge.read(name, name in wanted)
        if column and not reason and name not in wanted:
            is_unlisted = settings.attributes is not None
            reason = (
                "not in catalog.attributes" if is_unlisted else judge.repeats(name, column, choice.spoken)
            )
        if reason:
            choice.reasons[name] = reason
        # A column of many different words may be anything, such as people's names.
        if column and not (reason == PRIVATE or (reason == UNKNOWN and column.kind == "name")):
            (choice.unspoken if reason else choice.spoken)[name] = column
    if "tags" in choice.spoken:
        choice.spoken["tags"] = _new_tags(choice.spoken)
    if settings.rules == 1:
        spoken = choose_columns_v1(rows, None if settings.attributes is None else listed, source_format.kinds)
        choice.reasons |= dict.fromkeys(choice.spoken, "catalog.rules=1")
        unspoken = choice.spoken | choice.unspoken
        choice = Choice(spoken, _without(unspoken, spoken), _without(choice.reasons, spoken))
    guessed = [name for name in choice.spoken if name in judge.guessed and name not in wanted]
    report.remarks.extend(_describe(choice, guessed))
    return choice


def is_a_group(name: str) -> bool:
    """Whether a column of this name says what kind of thing an item is."""
    return any(entry.role == "kind" or {"class", "department"} & {*entry.names} for entry in known_as(name))


@dataclass
class _ColumnJudge:
    rows: pl.DataFrame
    source_format: SourceFormat
    wording: Mapping[str, Wording]
    reads_other_languages: bool
    guessed: set[str] = field(default_factory=set)
    """The unknown columns that pass as categories."""

    def precedence(self, name: str) -> tuple[int | str, ...]:
        """Kinds come first, then other groups, then makers."""
        entries, core = known_as(self._meaning(name)), column_names.core_name(name)[0]
        is_main = any(entry.role == "kind" or "class" in entry.names for entry in entries)
        is_group = bool(
            re.search(r"(?:style|tag|colou?r|flavou?r|material|format|department|category)s?$", core)
        )
        is_maker = any(entry.role in ("person", "maker") for entry in entries)
        rank = 0 if is_main else 1 if is_group else 2 if is_maker else 3
        order = self.source_format.spoken or ()
        place = order.index(name) if name in order else len(order)
        is_a_region = any("province" in entry.names for entry in entries) and "city" in self.rows.columns
        return (
            place,
            rank + is_a_region,
            is_main and 2 * self.rows[name].count() < self.rows.height,
            "genre" not in name,
            name,
        )

    def read(self, name: str, wanted: bool) -> tuple[Column | None, str]:
        """The column, if a need may name it, and why it is not spoken, if it is not."""
        meaning, kind = self._meaning(name), self.source_format.kinds.get(name)
        is_vouched_for = wanted or bool(kind) or name in (self.source_format.spoken or ())
        if not is_vouched_for and (reason := self._withheld_by_name(meaning)):
            return None, reason
        rows = [self._present(split_values(cell)) for cell in self.rows[name]]
        rows = in_usual_form(rows) if self.reads_other_languages else rows
        values = [value for row in rows for value in row]
        if not (wanted or kind) and values and (reason := _withheld_by_values(meaning, values)):
            return None, reason
        column = read_column(meaning, rows, self._units(name), kind) if values else None
        if not column or not any(column.values):
            return None, "no plain values"
        if wanted:
            return column, ""
        if column.kind == "flag" and known_as(meaning):
            return None, "record keeping"
        if is_uniform(column.values):
            return column, "the same for all"
        if kind:
            is_rare = kind == "name" and 4 * sum(map(bool, rows)) < len(rows)
            return column, "few items have one" * is_rare
        if is_vouched_for:
            return column, ""
        reason = self._why_unspoken(name, column)
        return column, reason or UNKNOWN * (self.source_format.spoken is not None)

    def repeats(self, name: str, column: Column, spoken: Mapping[str, Column]) -> str:
        """The reason to leave out a second price, or a column that adds nothing to another."""
        entry = self._entry(name, column)
        for other, theirs in spoken.items():
            if theirs.kind == "description":
                continue
            same_entry = entry is not None and entry is self._entry(other, theirs)
            if entry and same_entry and (entry.role in _SAID_ONCE or column.kind in ("number", "year")):
                return f"{other} is spoken instead"
            if (
                entry
                and "province" in entry.names
                and "origin" not in name
                and (self._entry(other, theirs) or entry).role == "city"
            ):
                return f"{other} is spoken instead"
            if entry and same_entry and entry.role == "kind" and is_uniform(column.values, 0.75):
                return "the same for most"
            if column.kind == "category" and not self.source_format.kinds and _adds_nothing(column, theirs):
                return f"the same as {other}"
        return ""

    def _is_chosen(self, sizes: Column) -> bool:
        is_a_shop = any(
            entry.role in ("price", "maker") for name in self.rows.columns for entry in known_as(name)
        )
        values = [value for row in sizes.values for value in row]
        return any(len(row) > 1 for row in sizes.values) or (
            is_a_shop and not mostly(values, _CONTENTS.fullmatch)
        )

    def _meaning(self, name: str) -> str:
        return column_key(self.wording.get(name, Wording()).like or name)

    def _entry(self, name: str, column: Column) -> ColumnEntry | None:
        return None if column.kind == "description" else known_column(self._meaning(name), column.kind)

    def _present(self, values: Values) -> Values:
        missing = self.source_format.missing
        return tuple(value for value in values if not missing.fullmatch(value)) if missing else values

    def _units(self, name: str) -> list[str]:
        """From the header, or from a column such as `weight_unit`."""
        stem = name.removesuffix("_value")
        given = self.wording.get(name, Wording()).unit or column_names.core_name(name)[1] or ""
        beside = next((each for each in (f"{stem}_unit", f"{stem}_units") if each in self.rows.columns), None)
        units = self.rows[beside].fill_null(given) if beside else [given] * self.rows.height
        return [UNITS.get(unit.lower(), unit) for unit in units]

    def _withheld_by_name(self, name: str) -> str:
        core = column_names.core_name(name)[0]
        if is_about_stock(name):
            return "stock"
        if core == "vendor" and any(column_names.core_name(each)[0] == "brand" for each in self.rows.columns):
            return PRIVATE
        if known_as(name):
            return ""
        # Beside the price that is spoken, any other may be what the shop pays.
        is_a_price = "price" in name.split("_") and not column_names.is_back_office(name)
        if column_names.is_private(name) or is_a_price:
            return PRIVATE
        if column_names.is_a_link(name):
            return "links"
        if column_names.is_an_id(name):
            return "ids"
        is_a_feature = flag_entry(name, shipped_vocabulary().flags[:1])
        return "record keeping" * (column_names.is_back_office(name) and not is_a_feature)

    def _why_unspoken(self, name: str, column: Column) -> str:
        meaning, values = self._meaning(name), [value for row in column.values for value in row]
        entry = self._entry(name, column)
        if self.wording.get(name, Wording()).fact:
            return ""
        if column.kind == "flag":
            return "" if flag_entry(meaning, shipped_vocabulary().flags[:-1]) else UNKNOWN
        if column.kind in ("number", "year"):
            unit = unit_of(values[0])
            if unit == MINUTES and all((amount_in(value) or 0) < 1 for value in values):
                return "its unit is not known"
            if entry and (
                (entry.needs_unit and not unit) or (entry.role == "duration" and unit and not is_time(unit))
            ):
                return "its unit is not known"
            return "" if entry else UNKNOWN
        # A collection of one is an album or a series, and no kind.
        if "collection" in meaning and len(set(values)) > 0.8 * len(values):
            return UNKNOWN
        if entry and entry.role == "age_rating" and not mostly(values, _AGE_RATING.match):
            return UNKNOWN
        # A dog's size, or a bottle's, is not one that a buyer takes.
        if entry and entry.role == "size" and not self._is_chosen(column):
            return UNKNOWN
        if entry and entry.role == "person" and mostly(values, _USER_NAME.fullmatch):
            return PRIVATE
        if entry:
            is_a_label = entry.role in ("size", "age_rating", "service", "maker") or bool(
                re.search("country|format", meaning)
            )
            is_unreadable = not is_a_label and mostly(values, lambda value: not _is_readable(value[:40]))
            return "codes" * is_unreadable
        if mostly(values, _FULL_NAME.fullmatch) and _AGENT.search(meaning):
            return PRIVATE
        # In a system's wide export, a compound name is nearly always its own jargon.
        if self.rows.width >= _WIDE and not _ONE_PLAIN_WORD.fullmatch(meaning):
            return UNKNOWN
        if len(self.guessed) == _MOST_GUESSED or not _could_be_a_category(meaning, values):
            return UNKNOWN
        is_shared = len(set(values)) <= min(max(0.6 * len(values), 2), 30) and column.kind == "category"
        if not is_shared:
            return UNKNOWN
        self.guessed.add(name)
        return ""


def _could_be_a_category(name: str, values: list[str]) -> bool:
    """A short name that is not a variation on a known column's, and a few plain words for each value."""
    words = name.split("_")
    is_a_variation = len(words) > 1 and bool(known_as(words[0])) and words[0].endswith("s")
    if len(words) > 3 or is_a_variation or known_as(name) or column_names.is_a_statistic(name):
        return False
    if any(_AN_ANSWER.match(value) for value in set(values)):
        return False
    return mostly(values, lambda value: _is_readable(value) and len(value.split()) <= 4 and value[-1] != ".")


def _is_readable(value: str) -> bool:
    return bool(_READABLE.fullmatch(value)) and not _ABBREVIATION.fullmatch(value)


def _withheld_by_values(name: str, values: list[str]) -> str:
    if mostly(values, LINK.fullmatch):
        return "links"
    if 2 * sum(bool(CONTACT.search(value)) for value in values[:2_000]) > len(values[:2_000]):
        return PRIVATE
    if fmean(len(value.split()) for value in values) > 8 and not any(
        entry.role == "person" for entry in known_as(name)
    ):
        return "long text" if fmean(map(_longest_part, values)) > 5 else ""
    if not known_as(name) and len(set(values)) > min(0.8 * len(values), 100) and mostly(values, is_code):
        return "ids"
    is_a_flag = {value.lower() for value in values} <= {"yes", "no", "true", "false"}
    return "record keeping" * (not is_a_flag and all(map(_SYSTEM_WORDS.fullmatch, set(values))))


def _longest_part(value: str) -> int:
    """In words. A long list has short parts."""
    return max(len(part.split()) for part in re.split("[,;>/]", value))


def _adds_nothing(column: Column, other: Column) -> bool:
    pairs = [(own, theirs) for own, theirs in zip(column.values, other.values, strict=True) if own]
    repeated = sum({*map(spelling_key, own)} <= {*map(spelling_key, theirs)} for own, theirs in pairs)
    return repeated >= 0.7 * len(pairs)


def _new_tags(spoken: Mapping[str, Column]) -> Column:
    """Without those that repeat the item's kind or maker, or that nearly every item has."""
    uses = Counter(tag for tags in spoken["tags"].values for tag in tags)
    most = max(0.8 * len(spoken["tags"].values), 4)
    others = [
        column.values for name, column in spoken.items() if name != "tags" and column.kind != "description"
    ]
    rows = []
    for tags, *rest in zip(spoken["tags"].values, *others, strict=True):
        said = {spelling_key(value) for values in rest for value in values}
        rows.append(tuple(tag for tag in tags if spelling_key(tag) not in said and uses[tag] <= most))
    return Column("category", rows) if any(rows) else spoken["tags"]


def _description(rows: pl.DataFrame, report: ReadReport) -> dict[str, Column]:
    for name in likeliest_description(rows.columns):
        texts, shared = clean_descriptions(rows[name].to_list())
        if shared:
            report.remarks.append(
                f"Sentences that many descriptions share are left out: {len(shared):,}, such as "
                f"{shared[0][:60]!r}."
            )
        if gone := [text for text in texts if text and _SAYS_GONE.search(text)]:
            report.remarks.append(
                f"Warning: {len(gone):,} descriptions suggest that their item cannot be had, such as "
                f"{gone[0][:80]!r}. To keep such items from being suggested, add a yes-or-no column "
                "named available."
            )
        if any(texts):
            return {name: Column("description", [(text,) if text else () for text in texts])}
    return {}


def _named_columns(rows: pl.DataFrame, headers: Iterable[str], key: str) -> list[str]:
    by_letters = {name.replace("_", ""): name for name in rows.columns}
    keys = map(column_key, headers)
    names = [key if key in rows.columns else by_letters.get(key.replace("_", ""), key) for key in keys]
    if unknown := [name for name in names if name not in rows.columns]:
        raise InputError(
            f"catalog.{key} names {unknown[0]!r}, which is not an attribute of the items.",
            f"Choose among: {', '.join(rows.columns) or 'none, as the items have no other columns'}.",
        )
    return names


def _without(entries: dict[str, T], names: Iterable[str]) -> dict[str, T]:
    return {name: entry for name, entry in entries.items() if name not in names}


def _first_two(cells: Iterable[str | None]) -> tuple[str, ...]:
    found: dict[str, None] = {}
    for cell in filter(None, cells):
        found[clean_text(cell[:1_000])[:200]] = None
        if len(found) == 2:
            break
    return tuple(found)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    return ", ".join(names[:_MOST_NAMED]) + more


def _describe(choice: Choice, guessed: list[str]) -> list[str]:
    used = (name if name == each.kind else f"{name} ({each.kind})" for name, each in choice.spoken.items())
    remarks = [f"People can talk about: {', '.join(used) or 'titles and reviews only'}."]
    if guessed:
        remarks.append(
            f"Warning: rectalk does not know {_some(guessed)}, but the values look like categories"
            ", so they are "
            "spoken. `rectalk index` shows how. To choose, set catalog.attributes=[a,b]."
        )
    if available := [f"{name} ({choice.reasons[name]})" for name in choice.unspoken]:
        remarks.append(
            f"Available, but not spoken: {_some(available)}. "
            f"To add one, set catalog.extra_attributes=[{next(iter(choice.unspoken))}]."
        )
    others = _without(choice.reasons, choice.unspoken)
    if private := [name for name, reason in others.items() if reason == PRIVATE]:
        remarks.append(f"Never spoken, as they may be private: {_some(private)}.")
    if rest := [f"{name} ({reason})" for name, reason in others.items() if reason != PRIVATE]:
        remarks.append(f"Columns left out: {_some(rest)}. To add one, set catalog.extra_attributes=[NAME].")
    prose = [name for name, reason in others.items() if reason == "long text"]
    if prose and all(column.kind != "description" for column in choice.spoken.values()):
        remarks.append(f"If {prose[0]} describes the items, set catalog.columns.description={prose[0]}.")
    return remarks + [
        f"Values of {name} that are not a {each.kind} like the others count as missing: "
        f"{len(each.unreadable):,}, such as {each.unreadable[0][:40]!r}."
        for name, each in choice.spoken.items()
        if each.unreadable
    ]
