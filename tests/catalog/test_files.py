import csv
import gzip
import io
import json
from pathlib import Path

import openpyxl
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog
from generator.errors import InputError

ITEMS = [
    ["item_id", "title", "colour", "price"],
    ["0000000017", "NA", "red|blue", "4.5"],
    ["0000000018", "1917", "red", "12"],
    ["0000000019", "Café, Noir; Extra", "blue", "7"],
]
REVIEWS = [
    ["item_id", "text", "rating"],
    ["0000000017", 'So "good", really;\nI love it.<br>Yes\u2028indeed.', "4.5"],
    ["0000000018", "Poor.", "1"],
    ["0000000019", "Fine.", "3"],
]


def as_csv(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return stream.getvalue()


def as_records(rows):
    read = {"colour": lambda cell: cell.split("|"), "price": float, "rating": float}
    return [
        {key: read.get(key, str)(cell) for key, cell in zip(rows[0], row, strict=True)} for row in rows[1:]
    ]


def as_jsonl(rows):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in as_records(rows))


def as_parquet(rows):
    stream = io.BytesIO()
    pl.DataFrame(as_records(rows)).write_parquet(stream)
    return stream.getvalue()


def as_workbook(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in [["Export of March"], [], *rows]:
            sheet.append([{"4.5": 4.5, "1917": 1917, "0000000017": 17}.get(cell, cell) for cell in row])
        for cell in sheet["A"]:
            cell.number_format = "0000000000"
    book.save(stream)
    return stream.getvalue()


def load(folder, items=None, reviews=None, **options):
    for name, content in {"items": items, "reviews": reviews}.items():
        content = as_csv(ITEMS if name == "items" else REVIEWS) if content is None else content
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return load_catalog(TableCatalog(items=folder / "items", reviews=folder / "reviews", **options))


def test_cells_are_read_as_written(tmp_path):
    catalog = load(tmp_path)

    assert [(item.item_id, item.title) for item in catalog.items.values()] == [
        tuple(r[:2]) for r in ITEMS[1:]
    ]
    assert catalog.items["0000000017"].attributes == {"colour": ("red", "blue"), "price": ("4.5",)}
    assert catalog.reviews["text"].to_list() == [row[1] for row in REVIEWS[1:]]
    assert catalog.reviews["rating"].to_list() == [0.875, 0, 0.5]


FORMS = {
    "semicolons": lambda rows: as_csv(rows, delimiter=";").replace("4.5", "4,5"),
    "tabs": lambda rows: as_csv(rows, delimiter="\t"),
    "BOM": lambda rows: "\ufeff" + as_csv(rows, quoting=csv.QUOTE_ALL),
    "CRLF": lambda rows: as_csv(rows).replace("\n", "\r\n"),
    "header case": lambda rows: as_csv([[name.upper().replace("_", " ") for name in rows[0]], *rows[1:]]),
    "padding": lambda rows: as_csv([[f" {cell} " for cell in row] for row in rows]),
    "empty rows": lambda rows: as_csv([[], rows[0], ["", ""], *rows[1:], []]),
    "title above": lambda rows: "Export, March; all shops\n\n" + as_csv(rows),
    "trailing separator": lambda rows: as_csv([[*row, ""] for row in rows]),
    "row order": lambda rows: as_csv([rows[0], *rows[:0:-1]]),
    "column order": lambda rows: as_csv([row[::-1] for row in rows]),
    "joined twice": lambda rows: as_csv(rows) * 2,
    "gzip": lambda rows: gzip.compress(as_csv(rows).encode()),
    "JSONL": as_jsonl,
    "gzipped JSONL": lambda rows: gzip.compress(as_jsonl(rows).encode()),
    "JSON array": lambda rows: json.dumps(as_records(rows)),
    "wrapped JSON array": lambda rows: json.dumps({"total": 3, "rows": as_records(rows)}, indent=2),
    "workbook": lambda rows: as_workbook(Export=rows),
    "workbook of two sheets": lambda _: as_workbook(Products=ITEMS, Reviews=REVIEWS),
    "Parquet": as_parquet,
    "gzipped Parquet": lambda rows: gzip.compress(as_parquet(rows)),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_form_of_a_file_changes_nothing(tmp_path, form):
    clean = load(tmp_path)

    saved = load(tmp_path, FORMS[form](ITEMS), FORMS[form](REVIEWS))

    assert [vars(item) for item in saved.items.values()] == [vars(item) for item in clean.items.values()]
    assert saved.reviews.equals(clean.reviews)
    assert saved.fingerprint == clean.fingerprint


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text(alphabet="ab ,;|\t\n\"'\\é😀\u2028", min_size=1).filter(str.strip), st.sampled_from(",;\t"))
def test_any_review_text_survives(tmp_path_factory, text, separator):
    reviews = as_csv([REVIEWS[0], ["0000000017", text, "5"]], delimiter=separator)

    assert load(tmp_path_factory.mktemp("text"), reviews=reviews).reviews["text"].to_list() == [text.strip()]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(tmp_path, encoding):
    files = as_csv(ITEMS).encode(encoding), as_csv(REVIEWS[::2]).encode(encoding)

    with pytest.raises(InputError, match=r"catalog\.encoding="):
        load(tmp_path, *files)
    assert load(tmp_path, *files, encoding=encoding).items["0000000019"].title == "Café, Noir; Extra"


@pytest.mark.parametrize("options", [{"encoding": "klingon"}, {"rating_scale": [5, 1]}, {"colums": {}}])
def test_impossible_settings_are_refused(options):
    with pytest.raises(ValidationError):
        TableCatalog(**options)


def test_a_sheet_must_be_named_where_it_is_not_plain(tmp_path):
    book = as_workbook(North=REVIEWS[:2], South=REVIEWS)

    with pytest.raises(InputError, match=r"North, South\.\n.*catalog\.sheets\.reviews="):
        load(tmp_path, reviews=book)
    assert load(tmp_path, reviews=book, sheets={"reviews": "south"}).reviews.height == 3


def test_the_plain_keys_of_nested_objects_are_read(tmp_path):
    review = {"product": {"id": "0000000017"}, "reviewBody": "Fine.", "reviewRating": {"ratingValue": 4}}

    assert load(tmp_path, reviews=json.dumps(review)).reviews.select("text", "rating").rows() == [
        ("Fine.", 0.75)
    ]


def test_a_stray_quote_loses_no_row(tmp_path):
    reviews = (
        'item_id,text,rating\n0000000017,"Never closed,5\n0000000018,"Wow" I said,1\n0000000019,Fine,3\n'
    )

    assert load(tmp_path, reviews=reviews).reviews["text"].to_list() == [
        '"Never closed',
        '"Wow" I said',
        "Fine",
    ]


def test_jsonl_loses_only_broken_lines_and_lone_surrogates(tmp_path):
    reviews = '{"item_id": "0000000017", "text": "a\\ud83d b \\ud83d\\ude00"}\n{"item_id": \n[1]\n'

    catalog = load(tmp_path, reviews=reviews)

    assert catalog.reviews["text"].to_list() == ["a b 😀"]
    assert any("2 not a JSON object" in remark for remark in catalog.remarks)


UNUSABLE = {
    "empty": ("", "no rows"),
    "header only": ("item_id,text\n", "no rows"),
    "workbook": (b"PK\x03\x04rest", "workbook"),
    "cut JSON array": ('[{"item_id": "1", "text": "Fine"}', "not valid JSON"),
    "cut gzip": (gzip.compress(as_csv(REVIEWS).encode())[:-20], "cut short"),
    "cut Parquet": (as_parquet(REVIEWS)[:-20], "cut short"),
    "repeated column": ("item_id,text,Text\n1,a,b\n", "two columns called 'text'"),
    "huge line": ("item_id,text\n1," + "a" * 1_000_001, "1,000,000 characters"),
    "huge field": ('item_id,text\n1,"' + ("a" * 999 + "\n") * 1_001 + '"', "1,000,000 characters"),
    "too wide": ("item_id,text" + ",c" * 1_000, "1,000 columns"),
    "missing column": (
        "item_id,stars,words\n1,5,It is a fine thing\n",
        r"stars, words\.\n.*columns\.text=words",
    ),
    "no known column": ("Export\nding;wort\n1;a\n", "columns are: ding, wort"),
    "empty join": ("item_id,text\n17,Fine\n", "'0000000017'.*'17'"),
}


@pytest.mark.parametrize("fault", UNUSABLE)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, fault):
    content, cause = UNUSABLE[fault]

    with pytest.raises(InputError, match=cause):
        load(tmp_path, reviews=content)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as sparse:
        sparse.truncate(32 * 2**30 + 1)

    with pytest.raises(InputError, match="32 GiB"):
        load_catalog(TableCatalog(reviews=tmp_path / "big.csv"))
    (tmp_path / "big.csv").unlink()


@pytest.mark.parametrize(("path", "cause"), [(None, "catalog.reviews="), (Path("absent.csv"), "absent.csv")])
def test_a_missing_file_is_named(path, cause):
    with pytest.raises(InputError, match=cause):
        load_catalog(TableCatalog(reviews=path))
