"""`format=tools`, and `only.<field>`."""

import json
import re

import datasets
import pytest

import generator
from generator import RectalkError
from generator.tools.text_calls import call_text, is_call, read_call
from tests.conftest import ROOT
from tests.exporting.exports import all_rows, by_id, load
from tests.planning.shops import make_shop


@pytest.fixture(scope="module")
def shop_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tool-use")
    words, _ = make_shop(folder, 0)
    settings = [*words, "llm=notes", "needs.unsolvable=0.5", "num_dialogues=20"]
    return generator.generate(*settings, run_dir=folder / "run").path, generator.open_tools(*words)


def lines(out):
    return [
        json.loads(line)
        for path in sorted(out.glob("data/*.jsonl"))
        for line in path.read_bytes().splitlines()
    ]


def test_each_call_comes_before_its_turn_and_repeats_on_the_tools(shop_run, out):
    run, tools = shop_run
    generator.export(run_dir=run, format="tools", out=out, near_duplicate=None)

    results = []
    for row in lines(out):
        messages, turns = row["messages"], by_id(run)[row["id"]]["turns"]
        spoken = [n for n, each in enumerate(messages) if each["role"] == "assistant" and each["content"]]
        own = [turn for turn in turns if turn["role"] == "recommender"]
        assert (row["tools"], messages[1]["role"], spoken[-1]) == (tools.schemas, "user", len(messages) - 1)
        for start, end, turn in zip([0, *spoken], spoken, own, strict=False):
            places = [n for n in range(start, end) if "tool_calls" in messages[n]]
            assert (messages[end]["content"], len(places)) == (turn["text"], len(turn["tool_calls"]))
            for call, answer in ((messages[n]["tool_calls"][0]["function"], messages[n + 1]) for n in places):
                results.append(getattr(tools, call["name"])(**call["arguments"]))
                assert (answer["name"], json.loads(answer["content"])) == (call["name"], results[-1])
    assert len(lines(out)) == 20
    assert {"matches": 0, "items": []} in results


@pytest.mark.skipif(not hasattr(datasets, "Json"), reason="needs datasets 4.7")
def test_datasets_loads_the_rows_as_they_were_written(shop_run, out):
    generator.export(run_dir=shop_run[0], format="tools", out=out)

    loaded = [row for rows in datasets.load_dataset(str(out)).values() for row in rows]

    assert sorted(loaded, key=lambda row: row["id"]) == sorted(lines(out), key=lambda row: row["id"])


def test_the_openai_layout_pairs_each_result_with_its_call(shop_run, out):
    generator.export(run_dir=shop_run[0], format="tools", layout="openai", out=out)

    calls = 0
    for row in lines(out):
        made = [call for message in row["messages"] for call in message.get("tool_calls", ())]
        ids = [message["tool_call_id"] for message in row["messages"] if message["role"] == "tool"]
        assert row.keys() == {"messages", "tools"}
        assert [call["id"] for call in made] == ids == list(dict.fromkeys(ids))
        calls += sum(isinstance(json.loads(call["function"]["arguments"]), dict) for call in made)
    assert calls >= 20


def test_the_text_layout_holds_calls_that_read_back_and_every_item_that_is_offered(shop_run, out):
    generator.export(run_dir=shop_run[0], format="tools", layout="text", out=out)

    for row in datasets.load_dataset(str(out), split="train"):
        turns, texts = by_id(shop_run[0])[row["id"]]["turns"], [each["content"] for each in row["messages"]]
        stored = [(c["name"], json.loads(c["arguments"])) for turn in turns for c in turn["tool_calls"]]
        searches = " ".join(text for text in texts if re.match(r"Result: \d+ found", text))
        assert [read_call(text) for text in texts if is_call(text)] == [
            (name, {key: value for key, value in own.items() if key != "limit"}) for name, own in stored
        ]
        assert all(item["title"] in searches for turn in turns for item in turn["items"] if item["suggested"])
        roles = [each["role"] for each in row["messages"]]
        assert roles[1:] == ["user", "assistant"] * (len(roles) // 2)


@pytest.mark.parametrize("text", ['a; "b", c', " like 7", "007", "12", "true", "Größe\nM", "has", "x has y"])
def test_any_text_survives_a_call_as_a_line(text):
    filters = [{"attribute": text, "op": "has", "value": value} for value in (text, [text, "S"], 49.5, False)]
    search = {"query": text, "filters": filters, "exclude": [text, "2"]}

    for call in (("search", search), ("reviews", {"item_id": text, "question": text})):
        assert read_call(call_text(*call)) == call


def test_an_export_can_leave_out_the_needs_that_simulate_tests(shop_run, tmp_path):
    def needs(split):
        out = generator.export(f"only.need_split={split}", run_dir=shop_run[0], out=tmp_path / split)
        return {
            str([(c["attribute"], c["value"]) for c in row["need"]["constraints"]]) for row in all_rows(out)
        }

    assert needs("train").isdisjoint(needs("test"))


def test_a_run_from_before_the_tools_is_refused(out):
    with pytest.raises(RectalkError, match="without tools"):
        generator.export(run_dir=ROOT / "tests/releases/fb53b2e/finished", format="tools", out=out)


@pytest.mark.parametrize(
    ("overrides", "holds"),
    [
        (["only.outcome=accepted"], lambda d: d["outcome"]["status"] == "accepted"),
        (["only.outcome.status=[declined,left]"], lambda d: d["outcome"]["status"] != "accepted"),
        (
            ["only.solvable=false", "only.turns.act=no_match"],
            lambda d: not d["need"]["solvable"] and any(turn["act"] == "no_match" for turn in d["turns"]),
        ),
    ],
)
def test_only_keeps_the_matching_dialogues_in_their_splits(shop_run, tmp_path, overrides, holds):
    common = {"run_dir": shop_run[0], "near_duplicate": None}
    whole = load(generator.export(**common, out=tmp_path / "whole"))
    kept = generator.export(*overrides, **common, format="sft", out=tmp_path / "kept")

    expected = {(split, row["id"]) for split, rows in whole.items() for row in rows if holds(row)}
    assert {(split, row["id"]) for split, rows in load(kept).items() for row in rows} == expected
    assert 0 < len(all_rows(kept)) < 20
    assert overrides[0] in (kept / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("override", "message"),
    [("only.outcome.statos=left", r"Try outcome\.status"), ("only.status=acepted", "None of the 20")],
)
def test_a_mistaken_filter_writes_nothing(shop_run, out, override, message):
    with pytest.raises(RectalkError, match=message):
        generator.export(override, run_dir=shop_run[0], out=out)

    assert not out.exists()
