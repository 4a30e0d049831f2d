"""Items that are indexed on first use."""

import threading

from generator import generate
from generator.retrieval.index import ReviewIndex
from generator.writing.planned_turns import TurnPlanner
from tests.runs.running import at_call, corpus, served_by


def test_calls_go_on_while_a_plan_waits_for_the_index(teas, server, monkeypatch, tmp_path):
    play_out, answered, waits = TurnPlanner.play_out, threading.Event(), []

    def slow_for_the_second(planner, person, seed, before):
        if seed.index == 1:
            waits.append(answered.wait(30))
        return play_out(planner, person, seed, before)

    server.respond = at_call(4, answered.set)
    monkeypatch.setattr(ReviewIndex, "is_whole", False)
    monkeypatch.setattr(TurnPlanner, "play_out", slow_for_the_second)

    generate(*teas, *served_by(server), num_dialogues=2, run_dir=tmp_path)

    assert waits == [True]
    assert len(corpus(tmp_path)) == 2
