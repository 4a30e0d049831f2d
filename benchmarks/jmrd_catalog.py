"""Makes a catalogue with Japanese headers from the films of JMRD, and the settings that read it.

python benchmarks/jmrd_catalog.py valid.json.gz FOLDER
"""

import gzip
import json
import sys
from pathlib import Path

import polars as pl


def main(path: str, folder: str) -> None:
    talks = json.loads(gzip.decompress(Path(path).read_bytes()))
    films = {talk["movie_title"]: talk["knowledge"] for talk in talks}
    items = [
        {
            "作品名": title,
            "製作年": film["製作年度"],
            "監督": film["監督名"],
            "出演": "、".join(film["キャスト名"]),
            "ジャンル": "、".join(film["ジャンル"]),
            "あらすじ": "".join(film["あらすじ"][:3]),
        }
        for title, film in films.items()
    ]
    reviews = [
        {"作品名": talk["movie_title"], "感想": text}
        for talk in talks
        for text in talk["knowledge"]["レビュー"]
    ]
    Path(folder).mkdir(parents=True, exist_ok=True)
    pl.DataFrame(items).write_csv(Path(folder, "items.csv"))
    pl.DataFrame(reviews).unique(maintain_order=True).write_csv(Path(folder, "reviews.csv"))


if __name__ == "__main__":
    main(*sys.argv[1:])
