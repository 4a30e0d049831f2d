import itertools
import json
import shutil
from dataclasses import asdict, replace

import pytest

from generator import generate
from generator.errors import ModelError
from generator.llm.batch import batcher
from generator.llm.budget import Budget, BudgetReached
from generator.llm.journal import Journal
from generator.llm.settings import BudgetSettings
from generator.llm.types import Message, Reply, Usage
from generator.runs.manifest import Manifest
from generator.runs.spending import missing_from
from tests.fake_server import Completion, Drop, FakeServer, Refusal, in_turn, play_along
from tests.llm.asking import ask, ask_all, llm, request
from tests.llm.batch_server import BatchServer

PRICES = {"prompt": 2, "completion": 2}
NUMBERS = [request(n, messages=(Message("user", str(n)),)) for n in range(12)]
ECHOES = [Reply(str(n)) for n in range(12)]


def echo(body):
    return body["messages"][-1]["content"]


def once_at(step, answer):
    left = [answer]
    return lambda now: left.pop() if now == step and left else None


def visit(server, path, batch=NUMBERS, **keys):
    """Run until a new batch has been submitted, and leave. Return the replies if none was needed."""
    seen = len(server.sizes)
    server.interrupt = lambda step: step == "poll" and len(server.sizes) > seen and Refusal(401, "Gone.")
    try:
        return ask_all(llm(server, **keys), batch, journal=Journal(path))[0]
    except ModelError as error:
        if "Gone." not in error.cause:
            raise
    finally:
        server.interrupt = lambda step: None
    return None


def visit_until_done(server, path):
    return next(filter(None, (visit(server, path) for _ in range(8))))


def caps(bodies):
    return [body["max_tokens"] for body in bodies]


def test_waiting_calls_share_one_batch_at_half_price_whatever_the_concurrency():
    with BatchServer(echo) as server:
        replies, gateway = ask_all(llm(server, prices=PRICES), NUMBERS, concurrency=2)

    assert replies == ECHOES
    assert (server.sizes, server.requests) == ([12], [])
    assert gateway.usage.usd == pytest.approx(server.tokens / 1e6)


@pytest.mark.parametrize("kind", [FakeServer, BatchServer])
def test_cached_prompt_tokens_cost_their_own_price(kind):
    with kind(in_turn(Completion("Hi", cached_tokens=3))) as server:
        _, gateway = ask_all(llm(server, prices={**PRICES, "cached": 0.5}), [request()])

    full = (2 * (server.tokens - 3) + 0.5 * 3) / 1e6
    assert gateway.usage.usd == pytest.approx(full / 2 if kind is BatchServer else full)


@pytest.mark.parametrize(("limit", "value"), [("MOST_BATCHED", 5), ("MOST_BYTES", 1200)])
def test_a_round_is_split_at_the_limits(monkeypatch, limit, value):
    monkeypatch.setattr(batcher, limit, value)
    with BatchServer(echo) as server:
        assert ask_all(llm(server), NUMBERS)[0] == ECHOES

    assert sorted(server.sizes) == [2, 5, 5]


def test_expired_and_failed_requests_go_into_the_next_round():
    calls = itertools.count()
    server = BatchServer(
        lambda body: Refusal(500) if next(calls) < 2 else echo(body),
        end=lambda number, lines: "completed" if number else "expired",
    )
    with server:
        assert ask_all(llm(server), NUMBERS)[0] == ECHOES

    assert (server.sizes, len(server.billed)) == ([12, 8], 12)


@pytest.mark.parametrize("leaves", [False, True])
@pytest.mark.parametrize(("status", "sizes"), [(400, [60]), (500, [60, 25, 25, 25])])
def test_requests_that_always_fail_cost_only_themselves(tmp_path, status, sizes, leaves):
    batch = [request(n, messages=(Message("user", str(n)),)) for n in range(60)]
    with BatchServer(lambda body: Refusal(status) if int(echo(body)) < 25 else echo(body)) as server:
        for _ in sizes if leaves else ():
            visit(server, tmp_path / "journal", batch)
            visit(server, tmp_path / "journal", [])
        replies, _ = ask_all(llm(server), batch, journal=Journal(tmp_path / "journal"))

    assert replies == [Reply("", "failed")] * 25 + [Reply(str(n)) for n in range(25, 60)]
    assert server.sizes == sizes


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        (Refusal(400, "No top_k here."), "top_k"),
        (Refusal(500), "Check the server"),
        (Refusal(429, code="insufficient_quota"), "no credit"),
        (Completion("", "length"), "tokens on reasoning"),
    ],
)
def test_what_stopped_a_run_does_not_stop_it_once_it_is_put_right(tmp_path, fault, named):
    with BatchServer(in_turn(fault)) as server:
        with pytest.raises(ModelError, match=named):
            visit_until_done(server, tmp_path / "journal")
        server.respond = echo

        assert visit_until_done(server, tmp_path / "journal") == ECHOES


def test_rounds_shrink_to_the_queue_that_the_account_allows_and_grow_as_it_empties():
    full = {"code": "token_limit_exceeded", "message": "Enqueued token limit reached."}
    with BatchServer(echo, end=lambda number, lines: full if number in (0, 1, 3) else "completed") as server:
        assert ask_all(llm(server), NUMBERS)[0] == ECHOES

    assert server.sizes == [12, 6, 3, 6, 3, 6]


@pytest.mark.parametrize(
    ("end", "named"),
    [({"message": "No batches for this model."}, "for this model"), ("cancelled", "cancelled")],
)
def test_batches_that_bring_nothing_stop_the_run_with_their_cause(end, named):
    with BatchServer(end=lambda number, lines: end) as server, pytest.raises(ModelError, match=named):
        ask(llm(server))

    assert len(server.sizes) <= 3


def test_a_server_without_batches_is_named_and_not_called_at_full_price():
    with FakeServer() as server, pytest.raises(ModelError, match="no batch API"):
        ask(llm(server, batch=True))

    assert server.requests == []


@pytest.mark.parametrize("step", ["upload", "create", "created", "poll"])
def test_a_lost_answer_submits_nothing_twice(step):
    with BatchServer(echo) as server:
        server.interrupt = once_at(step, Drop())
        assert ask_all(llm(server), NUMBERS)[0] == ECHOES

    assert server.sizes == [12]


@pytest.mark.parametrize(
    ("step", "batch"),
    [("upload", True), ("create", True), ("created", True), ("poll", True), ("poll", False)],
)
def test_a_run_that_stops_at_any_step_pays_once_and_counts_just_that(tmp_path, step, batch):
    with BatchServer(echo) as server:
        server.interrupt = once_at(step, Refusal(401))
        with pytest.raises(ModelError):
            ask_all(llm(server, prices=PRICES), NUMBERS, journal=Journal(tmp_path / "journal"))
        journal = Journal(tmp_path / "journal")
        budget = Budget(BudgetSettings(tokens=1500), journal.spent)
        replies, _ = ask_all(llm(server, batch=batch, prices=PRICES), NUMBERS, journal=journal, budget=budget)

    assert replies == ECHOES
    assert (server.sizes, server.requests) == ([12], [])
    assert budget.spent.tokens == Journal(tmp_path / "journal").spent.tokens == server.tokens
    assert journal.usage.usd == pytest.approx(server.tokens / 1e6)


@pytest.mark.parametrize("side", ["user", "judge", "reader"])
def test_the_batch_of_one_side_is_collected_without_its_key(tmp_path, side):
    batch = [replace(each, speaker=side) for each in NUMBERS]
    with BatchServer(echo) as server:
        settings = llm(server, batch=False, **{side: {"batch": True}})
        server.interrupt = once_at("poll", Refusal(401))
        with pytest.raises(ModelError):
            ask_all(settings, batch, journal=Journal(tmp_path / "journal"))
        replies, _ = ask_all(llm(server, batch=False), batch, journal=Journal(tmp_path / "journal"))

    assert replies == ECHOES
    assert (server.sizes, server.requests) == ([12], [])


@pytest.mark.parametrize("batch", [True, False])
def test_a_round_that_went_on_reasoning_is_paid_for_once(tmp_path, batch):
    with BatchServer(
        lambda body: echo(body) if body["max_tokens"] > 40 else Completion("", "length")
    ) as server:
        visit(server, tmp_path / "journal")
        visit(server, tmp_path / "journal", [])
        replies, _ = ask_all(llm(server, batch=batch), NUMBERS, journal=Journal(tmp_path / "journal"))

    assert replies == ECHOES
    assert caps(server.billed + server.requests) == [40] * 12 + [1064] * 12


def test_an_unseen_thinker_gets_room_though_the_user_leaves_in_every_round(tmp_path):
    def respond(body):
        return f"Hm.</think>{echo(body)}" if body["max_tokens"] > 2000 else Completion("Hm", "length")

    with BatchServer(respond) as server:
        assert visit_until_done(server, tmp_path / "journal") == ECHOES

    assert caps(server.billed) == [40] * 12 + [1064] + [4136] * 12


@pytest.mark.parametrize("thought", ["", "Hm"])
def test_a_context_too_short_for_reasoning_is_named_though_the_user_leaves(tmp_path, thought):
    def respond(body):
        if body["max_tokens"] > 4000:
            return Refusal(400, "The context holds 4096 tokens.")
        return echo(body) if body["max_tokens"] > 2000 else Completion(thought, "length")

    with BatchServer(respond) as server:
        with pytest.raises(ModelError, match=r"(?s)4096 tokens.*llm\.reasoning_tokens"):
            visit_until_done(server, tmp_path / "journal")
        assert len(server.sizes) == 3
        visit(server, tmp_path / "journal", reasoning_tokens=3000)

        assert visit(server, tmp_path / "journal", reasoning_tokens=3000) == ECHOES


def test_a_manifest_from_before_a_batch_expired_is_not_taken_for_a_deleted_journal(tmp_path):
    with BatchServer(echo, end=lambda number, lines: "expired") as server:
        visit(server, tmp_path / "journal")
        lost = Journal(tmp_path / "journal").lost
        stale = Manifest.model_construct(usage=asdict(Usage()), unanswered=asdict(lost))
        visit(server, tmp_path / "journal", [])

    assert missing_from(Journal(tmp_path / "journal"), stale) == (Usage(), Usage())
    assert missing_from(Journal(tmp_path / "deleted"), stale) == (Usage(), lost)


def test_a_user_who_leaves_in_every_round_keeps_what_was_learnt_of_the_model(tmp_path):
    def respond(body):
        if name := next((name for name in ("max_tokens", "temperature") if name in body), None):
            return Refusal(400, f"Unsupported parameter: {name}.")
        return echo(body) if body["max_completion_tokens"] > 500 else Completion("", "length")

    with BatchServer(respond) as server:
        assert visit_until_done(server, tmp_path / "journal") == ECHOES

    assert server.sizes == [12] * 4


def test_no_batch_could_pass_the_budget():
    budget = Budget(BudgetSettings(tokens=400))
    with BatchServer(in_turn(Completion("Hi", completion_tokens=40))) as server, pytest.raises(BudgetReached):
        ask_all(llm(server), NUMBERS, budget=budget)

    assert 250 < budget.spent.tokens == server.tokens <= 400


def test_a_run_killed_twice_ends_with_every_dialogue_and_pays_for_nothing_twice(teas, tmp_path):
    folder, left, calls = tmp_path / "run", tmp_path / "left", itertools.count()
    server = BatchServer(
        lambda body: Refusal(500) if next(calls) % 7 == 3 else play_along(body),
        end=lambda number, lines: "expired" if number == 0 else "completed",
    )

    def run(**more):
        options = {"llm": {**server.settings, "prices": PRICES}, "budget": {"usd": 0.1}, "concurrency": 1}
        return generate(
            *teas, "checks=none", "writer=script", num_dialogues=12, run_dir=folder, **options, **more
        )

    def kill_at(step, batches):
        def interrupt(now):
            if now == step and len(server.sizes) >= batches:
                # The folder as it stands now is what a killed process leaves.
                shutil.copytree(folder, left)
                return Refusal(401)
            return None

        server.interrupt = interrupt
        with pytest.raises(ModelError):
            run()
        shutil.rmtree(folder)
        left.rename(folder)
        server.interrupt = lambda step: None

    with server:
        expected = run(estimate="only").estimate
        kill_at("poll", batches=1)
        kill_at("created", batches=2)
        done = run()

    assert done.kept == 12
    assert max(server.sizes) > 4
    assert len({json.dumps(body) for body in server.billed}) == len(server.billed) == done.calls
    assert done.usd == pytest.approx(server.tokens / 1e6)
    assert expected.usd == pytest.approx(expected.tokens / 1e6, rel=0.01)
    assert json.loads((folder / "manifest.json").read_text())["unanswered"]["calls"] == 0


def test_the_estimate_counts_the_discount_for_a_long_shared_prompt(teas, tmp_path):
    (tmp_path / "open_system.j2").write_text("Be brief. " * 1000)
    options = {"num_dialogues": 1, "templates": tmp_path, "run_dir": tmp_path / "run", "estimate": "only"}

    with FakeServer() as server:
        settings = {**server.settings, "prices": {**PRICES, "cached": 0}}
        expected = generate(*teas, "writer=turns", "brief=open", llm=settings, **options).estimate

    assert 0 < expected.usd < 0.5 * 2 * expected.tokens / 1e6
