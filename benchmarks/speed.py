"""Waiting times beside those of the first release. Each side runs in a process of its own, one at a time."""

import argparse
import compileall
import csv
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
ROWS = ("films", "reviews", "items", "server", "embedded")
FEW_ITEMS = 1000
TEN = ("generate", "llm=notes", "num_dialogues=10")
LAZILY = "index.upfront_items=0"


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of processor time, {self.megabytes:,.0f} MB)"


@dataclass(frozen=True)
class Side:
    checkout: Path
    folder: Path

    @classmethod
    def install(cls, checkout: Path, folder: Path) -> "Side":
        """Laid out and compiled as pip would. An editable install would lend its conf/ to both sides."""
        shutil.copytree(checkout / "generator", folder / "generator")
        for name in ("conf", "personas"):
            shutil.copytree(checkout / name, folder / "generator" / name)
        compileall.compile_dir(folder, quiet=1)
        return cls(checkout, folder)

    @property
    def index_dir(self) -> str:
        return f"index_dir='{self.folder / 'index'}'"

    def generate(self, *words: str) -> Cost:
        with tempfile.TemporaryDirectory() as run_dir:
            return self.python("-m", "generator", *TEN, *words, f"run_dir='{run_dir}'", self.index_dir)

    def python(self, *arguments: str) -> Cost:
        own = {"PYTHONPATH": str(self.folder), "RECTALK_CACHE": str(self.folder / "cache")}
        with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
            started = time.perf_counter()
            child = subprocess.Popen(
                [sys.executable, *arguments],
                cwd=self.folder,
                env=os.environ | own,
                stdout=output,
                stderr=errors,
            )
            _, status, used = os.wait4(child.pid, 0)
            seconds, child.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
            output.seek(0)
            errors.seek(0)
            if child.returncode:
                sys.exit(output.read() + errors.read())
            megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
            return Cost(seconds, used.ru_utime + used.ru_stime, megabytes, output.read())


def main() -> None:
    # rectalk is not imported here, since a child's peak memory starts from that of its parent.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of fb53b2e")
    parser.add_argument("data", type=Path, help="holds movies/items.csv and movies/reviews.csv.gz")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--size", type=int, default=1_000_000, help="of the large catalogues")
    parser.add_argument(
        "--server", default="", metavar="FLAGS", help="for slots.py, as in --server='--slots 8'"
    )
    parser.add_argument("--dialogues", type=int, default=12, help="that the embedded model writes")
    parser.add_argument("--keep", type=Path, default=Path("outputs/speed"), help="for them, to be graded")
    options = parser.parse_args()

    movies = options.data.resolve() / "movies"
    for row in options.rows:
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            sides = (
                Side.install(options.release.resolve(), scratch / "old"),
                Side.install(HERE.parent, scratch / "new"),
            )
            if row == "films":
                time_films(sides, movies, scratch)
            elif row == "reviews":
                time_many_reviews(sides, movies, scratch, options.size)
            elif row == "items":
                time_many_items(sides, movies, scratch, options.size)
            elif row == "embedded":
                time_embedded(sides, movies, options.dialogues, options.keep.resolve())
            else:
                time_server(sides, movies, options.server.split())


def time_films(sides: Sequence[Side], movies: Path, scratch: Path) -> None:
    films, items = list(read_rows(movies / "items.csv")), scratch / "items.csv"
    catalog = table(write_rows(items, films), movies / "reviews.csv.gz")
    compare("Raw files to ten dialogues", 3, [side.generate(*catalog) for side in sides])
    for side in sides:
        side.python("-m", "generator", "index", *catalog, side.index_dir)
    compare("Ten other dialogues, all built", 3, [side.generate(*catalog, "seed=1") for side in sides])
    films[0]["year"] = str(int(films[0]["year"]) + 1)
    write_rows(items, films)
    compare("After one year has changed", 8, [side.generate(*catalog) for side in sides])


def time_many_reviews(sides: Sequence[Side], movies: Path, scratch: Path, size: int) -> None:
    reviews = write_rows(scratch / "reviews.csv", islice(copied_reviews(movies), size))
    words = (*table(movies / "items.csv", reviews), LAZILY)
    for side in sides:
        side.generate(*words)
    later = [side.generate(*words) for side in sides]
    compare(f"A later command on {size:,} reviews", 5, later)


def time_many_items(sides: Sequence[Side], movies: Path, scratch: Path, size: int) -> None:
    catalogs = [made_up_catalog(movies, scratch, count) for count in (FEW_ITEMS, size)]
    for name, side in zip(("fb53b2e", "now"), sides, strict=True):
        few, many = (
            json.loads(side.python(str(HERE / "speed_plans.py"), *words, side.index_dir).output)
            for words in catalogs
        )
        print(
            f"Planning, {name}: {many['ms']:.0f} ms among {size:,} items and {few['ms']:.0f} ms among "
            f"{FEW_ITEMS:,}, or {many['ms'] / few['ms']:.1f} times. Target: at most 3.\n"
            f"An open dialogue, {name}: {many['megabytes']:.3f} MB. Target: under 0.1.",
            flush=True,
        )


def time_server(sides: Sequence[Side], movies: Path, flags: Sequence[str]) -> None:
    words = (*table(movies / "items.csv", movies / "reviews.csv.gz"), LAZILY, *flags)
    for name, side in zip(("fb53b2e", "now"), sides, strict=True):
        report = side.python(str(side.checkout / "benchmarks/slots.py"), *words, side.index_dir).output
        [ours] = [line.split(maxsplit=1)[1] for line in report.splitlines() if line.startswith("rectalk")]
        print(f"Slots busy while items are indexed, {name}: {ours}. Target: 90%.", flush=True)


def time_embedded(sides: Sequence[Side], movies: Path, size: int, keep: Path) -> None:
    catalog = table(movies / "items.csv", movies / "reviews.csv.gz")
    words = (*catalog, LAZILY, f"num_dialogues={size}", "seed=18")
    for name, side in zip(("fb53b2e", "now"), sides, strict=True):
        # The dry run indexes the items of the same plans.
        side.python("-m", "generator", "generate", "llm=notes", *words, side.index_dir)
        if (folder := keep / name).exists():
            sys.exit(f"{folder} holds an earlier run. Give --keep another folder.")
        cost = side.python("-m", "generator", "generate", *words, f"run_dir='{folder}'", side.index_dir)
        print(f"Embedded model, {name}: {60 * size / cost.seconds:.2f} kept a minute. {cost}", flush=True)
    print(f"Multiply each by the usable share of its dialogues in {keep}. Target: 3 times as many.")


def compare(work: str, target: int, costs: Sequence[Cost]) -> None:
    old, new = costs
    print(
        f"{work}: {old.seconds / new.seconds:.1f} times faster ({old.cpu_seconds / new.cpu_seconds:.1f} by "
        f"processor time). Target: {target}.\n  fb53b2e: {old}\n  now:     {new}",
        flush=True,
    )


def table(items: Path, reviews: Path) -> tuple[str, ...]:
    return "catalog=table", f"catalog.items='{items}'", f"catalog.reviews='{reviews}'"


def copied_reviews(movies: Path) -> Iterator[dict[str, str]]:
    """Endless copies under other ids and authors."""
    for copy in range(sys.maxsize):
        for row in read_rows(movies / "reviews.csv.gz"):
            yield row | {key: f"{copy}-{row[key]}" for key in ("review_id", "user_id")}


def made_up_catalog(movies: Path, scratch: Path, size: int) -> tuple[str, ...]:
    """The films' years and genres, under other titles and names, with a bare rating for each on average."""
    rng, films = np.random.default_rng(0), list(read_rows(movies / "items.csv"))
    words = sorted({word for film in films for word in film["title"].split() if word.isalpha()})
    people = sorted({name for film in films for name in film["stars"].split("|") if name.count(" ") == 1})
    first, last = zip(*map(str.split, people), strict=True)

    def name(number: int) -> str:
        return f"{first[number % len(first)]} {last[number // len(first) % len(last)]}"

    items = (
        {
            "item_id": f"i{row}",
            "title": " ".join(words[at] for at in rng.integers(len(words), size=3)),
            "year": film["year"],
            "genres": film["genres"],
            "director": name(int(rng.integers(size // 5))),
        }
        for row, film in enumerate(islice(cycle(films), size))
    )
    # A few items get most of the ratings.
    draws = (size * rng.random(size) ** 3).astype(int), rng.integers(size // 10, size=size)
    ratings = (
        {"item_id": f"i{item}", "user_id": f"u{user}", "rating": str(rating)}
        for item, user, rating in zip(*draws, rng.integers(1, 11, size), strict=True)
    )
    files = write_rows(scratch / f"items-{size}.csv", items), write_rows(scratch / f"{size}.csv", ratings)
    return *table(*files), "catalog.noun=movie"


def read_rows(path: Path) -> Iterator[dict[str, str]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def write_rows(path: Path, rows: Iterable[dict[str, str]]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        for number, row in enumerate(rows):
            writer.writerows([row.values()] if number else [row, row.values()])
    return path


if __name__ == "__main__":
    main()
