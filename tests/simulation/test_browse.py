"""People from real histories browse rankers."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from generator import RectalkError, browse
from generator.cli.main import main
from generator.people.memory import EXPERIENCE, Memory
from generator.people.readings import read_verdict
from generator.retrieval.settings import IndexSettings
from generator.simulation.browsing.causes import UNDIRECTED, sure_links, weigh_links
from generator.simulation.browsing.site import KINDS
from tests.fake_server import FakeServer
from tests.simulation.shop import ITEMS, STYLES, Shop, baseline, read, write

RANKERS = ("random", "popular", "mf", "lightgcn", "multvae")
OWN = "tests.simulation.shop:last_first"


@pytest.fixture(scope="module")
def swept(shop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    assert main(["browse", "-m", *shop.words, f"ranker={','.join(RANKERS)}", f"run_dir='{folder}'"]) == 0
    return folder


@pytest.fixture
def run(shop, tmp_path):
    return lambda *words, **settings: browse(*shop.words, *words, run_dir=tmp_path / "run", **settings)


def as_a_person(body):
    question = body["messages"][-1]["content"]
    return (
        "1. On a scale from 1 to 10, I picked 2, so 7/10."
        if "leaving" in question
        else "Yes, Model 2. 4 stars, 70%. I like the look."
    )


def test_learned_rankers_please_more_than_blind_ones(swept):
    jobs = json.loads((swept / "metrics.json").read_text())["jobs"]

    for measure in ("like_ratio", "satisfaction"):
        scores = [jobs[f"ranker={name}"][measure] for name in RANKERS]
        assert max(scores[:2]) < min(scores[2:])
    assert "ranker=multvae" in (swept / "report.html").read_text(encoding="utf-8")


def test_the_judge_beats_its_floors_unless_the_users_are_shuffled(swept, tmp_path):
    real = json.loads((swept / "ranker=mf/metrics.json").read_text())

    shuffled = browse(*Shop(tmp_path, shuffled=True).words, ranker="random", run_dir=tmp_path / "run")

    assert real["taste_accuracy"] > baseline(real, "taste_accuracy") + 0.15
    assert real["matched_accuracy"] > 0.7
    assert real["rating_rmse"] < baseline(real, "rating_rmse") - 0.2
    assert shuffled["matched_accuracy"] == pytest.approx(0.5, abs=0.06)


def test_a_visit_is_whole_and_names_no_real_user(swept):
    visits = read(swept / "ranker=random/visits.jsonl")
    choices = [choice for visit in visits for page in visit["pages"] for choice in page]

    assert {choice["rating"] for choice in choices} == {None, 1, 2, 3, 4, 5}
    assert all(choice["viewed"] == (choice["rating"] is not None) for choice in choices)
    assert len({len(visit["pages"]) for visit in visits}) > 2
    assert all(1 <= visit["satisfaction"] <= 10 and visit["reason"] for visit in visits)
    assert all(re.fullmatch(r"person-[0-9a-f]{14}", visit["source_user"]) for visit in visits)


def test_more_people_extend_a_run_and_another_seed_is_refused(run, tmp_path):
    run(ranker="random", num_users=5, test_items=0)
    first = read(tmp_path / "run/visits.jsonl")
    run(ranker="random", num_users=9, test_items=0)

    assert read(tmp_path / "run/visits.jsonl")[:5] == first
    with pytest.raises(RectalkError, match="other settings: seed"):
        run(ranker="random", num_users=9, test_items=0, seed=1)


def test_a_users_own_ranker_orders_the_pages(run, tmp_path):
    run(ranker=OWN, num_users=3, test_items=0)

    for visit in read(tmp_path / "run/visits.jsonl"):
        shown = [int(choice["item_id"]) for page in visit["pages"] for choice in page]
        assert shown == sorted(shown, reverse=True)
        assert shown[0] > ITEMS - 8


def test_habits_and_memory_govern_their_behaviour(run):
    metrics = run(ranker="random", study="traits", test_items=0)

    assert metrics["memory"]["exits_moved"] > 0.1
    assert metrics["traits"]["activity_pages"] > baseline(metrics, "traits.activity_pages") + 0.15


def test_the_taste_and_rating_studies_beat_their_controls(shop, tmp_path):
    taste, ratings = (
        browse(*shop.words, ranker="random", study=name, run_dir=tmp_path / name)
        for name in ("taste", "ratings")
    )

    assert taste["taste_f1"] > taste["taste_1_to_9_f1"] > baseline(taste, "taste_1_to_9_f1")
    assert ratings["ratings"]["distance"] < baseline(ratings, "ratings.distance")


def test_feedback_studies_retrain_the_ranker(shop, tmp_path):
    retrained, bubble = (
        browse(*shop.words, study=name, rounds=1, test_items=0, run_dir=tmp_path / name)
        for name in ("retraining", "bubble")
    )

    ndcg = retrained["retraining"]
    assert ndcg["ndcg_with_picked"] > ndcg["ndcg_with_passed_over"] + 0.03
    shares = bubble["bubble"]["top_kind_share"]
    assert shares["round_0"] == baseline(bubble, "bubble.top_kind_share.round_0")
    assert shares["round_1"] > baseline(bubble, "bubble.top_kind_share.round_1")


def test_causal_discovery_finds_a_planted_graph_and_that_exposure_brings_views(run):
    rng = np.random.default_rng(0)
    popularity, *noise = rng.uniform(-1, 1, (5, 1000))
    quality, exposure = popularity + noise[0], popularity + noise[1]
    table = np.column_stack([quality, popularity, exposure, exposure + noise[2], quality + noise[3]])

    found = set(sure_links(weigh_links(table, rng), table, rng))

    assert found == {
        "popularity_to_quality",
        "popularity_to_exposure",
        "exposure_to_views",
        "quality_to_rating",
    }
    assert run(study="causes", test_items=0)["causes"]["exposure_to_views"] > 0.5


def test_normal_noise_leaves_the_direction_of_quality_and_popularity_open():
    rng = np.random.default_rng(0)
    table = rng.normal(size=(1000, 5)).cumsum(axis=1)

    assert sure_links(weigh_links(table, rng), table, rng)[0] == UNDIRECTED


@pytest.mark.parametrize(
    "reply",
    ["Yes, 4 stars, 70% chance that I pick it.", "Yes. 4 stars. Chance: 70%", "Yes, 4, 70", "Yes, 4/5 (70%)"],
)
def test_the_chance_in_a_verdict_is_no_part_of_its_feeling(reply):
    assert read_verdict(reply) == replace(read_verdict("Yes, 4 stars"), interest=0.7)


@pytest.mark.parametrize(
    "text",
    [
        "ranker,result\nrandom,0.1\nmf,0.5\nOWN,0.2",
        "Our test\nRanker;Result\nRandom;10%\n\nmf;0,5\nOWN;0,2\n",
    ],
)
def test_ab_results_are_compared_by_rank(run, tmp_path, text):
    (tmp_path / "ab.csv").write_text(text.replace("OWN", OWN))

    metrics = run(ranker="random", study="ab", ab_results=tmp_path / "ab.csv", test_items=0, num_users=20)

    assert metrics["ab_spearman"]["like_ratio"] in (0.5, 1)


def test_the_llm_judge_is_paid_once_under_a_budget(run, tmp_path):
    options = {
        "ranker": "random",
        "judge": "llm",
        "num_users": 2,
        "test_items": 4,
        "pages": 2,
        "summaries": True,
    }
    with FakeServer(as_a_person) as server:
        expected = run(llm=server.settings, estimate="only", **options)["estimate"]
        assert not server.requests
        with pytest.raises(RectalkError, match=r"budget\.tokens"):
            run(llm=server.settings, budget={"tokens": 2500}, **options)
        assert 0 < server.tokens <= 2500
        metrics = run(llm=server.settings, **options)
        assert run(llm=server.settings, **options) == metrics

    prompts = [json.dumps(body["messages"]) for body in server.requests]
    assert len(prompts) == len(set(prompts)) == pytest.approx(expected["calls"], rel=0.3)
    assert (metrics["like_ratio"], metrics["satisfaction"], metrics["readable_replies"]) == (1, 7, 1)
    assert any("Likes" in prompt and "I gave Model" in prompt for prompt in prompts)
    assert any("Ratings alone suggest a" in prompt for prompt in prompts)
    assert any("Describe this lamp" in prompt for prompt in prompts)
    assert read(tmp_path / "run/visits.jsonl")[0]["pages"][0][0]["feeling"] == "I like the look."


@pytest.mark.parametrize("reply", ["1. Hard to say.", "Yes or no, then out of 5.", "No idea, 2 or 3."])
def test_an_unreadable_reply_is_counted_and_not_guessed(run, tmp_path, reply):
    with FakeServer(lambda body: reply) as server:
        metrics = run(ranker="random", judge="llm", llm=server.settings, num_users=1, test_items=2)

    [visit] = read(tmp_path / "run/visits.jsonl")
    assert metrics["readable_replies"] == 0
    assert {"like_ratio", "satisfaction", "taste_accuracy", "rating_rmse"} <= metrics["details"][
        "left_out"
    ].keys()
    assert (visit["ending"], {choice["viewed"] for choice in visit["pages"][0]}) == ("unreadable", {None})


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["min_ratings=500"], "2 users with 500 ratings each"),
        (["ranker=svd"], "no ranker 'svd'"),
        (["ranker=nowhere:fit"], "Cannot load the ranker"),
        (["ranker=tests.simulation.shop:one_short"], "one number for each of the 180 items"),
        (["study=ab"], "ab_results=FILE"),
        (["judge=llm", "llm=notes"], "needs a model"),
    ],
)
def test_bad_input_names_its_cause(run, words, message):
    with pytest.raises(RectalkError, match=message):
        run(*words)


def test_ratings_without_users_are_refused(shop, run, tmp_path):
    write(tmp_path / "bare.csv", ["item_id", "rating", "text"], [[n, 5, "Good."] for n in range(30)])

    with pytest.raises(RectalkError, match="no review has a user_id"):
        run(f"catalog.reviews='{tmp_path / 'bare.csv'}'")


def test_memory_is_searched_by_meaning_and_reflected_on():
    memory = Memory(IndexSettings().encoder)
    for text in ("The kettle leaked.", "I met a spaniel.", "The train was late.", "It rained."):
        memory.store("fact", text, -1)

    assert [entry.text for entry in memory.recall("a dog", 1, EXPERIENCE)] == ["I met a spaniel."]
    assert (memory.entries[-1].kind, memory.entries[-1].valence) == ("reflection", -1)


def test_in_the_shop_they_click_search_and_purchase(run, tmp_path):
    metrics = run("site=shop", ranker="random", test_items=0)

    visits = read(tmp_path / "run/visits.jsonl")
    steps = [step for visit in visits for step in visit["steps"]]
    assert {step["action"].split()[0] for step in steps} == set(KINDS)
    assert 0 < metrics["purchase_ratio"] < metrics["like_ratio"]
    assert all(one["next_page"] == other["page"] for v in visits for one, other in pairwise(v["steps"]))
    for step in steps:
        kind, _, target = step["action"].partition(" ")
        listed = re.findall(r"\d\. (Model \D(\d+))", step["next_page" if kind == "search" else "page"])
        if kind == "click":
            assert step["next_page"].startswith(f"Page of {listed[int(target) - 1][0]}\n")
        if kind == "search":
            assert {STYLES[int(number) % len(STYLES)] for _, number in listed} == {target}


def test_an_llm_in_the_shop_recalls_its_graph_and_may_change_its_mind(run, tmp_path):
    def shopper(body):
        asked = body["messages"][-1]["content"]
        if "leaving" in asked:
            return "7/10"
        if "Page of" not in asked:
            return "Does 1 suit me? No. Answer: click on item 2." if "first answer" in asked else "click 1"
        return "Exit" if "You purchased" in asked else "purchase"

    with FakeServer(shopper) as server:
        words = ("site=shop", "judge=llm", "graph_memory=true", "self_questions=true", "ranker=mf")
        run(*words, llm=server.settings, num_users=1, test_items=0)

    [visit] = read(tmp_path / "run/visits.jsonl")
    assert [step["action"] for step in visit["steps"]] == ["click 2", "purchase", "exit"]
    assert [choice["purchased"] for choice in visit["pages"][0]] == [False, True, False, False]
    assert re.search(r"Among \w+ lamps I rated \d+ and liked \d+", json.dumps(server.requests))
