"""Coverage and polarity of the passages of PRDECT-ID's Indonesian reviews, with no rating or label in sight.

python benchmarks/multilingual_passages.py reviews.csv.gz [tuning|held_out] [MOST_PRODUCTS]

Products with five reviews or more are halved by a hash of their names. The thresholds were set on `tuning`.
"""

import random
import sys
import tempfile
import time
import zlib
from pathlib import Path

import polars as pl

from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog
from generator.records import POLARITIES
from generator.retrieval.index import ReviewIndex
from generator.retrieval.settings import IndexSettings

FEWEST_REVIEWS, SHOWN = 5, 40


def main(path: str, half: str = "held_out", most: str = "10000") -> None:
    rows = pl.read_csv(path).unique(["Product Name", "Customer Review"], keep="first", maintain_order=True)
    rows = rows.select(
        review_id=pl.format("r{}", pl.int_range(pl.len())),
        item_id="Product Name",
        title="Product Name",
        text="Customer Review",
        label=pl.col("Sentiment").str.to_lowercase(),
    )
    with tempfile.TemporaryDirectory() as folder:
        rows.drop("label").write_csv(reviews := Path(folder, "reviews.csv"))
        catalog = load_catalog(TableCatalog(reviews=reviews))
        index = ReviewIndex(catalog, IndexSettings(), Path(folder))
        counts = catalog.reviews["item_id"].value_counts().filter(pl.col("count") >= FEWEST_REVIEWS)
        products = [
            p for p in sorted(counts["item_id"]) if zlib.crc32(p.encode()) % 2 == (half == "held_out")
        ]
        start = time.process_time()
        found = [
            [p for side in POLARITIES for p in index.passages(each, side)] for each in products[: int(most)]
        ]
    passages, labels = [p for own in found for p in own], dict(rows.select("review_id", "label").iter_rows())
    truths = [labels[p.review_id] for p in passages]
    right = sum(p.polarity == truth for p, truth in zip(passages, truths, strict=True))
    for passage in random.Random(0).sample(passages, min(SHOWN, len(passages))):
        print(f"{passage.polarity:8} {labels[passage.review_id]:8} {passage.is_particular:d} {passage.text}")
    print(f"Products with evidence: {sum(map(bool, found)) / len(found):.1%} of {len(found)}")
    print(f"Passages with their review's label: {right / len(passages):.1%} of {len(passages)}")
    print(f"Always the commoner label: {max(map(truths.count, POLARITIES)) / len(truths):.1%}")
    print(f"Processor time: {time.process_time() - start:.0f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
