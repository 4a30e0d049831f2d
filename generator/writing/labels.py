"""A planned turn as the checks see it."""

from collections.abc import Iterator

from generator.catalog.domain import DESCRIPTION
from generator.catalog.types import NO, YES, Item
from generator.planning.kinds import FORMULAS, QUESTION_OR_STATEMENT, Kind
from generator.planning.moves import Part
from generator.text.words import find_value
from generator.writing.checks.types import Labels, PlannedItem, Point
from generator.writing.planned_turns import PlannedTurn


def labels_of(line: PlannedTurn, first_person: bool) -> Labels:
    move = line.move
    # An ablation may pair a stance with a passage of the other side. Holding the turn to it would undo that.
    mismatched = any(part.passage and part.passage.polarity != part.stance for part in move.parts)
    items = [
        PlannedItem(
            item=subject.item,
            stance="neutral" if mismatched else subject.stance,
            must_name=subject.named,
            seen=subject.seen,
            offered=subject.offered,
            evidence=tuple(text for part in move.parts for text in _evidence(part, subject.item)),
        )
        for subject in move.subjects
    ]
    owned = move.find(Kind.NONE_FLAWLESS, Kind.NOTHING_BETTER)
    return Labels(
        role=move.role,
        act=move.act,
        points=tuple(map(_point, move.parts, line.note.parts)),
        items=tuple(items),
        preferences=move.preferences,
        constraints=move.constraints,
        may_claim_experience=move.role == "user" or first_person,
        shared_flaw=owned.aspect.name if owned and owned.aspect else None,
        is_last_resort=line.simplicity > 1,
    )


def _point(part: Part, text: str) -> Point:
    values = [
        *([part.facet.value] if part.facet and part.kind != Kind.ASK_HISTORY else ()),
        *(fact.values[0] for fact in part.facts if fact.attribute != DESCRIPTION),
        *(part.stated.words if part.stated else ()),
    ]
    said = tuple(dict.fromkeys(v for v in values if v not in (YES, NO) and find_value(text, v)))
    if part.passage:
        return Point(text, "passage", None if "?" in text else False)
    asks = None if part.kind in QUESTION_OR_STATEMENT or "?" in text[:-1] else text.endswith("?")
    if part.strategy == "acknowledgment" or part.kind in FORMULAS:
        return Point(text, "formula", None if "?" in text or asks is None else False)
    is_fact = part.facts or part.findings
    return Point(text, "fact" if is_fact else "wish" if part.words else "plain", asks, said)


def _evidence(part: Part, item: Item) -> Iterator[str]:
    if part.item != item:
        return
    if part.passage:
        yield part.passage.text
    if (found := part.findings) and found.aspect:
        yield f"On {found.aspect.name}: {found.positive} reviews for, {found.negative} against."
        if found.complaint:
            yield f"{found.complaint.reviews} of those against find it {found.complaint.says}."
    if part.kind in (Kind.LINK_FANS, Kind.ADDED) and part.other:
        yield f"People who liked {part.other.title} liked it too."
    for fact in part.facts:
        if fact.attribute in item.unspoken:
            yield f"{fact.attribute}: {', '.join(fact.values)}"
    for condition in part.added.only_if if part.added else ():
        if condition.attribute in item.unspoken:
            yield f"{condition.attribute}: {', '.join(item.values(condition.attribute))}"
