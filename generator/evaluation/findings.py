"""Which scores are good, what is wrong, and which setting to try."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from generator.evaluation.glossary import describe
from generator.evaluation.limits import LIMITS, NO_BETTER_THAN_POPULARITY, WORN, Advice, Limit
from generator.evaluation.scores import Score, Scorecard
from generator.runs.identity import Identity

WORN_SHARE = 0.3
FEWEST_SUGGESTIONS = 100


@dataclass(frozen=True)
class Finding:
    problem: str
    remedy: str
    kind: str
    """The same for one problem in several jobs."""
    size: float = 0
    """How far past its limit the score is."""


@dataclass(frozen=True)
class Verdict:
    grade: Literal["good", "unsure", "poor"]
    text: str


def find_problems(card: Scorecard, settings: Identity | None, varied: Collection[str]) -> Iterator[Finding]:
    """`settings` is None for dialogues that rectalk did not write. `varied` are a sweep's keys."""

    def remedy(advice: tuple[Advice, ...]) -> str:
        return " ".join(each.text for each in advice if each.applies(settings))

    yield from (Finding(problem, advice, problem) for problem, advice in card.cautions)
    for limit in (limit for limit in LIMITS if limit.score not in card.without_limits):
        score = card.scores.get(limit.score)
        if score and not limit.holds(score.value) and not limit.is_studied(varied):
            doubt = (
                ""
                if _is_surely_past(limit, score)
                else f" With {score.n:,} {score.unit}, it may yet be within the limit."
            )
            size = max(limit.least - score.value, score.value - limit.most)
            yield Finding(
                limit.problem.format(score.value) + doubt, remedy(limit.advice), limit.problem, size
            )
    recall = card.scores.get("usefulness.corpus.recall_at_10")
    if (
        recall
        and recall.n >= FEWEST_SUGGESTIONS
        and recall.baseline is not None
        and recall.value <= recall.baseline
    ):
        problem = "A recommender trained on it does no better than naming its commonest items."
        yield Finding(problem, remedy(NO_BETTER_THAN_POPULARITY), problem)
    for row in card.tables.get("repeated_phrases", [])[:1]:
        if card.scores["dialogues"].value >= 20 and row["corpus"] > WORN_SHARE + row.get("reference", 0):
            problem = f'"{row["phrase"]}" is in {row["corpus"]:.0%} of the dialogues.'
            yield Finding(problem, remedy(WORN), "worn phrase", row["corpus"])


def merge_findings(by_job: Mapping[str, list[Finding]]) -> Iterator[tuple[Finding, str]]:
    """Each kind of problem once, at its worst, with the jobs that have it."""
    kinds: dict[str, list[tuple[Finding, str]]] = defaultdict(list)
    for job, findings in by_job.items():
        for finding in findings:
            kinds[finding.kind].append((finding, job))
    for found in kinds.values():
        worst, job = max(found, key=lambda pair: pair[0].size)
        if len(found) == 1:
            yield worst, f"With {job}." if job else ""
        else:
            where = f"; the figure is that of {job}" if worst.size else ""
            yield worst, f"In {len(found)} of the {len(by_job)} jobs{where}."


def judge(name: str, card: Scorecard, varied: Collection[str]) -> Verdict | None:
    """By the score's limits, or else by its baseline. None with neither, or if a sweep studies it."""
    score = card.scores[name]
    if limits := _limits(name, [card]):
        if any(limit.is_studied(varied) for limit in limits):
            return None
        if not (passed := next((limit for limit in limits if not limit.holds(score.value)), None)):
            return Verdict("good", "good")
        return Verdict("poor", "poor") if _is_surely_past(passed, score) else Verdict("unsure", "doubtful")
    better = describe(name).better
    if score.baseline is None or better is None:
        return Verdict("good", "none") if better == "lower" and score.high == 0 else None
    if score.low <= score.baseline <= score.high:
        return Verdict("good" if better == "baseline" else "unsure", "near baseline")
    is_above = score.value > score.baseline
    if better == "baseline":
        return Verdict("unsure", "above baseline" if is_above else "below baseline")
    return (
        Verdict("good", "beats baseline")
        if is_above == (better == "higher")
        else Verdict("poor", "trails baseline")
    )


def describe_aim(name: str, cards: Collection[Scorecard], varied: Collection[str]) -> str:
    """What counts as good."""
    term, limits = describe(name), _limits(name, cards)
    if not limits:
        return term.direction
    if any(limit.is_studied(varied) for limit in limits):
        return "Not judged, since the sweep is meant to move it"
    least, most = max(limit.least for limit in limits), min(limit.most for limit in limits)
    low, high = (f"{end:.0%}" if term.is_share else f"{end:g}" for end in (least, most))
    if not least:
        return f"Good: {high} or less"
    return f"Good: {low} or more" if most == 1 else f"Good: {low} to {high}"


def _limits(name: str, cards: Collection[Scorecard]) -> list[Limit]:
    holds = any(name not in card.without_limits for card in cards)
    return [limit for limit in LIMITS if holds and limit.score == name]


def _is_surely_past(limit: Limit, score: Score) -> bool:
    is_noisy = score.n < limit.enough and score.value < 2 * limit.most
    return not is_noisy and (score.high < limit.least or score.low > limit.most)
