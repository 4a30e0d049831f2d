import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import InputError
from generator.llm.budget import Budget, BudgetReached
from generator.llm.journal import Journal
from generator.llm.settings import BudgetSettings
from generator.llm.types import Message, Usage
from tests.fake_server import Completion, FakeServer, Hang, Refusal, in_turn
from tests.llm.asking import ask, ask_all, llm, request, requests


def test_a_token_cap_holds_across_resumes_and_is_nearly_used(tmp_path):
    def run(tokens):
        journal = Journal(tmp_path / "journal.jsonl")
        budget = Budget(BudgetSettings(tokens=tokens), journal.spent)
        with pytest.raises(BudgetReached, match=r"budget\.tokens"):
            ask_all(llm(server), requests(200), concurrency=32, budget=budget, journal=journal)
        return server.tokens

    with FakeServer(in_turn(Completion("Hello.", completion_tokens=40)), latency=0.005) as server:
        first, again, raised = run(1000), run(1000), run(2000)

    assert 880 < first == again <= 1000
    assert 1880 < raised <= 2000


def test_the_jobs_of_a_sweep_share_a_cap_in_dollars():
    budget = Budget(BudgetSettings(usd=1.0))
    with FakeServer() as server:
        priced = llm(server, prices={"prompt": 1000, "completion": 1000})
        ask_all(priced, requests(40), budget=budget)
        with pytest.raises(BudgetReached, match=r"budget\.usd"):
            ask_all(priced, requests(40), budget=budget)

    assert budget.spent.usd == pytest.approx(server.tokens / 1000)
    assert 0.85 < budget.spent.usd <= 1.0


@pytest.mark.parametrize("keys", [{}, {"prices": {"prompt": 1, "completion": 1}, "user": {"prices": {}}}])
def test_a_cap_in_dollars_needs_prices(keys):
    with FakeServer() as server, pytest.raises(InputError, match=r"llm\.prices"):
        ask(llm(server, **keys), budget=Budget(BudgetSettings(usd=1.0)))


@pytest.mark.parametrize(("fault", "lost"), [(Hang(), 1), (Refusal(500), 0)])
def test_a_call_counts_at_its_worst_only_if_it_may_have_been_billed(tmp_path, fault, lost):
    path, budget = tmp_path / "journal.jsonl", Budget(BudgetSettings(tokens=10_000))
    with FakeServer(in_turn(fault, "Hello.")) as server:
        ask(llm(server, timeout=0.5), budget=budget, journal=Journal(path))

    resumed = Journal(path)
    assert resumed.lost.calls == lost
    assert resumed.lost.completion_tokens >= 40 * lost
    assert resumed.usage.tokens == server.tokens
    assert resumed.spent == budget.spent


def test_a_server_that_reports_no_usage_cannot_pass_the_cap():
    long = (Message("user", "word " * 100),)
    with FakeServer(in_turn(Completion("Hello.", with_usage=False))) as server, pytest.raises(BudgetReached):
        ask_all(llm(server), requests(99, messages=long), budget=Budget(BudgetSettings(tokens=3000)))

    assert 0 < server.tokens <= 3000


def test_a_server_that_obeys_no_length_cap_is_reserved_more():
    budget = Budget(BudgetSettings(tokens=4500))
    with (
        FakeServer(in_turn(Completion("Hi.", completion_tokens=1000))) as server,
        pytest.raises(BudgetReached),
    ):
        ask_all(llm(server), requests(9), budget=budget, concurrency=1)

    assert 0 < server.tokens <= 4500


def test_notes_cost_nothing():
    budget = Budget(BudgetSettings(tokens=1, usd=0.01))

    assert ask(llm(kind="notes"), request(note="Hello."), budget=budget).text == "Hello."


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.integers(1, 300),
    st.lists(st.tuples(st.integers(1, 100), st.floats(0, 1), st.integers(0, 5), st.booleans()), max_size=20),
)
def test_no_order_of_calls_or_cancellations_passes_the_cap_or_gives_up_early(cap, calls):
    budget, refused = Budget(BudgetSettings(tokens=cap)), []

    async def call(most, share, steps):
        worst = Usage(1, most)
        try:
            await budget.reserve(worst)
        except BudgetReached:
            refused.append(most)
            return
        try:
            for _ in range(steps):
                await asyncio.sleep(0)
        finally:
            budget.settle(worst, Usage(1, int(most * share)))

    async def run():
        tasks = [(asyncio.create_task(call(*details)), cancel) for *details, cancel in calls]
        for task, cancel in tasks:
            await asyncio.sleep(0)
            if cancel:
                task.cancel()
        ends = await asyncio.wait_for(asyncio.gather(*dict(tasks), return_exceptions=True), 5)
        assert not [end for end in ends if isinstance(end, Exception)]
        if refused:
            assert budget.spent.tokens + max(most for most, *_ in calls) > cap
        elif not any(cancel for *_, cancel in calls):
            await asyncio.wait_for(budget.reserve(Usage(1, cap - budget.spent.tokens)), 5)

    asyncio.run(run())

    assert budget.spent.tokens <= cap


def test_once_a_cap_is_reached_no_smaller_call_starts():
    async def reserve_both():
        budget = Budget(BudgetSettings(tokens=100))
        calls = [budget.reserve(Usage(1, tokens)) for tokens in (200, 10)]
        return await asyncio.gather(*calls, return_exceptions=True)

    assert [type(outcome) for outcome in asyncio.run(reserve_both())] == [BudgetReached] * 2
