"""One file's columns, and the usual names of rectalk's fields."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import polars as pl

from generator.catalog.clean.ratings import looks_like_ratings
from generator.catalog.column_names import THINGS
from generator.catalog.io.delimited import column_key
from generator.catalog.io.nested import WRAPPERS
from generator.catalog.settings import Columns
from generator.errors import InputError

_THING = (
    "(item|product|listing|offering|article|movie|film|show|anime|book|game|app|album|song|track|course|recipe"
    "|business|restaurant|hotel|place|company|wine|beer|drug|model)"
)
_PERSON = "(user|reviewer|customer|member|profile|buyer|guest|critic)"
_OF_REVIEW = "(reviews?|comments?|feedback)"
# Likeliest first. In these patterns an underscore is optional, and a space is one that must be there.
_USUAL = {
    "item_id": f"item_id,parent_asin,{_THING}_id,asins?,({_THING}_)?sku,{_THING}_(code|number|no|ref|handle)",
    "other_id": r"id,handle,slug,isbn_\d*,upc,ean,gtin,code,\w+ (id|sku)",
    "title": f"{_THING}_(title|name),title,name,{_THING},(display|primary|series|full)_(title|name)",
    "description": f"description,({_THING}|short)_description,body_html",
    "text": f"text,{_OF_REVIEW}_(text|body|content|description),({_PERSON}_)?reviews?,body,content"
    f",({_PERSON}_)?{_OF_REVIEW},opinion,message",
    "rating": f"({_OF_REVIEW}|{_PERSON})_(rating|score|stars|overall)(_value|_rating_value)?,rating"
    r",star_rating,stars,overall(_rating|_score)?,score,rate,rating_(value|score),grade,points"
    r",(is_|do_)?recommend\w*,voted_up,liked,thumbs(_up)?,sentiment,label",
    "review_id": f"review_id,{_OF_REVIEW}_id",
    "user_id": f"user_id,({_PERSON}|author)_id,(reviews?_)?{_PERSON}(_name)?",
}
# Unknown to `catalog.rules=1`.
_MORE = {
    "item_id": f"({THINGS})_({THINGS})?id,id_({THINGS}),({THINGS})_(key|slug|uri)",
    "other_id": r"handle_id,token,key,uuid,tconst,const,appid,\w+ (number|code|slug)",
    "title": f"({THINGS})_(title|name),str_({THINGS}),(title|name|display_name)_(rendered|text|value|en"
    "|english|romaji)"
    f",name_en_us,(post|canonical|collection|common|english|short)_(title|name),({THINGS}),headline",
    "description": "",
    "text": f"({_OF_REVIEW}|text|content|body)_(text|rendered|label|raw|comment|message),translated_review",
    "rating": f"(ratings?|scores?)_(overall|total|label),(im|{_OF_REVIEW})_rating(_label)?"
    ",number_of_stars,my_rating",
    "review_id": "",
    "user_id": f"(taster|author|{_OF_REVIEW}_(author|profile))_(user)?name,({_PERSON}|author)_(steamid"
    "|display_name)",
}
_NAMES_AN_ITEM = re.compile(f"(?:{THINGS})_?(?:title|name)")
_NOT_OF_AN_ITEM = re.compile(f"({_PERSON}|{_OF_REVIEW}|author|order|seller|shop|store|category|brand)_?id")


def is_usual(column: str) -> bool:
    return bool(_any_usual().fullmatch(column))


def names_an_item(column: str) -> bool:
    """ "beer_name" does. A bare "title" may be a review's."""
    return bool(_NAMES_AN_ITEM.fullmatch(column))


@cache
def _patterns(name: str, rules: int) -> list[re.Pattern[str]]:
    listed = [*_USUAL[name].split(","), *(_MORE[name].split(",") if rules > 1 else ())]
    return [re.compile(each.replace("_", "_?").replace(" ", "_")) for each in listed if each]


@cache
def _any_usual() -> re.Pattern[str]:
    """As one pattern, since the search for a header tries every cell of a file's first lines."""
    return re.compile("|".join(each.pattern for name in _USUAL for each in _patterns(name, 1)))


@dataclass
class Header:
    """The fields of one file, judged on its first rows."""

    path: Path
    sample: pl.DataFrame
    given: Columns
    rules: int
    expected: Mapping[str, str] = field(default_factory=dict)
    """The column for a field in a well-known export."""
    chosen: dict[str, str] = field(default_factory=dict)
    texts: list[str] = field(default_factory=list)
    """All of the reviews' text columns, where there are several."""
    doubts: list[str] = field(default_factory=list)

    def named(self, name: str) -> str | None:
        """The column that the user named for the field, which must exist, or else the expected one."""
        headers = self.given.headers(name)
        if not all(map(self.match, headers)):
            raise self.lacks(name)
        return self.match(headers[0]) if headers else self.expected.get(name)

    def match(self, header: str | None) -> str | None:
        """The column with this header, whatever its letter case and spacing."""
        by_letters = {column.replace("_", ""): column for column in self.sample.columns}
        key = column_key(header or "")
        bare = re.sub(rf"^(?:{WRAPPERS})_|_(?:token|float)(?:_seq)?$", "", key)
        return by_letters.get(key.replace("_", "")) or by_letters.get(bare.replace("_", ""))

    def usual(self, *names: str) -> list[str]:
        """The free columns that bear a usual name of these fields and suit it, likeliest first."""
        found = (
            column
            for name in names
            for pattern in _patterns(name, self.rules)
            for column in self.free()
            if pattern.fullmatch(column) and self._suits(name, column)
        )
        return list(dict.fromkeys(found))

    def choose(self, name: str, candidates: Sequence[str] | None = None) -> str | None:
        if column := self.named(name):
            candidates = [column]
        elif candidates is None:
            candidates = self.usual(name)
        if not candidates:
            return None
        self.chosen[name], *others = candidates
        if others and name in ("title", "text", "rating"):
            self.doubt(name, others[0])
        return candidates[0]

    def doubt(self, name: str, other: str) -> None:
        self.doubts.append(
            f"In {self.path.name}, {self.chosen[name]} is taken for the {name}, but {other} could be meant. "
            f"If so, set {override(name, other)}"
        )

    def lacks(self, name: str, remedy: str = "") -> InputError:
        absent = (header for header in self.given.headers(name) if not self.match(header))
        header = next(absent, name.replace("review_item_id", "item_id"))
        alike = get_close_matches(column_key(header), self.free(), cutoff=0.5)
        guesses = self.prose() if name == "text" else alike
        return InputError(
            f"{self.path} has no column {header!r}. Its columns are: {', '.join(self.sample.columns)[:500]}.",
            f"{remedy}Name the right one, as in {override(name, [*guesses, 'COLUMN'][0])}",
        )

    def free(self) -> list[str]:
        return sorted(set(self.sample.columns) - {*self.chosen.values(), *self.texts})

    def prose(self) -> list[str]:
        """The free columns that hold sentences, the longest first."""
        return sorted((name for name in self.free() if self.words(name) >= 5), key=self.words, reverse=True)

    def words(self, column: str) -> float:
        """In an average filled cell."""
        spaces = self.sample[column].str.count_matches(" ")
        return 1 + int(spaces.sum()) / max(spaces.count(), 1)

    def repeats(self, column: str) -> bool:
        values = self.sample[column].drop_nulls()
        return values.n_unique() <= 0.9 * len(values)

    def is_steady(self, column: str, item_id: str) -> bool:
        """Whether most items with several rows have one value in this column."""
        values = pl.col(column).drop_nulls()
        by_item = self.sample.group_by(pl.col(item_id).alias(" item"))
        repeated = by_item.agg(rows=values.len(), kinds=values.n_unique()).filter(pl.col("rows") > 1)
        return bool((repeated["kinds"] > 1).sum() <= max(0.2 * repeated.height, repeated.height > 1))

    def describe(self) -> list[str]:
        fields = {name.replace("review_item", "item"): column for name, column in self.chosen.items()}
        fields |= {"text": " and ".join(self.texts)} if self.texts else {}
        fields = {name: fields[name] for name in Columns.model_fields if name in fields}
        pairs = (name if name == column else f"{column} as {name}" for name, column in fields.items())
        return [f"Columns of {self.path.name}: {', '.join(pairs)}.", *dict.fromkeys(self.doubts)]

    def _suits(self, name: str, column: str) -> bool:
        values = self.sample[column].drop_nulls()
        if name == "other_id":
            return not _NOT_OF_AN_ITEM.fullmatch(column)
        if column == name:
            return True
        if name == "rating":
            return not column.endswith("id") and looks_like_ratings(values)
        if name in ("title", "text"):
            return 2 * values.str.contains(r"\p{L}").sum() > len(values)
        return True


def override(name: str, column: str) -> str:
    return shlex.quote(f"catalog.columns.{name}={column}")
