"""A large catalogue is read from its files once."""

import os
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from generator import fingerprints
from generator.catalog import cache
from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog, Wording

TEAS = Path(__file__).parents[2] / "examples/teas"


def contents(catalog):
    return asdict(catalog) | {"reviews": (catalog.reviews.schema, catalog.reviews.rows())}


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("RECTALK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "SMALLEST_BYTES", 0)
    items, reviews = (shutil.copy(TEAS / name, tmp_path) for name in ("items.csv", "reviews.csv"))
    return TableCatalog(items=items, reviews=reviews, wording={"origin": Wording(fact="is from {value}")})


@pytest.fixture
def readings(monkeypatch):
    made = []
    monkeypatch.setattr(
        cache, "load_catalog", lambda settings: made.append(settings) or load_catalog(settings)
    )
    return made


def test_the_second_opening_reads_no_file_and_gives_the_same(settings, readings):
    first, second = (cache.open_catalog(settings, pytest.fail) for _ in range(2))

    assert len(readings) == 1
    assert contents(second) == contents(first)


def test_an_edit_of_the_same_size_and_time_is_noticed_and_so_is_another_setting(settings):
    title = next(iter(cache.open_catalog(settings, pytest.fail).items.values())).title
    edited, before = f"Z{title[1:]}", settings.items.stat()
    settings.items.write_bytes(settings.items.read_bytes().replace(title.encode(), edited.encode()))
    os.utime(settings.items, ns=(before.st_atime_ns, before.st_mtime_ns))

    assert edited in {item.title for item in cache.open_catalog(settings, pytest.fail).items.values()}
    assert cache.open_catalog(settings.model_copy(update={"noun": "brew"}), pytest.fail).noun == "brew"


def test_a_large_file_is_hashed_once_until_it_changes(settings, monkeypatch):
    hashed, real = [], fingerprints._hash_file
    monkeypatch.setattr(fingerprints, "_hash_file", lambda *given: hashed.append(given) or real(*given))
    monkeypatch.setattr(fingerprints, "REMEMBERED_BYTES", 0)
    monkeypatch.setattr(fingerprints, "SETTLED_SECONDS", -1)

    first, second = (fingerprints.file_fingerprint(settings.items) for _ in range(2))
    settings.items.write_text("changed")

    assert first == second != fingerprints.file_fingerprint(settings.items)
    assert len(hashed) == 2


@pytest.mark.parametrize("name", ["catalog.json", "reviews.arrow", "checksum.txt"])
def test_a_damaged_copy_is_replaced(settings, readings, tmp_path, name):
    expected = contents(cache.open_catalog(settings, pytest.fail))
    [path] = tmp_path.rglob(name)
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)

    assert [contents(cache.open_catalog(settings, pytest.fail)) for _ in range(2)] == [expected] * 2
    assert len(readings) == 2


def test_only_the_latest_used_are_kept(settings, readings, monkeypatch):
    monkeypatch.setattr(cache, "MOST_KEPT", 2)

    for noun in "abacab":
        cache.open_catalog(settings.model_copy(update={"noun": noun}), pytest.fail)

    assert [each.noun for each in readings] == list("abcb")


def test_a_folder_that_cannot_be_written_is_named_and_off_writes_nothing(settings, tmp_path, monkeypatch):
    (tmp_path / "cache").touch()
    said = []
    assert cache.open_catalog(settings, said.append).items
    assert "RECTALK_CACHE" in said[0]

    monkeypatch.setenv("RECTALK_CACHE", "off")
    monkeypatch.chdir(tmp_path)
    assert cache.open_catalog(settings, pytest.fail).items
    assert not (tmp_path / "off").exists()
