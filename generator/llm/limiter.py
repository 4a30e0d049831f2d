"""Finds a rate limit that nobody stated, and stays just under it."""

import asyncio
import math
import time
from collections import deque

LONGEST_PAUSE = 60.0

_OPENING_RATE = 500.0
_OPENING_DOUBLING = 0.1
_MARGIN = 0.96
_SLOWEST = 0.05
_FUTILE_CUTS = 4
_SHUT_DOOR = 5
"""So many refusals in a row are no accident."""


class RateLimiter:
    def __init__(self) -> None:
        self._pace = Pace()
        self._queue = asyncio.Lock()

    async def acquire(self) -> int:
        """Wait until a call may start, and return its ticket."""
        async with self._queue:
            while (wait := self._pace.wait(time.monotonic())) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            return self._pace.start(time.monotonic())

    def refused(self, ticket: int, retry_after: float | None) -> None:
        """The server turned that call away for coming too soon."""
        self._pace.refuse(ticket, retry_after, time.monotonic())


class Pace:
    """Decides when calls start.

    When a call is refused, those accepted in the second before it show the limit. The pace drops to just
    under that, stays there a while, and then climbs ever faster, in case the limit has risen.
    """

    def __init__(self) -> None:
        # The opening burst is spread over a moment, so that a refusal can stop the rest of it.
        self._base, self._doubling, self._measured = _OPENING_RATE, _OPENING_DOUBLING, False
        self._set_at = self._steady_since = math.inf
        self._next_start = self._paused_until = -math.inf
        self._tickets = self._fresh_from = 0
        self._accepted: deque[tuple[int, float]] = deque()
        self._last_refused = -2
        self._refused_in_a_row = 0
        self._refused_share = 0.0
        self._backoff = 0.015
        self._futile_cuts = 0
        self._futile_at = self._tolerant_until = -math.inf

    def rate(self, now: float) -> float:
        age = max(0.0, now - self._set_at) / self._doubling
        return self._base * 2 ** min(age**3 if self._measured else age, 30.0)

    def wait(self, now: float) -> float:
        return max(self._next_start, self._paused_until) - now

    def start(self, now: float) -> int:
        if not self._tickets:
            self._set_at = self._steady_since = now
        gap = 1 / self.rate(now)
        # Timers fire late, so a little lost time may be made up.
        self._next_start = max(self._next_start, self._paused_until, now - 0.02) + gap
        if self._refused_in_a_row >= _SHUT_DOOR and self._last_refused == self._tickets - 1:
            self._next_start = max(self._next_start, now + 0.1)  # One call tries a shut door, not all.
        self._accepted.append((self._tickets, now))
        while self._accepted[0][1] < now - 2 * self._span():
            self._accepted.popleft()
        self._refused_share *= 0.98
        self._tickets += 1
        return self._tickets - 1

    def refuse(self, ticket: int, retry_after: float | None, now: float) -> None:
        sent_at = self._forget(ticket, now)
        self._refused_share += 0.02
        follows_refusal = ticket == self._last_refused + 1
        self._last_refused = max(self._last_refused, ticket)
        self._refused_in_a_row = self._refused_in_a_row + 1 if follows_refusal else 1
        if self._refused_in_a_row >= _SHUT_DOOR:
            self._futile_cuts, self._tolerant_until = 0, now
        # Calls that left before the last refusal came back say nothing new.
        if ticket >= self._fresh_from:
            self._fresh_from = self._tickets
            self._backoff = min(1.6 * self._backoff, 8.0) if follows_refusal else 0.015
            if follows_refusal:
                self._pause(self._backoff, now)
            elif now >= self._tolerant_until or self._refused_share > 0.35:
                self._cut(ticket, sent_at, retry_after or 0.0, now)
        if retry_after:
            self._pause(min(retry_after, LONGEST_PAUSE), now)

    def _cut(self, ticket: int, sent_at: float, retry_after: float, now: float) -> None:
        span = self._span()
        load = sum(other < ticket and at > sent_at - span for other, at in self._accepted) / span
        steady = sent_at - self._steady_since >= span
        opening = self._doubling == _OPENING_DOUBLING
        futile = self._is_futile(now)
        self._set_at = now
        if futile:
            # Slowing down has not helped, so these refusals are not about pace.
            self._base, self._doubling, self._measured = _OPENING_RATE, _OPENING_DOUBLING, False
            self._tolerant_until = now + 60
        elif opening and not load:
            pass  # The limit was used up before this run began, and shows no rate.
        elif opening and not steady:
            # A burst shows only how much the server takes at once. Try that for a second, then look higher.
            self._base, self._doubling = max(_MARGIN * load, 1.0), 1.0
            self._set_at = now + min(retry_after, LONGEST_PAUSE) + span
        else:
            if not opening and not self._measured and load < 2 * self._base:
                # The burst was right. A second can hold parts of two windows, or a refilled bucket.
                load = min(load, self._base / _MARGIN)
            # Just after a pause, the load says less than the server can take.
            least = _SLOWEST if steady else 0.75 * self._base
            self._base, self._measured = max(_MARGIN * load, least, _SLOWEST), True
            # Each probe of the limit costs a refusal and its pause, so make them rare enough.
            self._doubling = min(max(10.0, 150 / self._base, 50 * retry_after), 300.0)

    def _is_futile(self, now: float) -> bool:
        if not self._measured or self.rate(now) * _MARGIN > self._base:
            self._futile_cuts = 0
        elif now - self._futile_at >= self._span():
            self._futile_cuts, self._futile_at = self._futile_cuts + 1, now
        return self._futile_cuts >= _FUTILE_CUTS

    def _pause(self, seconds: float, now: float) -> None:
        self._paused_until = max(self._paused_until, now + seconds)
        self._set_at = max(self._set_at, self._paused_until)
        if seconds > 0.1 * self._span():
            self._steady_since = self._paused_until

    def _span(self) -> float:
        """The seconds over which load is counted: one, or enough for several calls."""
        return min(max(1.0, 5 / self._base), 60.0) if self._measured else 1.0

    def _forget(self, ticket: int, now: float) -> float:
        for entry in reversed(self._accepted):
            if entry[0] == ticket:
                self._accepted.remove(entry)
                return entry[1]
        return now
