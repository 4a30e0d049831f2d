"""One contract for every reader: the same small catalogue, as each publisher would write it."""

import gzip
import json
import re
from dataclasses import dataclass, replace

import polars as pl
import pytest
from pydantic import TypeAdapter

from generator.catalog.load import load_catalog
from generator.catalog.settings import CatalogSettings
from generator.errors import InputError


@dataclass(frozen=True)
class Data:
    items: tuple = (
        ("0000000017", "NA", "Comedy"),
        ("0000000018", "1917", "Drama"),
        ("0000000019", "Café &amp; <b>Noir</b>", "Comedy"),
    )
    reviews: tuple = (
        ("0000000017", "u1", 5, "So good.<br />Yes\u2028indeed."),
        ("0000000017", "u2", 1, "Poor."),
        ("0000000018", "u1", 3, None),
        ("0000000019", "u3", 4, "Fine."),
    )

    def with_items(self, *more):
        return replace(self, items=(*self.items, *more))

    def with_reviews(self, *more):
        return replace(self, reviews=(*self.reviews, *more))


DATA = Data()


def write_lines(path, records, spell=lambda record: json.dumps(record, ensure_ascii=False)):
    """Publishers leave out a key that has no value."""
    lines = (spell({key: value for key, value in record.items() if value is not None}) for record in records)
    path.write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode()))
    return path


def write_csv(path, header, rows):
    pl.DataFrame(rows, schema=header.split(","), orient="row").write_csv(path)
    return path


def table(folder, data):
    return {
        "kind": "table",
        "items": write_csv(folder / "items.csv", "item_id,title,genre", data.items),
        "reviews": write_csv(folder / "reviews.csv", "item_id,user_id,rating,text", data.reviews),
    }


def early_amazon(folder, data, describe, spell):
    items = ({"asin": asin, "title": title, **describe(kind)} for asin, title, kind in data.items)
    reviews = (
        {"reviewerID": user, "asin": asin, "overall": float(stars), "reviewText": text, "summary": "Well"}
        for asin, user, stars, text in data.reviews
    )
    return {
        "kind": "amazon",
        "items": write_lines(folder / "meta.json.gz", items, spell),
        "reviews": write_lines(folder / "reviews.json.gz", reviews),
    }


def amazon_2014(folder, data):
    return early_amazon(folder, data, lambda kind: {"categories": [["Books", kind]], "related": {}}, repr)


def amazon_2018(folder, data):
    return early_amazon(folder, data, lambda kind: {"category": ["Books", kind], "price": ""}, json.dumps)


def amazon_2023(folder, data):
    items = (
        {"parent_asin": a, "title": title, "categories": ["Books", kind]} for a, title, kind in data.items
    )
    reviews = (
        {
            "asin": "B0VARIANT",
            "parent_asin": a,
            "user_id": user,
            "rating": stars,
            "title": "Well",
            "text": text,
        }
        for a, user, stars, text in data.reviews
    )
    return {
        "kind": "amazon",
        "items": write_lines(folder / "meta.jsonl.gz", items),
        "reviews": write_lines(folder / "reviews.jsonl.gz", reviews),
    }


def yelp(folder, data):
    items = (
        {"business_id": key, "name": name, "stars": 4, "categories": kind} for key, name, kind in data.items
    )
    reviews = (
        {"business_id": key, "user_id": user, "stars": stars, "useful": 0, "text": text}
        for key, user, stars, text in data.reviews
    )
    return {
        "kind": "yelp",
        "items": write_lines(folder / "business.json.gz", items),
        "reviews": write_lines(folder / "review.json.gz", reviews),
    }


def movielens(folder, data, bare=False):
    movies = [(key, f"{title} (1999)", genre) for key, title, genre in data.items]
    ratings = [(user.strip("u"), key, stars, 964982703) for key, user, stars, _ in data.reviews]
    files = {
        "items": ("movieId,title,genres", movies),
        "ratings": ("userId,movieId,rating,timestamp", ratings),
    }
    for name, (header, rows) in files.items():
        if bare:
            (folder / name).write_text("".join("::".join(map(str, row)) + "\n" for row in rows), "utf-8")
        else:
            write_csv(folder / name, header, rows)
    return {"kind": "movielens", "items": folder / "items", "ratings": folder / "ratings"}


def movielens_dat(folder, data):
    return movielens(folder, data, bare=True)


def hub(folder, data):
    for name, path in table(folder, data).items():
        if name != "kind":
            (folder / name).mkdir(exist_ok=True)
            pl.read_csv(path, infer_schema=False).write_parquet(folder / name / "train.parquet")
    return {"kind": "hub", "items": folder / "items", "reviews": folder / "reviews"}


def read(settings, **more):
    return load_catalog(TypeAdapter(CatalogSettings).validate_python(settings | more))


def said(catalog):
    return "\n".join(catalog.remarks)


@pytest.fixture(params=[table, amazon_2014, amazon_2018, amazon_2023, yelp, movielens, movielens_dat, hub])
def publish(request, tmp_path):
    if request.param is hub:
        request.getfixturevalue("offline_datasets")
    folders = (tmp_path / str(number) for number in range(10))

    def publish(data=DATA):
        (folder := next(folders)).mkdir()
        return request.param(folder, data)

    return publish


def test_items_keep_their_ids_titles_and_kinds(publish):
    catalog = read(publish())
    main, kind = next(iter(catalog.attributes.items()))

    assert {key: item.title for key, item in catalog.items.items()} == {
        "0000000017": "NA",
        "0000000018": "1917",
        "0000000019": "Café & Noir",
    }
    assert kind == "category"
    assert [item.attributes[main][0].lower() for item in catalog.items.values()] == [
        "comedy",
        "drama",
        "comedy",
    ]


def test_reviews_keep_their_words_ratings_and_authors(publish):
    settings = publish()
    reviews = read(settings).reviews.sort("item_id", "user_id")

    assert reviews.columns == ["review_id", "item_id", "user_id", "text", "rating"]
    assert reviews["review_id"].is_unique().all()
    assert reviews["rating"].to_list() == [1, 0, 0.5, 0.75]
    assert reviews["user_id"].str.strip_prefix("u").to_list() == ["1", "2", "1", "3"]
    assert reviews["text"].to_list() == [text if "reviews" in settings else None for *_, text in DATA.reviews]


def test_bad_rows_are_counted_and_change_nothing_else(publish):
    dirty = DATA.with_items(DATA.items[0], ("0000000020", '<span id="', "Drama")).with_reviews(
        DATA.reviews[0], ("0000000020", "u4", 2, "Of the nameless one."), ("0000000099", "u4", 2, "Lost.")
    )

    catalog = read(publish(dirty))

    assert catalog.fingerprint == read(publish()).fingerprint
    assert said(catalog).count("1 duplicated") == 2
    assert "1 with no title" in said(catalog)
    assert "2 about an item that is not in the catalogue" in said(catalog)


def test_the_order_of_rows_changes_nothing(publish):
    backwards = Data(DATA.items[::-1], DATA.reviews[::-1])

    assert read(publish(backwards)).fingerprint == read(publish()).fingerprint


def test_a_rating_off_the_scale_is_missing(publish):
    catalog = read(publish(DATA.with_reviews(("0000000019", "u4", 0, "No stars."))))

    assert sorted(catalog.reviews["rating"].drop_nulls()) == [0, 0.5, 0.75, 1]
    assert "off the scale" in said(catalog)


def test_items_can_be_chosen_by_their_reviews_and_their_values(publish):
    settings = publish(DATA.with_items(("0000000020", "Unseen", "Drama")))
    main = next(iter(read(settings).attributes))

    assert list(read(settings, min_reviews=2).items) == ["0000000017"]
    assert list(read(settings, min_reviews=0, only={main: "drama"}).items) == ["0000000018", "0000000020"]


def test_an_empty_join_is_an_error(publish):
    with pytest.raises(InputError, match=r"'0000000017'.*'17'"):
        read(publish(replace(DATA, reviews=[("17", "u1", 5, "Good.")])))


def test_swapped_or_missing_files_are_named(publish, tmp_path):
    settings = publish()
    feedback = "reviews" if "reviews" in settings else "ratings"

    with pytest.raises(InputError, match=re.escape(str(tmp_path))):
        read(settings, items=settings[feedback], **{feedback: settings["items"]})
    with pytest.raises(InputError, match="absent"):
        read(settings, items=tmp_path / "absent")
    with pytest.raises(InputError, match=r"catalog\.items="):
        read(settings, items=None)
