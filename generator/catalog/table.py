"""`catalog=table`: find rectalk's fields among the columns of the user's files."""

import shlex
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from pathlib import Path

import polars as pl

from generator.catalog.assemble import REVIEW_FIELDS, RawCatalog
from generator.catalog.delimited import column_key
from generator.catalog.files import read_table
from generator.catalog.settings import Columns, TableCatalog
from generator.catalog.tally import Tally
from generator.errors import InputError


def read_tables(settings: TableCatalog, tally: Tally) -> RawCatalog:
    if settings.reviews is None:
        raise InputError(
            "catalog=table needs a file of reviews.",
            "Set catalog.reviews=FILE, and catalog.items=FILE unless the reviews have a title column.",
        )
    if settings.items is None:
        return _read_reviews_alone(_Table.read(settings.reviews, "reviews", settings, tally))
    items = _Table.read(settings.items, "items", settings, tally)
    item_frame = _select_items(items, items.require("item_id"), items.frame.columns)
    reviews = _Table.read(settings.reviews, "reviews", settings, tally)
    item_id = _find_reviewed_item(reviews) or reviews.require("review_item_id")
    return RawCatalog(item_frame, _select_reviews(reviews, item_id))


@dataclass(frozen=True)
class _Table:
    path: Path
    frame: pl.DataFrame
    columns: Columns

    @classmethod
    def read(cls, path: Path, source: str, settings: TableCatalog, tally: Tally) -> "_Table":
        expected = {column_key(name) for pair in settings.columns for name in pair if name}
        frame = read_table(path.expanduser(), settings.encoding, expected, partial(tally.skip, source))
        return cls(path, frame, settings.columns)

    def match(self, header: str | None) -> str | None:
        """The column with this header, whatever its letter case and spacing."""
        by_letters = {column.replace("_", ""): column for column in self.frame.columns}
        return by_letters.get(column_key(header).replace("_", "")) if header else None

    def find(self, field: str) -> str | None:
        """An optional field's column. One that the user named must exist."""
        return self.require(field) if getattr(self.columns, field) else self.match(field)

    def require(self, field: str) -> str:
        header = getattr(self.columns, field) or field.replace("review_item_id", "item_id")
        if column := self.match(header):
            return column
        found = self.frame.columns
        free = [column for column in found if column not in Columns.model_fields]
        guess = [*get_close_matches(column_key(header), free, cutoff=0.5), "COLUMN"][0]
        raise InputError(
            f"{self.path} has no column {header!r}. Its columns are: {', '.join(found)[:500]}.",
            f"Name the right one, as in {shlex.quote(f'catalog.columns.{field}={guess}')}",
        )


def _find_reviewed_item(reviews: _Table) -> str | None:
    if reviews.columns.review_item_id:
        return reviews.require("review_item_id")
    return reviews.match(reviews.columns.item_id) or reviews.match("item_id")


def _select_items(table: _Table, item_id: str, others: list[str]) -> pl.DataFrame:
    fields = {"item_id": item_id, "title": table.require("title")}
    if description := table.find("description"):
        fields["description"] = description
    rest = {column: column for column in others if column not in (*fields, *fields.values())}
    return table.frame.select(pl.col(column).alias(name) for name, column in (fields | rest).items())


def _select_reviews(table: _Table, item_id: str) -> pl.DataFrame:
    found = {"item_id": item_id, "text": table.require("text")}
    columns = {field: found.get(field) or table.find(field) for field in REVIEW_FIELDS}
    return table.frame.select(
        (pl.col(column) if column else pl.lit(None, pl.String)).alias(field)
        for field, column in columns.items()
    )


def _read_reviews_alone(table: _Table) -> RawCatalog:
    title = table.find("title")
    if title is None:
        raise InputError(
            f"{table.path} has no title column. Its columns are: {', '.join(table.frame.columns)[:500]}.",
            "Set catalog.items=FILE, or name the column of item titles with catalog.columns.title=COLUMN",
        )
    item_id = _find_reviewed_item(table) or table.find("item_id") or title
    reviews = _select_reviews(table, item_id)
    of_items = [column for column in table.frame.columns if _describes_items(table.frame, item_id, column)]
    if title not in of_items:
        raise InputError(
            f"In {table.path}, {title!r} differs between reviews of one item, so it is not the item's title.",
            "Set catalog.items=FILE, or name the column of item titles with catalog.columns.title=COLUMN",
        )
    of_reviews = {table.find(field) for field in ("text", "rating", "review_id", "user_id")}
    items = _select_items(table, item_id, [column for column in of_items if column not in of_reviews])
    # The commonest value, so that neither the order of the rows nor one slip decides.
    commonest = pl.all().drop_nulls().mode().sort().first()
    return RawCatalog(items.drop_nulls("item_id").group_by("item_id").agg(commonest), reviews)


def _describes_items(frame: pl.DataFrame, item_id: str, column: str) -> bool:
    """Whether most items with several reviews have one value in this column."""
    values = pl.col(column).drop_nulls()
    counts = frame.group_by(pl.col(item_id).alias("__item")).agg(rows=values.len(), kinds=values.n_unique())
    repeated = counts.filter(pl.col("rows") > 1)
    return bool((repeated["kinds"] > 1).sum() <= max(0.2 * repeated.height, repeated.height > 1))
