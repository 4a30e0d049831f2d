import csv
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from generator import generate
from generator.records import SOCIABLE_STRATEGIES, STRATEGIES, TRAITS

TEAS = Path(__file__).parents[2] / "examples/teas"
MANY = 120
# People have tried more of a pastime, and swap one kind for another more readily.
PASTIME = (
    "catalog.noun=film",
    "strategies.weight.transparency=10",
    "personas.mean.extraversion=0.9",
    "personas.mean.openness=0.9",
)


def rows(name):
    with (TEAS / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


ITEMS = {row["item_id"]: row for row in rows("items.csv")}
REVIEWS = rows("reviews.csv")


def turns(dialogues, role=None):
    return [turn for dialogue in dialogues for turn in dialogue.turns if role in (None, turn.role)]


def acts(dialogues, *names):
    return sum(turn.act in names for turn in turns(dialogues)) / len(dialogues)


def accepted(dialogues):
    return fmean(dialogue.outcome.status == "accepted" for dialogue in dialogues)


def assert_sound(dialogue):
    assert all(first.role != second.role for first, second in pairwise(dialogue.turns))
    refused, discussed, settled, suggested = set(), set(), set(), set()
    for turn in dialogue.turns:
        assert bool(turn.strategies) == (turn.role == "recommender")
        assert len(turn.spans) == len(turn.strategies)
        for item in turn.items:
            assert ITEMS[item.item_id]["title"] == item.title
            assert item.mention in turn.text if item.mention else item.item_id in discussed
        for evidence in turn.evidence:
            assert any(r["item_id"] == evidence.item_id and evidence.text in r["text"] for r in REVIEWS)
            assert (evidence.item_id, evidence.polarity) in {(i.item_id, i.stance) for i in turn.items}
        if "personal_opinion" in turn.strategies:
            assert turn.evidence
        for preference in turn.preferences:
            hidden = {"positive": dialogue.persona.likes, "negative": dialogue.persona.dislikes}
            assert preference.value in hidden.get(preference.stance, [preference.value])
            if preference.stance == "negative":
                refused.add((preference.attribute, preference.value))
        if turn.offers:
            assert turn.items[-len(turn.offers) :] == turn.offers
            suggested = {item.item_id for item in turn.offers}
            assert not suggested & settled
            assert not any(v in ITEMS[each][column].split("|") for column, v in refused for each in suggested)
        settled |= {item.item_id for item in turn.items if turn.role == "user"}
        discussed |= {item.item_id for item in turn.items}
    [ending] = [turn.act for turn in dialogue.turns if turn.act in ("accept", "decline", "leave")]
    assert dialogue.outcome.status == {"accept": "accepted", "decline": "declined", "leave": "left"}[ending]
    assert dialogue.outcome.item_id in (suggested if ending == "accept" else {None})
    assert 1 <= dialogue.outcome.satisfaction <= 10


def test_labels_are_true_of_the_catalogue_the_reviews_and_the_hidden_taste(planned):
    for dialogue in planned(MANY):
        assert_sound(dialogue)


@settings(max_examples=10, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    seed=st.integers(0, 10**6),
    means=st.tuples(*[st.sampled_from([0, 0.5, 1])] * len(TRAITS)),
    effect=st.sampled_from([0, 1, 20]),
    strategies=st.sampled_from(["inspired", "opinionated", "elicitation"]),
    policy=st.sampled_from(["entropy", "greedy"]),
    voice=st.sampled_from(["first_person", "attributed"]),
)
# The reviews of the teas that are left go against the person's concern.
@example(
    seed=71, means=(0.5, 0, 1, 1, 1), effect=1, strategies="inspired", policy="greedy", voice="first_person"
)
def test_any_settings_give_sound_dialogues(planned, seed, means, effect, strategies, policy, voice):
    traits = [f"personas.mean.{trait}={mean}" for trait, mean in zip(TRAITS, means, strict=True)]
    chosen = [f"strategies={strategies}", f"policy={policy}", f"voice={voice}", f"personas.effect={effect}"]
    for dialogue in planned(8, f"seed={seed}", *traits, *chosen):
        assert_sound(dialogue)


def test_a_short_run_is_the_start_of_a_long_one(planned):
    assert planned(5, "concurrency=1") == planned(MANY)[:5]


def test_dialogues_take_every_ending_detour_and_strategy(planned):
    dialogues = planned(MANY) + planned(MANY, *PASTIME)

    assert {dialogue.outcome.status for dialogue in dialogues} == {"accepted", "declined", "left"}
    assert {"hedge", "already_seen", "drift", "compare"} <= {turn.act for turn in turns(dialogues)}
    assert {label for turn in turns(dialogues) for label in turn.strategies} == set(STRATEGIES)
    assert len({len(dialogue.turns) for dialogue in dialogues}) > 10


def test_agreement_rests_on_a_passage_with_the_persons_stance(planned):
    pairs = [
        (said, reply)
        for dialogue in planned(MANY, *PASTIME)
        for said, reply in pairwise(dialogue.turns)
        if "similarity" in reply.strategies and any(item.seen for item in said.items)
    ]

    assert len(pairs) > 5
    for said, reply in pairs:
        assert (reply.evidence[0].item_id, reply.evidence[0].polarity) == (
            said.items[-1].item_id,
            said.items[-1].stance,
        )


def test_no_passage_is_used_twice_in_a_dialogue_or_in_most_dialogues(planned):
    used = [[piece.text for turn in dialogue.turns for piece in turn.evidence] for dialogue in planned(MANY)]

    assert all(len(texts) == len(set(texts)) for texts in used)
    assert max(Counter(text for texts in used for text in texts).values()) < MANY / 4


@pytest.mark.parametrize(
    ("trait", "behaviour"),
    [
        ("agreeableness", accepted),
        ("openness", lambda dialogues: acts(dialogues, "drift", "change_mind")),
        ("conscientiousness", lambda dialogues: acts(dialogues, "inquire")),
        ("extraversion", lambda dialogues: fmean(len(t.text.split()) for t in turns(dialogues, "user"))),
        ("neuroticism", lambda dialogues: acts(dialogues, "hedge", "leave")),
    ],
)
def test_a_trait_moves_its_behaviour(planned, trait, behaviour):
    low, high = (planned(50, f"personas.mean.{trait}={mean}") for mean in (0.2, 0.8))

    assert behaviour(high) > 1.1 * behaviour(low)


def test_traits_change_nothing_when_their_effect_is_zero(planned):
    usual, extreme = (planned(8, "personas.effect=0", f"personas={name}") for name in ("human", "sceptics"))

    assert [d.persona.big_five for d in usual] != [d.persona.big_five for d in extreme]
    assert [d.turns for d in usual] == [d.turns for d in extreme]


def test_sociable_moves_win_people_over_as_far_as_the_setting_says(planned):
    assert accepted(planned(50, "strategies.effect=5")) > accepted(planned(50, "strategies.effect=0"))


def test_only_the_entropy_policy_asks_about_tastes(planned):
    assert acts(planned(30, "policy=greedy"), "ask") < 0.1 < 0.6 < acts(planned(MANY), "ask")


def test_elicitation_uses_no_sociable_strategy(planned):
    labels = {label for turn in turns(planned(30, "strategies=elicitation")) for label in turn.strategies}

    assert "opinion_inquiry" in labels
    assert not labels & set(SOCIABLE_STRATEGIES)


def test_an_attributed_recommender_credits_every_opinion_and_has_tried_nothing(planned):
    said = turns(planned(30, "voice=attributed"), "recommender")

    assert not any(item.seen for turn in said for item in turn.items)
    assert {"review" in turn.text for turn in said if turn.evidence} == {True}


def test_a_catalogue_of_teas_has_no_word_of_films(planned):
    stored = " ".join(dialogue.model_dump_json() for dialogue in planned(MANY)).replace('"seen":', "")

    assert not re.findall(r"(?i)\b(?:films?|movies?|watch\w*|seen|cinema|actors?|directors?|plot)\b", stored)


def test_a_dialogue_keeps_to_the_persons_city(tmp_path):
    rows = [
        f"{n},Cafe Number {n},{('Thai', 'Greek')[n % 2]},{('Reno', 'Tampa', 'Boise')[n % 3]}"
        for n in range(36)
    ]
    (tmp_path / "items.csv").write_text("\n".join(["item_id,title,cuisine,city", *rows]))
    (tmp_path / "ratings.csv").write_text(
        "user_id,item_id,rating\n" + "".join(f"u,{n},{1 + n % 5}\n" for n in range(36))
    )
    files = {name: tmp_path / f"{name}.csv" for name in ("items", "ratings")}

    run = generate(
        "llm=notes",
        catalog={"kind": "table", **files},
        num_dialogues=15,
        run_dir=tmp_path / "run",
        index_dir=tmp_path / "index",
    )

    cities = [{int(item.item_id) % 3 for turn in d.turns for item in turn.items} for d in run.dialogues()]
    assert max(map(len, cities)) == 1
    assert len(set().union(*cities)) > 1
    assert not run.rejected
