"""The pace, against simulated servers on a simulated clock."""

import heapq
import random
from collections import deque

import pytest

from generator.llm.limiter import LONGEST_PAUSE, Pace


def sliding_window(limit, window=1.0):
    admitted = deque()

    def admits(now):
        while admitted and admitted[0] <= now - window:
            admitted.popleft()
        if len(admitted) >= (limit(now) if callable(limit) else limit):
            return False
        admitted.append(now)
        return True

    return admits


def fixed_window(limit, window=1.0):
    counts = {}

    def admits(now):
        period = int((now + 0.37) / window)
        counts[period] = counts.get(period, 0) + 1
        return counts[period] <= limit

    return admits


def token_bucket(rate, burst):
    tokens, last = burst, 0.0

    def admits(now):
        nonlocal tokens, last
        tokens, last = min(burst, tokens + (now - last) * rate), now
        if tokens < 1:
            return False
        tokens -= 1
        return True

    return admits


def at_random(share):
    rng = random.Random(0)
    return lambda now: rng.random() >= share


def simulate(admits, seconds, *, workers=64, latency=0.1, round_trip=0.02, retry_after=None):
    """Return when each served call started, and how many were refused."""
    pace, now, served, refused = Pace(), 0.0, [], 0
    free, refusals = [0.0] * workers, []
    while now < seconds:
        start = max(now + pace.wait(now), now, free[0])
        if refusals and refusals[0][0] <= start:
            now, ticket = heapq.heappop(refusals)
            pace.refuse(ticket, retry_after, now)
            continue
        now = start
        ticket = pace.start(now)
        if admits(now):
            served.append(now)
            heapq.heapreplace(free, now + latency)
        else:
            refused += 1
            heapq.heappush(refusals, (now + round_trip, ticket))
            heapq.heapreplace(free, now + round_trip + 0.2)
    return served, refused


SERVERS = {
    "sliding window": (lambda: sliding_window(50), 50, 30),
    "fixed window": (lambda: fixed_window(50), 50, 30),
    "token bucket": (lambda: token_bucket(50, 50), 50, 30),
    "small bucket": (lambda: token_bucket(50, 5), 50, 60),
    "deep bucket": (lambda: token_bucket(50, 1000), 50, 60),
    "fast": (lambda: sliding_window(300), 300, 30),
    "slow": (lambda: sliding_window(5), 5, 300),
    "a minute's window": (lambda: sliding_window(600, 60), 10, 600),
    "a fixed minute": (lambda: fixed_window(600, 60), 10, 600),
    "a minute's bucket": (lambda: token_bucket(1, 60), 1, 3600),
}


@pytest.mark.parametrize("retry_after", [None, 1.0])
@pytest.mark.parametrize("round_trip", [0.001, 0.05])
@pytest.mark.parametrize("kind", SERVERS)
def test_an_unstated_limit_is_mostly_used_and_seldom_hit(kind, round_trip, retry_after):
    make, limit, seconds = SERVERS[kind]

    served, refused = simulate(make(), seconds, round_trip=round_trip, retry_after=retry_after)

    assert len(served) >= 0.85 * limit * seconds
    assert refused <= 0.15 * len(served)


@pytest.mark.parametrize(("before", "after"), [(50, 200), (200, 50)])
def test_the_pace_follows_a_limit_that_changes(before, after):
    served, refused = simulate(sliding_window(lambda now: before if now < 20 else after), 80)

    assert sum(at >= 40 for at in served) >= 0.85 * after * 40
    assert refused <= 0.15 * len(served)


@pytest.mark.parametrize("share", [0.01, 0.1])
def test_refusals_that_have_nothing_to_do_with_pace_do_not_strangle_the_run(share):
    unhindered, _ = simulate(at_random(0), 200, workers=16)

    served, _ = simulate(at_random(share), 200, workers=16)

    assert len(served) >= 0.6 * len(unhindered)


def test_a_server_with_no_limit_is_not_held_back():
    served, _ = simulate(lambda now: True, 5, workers=512)

    assert len(served) >= 0.95 * 512 / 0.1 * 5


@pytest.mark.parametrize(("asked", "paused"), [(3, 3), (86_400, LONGEST_PAUSE)])
def test_retry_after_pauses_everyone_up_to_a_cap(asked, paused):
    pace = Pace()

    pace.refuse(pace.start(0.0), asked, 0.0)

    assert pace.wait(0.0) == paused
