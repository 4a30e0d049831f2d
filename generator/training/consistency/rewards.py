"""Turns wordings into KTO's good and bad lines, by the three scores that `evaluate` gives."""

from collections.abc import Sequence

from generator.errors import RunError
from generator.evaluation.consistency import last_line_scores, read_speaker
from generator.evaluation.judge import Judge
from generator.progress import Progress
from generator.training.consistency.attempts import Attempt
from generator.training.consistency.settings import RewardWeights

# How far a line's reward may fall short of its own note's. The judge misreads some notes too.
TOLERANCE = 0.2


def consistency_scores(attempt: Attempt, text: str, judge: Judge) -> dict[str, float]:
    return last_line_scores(read_speaker([*attempt.earlier, text], attempt.persona, attempt.titles, judge))


def is_good(attempt: Attempt, weights: RewardWeights, judge: Judge) -> bool:
    """The recommender has no persona, so its lines go by the checks alone."""
    if not attempt.is_worthy or attempt.role != "user":
        return attempt.is_worthy
    line, note = (consistency_scores(attempt, text, judge) for text in (attempt.text, attempt.note))
    shortfall = sum(weight * (note[name] - line[name]) for name, weight in weights)
    return bool(shortfall <= TOLERANCE * sum(weight for _, weight in weights))


def label(
    attempts: Sequence[Attempt], most: int, weights: RewardWeights, judge: Judge, progress: Progress
) -> list[tuple[Attempt, bool]]:
    """Up to half of `most` of each kind, taking the earlier attempts first."""
    kinds: dict[bool, list[Attempt]] = {True: [], False: []}
    progress.stage("Scoring the lines", len(attempts))
    for attempt in attempts:
        if min(map(len, kinds.values())) < most // 2:
            kinds[is_good(attempt, weights, judge)].append(attempt)
        progress.advance()
    if not all(kinds.values()):
        raise RunError(
            f"KTO needs good and bad lines, and there are {len(kinds[True])} and {len(kinds[False])}.",
            "Raise rollouts, or give a larger corpus.",
        )
    return [(attempt, good) for good, own in kinds.items() for attempt in own[: most // 2]]
