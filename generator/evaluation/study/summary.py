"""A study in plain sentences, and as `metrics.json` holds it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from generator.evaluation.contrasts import Contrast
from generator.evaluation.study.design import Factor
from generator.evaluation.study.effects import Effect, Interaction, Study
from generator.evaluation.study.outcomes import SOURCES, Source


@dataclass(frozen=True)
class Statement:
    """What one change of one setting did."""

    main: str
    """To the main outcome, whether or not that is sure."""
    others: str
    source: str
    is_sure: bool

    def __str__(self) -> str:
        return " ".join(filter(None, [self.main, self.others, self.source]))


def statements(study: Study) -> Iterator[Statement]:
    """A number goes from its lowest level to its highest. A middle level is named only where it adds news."""
    for factor in study.factors:
        by_change: dict[tuple[int, int], list[Effect]] = defaultdict(list)
        for effect in study.effects:
            if effect.factor == factor:
                by_change[effect.start, effect.end].append(effect)
        last = max(by_change, default=(0, 0))
        told = {each.outcome for each in by_change.get(last, ()) if each.contrast.is_sure}
        for change, effects in sorted(by_change.items()):
            has_news = any(each.contrast.is_sure and each.outcome not in told for each in effects)
            if change == last or has_news or not factor.is_numeric:
                yield _statement(effects)


def interaction_sentences(study: Study) -> list[str]:
    if not study.interactions:
        return []
    sure = [_interaction_sentence(each) for each in study.interactions if each.contrast.is_sure]
    return sure or ["No setting's effect surely depends on another's level."]


def summarise(study: Study) -> list[str]:
    return [*map(str, statements(study)), *interaction_sentences(study)]


def describe_change(factor: Factor, start: int, end: int) -> str:
    return f"{factor.name} from {factor.labels[start]} to {factor.labels[end]}"


def study_metrics(study: Study | None) -> dict[str, Any]:
    """Each list is a table."""
    if study is None:
        return {}
    levels = [
        {"setting": each.factor.key, "level": each.factor.levels[at], "outcome": each.outcome.key}
        | _figures(score.value, score.low, score.high, score.n)
        for each in study.means
        for at, score in each.scores.items()
    ]
    effects = [
        {
            "setting": each.factor.key,
            "from": each.factor.levels[each.start],
            "to": each.factor.levels[each.end],
        }
        | {"outcome": each.outcome.key, **_contrast(each.contrast), "source": each.source}
        for each in study.effects
    ]
    interactions = [
        {
            "settings": [factor.key for factor in each.factors],
            "from": [factor.levels[0] for factor in each.factors],
            "to": [factor.levels[end] for factor, end in zip(each.factors, each.ends, strict=True)],
            "outcome": each.outcome.key,
            **_contrast(each.contrast),
        }
        for each in study.interactions
    ]
    about = {"summary": summarise(study), "people": study.people, "tests": study.tests}
    return {"study": about | {"levels": levels, "effects": effects, "interactions": interactions}}


def _statement(effects: list[Effect]) -> Statement:
    def figure(effect: Effect) -> str:
        return f"{effect.outcome.name} {effect.contrast.describe(effect.outcome.is_share)}"

    first, sure = effects[0], [each for each in effects if each.contrast.is_sure]
    change = f"Changing {describe_change(first.factor, first.start, first.end)}"
    if all(each.contrast.identical for each in effects):
        return Statement(f"{change} moved no outcome for anyone.", "", "", False)
    doubt = "" if first.contrast.is_sure else ", which may be chance"
    rest = "; ".join(figure(each) for each in sure if each is not first)
    others = f"{'Also' if first.contrast.is_sure else 'Sure effects'}: {rest}." if rest else ""
    by_source: dict[Source, list[str]] = defaultdict(list)
    for each in sure:
        by_source[each.source].append(each.outcome.name)
    sources = [
        f"{'This' if len(by_source) == 1 else 'The effect on ' + ' and '.join(names)} {SOURCES[source]}."
        for source, names in by_source.items()
    ]
    return Statement(
        f"{change}: {figure(first)}{doubt}.",
        others or "No other effect is sure.",
        " ".join(sources),
        bool(sure),
    )


def _interaction_sentence(each: Interaction) -> str:
    first, second = each.factors
    return (
        f"The effect of {describe_change(first, 0, each.ends[0])} on {each.outcome.name} depends on "
        f"{second.name}: it differs by {each.contrast.describe(each.outcome.is_share)} "
        f"between {second.labels[0]} and {second.labels[each.ends[1]]}."
    )


def _contrast(contrast: Contrast) -> dict[str, Any]:
    figures = _figures(contrast.value, contrast.low, contrast.high, contrast.n)
    return figures | {"p": float(f"{contrast.p:.3g}"), "sure": contrast.is_sure}


def _figures(value: float, low: float, high: float, n: int) -> dict[str, Any]:
    return {"value": round(value, 4), "low": round(low, 4), "high": round(high, 4), "n": n}
