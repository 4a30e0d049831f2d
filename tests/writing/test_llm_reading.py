"""`reader=llm`, against a server that words one known plan and plays its reader."""

import json
import re

import pytest

from generator import RectalkError, generate
from tests.fake_server import FakeServer

STANCES = {"positive": "like", "negative": "dislike", "neutral": "neutral"}
OPERATORS = {"has": "=", "lacks": "!=", "<=": "<=", ">=": ">="}


@pytest.fixture
def plan(planned):
    return planned(1)[0]


def true_reading(turn):
    tags = [f"{STANCES[item.stance]}: {item.title}" for item in turn.items]
    tags += [f"{STANCES[each.stance]}: {each.attribute}={each.value}" for each in turn.preferences]
    for each in turn.constraints:
        tags.append(f"need: {each.attribute}{OPERATORS[each.op]}{json.loads(each.value)}")
    return {"act": turn.act, "tags": tags}


def play(plan, misread=lambda turn, reading: reading):
    """Starts a turn with "Well,", or with "Okay," when writing it again. Only the first is misread."""
    notes = [turn.note for turn in plan.turns]
    written = set()

    def respond(body):
        shown = body["messages"][-1]["content"]
        if "response_format" not in body:
            note = shown.partition("\n")[2]
            opener = "Okay" if note in written else "Well"
            written.add(note)
            return f"{opener}, {note}"
        readings = []
        for number, opener, note in re.findall(r"^(\d+) [PR]: (\w+), (.*)", shown, re.MULTILINE):
            turn = plan.turns[notes.index(note)]
            reading = true_reading(turn)
            readings.append({"n": int(number), **(misread(turn, reading) if opener == "Well" else reading)})
        return json.dumps({"turns": readings})

    return respond


@pytest.fixture
def write(teas, tmp_path):
    def write(respond, *overrides):
        with FakeServer(respond, models=("big", "small")) as server:
            words = [*teas, *server.overrides, "writer=turns", "brief=note", *overrides]
            [dialogue] = generate(*words, num_dialogues=1, run_dir=tmp_path).dialogues()
        return dialogue, [body for body in server.requests if "response_format" in body]

    return write


def test_on_a_server_its_own_model_reads_the_whole_once_and_sees_no_label(plan, write):
    dialogue, [reading] = write(play(plan), "llm.reader.model=small")

    assert [turn.text for turn in dialogue.turns] == [f"Well, {turn.note}" for turn in plan.turns]
    assert reading["model"] == "small"
    rows = [row for row in reading["messages"][-1]["content"].splitlines() if row[:1].isdigit()]
    assert [row.partition(": ")[2] for row in rows] == [turn.text for turn in dialogue.turns]


def flipped(reading):
    swap = {"like": "dislike", "dislike": "like"}
    return {
        **reading,
        "tags": [re.sub(r"^\w+", lambda m: swap.get(m[0], m[0]), tag) for tag in reading["tags"]],
    }


def adding(tag):
    return lambda reading: {**reading, "tags": [*reading["tags"], tag]}


def has_stance(turn):
    return any(item.stance != "neutral" for item in turn.items)


def is_request(turn):
    return turn.act == "request"


@pytest.mark.parametrize(
    ("check", "chosen", "change"),
    [
        ("act", is_request, lambda reading: {**reading, "act": "leave"}),
        ("stance", has_stance, flipped),
        ("preference", is_request, adding("dislike: other=paper bags")),
        ("facts", lambda turn: turn.act == "recommend", adding("unbacked: won a prize")),
    ],
)
def test_only_the_turn_that_the_reading_contradicts_is_written_and_read_again(
    plan, write, check, chosen, change
):
    target = next(filter(chosen, plan.turns))

    dialogue, readings = write(play(plan, lambda turn, own: change(own) if turn == target else own))

    [mended] = [turn for turn in dialogue.turns if turn.failed]
    assert (mended.text, mended.failed[0].check) == (f"Okay, {target.note}", check)
    assert len(re.findall(r"^\d+ [PR]:", readings[1]["messages"][-1]["content"], re.MULTILINE)) == 1


def test_a_guess_and_other_strategies_refuse_nothing(plan, write):
    def misread(turn, reading):
        return {"act": "leave", "tags": [*reading["tags"], "unsure", "uses: transparency"]}

    dialogue, _ = write(play(plan, misread))

    assert not any(turn.failed for turn in dialogue.turns)


def test_an_unreadable_reading_keeps_no_dialogue(plan, write, tmp_path):
    writer = play(plan)

    with pytest.raises(RectalkError):
        write(lambda body: "Looks fine." if "response_format" in body else writer(body))

    assert not (tmp_path / "dialogues.jsonl").read_text()
    assert json.loads((tmp_path / "rejected.jsonl").read_text().splitlines()[0])["reason"] == "unreadable"


def test_checks_none_turns_the_reader_off(plan, write):
    assert write(play(plan), "checks=none", "reader=llm")[1] == []


def test_the_notes_have_no_model_to_read_them(teas):
    with pytest.raises(RectalkError, match="reader=llm needs a model"):
        generate(*teas, "llm=notes", "reader=llm")


@pytest.mark.parametrize(("others", "calls"), [({}, 1), ({"tag": ["wrong: the price"]}, 2)])
def test_tags_may_be_left_out_but_not_misnamed(plan, write, others, calls):
    honest, replies = play(plan), []

    def respond(body):
        if "response_format" not in body:
            return honest(body)
        turns = json.loads(honest(body))["turns"]
        if not replies:
            turns[-1] = {"n": turns[-1]["n"], "act": turns[-1]["act"], **others}
        replies.append(turns)
        return json.dumps({"turns": turns})

    assert len(write(respond)[1]) == calls
