"""`report.html`: one page that needs no network, whose size does not grow with the corpus."""

import math
from collections import defaultdict
from pathlib import Path
from typing import Any

import jinja2

from generator.evaluation import charts
from generator.evaluation.glossary import Term, describe, format_number, part_name
from generator.evaluation.results import Comparison
from generator.evaluation.scores import Scorecard
from generator.evaluation.study import summary

PAGE = Path(__file__).parent / "page"
HEADLINES = (
    "coherence.usable",
    "faults.dialogues",
    "tell_apart_auc",
    "words_per_turn.recommender",
    "strategy_distance",
    "truth.stance",
    "usefulness.corpus.recall_at_10",
)
LIVE_HEADLINES = ("success", "violations", "invented_items", "wrong_facts", "errors")
# Each section's heading, note, and the names that its scores start with.
SECTIONS = (
    ("Whole dialogues", "As the LLM judges them.", ("coherence",)),
    ("Faults that the labels show", "Each is a share of the chances to make that fault.", ("faults",)),
    (
        "Realism",
        "At an AUC of 0.5 a classifier cannot tell the corpus from the reference, and at 1 it always can.",
        ("tell_apart", "realism"),
    ),
    (
        "Usefulness",
        "A recommender is trained on each source, and tested on other human dialogues.",
        ("usefulness",),
    ),
    ("Wording", "A language model is tuned on each source, and tested on human replies.", ("wording",)),
    ("Truth", "How often a judge that the checks do not use prefers the label to a wrong one.", ("truth",)),
    ("Consistency", "", ("consistency",)),
    (
        "Shape and variety",
        "",
        ("dialogues", "turns_", "words_", "question_", "endings", "variety", "catalogue"),
    ),
    ("Strategies", "A distance is the share of sentences that would need another label.", ("strateg",)),
    (
        "Personas",
        "How much each trait shows. At a correlation of 0 or an AUC of 0.5, it does not.",
        ("personas",),
    ),
    ("Bias from the checks", "The kept dialogues, beside all that were planned.", ("bias",)),
)


def render_report(title: str, reference: str | None, comparison: Comparison) -> str:
    """The page of `evaluate`."""
    names, label = _score_names(comparison), comparison.design.label
    sections = [
        (heading, note, [n for n in names if n.startswith(starts)]) for heading, note, starts in SECTIONS
    ]
    placed = {name for _, _, own in sections for name in own}
    sections.append(("Other scores", "", [name for name in names if name not in placed]))
    return _render(
        "report.j2",
        title,
        comparison,
        reference=reference,
        headlines=[name for name in HEADLINES if name in names],
        sections=[section for section in sections if section[2]],
        dialogues=[
            each | {"job": label(result.name)} for result in comparison.results for each in result.shown
        ],
    )


def render_scores(title: str, comparison: Comparison) -> str:
    """The page of a simulation or a training. Scores that share a prefix share a section."""
    names = [name for name in _score_names(comparison) if name not in ("users", "conversations")]
    groups: dict[str, list[str]] = defaultdict(list)
    for name in names:
        groups[name.partition(".")[0] if "." in name else ""].append(name)
    headlines = [name for name in LIVE_HEADLINES if name in names] or groups.get("", [])
    # In a simulation's sweep these would crowd out the study, and the tables have them.
    measures = {} if comparison.study else _measures(names)
    return _render(
        "scores.j2", title, comparison, headlines=headlines, groups=groups, measures=measures, curves=_curves
    )


def _measures(names: list[str]) -> dict[str, list[str]]:
    """The scores that can share a chart: those on one scale, whose names differ only in their last part."""
    siblings: dict[str, list[str]] = defaultdict(list)
    for name in names:
        siblings[name.rpartition(".")[0]].append(name)
    return {
        group: own
        for group, own in siblings.items()
        if group and len(own) > 1 and len({(term.better, term.is_share) for term in map(describe, own)}) == 1
    }


def _score_names(comparison: Comparison) -> list[str]:
    return list(dict.fromkeys(name for result in comparison.results for name in result.card.scores))


def _curves(card: Scorecard) -> dict[str, charts.LineChart]:
    """By caption. Curves of one measure share a chart."""
    lines: dict[str, list[charts.Line]] = defaultdict(list)
    baselines = {}
    for caption, curve in card.tables.get("curves", {}).items():
        name, _, measure = caption.rpartition(": ")
        title = f"{measure.capitalize()}, by {curve['unit']}"
        if points := [(x, y) for x, y in zip(curve["x"], curve["y"], strict=True) if math.isfinite(y)]:
            lines[title].append(charts.Line(part_name(name), points))
            baselines[title] = curve["baseline"]
    for title, baseline in baselines.items():
        if baseline is not None:
            end = max(line.points[-1][0] for line in lines[title])
            lines[title].append(charts.Line("baseline", [(0, baseline), (end, baseline)], is_reference=True))
    return {title: charts.line_chart(own) for title, own in lines.items()}


def _render(page: str, title: str, comparison: Comparison, **own: Any) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "number": format_number,
        "term": describe,
        "aim": comparison.aim,
        "part": part_name,
    }
    environment.tests["holds_any"] = lambda scores, names: not scores.keys().isdisjoint(names)
    # The macros see these too.
    environment.globals |= {
        "comparison": comparison,
        "design": comparison.design,
        "results": comparison.results,
        "is_sweep": len(comparison.results) > 1,
        "charts": charts,
        "summary": summary,
        "Term": Term,
        "zip": zip,
    }
    return environment.get_template(page).render(title=title, **own)
