"""People come with a need, and the recommender answers to what they have said of it."""

import json
import re
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from generator import RectalkError, generate, open_tools
from generator.cli.main import main
from tests.planning.shops import fits, key, make_shop, meets

BUDGET = {"attribute": "price", "op": "<=", "value": 60}
DRESS = {"attribute": "category", "op": "has", "value": "Dress"}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return make_shop(tmp_path_factory.mktemp("clothes"), 0, 60)


@pytest.fixture
def talk(shop, tmp_path_factory):
    def talk(size, *overrides, needs=None, words=shop[0]):
        folder = tmp_path_factory.mktemp("talk")
        if needs is not None:
            lines = (each if isinstance(each, str) else json.dumps(each) for each in needs)
            (folder / "needs.jsonl").write_text("\n".join(lines))
            overrides = (*overrides, f"needs='{folder / 'needs.jsonl'}'")
        run = generate(*words, "llm=notes", *overrides, num_dialogues=size, run_dir=folder / "run")
        return sorted(run.dialogues(), key=lambda dialogue: dialogue.index)

    return talk


def assert_listens(dialogue, rows):
    need, stated, found, owed = {key(each) for each in dialogue.need.constraints}, set(), set(), None
    discussed, liked = set(), set()
    assert dialogue.need.solvable == any(fits(row, need) for row in rows.values())
    for turn in dialogue.turns:
        for constraints in (need, stated):
            constraints -= {key(each) for each in turn.dropped}
            constraints |= {key(each) for each in turn.constraints}
        for liking in turn.preferences:
            if liking.stance == "negative":
                stated.add((liking.attribute, "lacks", json.dumps(liking.value)))
            elif liking.stance == "positive":
                liked.add(like := (liking.attribute, "has", json.dumps(liking.value)))
                owed = like if liking.attribute == "brand" else owed
        for call in turn.tool_calls:
            if call.name == "search":
                found |= {item["item_id"] for item in json.loads(call.result)["items"]}
                filters = json.loads(call.arguments).get("filters", [])
                assert {(f["attribute"], f["op"], json.dumps(f["value"])) for f in filters} <= stated | liked
        admitted = {key(each) for each in turn.unmet}
        assert bool(admitted) == (turn.act == "no_match")
        for offer in turn.offers:
            row = rows[offer.item_id]
            assert offer.item_id in found
            assert fits(row, stated - admitted)
            assert not owed or admitted or meets(row, owed)
        owed = None if turn.offers else owed
        if turn.act == "no_match" and admitted <= need:
            assert not any(fits(row, stated) for item_id, row in rows.items() if item_id not in discussed)
        discussed |= {item.item_id for item in turn.items}
    if dialogue.outcome.item_id:
        assert fits(rows[dialogue.outcome.item_id], need)
    for turn, reply in pairwise(dialogue.turns):
        assert turn.act not in ("inquire", "compare") or reply.act == "inform"


@settings(
    max_examples=5,
    deadline=None,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(
    seed=st.integers(0, 10**6),
    size=st.sampled_from([4, 12, 40]),
    style=st.sampled_from(["peer", "assistant"]),
    more=st.sampled_from(["policy=entropy", "policy=greedy", "strategies=elicitation", "needs.unsolvable=1"]),
)
def test_on_any_shop_suggestions_and_decisions_follow_from_the_need(
    talk, tmp_path_factory, seed, size, style, more
):
    words, rows = make_shop(tmp_path_factory.mktemp("shop"), seed, size)

    for dialogue in talk(25, f"seed={seed}", f"style={style}", more, words=words):
        assert_listens(dialogue, rows)


def test_a_shops_chat_has_budgets_comparisons_and_calls_that_repeat(talk, shop):
    dialogues = talk(80, "style=assistant")
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    tools = open_tools(*shop[0])

    for dialogue in dialogues:
        assert_listens(dialogue, shop[1])
    assert {dialogue.turns[0].role for dialogue in dialogues} == {"user"}
    assert {"compare", "relax", "no_match"} <= {turn.act for turn in turns}
    assert "drift" not in {turn.act for turn in turns}
    assert {len(turn.offers) for turn in turns} == {0, 1, 2, 3}
    assert fmean(any(c.attribute == "price" for t in d.turns for c in t.constraints) for d in dialogues) > 0.3
    for call in (call for turn in turns for call in turn.tool_calls):
        assert getattr(tools, call.name)(**json.loads(call.arguments)) == json.loads(call.result)


def test_house_rules_are_obeyed(talk, shop):
    dialogues = talk(30, "style=assistant", "rules.always_give=[price]", "rules.most_offers=1")

    offering = [turn for dialogue in dialogues for turn in dialogue.turns if turn.offers]
    assert {len(turn.offers) for turn in offering} == {1}
    assert all(shop[1][turn.offers[0].item_id]["price"] in turn.text for turn in offering)
    with pytest.raises(RectalkError, match="'weight', which is no spoken attribute"):
        talk(1, "rules.always_give=[weight]")


def test_the_share_that_nothing_meets_is_a_setting(talk):
    shares = [fmean(d.need.solvable for d in talk(25, f"needs.unsolvable={share}")) for share in (0, 1)]

    assert shares[0] == 1
    assert shares[1] < 0.2


def test_without_needs_nobody_has_a_constraint(talk):
    dialogues = talk(10, "needs=none")

    assert {dialogue.need for dialogue in dialogues} == {None}
    assert not any(turn.constraints for dialogue in dialogues for turn in dialogue.turns)


def test_a_short_duration_makes_a_short_dialogue(planned):
    lengths = {"short": [], "medium": [], "long": []}
    for dialogue in planned(120):
        lengths[dialogue.context.duration].append(len(dialogue.turns))

    assert fmean(lengths["short"]) < 0.8 * fmean(lengths["long"])


def test_a_files_needs_are_taken_in_turn_and_revealed_as_it_says(talk, shop):
    large = {"attribute": "Sizes", "op": "has", "value": ["L", "XL"], "reveal": "on_ask"}
    hidden = BUDGET | {"reveal": "hidden"}
    needs = [
        {"id": "wedding", "wish": "a dress for a {summer} wedding", "constraints": [DRESS, large, hidden]},
        "",
        {"id": "cheap", "constraints": [BUDGET | {"value": 10}]},
        {"id": "warm", "wish": "to stay warm"},
    ]

    dialogues = talk(18, "style=assistant", needs=needs)

    assert [dialogue.need.id for dialogue in dialogues] == ["wedding", "cheap", "warm"] * 6
    for dialogue in dialogues:
        assert_listens(dialogue, shop[1])
    for wedding in dialogues[::3]:
        assert "a dress for a {summer} wedding" in wedding.turns[0].text
        assert [each.attribute for each in wedding.turns[0].constraints] == ["category"]
        assert {t.act for t in wedding.turns if any(c.attribute == "price" for c in t.constraints)} <= {
            "reject",
            "relax",
        }
    assert any(c.attribute == "price" for d in dialogues[::3] for t in d.turns for c in t.constraints)
    assert {(cheap.need.solvable, cheap.turns[1].act) for cheap in dialogues[1::3]} == {(False, "no_match")}
    assert all("I want to stay warm." in warm.turns[0].text for warm in dialogues[2::3])


def test_a_files_values_may_be_spelt_loosely(talk):
    constraints = [DRESS | {"value": "dress"}, {"attribute": "sizes", "op": "has", "value": 10}]

    [dialogue] = talk(1, "style=assistant", needs=[{"constraints": constraints}])

    assert dialogue.subtopic.topic == "Dress"
    assert "size 10" in dialogue.turns[0].text or "size is 10" in dialogue.turns[0].text
    assert dialogue.outcome.reason == "nothing_fits"


def test_weights_choose_among_a_files_needs(talk):
    dialogues = talk(20, needs=[{"id": "rare", "weight": 1}, {"id": "common", "weight": 9}])

    assert sum(dialogue.need.id == "common" for dialogue in dialogues) > 14


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"wish": ', "not JSON"),
        ({"wishes": "a dress"}, "wishes: unknown key"),
        ({"constraints": [BUDGET | {"attribute": "weight"}]}, "no attribute 'weight'"),
        ({"constraints": [BUDGET | {"value": "cheap"}]}, "takes a number"),
        ({"constraints": [BUDGET | {"op": "<"}]}, "op"),
        ({"constraints": [DRESS | {"attribute": "machine_washable"}]}, "true or false"),
    ],
)
def test_a_bad_need_is_refused_with_its_line(talk, line, message):
    with pytest.raises(RectalkError, match=f"line 3 of .*{message}"):
        talk(1, needs=[{"wish": "a dress"}, "", line])


def test_a_limit_in_a_subtopic_and_a_retired_phrase_are_warned_of(shop, tmp_path, capsys):
    (tmp_path / "topics.yaml").write_text("occasions: ['{a_one} under $50']")
    (tmp_path / "phrases.yaml").write_text(
        "hearsay: {goal: Quote., notes: [x]}\nhi: {goal: Greet., notes: [Ahoy!]}"
    )
    own = [
        f"subtopics='{tmp_path / 'topics.yaml'}'",
        f"templates='{tmp_path}'",
        f"run_dir='{tmp_path / 'run'}'",
    ]

    assert main(["generate", *shop[0], *own, "llm=notes", "num_dialogues=1"]) == 0

    said = capsys.readouterr().err
    assert "needs=FILE" in said
    assert "hearsay" in said
    assert "Ahoy!" in (tmp_path / "run/dialogues.jsonl").read_text()


def test_a_shopper_who_was_put_off_is_told_when_the_other_goods_share_the_flaw(talk, tmp_path):
    words, rows = make_shop(tmp_path, 1, 12)
    said = {
        "The fit is terrible, it runs far too small in the shoulders.": 1,
        "I hated the fit, which is much too tight around the waist.": 2,
        "The fabric is wonderfully soft and drapes well.": 5,
    }
    reviews = [f'{item},{stars},"{text}"' for item in rows for text, stars in said.items()]
    (tmp_path / "reviews.csv").write_text("\n".join(["item_id,rating,text", *reviews]))

    dialogues = talk(25, "style=assistant", f"catalog.reviews='{tmp_path / 'reviews.csv'}'", words=words)

    replies = [
        reply
        for dialogue in dialogues
        for turn, reply in pairwise(dialogue.turns)
        if turn.act == "reject" and re.search("puts me off|would (annoy|bother) me", turn.text)
    ]
    assert {reply.act for reply in replies} == {"no_match"}
    assert any("complaints about the fit too" in reply.text for reply in replies)
