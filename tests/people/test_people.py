import json
import re

import numpy as np
import pytest

from generator import RectalkError, generate
from generator.people.files import SHIPPED
from generator.people.settings import PersonaSettings
from generator.people.traits import Personalities
from generator.records import TRAITS
from tests.fake_server import FakeServer, say_hello


def saved(path, text):
    path.write_text(text, encoding="utf-8")
    return f"'{path}'"


def test_traits_follow_the_human_means_and_correlations():
    people, rng = Personalities(PersonaSettings(file="human")), np.random.default_rng(0)
    scores = np.array(
        [[getattr(p.scores, t) for t in TRAITS] for p in (people.draw(rng) for _ in range(2000))]
    )

    assert scores.min() >= 0 and scores.max() <= 1
    assert scores.mean(0) == pytest.approx([0.60, 0.75, 0.66, 0.81, 0.38], abs=0.025)
    assert np.corrcoef(scores.T)[2, 3:] == pytest.approx([0.42, -0.31], abs=0.06)


def test_a_fixed_trait_has_no_spread_and_leaves_the_others_as_drawn():
    usual, fixed = (
        Personalities(PersonaSettings(file="human", fixed=each)) for each in ({}, {"extraversion": 0.2})
    )

    for seed in range(5):
        before, after = (each.draw(np.random.default_rng(seed)).scores for each in (usual, fixed))
        assert after == before.model_copy(update={"extraversion": 0.2})
    with pytest.raises(ValueError, match="extraversion is fixed"):
        PersonaSettings(file="human", fixed={"extraversion": 0.2}, sd={"extraversion": 0.1})


@pytest.mark.parametrize("name", sorted(path.stem for path in SHIPPED.glob("*.yaml")))
def test_every_shipped_persona_file_gives_people(planned, name):
    assert all(dialogue.persona.description for dialogue in planned(2, f"personas={name}"))


def test_a_users_persona_file_sets_traits_and_its_prose_stays_text(planned, tmp_path):
    text = "mean: {openness: 0.9}\nsd: {openness: 0}\ndescription: Pays ${price} for {{ 7 * 7 }} {noun}."

    [dialogue] = planned(1, f"personas={saved(tmp_path / 'own.yaml', text)}")

    assert dialogue.persona.big_five.openness == 0.9
    assert dialogue.persona.description.startswith("Pays ${price} for {{ 7 * 7 }} {noun}.")


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("personas", "mean: {openness: 60}", "mean.openness"),
        ("personas", "mean: {charm: 0.5}", "charm"),
        ("personas", "mean: [unclosed", "not valid YAML"),
        ("personas", "mean: {openness: 0.1}\nmean: {openness: 0.9}", "mean.*twice"),
        ("personas", "", "empty"),
        (
            "personas",
            "correlation: {openness: {extraversion: .9, neuroticism: .9}, extraversion: {neuroticism: -.9}}",
            "cannot all hold",
        ),
        ("subtopics", "topics: {Espresso: [something strong]}", "'Espresso'"),
        ("subtopics", "occasions: ['{kind} for two']", "unknown slot"),
        ("context", "ages: {18: 1}\nmoods: {}", "line 2, moods: unknown key"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(planned, tmp_path, key, text, cause):
    with pytest.raises(RectalkError, match=cause):
        planned(1, f"{key}={saved(tmp_path / 'own.yaml', text)}")


def test_subtopics_from_a_file_are_what_people_ask_for(planned, tmp_path):
    text = "topics:\n  green: [something gentle for the afternoon]"

    for dialogue in planned(4, f"subtopics={saved(tmp_path / 'own.yaml', text)}"):
        assert dialogue.subtopic.topic.lower() == "green"
        assert any("something gentle for the afternoon" in turn.text for turn in dialogue.turns)


def test_contexts_fit_together_and_show_in_the_talk(planned):
    dialogues = planned(120)

    def mean_turns(duration):
        return np.mean([len(d.turns) for d in dialogues if d.context.duration == duration])

    for context in (dialogue.context for dialogue in dialogues):
        assert context.location != "on campus" or context.age < 30
        assert "abbreviations" not in context.natural_features or context.medium in (
            "web chat",
            "text messages",
        )
        assert context.formality != "formal" or "slang" not in context.natural_features
    assert mean_turns("short") < mean_turns("long")
    assert any(d.context.location in turn.text for d in dialogues for turn in d.turns)


def answering(sign, reply):
    return lambda body: reply if sign in body["messages"][-1]["content"] else say_hello(body)


def test_the_model_writes_subtopics_once_and_near_copies_are_dropped(teas, tmp_path):
    reply = "1. Something for a slow Sunday\n2. something for a slow Monday\n3. A cup that wakes me up."
    words = [*teas, "subtopics=llm", "checks=none"]

    with FakeServer(answering("such wishes", reply)) as server:
        generate(*words, llm=server.settings, num_dialogues=4, run_dir=tmp_path)
        server.requests.clear()
        run = generate(*words, llm=server.settings, num_dialogues=10, run_dir=tmp_path)

    assert {d.subtopic.name for d in run.dialogues()} == {
        "something for a slow Sunday",
        "a cup that wakes me up",
    }
    assert "such wishes" not in json.dumps(server.requests)


REASONED = """reasoning: They are shy, so they type from the sofa.
**Familiarity:** Strangers
emotion: tired
formality: casual
duration: short
medium: web chat
location: at home
agreement: often differ
natural_features: pauses, candour"""


def test_the_model_reasons_out_the_context(teas, tmp_path):
    with FakeServer(answering("believable situation", REASONED)) as server:
        run = generate(
            *teas, "context=llm", "checks=none", llm=server.settings, num_dialogues=2, run_dir=tmp_path
        )

    for context in (dialogue.context for dialogue in run.dialogues()):
        assert context.reasoning == "They are shy, so they type from the sofa."
        assert (context.familiarity, context.emotion, context.agreement) == (
            "strangers",
            "tired",
            "often differ",
        )
        assert context.natural_features == ["pauses", "candour"]


def test_a_context_that_the_model_leaves_unfinished_is_never_filled_in(teas, tmp_path):
    reply = re.sub("emotion: tired\n", "", REASONED)

    with (
        FakeServer(answering("believable situation", reply)) as server,
        pytest.raises(RectalkError, match="context"),
    ):
        generate(*teas, "context=llm", "checks=none", llm=server.settings, num_dialogues=1, run_dir=tmp_path)

    assert not (tmp_path / "dialogues.jsonl").read_text()
