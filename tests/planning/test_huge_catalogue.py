"""In a huge catalogue, people and searches weigh only some items. Here a shop of 240 counts as huge."""

import json

import pytest

from generator import generate, open_tools
from generator.catalog import shelf
from generator.config.compose import compose_jobs
from generator.people import taste
from generator.pipeline.planning import PlanningSetup
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import GenerateJob
from generator.progress import Progress
from generator.seeds import Seed
from generator.tools import ranking
from generator.tools.types import Search
from tests.planning.shops import make_shop
from tests.planning.test_needs import BUDGET, DRESS, assert_listens


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    words, rows = make_shop(tmp_path_factory.mktemp("clothes"), 0, 240)
    return [*words, "index.searched_items=20"], rows


@pytest.fixture
def make_huge(monkeypatch):
    def make_huge():
        monkeypatch.setattr(shelf, "LARGEST_WHOLE", 100)
        monkeypatch.setattr(ranking, "MOST_MATCHES", 20)
        monkeypatch.setattr(ranking, "CONTENDERS", 13)
        monkeypatch.setattr(taste, "IN_MIND", 20)

    return make_huge


def test_a_search_scores_few_items_but_counts_and_finds_any(shop, make_huge):
    searches = [
        {"filters": [DRESS]},
        {"filters": [DRESS, BUDGET]},
        {"query": "Rowan 249"},
        {"exclude": ["i0"]},
    ]
    whole = open_tools(*shop[0])
    expected = [whole.search(**each, limit=3) for each in searches]
    make_huge()
    tools = open_tools(*shop[0])

    assert [tools.search(**each, limit=3) for each in searches] == expected
    assert expected[2]["items"][0]["item_id"] == "i239"
    assert len(tools.search(limit=50)["items"]) == 50
    assert len(tools.rank(Search()).shelf) < 60


@pytest.mark.parametrize("needs", [[], [DRESS, BUDGET]])
def test_dialogues_still_follow_from_the_need(shop, make_huge, tmp_path, needs):
    make_huge()
    (tmp_path / "needs.jsonl").write_text(json.dumps({"wish": "something smart", "constraints": needs}))
    given = {"needs": str(tmp_path / "needs.jsonl")} if needs else {}

    run = generate(*shop[0], "llm=notes", num_dialogues=15, run_dir=tmp_path / "run", **given)

    for dialogue in run.dialogues():
        assert_listens(dialogue, shop[1])
    assert run.endings["accepted"] > 5


def test_a_person_keeps_few_items_in_mind_and_has_a_settled_view_of_the_rest(shop, make_huge):
    make_huge()
    [(_, job)] = compose_jobs("generate", GenerateJob, shop[0], {}, None)
    setup = PlanningSetup(job, resources := ResourceCache(Progress()))
    resources.prepare(job)
    first, again = (setup.population.draw(Seed(0, 0, 0)).taste for _ in range(2))
    items = setup.facets.items

    appeals = {item: first.appeal(item) for item in items}
    assert len(first.appeals) <= 40
    assert appeals == {item: again.appeal(item) for item in reversed(items)}
    disliked = {item for item in items if set(first.dislikes) & set(setup.facets.of(item))}
    assert len(disliked) > 40 and max(map(appeals.get, disliked)) < 0 < max(appeals.values())
