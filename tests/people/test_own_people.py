import json
from collections import Counter

import numpy as np
import pytest

from generator import RectalkError, generate, simulate, sweep
from generator.people.context import Contexts
from generator.people.given import GivenPerson
from generator.people.settings import ContextSettings, PersonaSettings
from generator.people.traits import Personalities
from tests.fake_server import FakeServer, play_along

NUN = {
    "id": "nun",
    "description": "A nun who pays ${price} for {{ 7 * 7 }} {noun}",
    "age": 91,
    "gender": "Woman",
    "big_five": {"extraversion": 0.1},
    "likes": ["green teas", "Harbour Smoke"],
    "dislikes": "SMOKY",
}
FISHERMAN = {"persona": "A retired fisherman of 78 who only drinks cheap black tea"}
READING = {
    "youngest": 78,
    "oldest": 78,
    "gender": "man",
    "low": ["agreeableness"],
    "likes": ["black"],
    "breadth": "only",
    "limits": ["price <= 8", "colour <= 3"],
    "unlikely": ["at home", "cheerful"],
}


def saved(folder, *lines):
    path = folder / "people.jsonl"
    text = "\r\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    path.write_text(text, encoding="utf-8-sig")
    return f"personas='{path}'"


def reading(reply):
    return lambda body: reply if is_reading(body) else play_along(body)


def is_reading(body):
    return body["messages"][-1]["content"].startswith("Description:")


def test_what_a_line_gives_is_obeyed_and_the_rest_is_the_same_person_each_time(planned, tmp_path):
    dialogues = planned(
        12, saved(tmp_path, NUN, "", {"Description": "A student", "AGE": "", "gender": "agender"})
    )

    assert [d.persona.id for d in dialogues] == ["nun", "line-3"] * 6
    for nun in dialogues[::2]:
        assert (nun.context.age, nun.context.gender, nun.subtopic.topic) == (91, "woman", "green")
        assert nun.context.location not in ("at work", "on campus")
        assert (nun.persona.description, nun.persona.big_five.extraversion) == (NUN["description"], 0.1)
        assert (nun.persona.likes, nun.persona.dislikes) == (["green", "Harbour Smoke"], ["smoky"])
    assert len({(d.context.age, d.context.gender, d.persona.big_five) for d in dialogues[1::2]}) == 1
    assert dialogues[1].context.gender == "agender"


def test_traits_that_are_not_given_follow_those_that_are():
    people, rng = Personalities(PersonaSettings(file="human")), np.random.default_rng(0)
    shy = GivenPerson(0, "shy", "", None, None, {"extraversion": 0.22})

    drawn = [people.draw(rng, shy).scores.neuroticism for _ in range(1000)]

    # Two standard deviations down, at a correlation of -0.31.
    assert np.mean(drawn) == pytest.approx(0.38 + 2 * 0.31 * 0.24, abs=0.025)


def test_a_description_is_read_once_for_a_whole_sweep_and_obeyed(teas, tmp_path):
    words = [*teas, saved(tmp_path, FISHERMAN), "checks=none", "seed=0,1"]

    with FakeServer(reading(json.dumps(READING))) as server:
        sweep(*words, llm=server.settings, num_dialogues=1, run_dir=tmp_path / "run")
        runs = sweep(*words, llm=server.settings, num_dialogues=5, run_dir=tmp_path / "run")

    assert sum(map(is_reading, server.requests)) == 1
    assert all(FISHERMAN["persona"] in json.dumps(body) for body in server.requests)
    for man in (dialogue for run in runs for dialogue in run.dialogues()):
        assert (man.context.age, man.context.gender, man.persona.likes) == (78, "man", ["black"])
        assert man.persona.big_five.agreeableness < 0.6
        assert man.context.location != "at home" and man.context.emotion != "cheerful"
        firm = {("type", '"black"'), ("price", "8")}
        assert firm <= {(each.attribute, each.value) for each in man.need.constraints}
        assert not firm & {(each.attribute, each.value) for turn in man.turns for each in turn.dropped}


def test_firm_limits_hold_beside_a_given_need_and_those_that_cannot_are_named(teas, tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr("generator.progress.Progress.say", lambda _, message: said.append(message))
    (tmp_path / "needs.jsonl").write_text('{"wish": "a strong tea"}')
    whole = FISHERMAN | {"age": 78, "gender": "man", "big_five": {}, "likes": ["black"], "dislikes": []}
    words = [*teas, saved(tmp_path, whole), "checks=none", f"needs='{tmp_path / 'needs.jsonl'}'"]

    with FakeServer(reading(json.dumps(READING))) as server:
        [man] = generate(*words, llm=server.settings, num_dialogues=1, run_dir=tmp_path / "run").dialogues()

    assert ("price", "8") in {(each.attribute, each.value) for each in man.need.constraints}
    assert "ignored: 'colour <= 3' (line-1)." in " ".join(said)


def test_a_taste_finer_than_any_value_is_asked_for_and_kept_to(teas, tmp_path):
    read = {
        "likes": ["black"],
        "wishes": [{"words": "a tea with cardamom", "topic": "Black teas"}],
        "suits": ["Monsoon Spice", "Copper Kettle Breakfast", "A tea that is not sold"],
    }
    shunning = {"likes": ["green"], "shuns": ["jasmine blossom"], "avoids": ["Heron Meadow"]}
    words = [*teas, saved(tmp_path, {"persona": "A chai seller"}, FISHERMAN), "checks=none", "needs=none"]

    def reply(body):
        return reading(json.dumps(read if "chai" in json.dumps(body) else shunning))(body)

    with FakeServer(reply) as server:
        run = generate(*words, llm=server.settings, num_dialogues=12, run_dir=tmp_path / "run")

    seller, other = ([d for d in run.dialogues() if d.index % 2 == place] for place in (0, 1))
    assert {(d.subtopic.topic, d.subtopic.name) for d in seller} == {("black", "a tea with cardamom")}
    assert {"t03"} <= {d.outcome.item_id for d in seller} <= {"t02", "t03", None}
    assert {d.outcome.item_id for d in other} - {None} in ({"t06"}, {"t08"}, {"t06", "t08"})


def test_a_line_outranks_the_reading_in_simulate_too(teas, tmp_path):
    (tmp_path / "bot.py").write_text("def respond(messages):\n    return 'Try Harbour Smoke.'")
    words = [
        *teas,
        saved(tmp_path, FISHERMAN | {"age": 60}),
        f"recommender.function='{tmp_path}/bot.py:respond'",
    ]

    with FakeServer(reading(json.dumps(READING))) as server:
        simulate(*words, "checks=none", llm=server.settings, num_dialogues=1, run_dir=tmp_path / "run")

    context = json.loads((tmp_path / "run/dialogues.jsonl").read_text())["context"]
    assert (context["age"], context["gender"]) == (60, "man")


def test_a_description_that_the_model_cannot_read_stops_the_run(teas, tmp_path):
    words = [*teas, saved(tmp_path, FISHERMAN), "checks=none", "num_dialogues=1"]

    with FakeServer(reading("He sounds nice.")) as server:
        with pytest.raises(RectalkError, match=r"no usable reading.*'line-1'"):
            generate(*words, llm=server.settings, run_dir=tmp_path / "read")
        assert generate(*words, "personas.read=false", llm=server.settings, run_dir=tmp_path / "not").kept


def test_the_user_is_told_what_is_ignored(teas, tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr("generator.progress.Progress.say", lambda _, message: said.append(message))
    people = saved(tmp_path, NUN, FISHERMAN | {"age": 78, "likes": ["blakc"]})

    generate(*teas, people, "llm=notes", num_dialogues=1, run_dir=tmp_path / "run")

    assert "of gender, big_five, dislikes is ignored, and drawn at random, for 1 of 2" in " ".join(said)
    assert "ignored: 'blakc' (line 2)" in " ".join(said)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "b", "description": ', "not JSON"),
        ('["A student"]', "not a JSON object"),
        ('{"age": 20, "Age": 30}', "Age is set twice"),
        ({"id": "nun", "description": "Another"}, "already that of line 1"),
        ({"id": "b"}, "needs a description"),
        ({"age": "old"}, "age"),
        ({"description": "A student", "job": "none"}, "job: unknown key"),
        ({"big_five": {"openness": 4}}, "from 0 to 1"),
        ({"likes": ["green"], "dislikes": ["Green teas"]}, "both a like and a dislike"),
    ],
)
def test_a_bad_line_is_refused_with_its_number_and_the_cause(planned, tmp_path, line, cause):
    with pytest.raises(RectalkError, match=f"line 2 of .*{cause}"):
        planned(1, saved(tmp_path, NUN, line))


def test_the_mix_of_ages_and_genders_is_a_setting(planned):
    contexts = Contexts.read(ContextSettings(file="sampled", ages={18: 1, 25: 0, 70: 1}))
    rng = np.random.default_rng(0)
    drawn = [contexts.draw(rng, "green") for _ in range(2000)]
    [dialogue] = planned(1, "context.ages={40:1,41:0}", "context.genders={non-binary:1}")

    bands = Counter("young" if each.age < 25 else "old" if each.age >= 70 else "none" for each in drawn)
    assert bands == pytest.approx({"young": 1000, "old": 1000}, abs=60)
    assert not any(each.age >= 70 and each.location in ("at work", "on campus") for each in drawn)
    assert (dialogue.context.age, dialogue.context.gender) == (40, "non-binary")


def test_a_partial_context_file_inherits_the_defaults(planned, tmp_path):
    (tmp_path / "own.yaml").write_text("ages: {70: 1}\nemotions: {tired: 1}")

    contexts = [dialogue.context for dialogue in planned(6, f"context='{tmp_path / 'own.yaml'}'")]

    assert all(each.age >= 70 and each.emotion == "tired" for each in contexts)
    assert len({each.medium for each in contexts}) > 1
