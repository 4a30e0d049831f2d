"""Build time, coverage, polarity accuracy and start-up of the review index, on the IMDb film reviews."""

import argparse
import csv
import hashlib
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
import polars as pl

from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog
from generator.catalog.types import Catalog
from generator.progress import Progress
from generator.records import Polarity
from generator.retrieval.index import ReviewIndex, open_index
from generator.retrieval.models import positive_probability
from generator.retrieval.settings import IndexSettings
from generator.retrieval.types import Passage

LABELS = Path(__file__).with_name("review_index_labels.csv")
POLARITIES: tuple[Polarity, ...] = ("positive", "negative")
SETTINGS = IndexSettings()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--index-dir", type=Path, help="keep the index here, or reuse the one that is here")
    parser.add_argument("--skip-scale", action="store_true", help="leave out the 100 times larger catalogue")
    parser.add_argument("--draw", action="store_true", help="print 100 passages to label, without polarity")
    options = parser.parse_args()

    movies = options.data / "movies"
    catalog = load_catalog(TableCatalog(items=movies / "items.csv", reviews=movies / "reviews.csv.gz"))
    with tempfile.TemporaryDirectory() as scratch:
        index_dir = options.index_dir or Path(scratch)
        index, seconds = timed_open(catalog, index_dir)
        print(*index.summary(), f"That took {seconds:.1f} s.", sep="\n")
        print(f"Opening it again took {timed_open(catalog, index_dir)[1]:.3f} s.")
        passages = read_passages(catalog, index)
        report_coverage(catalog, passages)
        if options.draw:
            draw_for_labelling(catalog, passages)
            return
        report_accuracy(passages)
        if not options.skip_scale:
            report_scale(catalog, Path(scratch))


def timed_open(
    catalog: Catalog, index_dir: Path, settings: IndexSettings = SETTINGS
) -> tuple[ReviewIndex, float]:
    start = time.perf_counter()
    return open_index(catalog, settings, index_dir, Progress()), time.perf_counter() - start


def read_passages(catalog: Catalog, index: ReviewIndex) -> list[Passage]:
    found = [
        passage
        for item_id in catalog.items
        for polarity in POLARITIES
        for passage in index.search(item_id, polarity, "opinion", SETTINGS.passages_per_item)
    ]
    return sorted(found, key=key)


def key(passage: Passage) -> tuple[str, str]:
    """Identifies a passage without holding its text, which is not ours to publish."""
    return passage.review_id, hashlib.sha256(passage.text.encode()).hexdigest()[:12]


def report_coverage(catalog: Catalog, passages: list[Passage]) -> None:
    counts = Counter((passage.item_id, passage.polarity) for passage in passages)
    for polarity in POLARITIES:
        each = np.array([counts[item_id, polarity] for item_id in catalog.items])
        print(
            f"{polarity}: median {median(each):.0f} an item; "
            f"{(each >= 1).mean():.1%} of items have one, {(each >= 3).mean():.1%} have three"
        )
    print(f"The passages come from {len({passage.review_id for passage in passages}):,} reviews.")


def draw_for_labelling(catalog: Catalog, passages: list[Passage]) -> None:
    # The rules were tuned on items at even places.
    held_out = set(sorted(catalog.items)[1::2])
    pool = [passage for passage in passages if passage.item_id in held_out]
    for row in np.random.default_rng(0).choice(len(pool), 100, replace=False):
        print(*key(pool[row]), catalog.items[pool[row].item_id].title, pool[row].text, sep="\t")


def report_accuracy(passages: list[Passage]) -> None:
    stored = {key(passage): passage.polarity for passage in passages}
    with LABELS.open(encoding="utf-8", newline="") as file:
        labelled = {(row["review_id"], row["text_hash"]): row for row in csv.DictReader(file)}
    rows = {found: row for found, row in labelled.items() if found in stored}
    print(f"{len(rows)} of the {len(labelled)} model-labelled passages are in the index.")
    if not rows:
        return
    labels = Counter(row["label"] for row in rows.values())
    right = sum(row["label"] == stored[found] for found, row in rows.items())
    alone = sum(row["stands_alone"] == "yes" for row in rows.values())
    print(
        f"Right polarity {right / len(rows):.0%} ({labels['none']} with no clear opinion count as wrong); "
        f"majority class {max(labels[polarity] for polarity in POLARITIES) / len(rows):.0%}; "
        f"make sense alone {alone / len(rows):.0%}"
    )


def report_scale(catalog: Catalog, scratch: Path) -> None:
    """Both catalogues are past the limit, so the ratio shows only what their size costs."""
    settings = IndexSettings(upfront_items=100)
    positive_probability(settings.sentiment_model, ["Neither build should pay for loading the model."])
    large = copied(catalog, 100)
    _, small_seconds = timed_open(catalog, scratch / "small", settings)
    index, large_seconds = timed_open(large, scratch / "large", settings)
    print(
        f"With 100 items up front, starting took {small_seconds:.1f} s; with {len(large.items):,} items and "
        f"{large.reviews.height:,} reviews, {large_seconds:.1f} s: {large_seconds / small_seconds:.1f} times."
    )
    asked = list(large.items)[: len(catalog.items) : 25]
    start = time.perf_counter()
    for item_id in asked:
        index.count(item_id, "positive")
    print(f"An item on demand took {(time.perf_counter() - start) / len(asked):.2f} s.")


def copied(catalog: Catalog, times: int) -> Catalog:
    items = {
        f"{item_id}-{copy}": replace(item, item_id=f"{item_id}-{copy}")
        for copy in range(times)
        for item_id, item in catalog.items.items()
    }
    reviews = pl.concat(
        catalog.reviews.with_columns(pl.col("item_id", "review_id") + f"-{copy}") for copy in range(times)
    )
    return replace(catalog, items=items, reviews=reviews, fingerprint=f"{catalog.fingerprint}-{times}")


if __name__ == "__main__":
    main()
