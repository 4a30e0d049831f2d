"""Follows a reply through the text that it rewords, to tell which tokens a copy would go on with."""

from collections.abc import Sequence

_LONGEST_MATCH = 4


def continuation(source: Sequence[int], reply: Sequence[int]) -> tuple[Sequence[int], int]:
    """The rest of `source` after the place that the end of `reply` matches, and the length of the match.

    Of equal matches, the one wins that is about as far into the source as the reply is long.
    """
    if not reply:
        return source, 1

    def matched(end: int) -> int:
        pairs = zip(reversed(source[:end]), reversed(reply[-_LONGEST_MATCH:]), strict=False)
        return next((n for n, (a, b) in enumerate(pairs) if a != b), min(end, len(reply), _LONGEST_MATCH))

    ends = [place + 1 for place, token in enumerate(source) if token == reply[-1]]
    best = max(ends, key=lambda end: (matched(end), -abs(end - len(reply))), default=None)
    return ((), 0) if best is None else (source[best:], matched(best))
