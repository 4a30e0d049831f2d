"""The step that every reader feeds: clean, join and fingerprint its rows."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from generator.catalog.attributes import choose_columns
from generator.catalog.noun import infer_noun
from generator.catalog.ratings import scale_ratings
from generator.catalog.tally import Tally
from generator.catalog.types import AttributeKind, Catalog, Item
from generator.catalog.values import clean_text
from generator.errors import InputError

REVIEW_FIELDS = ("review_id", "item_id", "user_id", "text", "rating")
MAX_TITLE_CHARACTERS = 300
_CONTENT = ("item_id", "user_id", "text", "rating")


@dataclass(frozen=True)
class RawCatalog:
    """What a reader hands over. Every cell is a trimmed string or null."""

    items: pl.DataFrame
    """`item_id`, `title`, then any columns, with `|` between values."""
    reviews: pl.DataFrame
    """The `REVIEW_FIELDS`, with ratings as they were written."""


def assemble(
    raw: RawCatalog,
    tally: Tally,
    *,
    noun: str | None = None,
    rating_scale: tuple[float, float] | None = None,
    attributes: Sequence[str] | None = None,
) -> Catalog:
    """An option left at None is inferred, and the remarks say how."""
    item_rows = _clean_items(raw.items, tally)
    reviews = _clean_reviews(raw.reviews, item_rows["item_id"], rating_scale, tally)
    items, kinds = _build_items(item_rows, attributes, tally)
    noun = noun or _choose_noun(reviews, tally)
    size = f"Read {len(items):,} items and {reviews.height:,} reviews."
    if unreviewed := len(items) - reviews.drop_nulls("text")["item_id"].n_unique():
        size += f" Items with no written review: {unreviewed:,}."
    remarks = (size, *tally.describe_skipped(), *tally.remarks)
    return Catalog(noun, items, kinds, reviews, _fingerprint(items, kinds, reviews), remarks)


def _keep(rows: pl.DataFrame, good: pl.Expr, tally: Tally, source: str, reason: str) -> pl.DataFrame:
    kept = rows.filter(good)
    tally.skip(source, reason, rows.height - kept.height)
    if kept.is_empty():
        raise InputError(
            " ".join([f"None of the {source} can be used.", *tally.describe_skipped()]),
            "Check the file, and the columns named by catalog.columns.",
        )
    return kept


def _clean_items(rows: pl.DataFrame, tally: Tally) -> pl.DataFrame:
    rows = rows.with_columns(pl.Series("title", [clean_text(t or "") for t in rows["title"]], pl.String))
    length = pl.col("title").str.len_chars()
    for good, reason in (
        (pl.col("item_id").is_not_null(), "with no item_id"),
        (length > 0, "with no title"),
        (length <= MAX_TITLE_CHARACTERS, f"with a title of over {MAX_TITLE_CHARACTERS} characters"),
        (pl.struct(pl.all()).is_first_distinct(), "duplicated"),
        (pl.col("item_id").is_first_distinct(), "with the item_id of an earlier row"),
    ):
        rows = _keep(rows, good, tally, "items", reason)
    return rows.sort("item_id")


def _clean_reviews(
    rows: pl.DataFrame, item_ids: pl.Series, scale: tuple[float, float] | None, tally: Tally
) -> pl.DataFrame:
    rows = _keep(rows, pl.col("item_id").is_not_null(), tally, "reviews", "with no item_id")
    known = pl.col("item_id").is_in(item_ids.implode())
    if not rows.select(known.any()).item():
        raise InputError(
            "No review belongs to any item. The items have "
            f"ids like {item_ids[0][:60]!r}, and the reviews like {rows['item_id'][0][:60]!r}.",
            "Use the same ids in both files, or name their columns with catalog.columns.item_id "
            "and catalog.columns.review_item_id.",
        )
    rows = _keep(rows, known, tally, "reviews", "about an item that is not in the catalogue")
    rows = rows.with_columns(scale_ratings(rows["rating"], scale, tally))
    has_text = pl.col("text").is_not_null()
    rows = _keep(rows, has_text | pl.col("rating").is_not_null(), tally, "reviews", "with no text or rating")
    rows = rows.with_columns(pl.Series("digest", [_digest(row) for row in rows.select(_CONTENT).iter_rows()]))
    rows = rows.sort("item_id", "review_id", "digest", nulls_last=True)
    # Two equal ratings with no text and no author may well come from two people.
    new_id = pl.col("review_id").is_null() | pl.struct("review_id", "digest").is_first_distinct()
    distinct = pl.col("digest").is_first_distinct() | (~has_text & pl.col("user_id").is_null() & new_id)
    rows = _keep(rows, distinct, tally, "reviews", "duplicated")
    return _name_reviews(rows, tally).select(REVIEW_FIELDS).sort("item_id", "review_id")


def _name_reviews(rows: pl.DataFrame, tally: Tally) -> pl.DataFrame:
    """Ids come from content, so that adding or moving a row changes no other review's id."""
    given, digest = pl.col("review_id"), pl.col("digest")
    shared = given.is_not_null() & given.is_duplicated()
    if count := rows.select(shared.sum()).item():
        tally.remarks.append(f"{count:,} different reviews share a review_id, so each has a suffix added.")
    repeat = pl.int_range(pl.len()).over("digest")
    made = pl.when(repeat > 0).then(pl.format("{}-{}", digest, repeat)).otherwise(digest)
    return rows.with_columns(
        review_id=pl.when(shared).then(pl.format("{}-{}", given, made)).otherwise(given.fill_null(made))
    )


def _build_items(
    rows: pl.DataFrame, wanted: Sequence[str] | None, tally: Tally
) -> tuple[dict[str, Item], dict[str, AttributeKind]]:
    columns = choose_columns(rows.drop("item_id", "title"), wanted, tally)
    kinds = {name: column.kind for name, column in columns.items() if column.kind != "description"}
    prose = next((column.values for column in columns.values() if column.kind == "description"), None)
    items = {}
    for at, (item_id, title) in enumerate(rows.select("item_id", "title").iter_rows()):
        values = {name: columns[name].values[at] for name in kinds if columns[name].values[at]}
        items[item_id] = Item(item_id, title, values, prose[at][0] if prose and prose[at] else None)
    return items, kinds


def _choose_noun(reviews: pl.DataFrame, tally: Tally) -> str:
    noun = infer_noun(reviews)
    tally.remarks.append(
        f'Reviewers say "this {noun}", so that is the word for an item. Change it with catalog.noun=WORD.'
        if noun
        else 'No word for an item stands out in the reviews, so "item" is used. Set catalog.noun=WORD.'
    )
    return noun or "item"


def _digest(cells: tuple[object, ...]) -> str:
    return hashlib.sha256("\x1f".join(map(str, cells)).encode()).hexdigest()[:16]


def _fingerprint(items: Mapping[str, Item], kinds: Mapping[str, AttributeKind], reviews: pl.DataFrame) -> str:
    # polars' own hashes change between its versions.
    described = [(item.item_id, item.title, item.attributes, item.description) for item in items.values()]
    whole = hashlib.sha256(json.dumps([list(kinds.items()), described], sort_keys=True).encode())
    for row in reviews.iter_rows():
        whole.update(_digest(row).encode())
    return whole.hexdigest()[:16]
