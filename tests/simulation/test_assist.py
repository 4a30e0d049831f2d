"""An assistant learns lists from a history, and acts on them."""

import json

import pytest

from generator import RectalkError, assist
from tests.fake_server import FakeServer
from tests.simulation.shop import STYLES, baseline, read


@pytest.fixture
def run(shop, tmp_path):
    return lambda name="run", **settings: assist(*shop.words, run_dir=tmp_path / name, **settings)


def style_of(row):
    return STYLES[int(row["item_id"]) % len(STYLES)]


def test_the_lists_hold_the_planted_tastes_and_predict_unseen_items(run, tmp_path):
    metrics = run(study="roles")

    found = 0
    for lists in read(tmp_path / "run/profiles.jsonl"):
        assert not set(lists["likes"]) & set(lists["dislikes"])
        pairs = zip(STYLES, (*STYLES[1:], STYLES[0]), strict=True)
        found += any(
            f"{a.lower()} lamps" in lists["likes"] and f"{b.lower()} lamps" in lists["dislikes"]
            for a, b in pairs
        )
    assert found > 0.6 * metrics["users"]
    assert metrics["balanced_accuracy"] > max(0.75, metrics["balanced_accuracy_of_item_means"])
    assert metrics["roles"]["all"] == metrics["balanced_accuracy"] > metrics["roles"]["neither"] + 0.03
    assert metrics["critic_gain"]["alone"] > 0
    assert 0 < metrics["questions_asked"] <= 3


def test_edited_lists_decide_the_feedback_and_what_is_hidden(run, tmp_path):
    run(num_users=1)
    [lists] = read(tmp_path / "run/profiles.jsonl")
    edited = lists | {"likes": [" FLORAL Lamps", "baroque"], "dislikes": []}
    (tmp_path / "mine.jsonl").write_text(f"\ufeff{json.dumps(edited)}\r\n\r\n", encoding="utf-8")

    run("again", profiles=tmp_path / "mine.jsonl", feedback_items=100)

    feedback = read(tmp_path / "again/feedback.jsonl")
    assert {style_of(row) for row in feedback if row["like"]} == {"Floral", "Baroque"}
    assert all(row["hidden"] == (not row["like"]) for row in feedback)


def test_decoys_hide_a_taste_and_are_kept_from_the_person(run, tmp_path):
    masking = run(mask="rustic", study="masking")["masking"]

    decoys = [row for row in read(tmp_path / "run/feedback.jsonl") if row["decoy"]]
    assert all(row["like"] and row["hidden"] and style_of(row) != "Rustic" for row in decoys)
    assert len({style_of(row) for row in decoys}) > 2
    assert masking["still_inferred"] < 0.6
    assert masking["ndcg_filtered"] > masking["ndcg_with_decoys"]


def test_lists_that_were_edited_in_place_are_not_replaced(run, tmp_path):
    run(num_users=1)
    path = tmp_path / "run/profiles.jsonl"
    path.write_text(edited := path.read_text().replace('"likes": [', '"likes": ["brass", '))

    with pytest.raises(RectalkError, match="would replace it"):
        run(num_users=1)

    assert path.read_text() == edited


@pytest.mark.parametrize(
    "reply",
    ["I'm sorry, I can't help with that.", "Well, it is hard to say what somebody might like about this."],
)
def test_a_refusal_or_a_sentence_is_no_list(run, tmp_path, reply):
    with FakeServer(lambda body: reply) as server:
        metrics = run(
            judge="llm", llm=server.settings, num_users=1, learn_items=2, test_items=1, feedback_items=0
        )

    assert (metrics["readable_replies"], metrics["phrases"]) == (0, 0)


def test_a_taste_is_harder_to_learn_from_other_domains(run):
    domains = run(study="domains")

    assert len(domains["domains"]) == 3
    assert all(value < baseline(domains, f"domains.{name}") for name, value in domains["domains"].items())


def test_the_assistants_feedback_teaches_a_ranker_more_than_random_feedback(run):
    metrics = run(study="feedback", ranker="tests.simulation.shop:any_liked_style")

    assert metrics["feedback"]["gain_over_random"] > 0.03
    assert metrics["with_dislikes"]["gain_over_coin"] > 0.03


def test_the_llm_plays_all_five_roles(run, tmp_path):
    answers = {
        "List four": "Traits: warm light, brass, tall",
        "most likely": "1. Warm light\n2. Brass",
        "Would they": "No.",
        "opposite was predicted": "Widen it.",
        "Rewrite these": "Likes: warm light\nDislikes: none",
    }
    played = set()

    def respond(body):
        [role] = [key for key in answers if key in body["messages"][-1]["content"]]
        played.add(role)
        return answers[role]

    with FakeServer(respond) as server:
        metrics = run(judge="llm", llm=server.settings, num_users=2, learn_items=3, feedback_items=1)

    assert played == set(answers)
    assert metrics["readable_replies"] == 1
    assert [(p["likes"], p["dislikes"]) for p in read(tmp_path / "run/profiles.jsonl")] == [
        (["warm light"], [])
    ] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("{", "line 1"),
        ('{"user": "nobody", "likes": []}', "dislikes"),
        ('{"user": "nobody", "likes": [], "dislikes": []}', "not among these people"),
    ],
)
def test_bad_lists_are_refused(run, tmp_path, text, message):
    (tmp_path / "lists.jsonl").write_text(text)

    with pytest.raises(RectalkError, match=message):
        run(profiles=tmp_path / "lists.jsonl")
