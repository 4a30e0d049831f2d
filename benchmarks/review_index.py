"""Build time, coverage, quality and start-up of the review index, on film and clothing reviews."""

import argparse
import csv
import hashlib
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

import numpy as np
import polars as pl

from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog
from generator.catalog.types import Catalog
from generator.progress import Progress
from generator.records import POLARITIES
from generator.retrieval.index import ReviewIndex, open_index
from generator.retrieval.models import positive_probability
from generator.retrieval.settings import IndexSettings
from generator.retrieval.types import Passage

LABELS = Path(__file__).with_name("review_index_labels.csv")
REVIEWS = {"movies": "reviews.csv.gz", "shop": "reviews.csv"}
DRAWN = 150
SETTINGS = IndexSettings()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--index-dir", type=Path, help="keep the index here, or reuse the one that is here")
    parser.add_argument("--skip-scale", action="store_true", help="leave out the 100 times larger catalogue")
    parser.add_argument("--draw", type=int, metavar="SEED", help="print passages to label, without polarity")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        index_dir = options.index_dir or Path(scratch)
        for name, reviews in REVIEWS.items():
            folder = options.data / name
            catalog = load_catalog(TableCatalog(items=folder / "items.csv", reviews=folder / reviews))
            index, seconds = timed_open(catalog, index_dir)
            passages = read_passages(catalog, index)
            if options.draw is not None:
                draw_for_labelling(catalog, passages, options.draw)
                continue
            print(f"\n{name}", *index.summary(), f"That took {seconds:.1f} s.", sep="\n")
            print(f"Opening it again took {timed_open(catalog, index_dir)[1]:.3f} s.")
            report_coverage(catalog, index, passages)
            report_quality(passages)
            if name == "movies" and not options.skip_scale:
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
        for passage in index.passages(item_id, polarity)
    ]
    return sorted(found, key=key)


def key(passage: Passage) -> tuple[str, str]:
    """Identifies a passage without holding its text, which is not ours to publish."""
    return passage.review_id, hashlib.sha256(passage.text.encode()).hexdigest()[:12]


def report_coverage(catalog: Catalog, index: ReviewIndex, passages: list[Passage]) -> None:
    for kind, chosen in [("", passages), ("particular ", list(filter(index.is_about_a_detail, passages)))]:
        counts = Counter((passage.item_id, passage.polarity) for passage in chosen)
        for polarity in POLARITIES:
            each = np.array([counts[item_id, polarity] for item_id in catalog.items])
            print(
                f"{kind}{polarity}: {each.sum():,}, median {median(each):.0f} an item; "
                f"{(each >= 1).mean():.1%} of items have one, {(each >= 3).mean():.1%} have three"
            )
    on = Counter(passage.aspect for passage in passages)
    print("Passages on each aspect:", ", ".join(f"{each.name} {on[each.name]}" for each in index.aspects))


def draw_for_labelling(catalog: Catalog, passages: list[Passage], seed: int) -> None:
    # The rules were tuned on items at even places.
    held_out = set(sorted(catalog.items)[1::2])
    pool = [passage for passage in passages if passage.item_id in held_out]
    for row in np.random.default_rng(seed).choice(len(pool), DRAWN, replace=False):
        print(*key(pool[row]), catalog.items[pool[row].item_id].title, pool[row].text, sep="\t")


def report_quality(passages: list[Passage]) -> None:
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = {(row["review_id"], row["text_hash"]): row for row in csv.DictReader(file)}
    labelled = [(passage, labels[key(passage)]) for passage in passages if key(passage) in labels]
    marked = [(passage, row) for passage, row in labelled if passage.is_particular]
    for name, pairs in [("model-labelled passages", labelled), ("of them marked as particular", marked)]:
        if not pairs:
            continue
        sides = Counter(row["label"] for _, row in pairs)
        print(
            f"{len(pairs)} {name}: particular {mean(row['particular'] == 'yes' for _, row in pairs):.0%}; "
            f"no fault {mean(row['fault'] == 'none' for _, row in pairs):.0%}; "
            f"right polarity {mean(row['label'] == passage.polarity for passage, row in pairs):.0%}, "
            f"against {max(sides[polarity] for polarity in POLARITIES) / len(pairs):.0%} by majority"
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
