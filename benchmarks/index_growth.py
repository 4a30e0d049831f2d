"""Time and peak memory of `rectalk index` as the reviews grow tenfold and the items stay the same."""

import argparse
import csv
import gzip
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

READ_ONLY = """
import sys
from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog
load_catalog(TableCatalog(items=sys.argv[1], reviews=sys.argv[2]))
"""
TENTHS = (1, 10, 100)


@dataclass(frozen=True)
class Cost:
    reviews: int
    seconds: float
    megabytes: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--items", type=int, help="use only the first so many films")
    parser.add_argument("--read-only", action="store_true", help="stop once the catalogue is read")
    options = parser.parse_args()

    costs = []
    with tempfile.TemporaryDirectory() as scratch:
        items, reviews = Path(scratch, "items.csv"), Path(scratch, "reviews.csv")
        item_ids = write_items(options.data / "movies/items.csv", items, options.items)
        for tenths in TENTHS:
            count = write_reviews(options.data / "movies/reviews.csv.gz", reviews, item_ids, tenths)
            command = ["-c", READ_ONLY, str(items), str(reviews)]
            if not options.read_only:
                paths = {"catalog.items": items, "catalog.reviews": reviews, "index_dir": f"{scratch}/index"}
                command = ["-m", "generator", "index", "catalog=table"]
                command += [f"{key}='{path}'" for key, path in paths.items()]
            costs.append(cost := Cost(count, *measure(command)))
            print(
                f"{len(item_ids):,} items, {count:,} reviews ({reviews.stat().st_size / 1e6:,.0f} MB): "
                f"{cost.seconds:.1f} s, {cost.megabytes:,.0f} MB",
                flush=True,
            )
    for small, large in pairwise(costs):
        print(
            f"{large.reviews / small.reviews:.1f} times the reviews: {large.seconds / small.seconds:.2f} "
            f"times the time, {large.megabytes / small.megabytes:.2f} times the memory"
        )


def write_items(source: Path, target: Path, limit: int | None) -> set[str]:
    with source.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    with target.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows[:limit]])
    return {row[0] for row in rows[:limit]}


def write_reviews(source: Path, target: Path, item_ids: set[str], tenths: int) -> int:
    """Every tenth review, all of them, or ten copies of each under other ids and authors."""
    count = 0
    with (
        gzip.open(source, "rt", encoding="utf-8", newline="") as given,
        target.open("w", encoding="utf-8", newline="") as file,
    ):
        rows = csv.DictReader(given)
        writer = csv.DictWriter(file, rows.fieldnames)
        writer.writeheader()
        for place, row in enumerate(row for row in rows if row["item_id"] in item_ids):
            for copy in range(tenths // 10 or place % 10 == 0):
                writer.writerow(row | {key: f"{copy}-{row[key]}" for key in ("review_id", "user_id")})
                count += 1
    return count


def measure(arguments: list[str]) -> tuple[float, float]:
    """Seconds and peak resident megabytes of a Python process of its own."""
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        child = subprocess.Popen([sys.executable, *arguments], stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            log.seek(0)
            sys.exit(log.read().decode())
    # Linux counts in kilobytes, and macOS in bytes.
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


if __name__ == "__main__":
    main()
