"""The default writer on a server: one call composes a dialogue from its outline."""

import json
import random
import re
from itertools import pairwise

import pytest

from generator import RectalkError, generate
from tests.fake_server import FakeServer, in_turn, play_along

LETTERS = {"user": "P", "recommender": "R"}
WRONG = "As an AI language model, I cannot have opinions."


@pytest.fixture
def plan(planned):
    return planned(1)[0]


@pytest.fixture
def write(teas, tmp_path_factory):
    def write(server, *overrides, size=1):
        words = [*teas, *server.overrides, "estimate=none", *overrides]
        run = generate(*words, num_dialogues=size, run_dir=tmp_path_factory.mktemp("run"))
        return sorted(run.dialogues(), key=lambda dialogue: dialogue.index)

    return write


def entry(event, by, *text, passages=()):
    return {"event": event, "by": by, "passages": list(passages), "text": list(text)}


def noted(plan):
    return [entry(n, LETTERS[turn.role], turn.note) for n, turn in enumerate(plan.turns, 1)]


def script(entries):
    return json.dumps({"turns": entries})


def events(body):
    """Each event's number, speaker and goals."""
    rows = re.findall(r"^(\d+) ([PR]): (.*)", body["messages"][-1]["content"], re.MULTILINE)
    return [(int(number), by, goals.split(" | ")) for number, by, goals in rows]


def labels(turns):
    worded = {"text": True, "spans": True, "failed": True, "items": {"__all__": {"mention"}}}
    return [turn.model_dump(exclude=worded) for turn in turns]


def test_one_call_writes_the_dialogue_and_its_pieces_are_the_spans(write, planned):
    def respond(body):
        return script(
            [entry(n, by, *(f"piece {at}" for at in range(len(goals)))) for n, by, goals in events(body)]
        )

    with FakeServer(respond) as server:
        dialogues = write(server, "checks=none", size=4)

    assert len(server.requests) == 4
    assert len({body["messages"][0]["content"] for body in server.requests}) == 1
    assert all(body["response_format"]["type"] == "json_schema" for body in server.requests)
    for dialogue, plan in zip(dialogues, planned(8), strict=False):
        assert (dialogue.writer.mode, dialogue.outcome) == ("script", plan.outcome)
        assert labels(dialogue.turns) == labels(plan.turns)
        for turn in dialogue.turns:
            assert [turn.text[slice(*span)] for span in turn.spans] == [
                f"piece {at}" for at in range(len(turn.strategies))
            ]


def test_a_sentence_with_no_stop_gets_one_before_the_next(plan, write):
    entries = noted(plan)
    entries[1]["text"] = ["Hello", "I think", "that I can help"]

    with FakeServer(in_turn(script(entries))) as server:
        [dialogue] = write(server, "checks=none")

    assert dialogue.turns[1].text == "Hello. I think that I can help"


def test_a_text_with_no_brackets_is_read_as_one_piece(plan, write):
    entries = noted(plan)
    entries[0]["text"] = "Hi, can you help"

    with FakeServer(in_turn(script(entries))) as server:
        [dialogue] = write(server, "checks=none")

    assert (dialogue.turns[0].text, len(server.requests)) == ("Hi, can you help", 1)


def test_a_chosen_passage_becomes_the_evidence_and_is_in_the_tools_result(write, planned):
    chosen = []

    def respond(body):
        entries = []
        for number, by, goals in events(body):
            last = [
                found[-1] for goal in goals if (found := re.findall(r'\[(\d+)\] "(.*?)"(?= or |$)', goal))
            ]
            chosen.extend(text for _, text in last)
            entries.append(entry(number, by, "Well.", passages=[int(n) for n, _ in last]))
        return script(entries)

    with FakeServer(respond) as server:
        dialogues = write(server, "checks=none", size=8)

    swapped = 0
    for dialogue, plan in zip(dialogues, planned(8), strict=True):
        results = [json.loads(call.result) for turn in dialogue.turns for call in turn.tool_calls]
        found = {each["text"] for result in results for each in result.get("passages", ())}
        for turn, meant in zip(dialogue.turns, plan.turns, strict=True):
            for used, first in zip(turn.evidence, meant.evidence, strict=True):
                assert (used.item_id, used.polarity) == (first.item_id, first.polarity)
                assert used.text[1:-1] in turn.note
                assert turn.role == "user" or used.text in found
                swapped += used != first
                assert used == first or used.text in chosen
    assert swapped >= 3


def test_an_ablation_of_retrieval_leaves_no_choice_of_passage(write):
    with FakeServer(play_along) as server:
        write(server, "checks=none", "retrieval=opposite", size=4)

    assert not any("[1]" in body["messages"][-1]["content"] for body in server.requests)


def test_small_talk_gets_turns_of_its_own_and_no_labels(plan, write):
    at = next(n for n, turn in enumerate(plan.turns, 1) if turn.offers)
    entries = noted(plan)
    entries[at:at] = [entry(0, "P", "What a name!"), entry(0, "R", "I know."), entry(0, "P", "Anyway.")]

    with FakeServer(in_turn(script(entries))) as server:
        [dialogue] = write(server, "checks=none")

    added = dialogue.turns[at : at + 2]
    assert [(t.role, t.act, t.text, t.items, t.note) for t in added] == [
        ("user", "chat", "What a name!", [], ""),
        ("recommender", "chat", "I know.", [], ""),
    ]
    assert dialogue.turns[at + 2].text == f"Anyway. {plan.turns[at].note}"
    assert labels(turn for turn in dialogue.turns if turn not in added) == labels(plan.turns)


def test_whatever_the_model_drops_repeats_or_adds_the_plan_stands(write, planned):
    def respond(body):
        if "response_format" not in body:
            return "Written alone."
        rng = random.Random(body["messages"][-1]["content"])
        entries = [entry(n, by, f"Event {n}.") for n, by, _ in events(body) if rng.random() < 0.9]
        for _ in range(8):
            stray = entry(rng.choice([0, 0, 0, 0, -1, 3, 99]), rng.choice("PR"), rng.choice(["Hm.", ""]))
            entries.insert(rng.randrange(len(entries) + 1), stray)
        return script(entries)

    with FakeServer(respond) as server:
        dialogues = write(server, "checks=none", size=8)

    for dialogue, plan in zip(dialogues, planned(8), strict=True):
        own = [turn for turn in dialogue.turns if turn.note]
        assert labels(own) == labels(plan.turns)
        assert (own[0], own[-1]) == (dialogue.turns[0], dialogue.turns[-1])
        for number, turn in enumerate(own, 1):
            assert re.findall(r"Event (\d+)", turn.text) in ([], [str(number)])
            assert (turn.text == "Written alone.") == ([each.check for each in turn.failed] == ["script"])
        for turn, reply in pairwise(dialogue.turns):
            assert turn.text and turn.role != reply.role
            assert reply.note or turn.act not in ("ask", "inquire", "compare")


def test_only_the_refused_turn_is_written_again(plan, write):
    entries = noted(plan)
    entries[2]["text"] = [WRONG]

    with FakeServer(in_turn(script(entries), plan.turns[2].note)) as server:
        [dialogue] = write(server, "reader=local")

    assert [turn.text for turn in dialogue.turns] == [turn.note for turn in plan.turns]
    assert [each.text for turn in dialogue.turns for each in turn.failed] == [WRONG]
    [_, again] = server.requests
    assert all(text in again["messages"][-1]["content"] for text in (WRONG, plan.turns[3].note))


@pytest.mark.parametrize(("setting", "refusals"), [("retrieval=matched", 2), ("retrieval=opposite", 0)])
def test_an_outline_may_be_refused_twice_unless_it_is_spoiled_on_purpose(teas, tmp_path, setting, refusals):
    flaw = "It is no green tea."

    def respond(body):
        return json.dumps({"flaw": flaw, "turns": []}) if "response_format" in body else WRONG

    with FakeServer(respond) as server, pytest.raises(RectalkError):
        generate(*teas, *server.overrides, "estimate=none", setting, num_dialogues=1, run_dir=tmp_path)

    rejected = [json.loads(row) for row in (tmp_path / "rejected.jsonl").read_text().splitlines()]
    assert [(row["reason"], row["detail"]) for row in rejected[:refusals]] == [("outline", flaw)] * refusals
    assert {row["reason"] for row in rejected[refusals:]} == {"prompt_text"}
    assert sum('"flaw"' in body["messages"][-1]["content"] for body in server.requests) == refusals


def test_a_model_that_never_gets_it_right_leaves_no_dialogue(write):
    with FakeServer(lambda body: WRONG) as server, pytest.raises(RectalkError):
        write(server, "reader=local")


def test_speakers_get_different_manners_and_the_same_ones_for_the_same_seed(write):
    with FakeServer(play_along) as server:
        for _ in range(2):
            write(server, "checks=none", size=4)

    manners = [re.findall(r".*Tends to say.*", body["messages"][-1]["content"]) for body in server.requests]
    assert sorted(manners[:4]) == sorted(manners[4:])
    assert len({manner for pair in manners for manner in pair}) == 8


@pytest.mark.parametrize(
    ("setting", "template", "mode"),
    [
        ("llm.user.temperature=1", None, "turns"),
        ("brief=note", None, "turns"),
        ("seed=0", "open_turn.j2", "turns"),
        ("seed=0", "script.j2", "script"),
    ],
)
def test_what_the_outline_would_ignore_keeps_its_own_writer(write, tmp_path, setting, template, mode):
    own = [f"templates='{tmp_path}'"] if template else []
    if template:
        lines = "{% for line in lines %}{{ line.number }}. {{ speakers[line.role] }}\n{% endfor %}"
        (tmp_path / template).write_text(f"Arr!\n{lines if mode == 'script' else ''}")

    with FakeServer(play_along) as server:
        [dialogue] = write(server, "checks=none", setting, *own)

    assert dialogue.writer.mode == mode
    assert len(server.requests) == (1 if mode == "script" else len(dialogue.turns))
    assert all(("Arr!" in body["messages"][-1]["content"]) == bool(template) for body in server.requests)


def test_the_estimate_covers_the_reading_and_some_rewriting(teas, tmp_path):
    def estimate(*overrides):
        words = [*teas, "llm=openai", "llm.model=absent", "estimate=only", *overrides]
        return generate(*words, num_dialogues=8, run_dir=tmp_path).estimate

    written, read = estimate("checks=none"), estimate()

    assert written.calls == 8
    assert 2 * 8 < read.calls < 3 * 8
    assert written.tokens + 8 * 500 < read.tokens < 8 * 5000
