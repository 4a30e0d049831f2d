"""Whether a wish that names no genre finds a fitting one, and whether a plain request changes nothing."""

import argparse
import csv
from pathlib import Path
from statistics import mean

import generator

WISHES = Path(__file__).with_name("review_index_wishes.csv")
FITTING = {"laugh": {"Comedy"}, "scared": {"Horror", "Thriller"}}
TOP = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--index-dir", type=Path, default=Path("reviews_index"))
    options = parser.parse_args()

    movies = options.data / "movies"
    catalog = {"kind": "table", "items": movies / "items.csv", "reviews": movies / "reviews.csv.gz"}
    tools = generator.open_tools(catalog=catalog, index_dir=options.index_dir)
    with WISHES.open(encoding="utf-8", newline="") as file:
        wishes = list(csv.DictReader(file))

    def results(kind: str) -> list[dict]:
        queries = [row["wish"] for row in wishes if row["kind"] == kind]
        return [item for query in queries for item in tools.search(query, limit=TOP)["items"]]

    def share(items: list[dict], genres: set[str]) -> float:
        return mean(not genres.isdisjoint(item["attributes"]["genres"]) for item in items)

    unasked = tools.search(limit=TOP)["items"]
    for kind, genres in [*FITTING.items(), ("scared", {"Horror"})]:
        print(
            f"{kind}: {share(results(kind), genres):.0%} of the top {TOP} are {' or '.join(sorted(genres))}; "
            f"with no query, {share(unasked, genres):.0%}"
        )
    leaders = tools.search(limit=10 * TOP)["items"]
    kept = mean(item in leaders for item in results("plain"))
    print(f"plain: {kept:.0%} of the top {TOP} are among the top {len(leaders)} of no query")


if __name__ == "__main__":
    main()
