import resource
import signal
from contextlib import contextmanager

import pytest

from generator.errors import RunError
from generator.llm.journal import Journal
from generator.llm.types import Message, Reply, Usage
from tests.fake_server import Completion, FakeServer, in_turn
from tests.llm.asking import ask, ask_all, llm, request, requests


@pytest.fixture
def server():
    with FakeServer() as server:
        yield server


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run" / "journal.jsonl"


@contextmanager
def disk_full_at(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_resumed_run_pays_only_for_what_is_new(server, path):
    first, _ = ask_all(llm(server), requests(5), journal=Journal(path))

    second, gateway = ask_all(llm(server), requests(8), journal=(journal := Journal(path)))

    assert second[:5] == first
    assert (len(server.requests), gateway.usage.calls) == (8, 3)
    assert journal.usage == Journal(path).usage == Journal(path).spent
    assert (journal.usage.calls, journal.usage.tokens) == (8, server.tokens)


def test_a_faulty_reply_comes_back_as_it_was(server, path):
    server.respond = in_turn(Completion("Half\u2028a 😀", "length"), "Whole.")

    replies = [ask(llm(server), journal=Journal(path)) for _ in range(2)]

    assert replies == [Reply("Half\u2028a 😀", "cut_off")] * 2


@pytest.mark.parametrize(
    "change",
    [{"unit": "1"}, {"purpose": "other"}, {"max_tokens": 41}, {"messages": (Message("user", "Ho"),)}],
)
def test_a_changed_request_is_not_answered_from_the_journal(server, path, change):
    ask(llm(server), journal=Journal(path))

    assert Journal(path).recall(request()) is not None
    assert Journal(path).recall(request(**change)) is None


def test_finished_units_are_counted_but_not_held(server, path):
    ask_all(llm(server), requests(3), journal=Journal(path))

    journal = Journal(path, finished=lambda unit: unit != "1")

    assert [journal.recall(each) is not None for each in requests(3)] == [False, True, False]
    assert journal.usage.calls == 3


def test_a_file_torn_at_any_byte_keeps_every_whole_reply_and_can_grow(server, path):
    replies, _ = ask_all(llm(server), requests(2), journal=Journal(path), one_by_one=True)
    whole = path.read_bytes()

    for size in range(len(whole) + 1):
        path.write_bytes(whole[:size])
        with Journal(path) as journal:
            journal.end(journal.begin(Usage()), Usage(), request("new"), Reply("New."))
        reopened = Journal(path)

        lines = whole[:size].count(b"\n")
        kept = max(lines - 1, 0) // 2
        assert [reopened.recall(each) for each in requests(2)] == [*replies[:kept], *[None] * (2 - kept)]
        assert reopened.recall(request("new")) == Reply("New.")
        assert reopened.lost.calls == (lines in (2, 4))


def test_a_full_disk_stops_the_run_and_loses_no_saved_reply(server, path):
    with disk_full_at(1000), pytest.raises(RunError, match=r"journal\.jsonl"):
        ask_all(llm(server), requests(20), journal=Journal(path), concurrency=1)
    assert 0 < len(server.requests) < 20

    ask_all(llm(server), requests(20), journal=Journal(path))

    assert len(server.requests) <= 21
    assert Journal(path).spent.calls == len(server.requests)


@pytest.mark.parametrize(
    ("content", "cause"), [('{"journal": 2}\n', "version"), ('{"journal": 1}\nnonsense\n', "Line 2")]
)
def test_a_journal_that_cannot_be_trusted_is_refused_and_left_alone(tmp_path, content, cause):
    path = tmp_path / "journal.jsonl"
    path.write_text(content)

    with pytest.raises(RunError, match=cause):
        Journal(path)

    assert path.read_text() == content
