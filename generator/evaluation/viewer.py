"""A dialogue as the report's viewer shows it."""

from collections.abc import Iterable, Sequence
from typing import Any

from generator.catalog.constraints import Constraint
from generator.catalog.types import Catalog
from generator.corpora.types import Conversation
from generator.evaluation.plan_faults import find_plan_faults
from generator.evaluation.scores import Scorecard
from generator.records import Dialogue, StoredConstraint, ToolCall, Turn

# A search result runs to kilobytes, and the page holds hundreds of them.
MOST_RESULT_CHARACTERS = 400


def for_viewer(
    talks: Sequence[Conversation], catalog: Catalog | None, card: Scorecard
) -> list[dict[str, Any]]:
    """`talks` are the first of the sample, as are those that the LLM graded."""
    shown = [_dialogue(talk, catalog) for talk in talks]
    for dialogue, grade in zip(shown, card.tables.get("grades", []), strict=False):
        for fault in grade["faults"] or ():
            dialogue["turns"][fault["turn"]]["faults"].append(f"A {fault['grade']} fault: {fault['why']}")
        if grade["faults"] == []:
            dialogue["about"].append("The judge found no fault.")
    return shown


def _dialogue(talk: Conversation, catalog: Catalog | None) -> dict[str, Any]:
    record = talk.record
    turns: list[dict[str, Any]] = [
        {"role": turn.role, "text": turn.text_with_shown, "labels": list(turn.strategies), "faults": []}
        | {"about": [], "evidence": [], "calls": []}
        for turn in talk.turns
    ]
    if record is None:
        return {"title": talk.id, "about": [], "ending": None, "turns": turns}
    for shown, turn in zip(turns, record.turns, strict=True):
        shown |= _labels(turn)
    for fault in find_plan_faults(record, catalog):
        turns[fault.turn]["faults"].append(fault.fault)
    return {
        "title": f"{record.index}: {record.subtopic.name}" if record.subtopic else str(record.index),
        "about": _about(record),
        "ending": record.outcome.status,
        "turns": turns,
    }


def _about(record: Dialogue) -> list[str]:
    persona, need = record.persona, record.need
    lines = []
    if record.source:
        lines.append(f"Log {record.source.id}. Its labels were inferred from the text, so some may be wrong.")
    if persona:
        lines.append(
            f"{persona.description} Likes {', '.join(persona.likes) or 'nothing in particular'}. "
            f"Dislikes {', '.join(persona.dislikes) or 'nothing in particular'}."
        )
    if need and need.constraints:
        limits = (f"{Constraint.from_stored(each)} ({each.reveal})" for each in need.constraints)
        lines.append(f"Needs {', '.join(limits)}.{'' if need.solvable else ' No item meets them all.'}")
    if record.outcome.reason:
        lines.append(f"Why it ended: {record.outcome.reason.replace('_', ' ')}.")
    return lines


def _labels(turn: Turn) -> dict[str, Any]:
    return {
        "labels": [turn.act, *turn.strategies],
        "about": [
            *(f"{item.title}: {'offered' if item in turn.offers else item.stance}" for item in turn.items),
            *(f"{taste.value}: {taste.stance}" for taste in turn.preferences),
            *_constraints("gives up", turn.dropped),
            *_constraints("needs", turn.constraints),
            *_constraints("cannot meet", turn.unmet),
        ],
        "evidence": [
            {"text": each.text, "source": f"Review {each.review_id}, {each.polarity}"}
            for each in turn.evidence
        ],
        "calls": list(map(_call, turn.tool_calls)),
    }


def _constraints(verb: str, constraints: Iterable[StoredConstraint]) -> list[str]:
    return [f"{verb} {Constraint.from_stored(each)}" for each in constraints]


def _call(call: ToolCall) -> dict[str, str]:
    is_cut = len(call.result) > MOST_RESULT_CHARACTERS
    return {
        "call": f"{call.name} {call.arguments}",
        "result": call.result[:MOST_RESULT_CHARACTERS] + "…" * is_cut,
    }
