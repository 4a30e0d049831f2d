import csv
import json
import re

import pytest
from datasets import load_dataset

from generator import RectalkError, evaluate, export, generate, label
from generator.records import STRATEGIES
from tests.conftest import ROOT
from tests.fake_server import FakeServer, play_along

OURS = """
bargain:
  meaning: Calls the price a bargain.
  goal: Call {title} a bargain, since it {fact}.
  notes: ["At ${price} or not, {it} is a bargain: it {fact}."]
  where: [suggestion, answer]
  weight: 1000
  attribute: Price
  only_if: {attribute: price, op: <=, value: 8}
guarantee:
  goal: Say that you can find another {noun}.
  notes: If it is not for you, we can find another {noun}.
  where: acceptance
  weight: 1000
"""


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    path = tmp_path_factory.mktemp("strategies") / "ours.yaml"
    path.write_text(OURS)
    return path


@pytest.fixture(scope="module")
def run(teas, ours, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    return generate(*teas, "llm=notes", added_strategies=ours, num_dialogues=20, run_dir=folder)


def uses(dialogues, name):
    """Each use of a strategy, as its dialogue, its turn and its own words."""
    return [
        (dialogue, turn, turn.text[slice(*span)])
        for dialogue in dialogues
        for turn in dialogue.turns
        for strategy, span in zip(turn.strategies, turn.spans, strict=True)
        if strategy == name
    ]


def test_a_strategy_is_planned_only_where_it_may_occur_and_is_true(run):
    with (ROOT / "examples/teas/items.csv").open() as file:
        prices = {row["item_id"]: row["price"] for row in csv.DictReader(file)}
    dialogues = list(run.dialogues())

    assert uses(dialogues, "bargain")
    for _, turn, words in uses(dialogues, "bargain"):
        price = prices[turn.items[-1].item_id]
        assert turn.act in ("recommend", "inform")
        assert float(price[1:]) <= 8 and price in words and words.startswith("At ${price} or not")
    assert sorted(d.index for d, _, _ in uses(dialogues, "guarantee")) == sorted(
        d.index for d in dialogues if d.outcome.status == "accepted"
    )


def test_an_opening_strategy_follows_the_greeting(planned, tmp_path):
    entry = "welcome: {goal: Welcome them., notes: Welcome to our shop., where: opening, weight: 1000}"
    (tmp_path / "s.yaml").write_text(entry)

    said = uses(planned(6, "style=assistant", f"added_strategies='{tmp_path / 's.yaml'}'"), "welcome")

    assert [turn.strategies.index("welcome") for _, turn, _ in said] == [1] * 6


def test_a_strategy_reaches_the_evaluation_and_the_export(run, tmp_path):
    metrics = evaluate(run_dir=run.path, judged=0)
    folder = export(run_dir=run.path, out=tmp_path / "out")

    assert metrics["strategies"]["added"]["guarantee"] == pytest.approx(run.endings["accepted"] / run.kept)
    splits = load_dataset(str(folder), cache_dir=str(tmp_path / "cache")).values()
    exported = {name for rows in splits for row in rows for t in row["turns"] for name in t["strategies"]}
    assert exported - set(STRATEGIES) == {"bargain", "guarantee"}
    assert "bargain: Calls the price a bargain." in (folder / "README.md").read_text()


def test_a_model_is_given_the_goal_unless_the_weight_rules_it_out(teas, ours, tmp_path):
    for weight in (1, 0):
        with FakeServer(play_along) as server:
            words = [*teas, "checks=none", "num_dialogues=3", f"strategies.weight.guarantee={weight}"]
            generate(*words, added_strategies=ours, llm=server.settings, run_dir=tmp_path / str(weight))

        assert ("you can find another tea" in json.dumps(server.requests)) == bool(weight)


def test_the_llm_reader_finds_a_strategy_in_logs(ours, tmp_path):
    corpus = tmp_path / "logs.jsonl"
    said = [{"role": "user", "content": "Is it dear?"}, {"role": "assistant", "content": "It's a steal."}]
    corpus.write_text(json.dumps({"messages": said}))
    read = [{"n": 1, "act": "inquire", "tags": []}, {"n": 2, "act": "inform", "tags": ["uses: bargain"]}]

    with FakeServer(lambda body: json.dumps({"turns": read})) as server:
        run = label(corpus=corpus, added_strategies=ours, llm=server.settings, run_dir=tmp_path / "run")

    assert next(run.dialogues()).turns[1].strategies == ["bargain"]
    assert "Calls the price a bargain." in json.dumps(server.requests)
    with pytest.raises(RectalkError, match="reader=llm"):
        label(corpus=corpus, added_strategies=ours, run_dir=tmp_path / "local")


def test_the_persuasion_set_says_only_what_the_reviews_and_the_person_said(planned):
    names = ("social_proof", "testimonial", "consistency")
    dialogues = planned(40, "added_strategies=persuasion", *(f"strategies.weight.{n}=50" for n in names))
    counted, quoted, reminded = (uses(dialogues, name) for name in names)

    assert counted and quoted and reminded
    for dialogue, turn, words in counted:
        calls = (call for each in dialogue.turns for call in each.tool_calls if call.name == "reviews")
        own = [json.loads(call.result) for call in calls if turn.items[-1].item_id in call.arguments]
        praised, aspect = re.search(r"(\d+) (?:out of \d+ )?reviews praise the (\w+)", words).groups()
        assert any((each.get("aspect"), each["positive"]) == (aspect, int(praised)) for each in own)
    for _, turn, _ in quoted:
        assert any(each.text in turn.text and each.polarity == "positive" for each in turn.evidence)
    for dialogue, turn, words in reminded:
        before = dialogue.turns[: dialogue.turns.index(turn)]
        liked = (p.value for each in before for p in each.preferences if p.stance == "positive")
        assert any(value.lower() in words.lower() for value in liked)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("where: acceptance", "where: the end", r"line 13, guarantee\.where.*'opening'"),
        ("guarantee:", "credibility:", "line 10, credibility: .*already"),
        ("guarantee:", "Money Back:", "line 10, Money Back: .*small letters"),
        ("is a bargain:", "is {rare}:", r"line 5, bargain\.notes.*\{rare\} is unknown"),
        ("a bargain: it {fact}", "a bargain", "line 2, bargain: .*same evidence"),
        ("[suggestion, answer]", "[opening]", "line 2, bargain: .*none at opening"),
        ("{attribute: price", "{attribute: stock", r"line 9, bargain\.only_if.*'stock'"),
        ("  goal: Say", "  aim: Say", r"line 11, guarantee\.aim: unknown key"),
    ],
)
def test_a_faulty_file_is_refused_with_the_line_and_the_cause(planned, tmp_path, old, new, cause):
    (tmp_path / "own.yaml").write_text(OURS.replace(old, new))

    with pytest.raises(RectalkError, match=cause):
        planned(1, f"added_strategies='{tmp_path / 'own.yaml'}'")


def test_a_weight_for_no_strategy_is_refused(planned):
    with pytest.raises(RectalkError, match=r"strategies\.weight\.bargain names no strategy"):
        planned(1, "strategies.weight.bargain=2")
