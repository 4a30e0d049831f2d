"""Searching, storing and reusing the review index."""

import itertools
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock

from generator.catalog.types import Item
from generator.errors import ModelError, RunError
from generator.progress import Progress
from generator.retrieval.index import ReviewIndex
from generator.retrieval.int8_models import Int8Classifier, Int8Encoder
from generator.retrieval.settings import IndexSettings
from generator.retrieval.store import IndexStore
from tests.retrieval.catalogs import REVIEWS, all_passages, build, make_catalog

ROOT = Path(__file__).parents[2]


class Listener(Progress):
    def __init__(self):
        self.said = []

    def say(self, message):
        self.said.append(message)


def stored_items(index):
    return {path: path.stat().st_mtime_ns for path in (index.path / "items").glob("*.zip")}


@pytest.mark.parametrize(("query", "word"), [("tidying the cable", "cord"), ("polished metal", "brass")])
def test_the_closest_passage_comes_first(tmp_path, query, word):
    [closest] = build(tmp_path).search("lamp", "positive", query, 1)

    assert word in closest.text


def test_a_large_k_returns_only_what_the_item_has(tmp_path):
    index = build(tmp_path)

    found = index.search("lamp", "positive", "a comfortable seat", 10)

    assert sorted(passage.review_id for passage in found) == ["r0", "r1", "r2"]
    assert index.count("lamp", "positive") == 3


@pytest.mark.parametrize(("item_id", "k"), [("shelf", 5), ("unknown", 5), ("rug", 5), ("lamp", 0)])
def test_no_match_gives_no_evidence(tmp_path, item_id, k):
    assert build(tmp_path).search(item_id, "negative", "anything", k) == []


def test_one_complaint_is_found_under_500_closer_compliments(tmp_path):
    compliments = [
        ("lamp", f"The {kind} light is {degree} {verdict}.", 1.0)
        for kind, degree, verdict in itertools.product(
            ["amber", "low", "golden", "pale", "evening", "night", "desk", "white", "yellow", "side"],
            ["so", "very", "really", "truly", "simply", "quite", "just", "utterly", "totally", "always"],
            ["lovely", "wonderful", "gorgeous", "superb", "excellent"],
        )
    ]
    reviews = [*compliments[:251], ("lamp", "The switch is flimsy and annoying.", 0.0), *compliments[251:]]

    [found] = build(tmp_path, make_catalog(reviews)).search("lamp", "negative", "lovely light", 3)

    assert found.review_id == "r251"


def test_on_demand_gives_the_same_as_up_front_in_any_order(tmp_path):
    up_front = build(tmp_path / "a")
    on_demand = build(tmp_path / "b", upfront_items=0)

    assert all_passages(on_demand, ["shelf", "rug", "chair", "lamp"]) == all_passages(up_front)
    assert on_demand.fingerprint == up_front.fingerprint


def test_items_past_the_limit_are_indexed_once_when_first_used(tmp_path):
    index = build(tmp_path, upfront_items=1)
    assert len(stored_items(index)) == 1
    assert index.count("lamp", "positive") == 3
    assert len(stored_items(index)) == 1

    assert index.count("chair", "negative") == 1
    after_use = stored_items(index)

    assert len(after_use) == 2
    assert build(tmp_path, upfront_items=1).count("chair", "negative") == 1
    assert stored_items(index) == after_use


def test_raising_the_limit_extends_the_index(tmp_path):
    first = stored_items(build(tmp_path, upfront_items=1))

    assert first.items() < stored_items(build(tmp_path, upfront_items=3)).items()


def test_another_process_reuses_the_index_and_loads_no_model(tmp_path):
    build(tmp_path)
    script = (
        "import sys, pathlib; from tests.retrieval.catalogs import build;"
        "index = build(pathlib.Path(sys.argv[1]));"
        "print(index.was_reused, index.count('lamp', 'positive'), {'torch', 'faiss'} & set(sys.modules))"
    )

    done = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True, text=True)

    assert done.stdout.strip() == "True 3 set()", done.stderr


def test_an_edited_review_gives_a_new_index(tmp_path):
    old = build(tmp_path)
    edited = [*REVIEWS[:-1], ("rug", "The pattern is dreadful in daylight.", 0.0)]

    new = build(tmp_path, make_catalog(edited))

    assert new.path != old.path
    assert (new.count("rug", "positive"), new.count("rug", "negative")) == (0, 1)
    assert old.count("rug", "positive") == 1


@pytest.fixture
def texts_read(monkeypatch):
    """Every text that either model is given from now on."""
    read, pooled = [], Int8Encoder._pooled
    for model in (Int8Encoder, Int8Classifier):
        monkeypatch.setattr(model, "_pooled", lambda *given: read.extend(given[1]) or pooled(*given))
    return read


def test_the_models_read_no_text_twice_and_a_cached_text_changes_no_result(tmp_path, texts_read):
    added = "The fringe is dreadful in daylight."
    catalog = make_catalog([*REVIEWS, ("rug", added, 0.0)])
    fresh = build(tmp_path / "fresh", catalog)
    build(tmp_path / "used")
    texts_read.clear()

    extended = build(tmp_path / "used", catalog)

    assert texts_read == [added, added]
    assert all_passages(extended) == all_passages(fresh)
    assert extended.closeness("a soft light").tobytes() == fresh.closeness("a soft light").tobytes()


@pytest.mark.parametrize("step", [1, 97], ids=["no database", "flipped rows"])
def test_a_damaged_cache_of_texts_is_not_believed(tmp_path, step):
    expected = (index := build(tmp_path)).closeness("a soft light").tobytes()
    shutil.rmtree(index.path)
    [path] = tmp_path.glob("*.sqlite")
    content = bytearray(path.read_bytes())
    start = 0 if step == 1 else len(content) // 2
    content[start::step] = bytes(byte ^ 4 for byte in content[start::step])
    path.write_bytes(content)

    assert build(tmp_path).closeness("a soft light").tobytes() == expected


def test_a_short_run_indexes_no_item_of_many_up_front(tmp_path):
    items = [Item(f"i{number}", f"Piece {number}") for number in range(101)]
    catalog = make_catalog([(item.item_id, REVIEWS[0][1], 1.0) for item in items], items)
    index = ReviewIndex(catalog, IndexSettings(), tmp_path)

    index.prepare(Progress(), dialogues=10)
    assert not stored_items(index)
    assert index.count("i7", "positive") == 1

    index.prepare(Progress(), dialogues=40)
    assert len(stored_items(index)) == 101


def test_an_encoder_in_a_folder_is_keyed_on_its_files(tmp_path):
    from sentence_transformers import SentenceTransformer

    folder = tmp_path / "encoder"
    SentenceTransformer(IndexSettings().encoder).save(str(folder), create_model_card=False)
    first = build(tmp_path, encoder=str(folder))
    moved = shutil.move(folder, tmp_path / "moved")
    assert first.fingerprint != build(tmp_path).fingerprint
    assert build(tmp_path, encoder=str(moved)).was_reused

    with (moved / "config.json").open("a") as config:
        config.write("\n")

    assert not build(tmp_path, encoder=str(moved)).was_reused


def test_a_stopped_build_is_finished_and_keeps_its_work(tmp_path):
    class Interrupt(Progress):
        def advance(self, steps=1):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build(tmp_path / "a", progress=Interrupt())
    [done] = tmp_path.glob("a/*/items/*.zip")
    written = done.stat().st_mtime_ns

    index = build(tmp_path / "a")

    assert not index.was_reused
    assert stored_items(index)[done] == written
    assert all_passages(index) == all_passages(build(tmp_path / "b"))


@pytest.mark.parametrize("pattern", ["manifest.json", "**/*.zip"])
@pytest.mark.parametrize("place", [None, 60], ids=["cut short", "flipped"])
def test_damaged_files_are_made_again_with_a_message(tmp_path, pattern, place):
    def contents(index):
        return all_passages(index), index.aspects, str(index.closeness("a soft light"))

    expected = contents(index := build(tmp_path))
    for path in index.path.glob(pattern):
        content = bytearray(path.read_bytes())
        content[place or 0] ^= 0xFF
        path.write_bytes(content if place else content[:40])

    assert contents(build(tmp_path, progress=(heard := Listener()))) == expected
    assert "damaged" in heard.said[0]


def test_no_flipped_byte_of_a_stored_part_is_believed(tmp_path):
    def read():
        return IndexStore(tmp_path).part("part", ("member",), lambda: (b"content",))

    read()
    whole = (tmp_path / "part.zip").read_bytes()
    for place, bits in itertools.product(range(len(whole)), [1, 8, 255]):
        (tmp_path / "part.zip").write_bytes(whole[:place] + bytes([whole[place] ^ bits]) + whole[place + 1 :])

        assert read() == (b"content",)


def test_an_index_of_the_older_format_is_replaced_with_a_message(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/manifest.json").write_text(
        '{"version": 3, "settings": {}, "items": 3, "is_whole": true}'
    )

    index = build(tmp_path, progress=(heard := Listener()))

    assert index.count("lamp", "positive") == 3
    assert "older format" in heard.said[0]


def test_aspects_come_from_the_reviews_commonest_first(tmp_path):
    said = ["The hinges are dreadful.", "The material is lovely.", "It is itchy.", "The price is great."]
    items = [Item(f"i{number}", f"Piece {number}") for number in range(4)]
    catalog = make_catalog([(item.item_id, text, 0.5) for item in items for text in said], items)

    aspects = build(tmp_path, catalog, upfront_items=0).aspects

    assert [(aspect.name, aspect.plural) for aspect in aspects] == [("material", False), ("hinges", True)]


def test_a_flipped_bit_that_marks_a_file_as_compressed_has_it_made_again(tmp_path):
    index = build(tmp_path)
    expected = all_passages(index)
    for path in index.path.glob("items/*.zip"):
        content = bytearray(path.read_bytes())
        content[content.index(b"PK\x01\x02") + 10] ^= 8
        path.write_bytes(content)

    assert all_passages(build(tmp_path)) == expected


def test_a_second_builder_waits_and_then_reuses_the_first_ones_work(tmp_path):
    finished = build(tmp_path / "elsewhere")
    shared = tmp_path / "shared" / finished.fingerprint
    shared.mkdir(parents=True)
    is_waiting = threading.Event()

    class Watch(Progress):
        def stage(self, name, total=None, done=0):
            is_waiting.set()

    with ThreadPoolExecutor() as pool, FileLock(shared / "build.lock"):
        second = pool.submit(build, shared.parent, progress=Watch())
        assert is_waiting.wait(30)
        shutil.copytree(finished.path, shared, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.lock"))

    assert second.result().was_reused


def test_readers_may_index_the_same_items_at_once(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: all_passages(build(tmp_path / "a", upfront_items=0)), range(4)))

    assert results == [all_passages(build(tmp_path / "b"))] * 4


def test_folder_names_and_item_ids_may_hold_any_character(tmp_path):
    item_ids = ["../a/b", "É:1", "é:1"]
    reviews = [(item_id, text, rating) for item_id, (_, text, rating) in zip(item_ids, REVIEWS, strict=False)]
    catalog = make_catalog(reviews, [Item(item_id, "Harbour Lamp") for item_id in item_ids])
    build(tmp_path / "données" / "索引", catalog)

    index = build(tmp_path / "données" / "索引", catalog)

    assert [index.search(item_id, "positive", "", 5)[0].review_id for item_id in item_ids] == [
        "r0",
        "r1",
        "r2",
    ]


def test_the_summary_counts_passages_and_items(tmp_path):
    summary = " ".join(build(tmp_path).summary())

    assert "7 passages (5 positive, 2 negative) for 3 items" in summary
    assert "positive evidence: 3; with negative: 2; with both: 2; with none: 0" in summary


def test_reviews_with_no_opinion_are_reported(tmp_path):
    catalog = make_catalog([("lamp", "Die Lampe ist sehr schön.", 1.0)])
    build(tmp_path, catalog, heard := Listener(), multilingual=False)

    assert "there is no evidence" in heard.said[0]


def test_an_unusable_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(RunError, match="index_dir"):
        build(tmp_path / "file")


@pytest.mark.parametrize("setting", ["encoder", "sentiment_model"])
def test_a_model_that_will_not_load_fails_at_once_even_on_demand(tmp_path, setting):
    with pytest.raises(ModelError, match="will not load"):
        build(tmp_path, upfront_items=0, **{setting: str(tmp_path / "missing")})
