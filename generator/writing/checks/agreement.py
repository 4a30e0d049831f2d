"""Holds a blind reading of a turn against the turn's labels."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.catalog.constraints import Constraint
from generator.reading.types import CONFIDENT, Reader, SpokenTurn, Transcript, TurnReading
from generator.reading.values import says_value
from generator.records import Act, Preference, Stance
from generator.text.words import any_of
from generator.writing.checks.checker import first_fault
from generator.writing.checks.types import Fault, Labels
from generator.writing.checks.wording import TurnWording, share_held

UNREADABLE = Fault("unreadable", "The reader's model gave no reply that could be read. Try reader=local.")

# Readers differ on whether a turn answers or shares, so only what decides the dialogue's course is held.
_ALSO_READ_AS: dict[Act, tuple[Act, ...]] = {
    "accept": ("relax",),
    "reject": ("already_seen", "decline", "change_mind"),
    "already_seen": ("reject", "share", "answer", "request"),
    "hedge": ("inquire",),
    "inquire": ("compare",),
    "compare": ("inquire",),
    "relax": ("accept", "answer", "change_mind"),
    "decline": ("leave", "reject", "close"),
    "leave": ("decline", "reject", "close"),
    "no_match": (),
}
_DECIDES = ("accept", "reject", "hedge", "decline", "leave", "no_match")
_OF_THE_RECOMMENDER = ("ask", "recommend", "inform", "persuade", "no_match")
# A reader reports a concern in the person's words, and "the fit matters a lot" wishes for only the fit.
_CARING = any_of("matters?|cares?|a lot|really|very|important|most")
ADVICE: dict[Act, str] = {
    "accept": "Say yes to the suggestion.",
    "reject": "Turn the suggestion down.",
    "already_seen": "Say that you have tried it already.",
    "hedge": "Stay undecided.",
    "inquire": "Ask your question, and decide nothing yet.",
    "compare": "Ask how they differ.",
    "relax": "Give way on what you asked for.",
    "decline": "End the talk without taking anything.",
    "leave": "End the talk without taking anything.",
    "no_match": "Own up that you cannot find what they asked for.",
}
VERBS: dict[Stance, str] = {"positive": "like", "negative": "dislike", "neutral": "have no strong view of"}


class Want(NamedTuple):
    """A taste or a constraint: a reader cannot always tell which of the two it hears."""

    attribute: str
    values: tuple[str, ...]
    """Empty for a number, a yes or a no."""
    side: str

    @classmethod
    def of(cls, stated: Preference | Constraint) -> "Want":
        if isinstance(stated, Preference):
            return cls(stated.attribute, (stated.value,), stated.stance)
        if stated.op in ("<=", ">="):
            return cls(stated.attribute, (), stated.op)
        is_for = (stated.op == "has") == (stated.value is not False)
        return cls(stated.attribute, stated.words, "positive" if is_for else "negative")

    def is_about(self, other: "Want") -> bool:
        if self.values and other.values:
            pairs = [(own, theirs) for own in self.values for theirs in other.values]
            return any(says_value(own, theirs) or says_value(theirs, own) for own, theirs in pairs)
        return self.attribute == other.attribute

    @property
    def name(self) -> str:
        return " or ".join(self.values) or self.attribute.replace("_", " ")


def wants_of(turn: Labels | TurnReading) -> list[Want]:
    return [*map(Want.of, turn.preferences), *map(Want.of, turn.constraints)]


async def read_disagreements(
    reader: Reader, wordings: Mapping[int, TurnWording], unit: str, purpose: str, in_english: bool = True
) -> dict[int, Fault]:
    """One reading, from the first of these turns to the last. They are keyed by place in their dialogue."""
    first, last = min(wordings), wordings[max(wordings)]
    turns = tuple(SpokenTurn(labels.role, text) for labels, text in (*last.earlier, (last.labels, last.text)))
    readings = await reader.read(Transcript(turns, last.sheets, first), unit, purpose)
    if readings is None:
        return dict.fromkeys(wordings, UNREADABLE)
    own = {place: readings[place - first] for place in wordings}
    if not in_english:
        own = {place: _without_planned_wishes(each, wordings[place].labels) for place, each in own.items()}
    faults = {place: _disagreement(own[place], each) for place, each in wordings.items()}
    return {place: fault for place, fault in faults.items() if fault}


def _without_planned_wishes(reading: TurnReading, labels: Labels) -> TurnReading:
    """A wish in words, or the cause of a refusal, seldom comes back from translation in its note's words."""
    side = "negative" if labels.act == "reject" else "positive"
    is_planned = labels.act == "reject" or any(point.kind == "wish" for point in labels.points)
    loose = [each for each in reading.preferences if (each.attribute, each.stance) == ("other", side)]
    kept = tuple(each for each in reading.preferences if each not in loose[:is_planned])
    return replace(reading, preferences=kept)


def _disagreement(reading: TurnReading, wording: TurnWording) -> Fault | None:
    flaw = wording.labels.shared_flaw
    claims = (
        f'Leave out "{claim.text}", which is not among the facts.'
        for claim in reading.unsupported
        if claim.contradicted or not (flaw and says_value(claim.text, flaw))
    )
    return first_fault(
        {
            "act": _act_faults(reading, wording),
            "stance": _item_faults(reading, wording),
            "preference": _want_faults(reading, wording),
            "facts": claims,
        }
    )


def _act_faults(reading: TurnReading, wording: TurnWording) -> Iterator[str]:
    labels = wording.labels
    if reading.act == labels.act or reading.confidence < CONFIDENT:
        return
    if labels.role == "user" and reading.act in _OF_THE_RECOMMENDER[1:]:
        yield "You are the one who is looking for a suggestion."
    elif labels.role == "recommender" and reading.act not in (*_OF_THE_RECOMMENDER, "greet", "chat", "close"):
        yield "You are the one who recommends."
    elif labels.act in _ALSO_READ_AS:
        # A refusal may lead with its cause, or with asking for something else.
        shows_it = labels.act == "reject" and any(item.stance == "negative" for item in reading.items)
        # The reader ranks having tried an offer above the goodbye that follows.
        shows_it |= labels.act in ("decline", "leave") and _shows(labels, reading.act)
        if reading.act not in _ALSO_READ_AS[labels.act] and not (shows_it and reading.act not in _DECIDES):
            yield ADVICE[labels.act]
    elif labels.act == "close":
        # A goodbye may say once more how the talk ended.
        is_taken = any(each.act == "accept" for each, _ in wording.earlier)
        if reading.act in ("recommend", *(("reject", "hedge", "decline") if is_taken else ("accept",))):
            yield f"Only end the talk: {labels.note}"
    elif reading.act in _DECIDES and not _shows(labels, reading.act):
        yield f"Do not {reading.act.replace('no_match', 'say that nothing fits')}: {labels.note}"


def _shows(labels: Labels, act: Act) -> bool:
    if act == "no_match":
        return labels.shared_flaw is not None
    if act == "already_seen":
        return any(item.seen for item in labels.items)
    return act == "reject" and "negative" in [
        *(i.stance for i in labels.items),
        *(w.side for w in wants_of(labels)),
    ]


def _item_faults(reading: TurnReading, wording: TurnWording) -> Iterator[str]:
    labels = wording.labels
    planned = {each.item.title: each for each in labels.items}
    if labels.act == "already_seen" != reading.act and not any(read.seen for read in reading.items):
        yield ADVICE[labels.act]
    for read in reading.items:
        if read.seen and not labels.may_claim_experience:
            yield f"You have not tried {read.title}, so credit the reviewers."
        if (own := planned.get(read.title)) is None:
            if read.item is None and read.mention and share_held(read.mention, wording.known) < 1:
                yield f'Do not bring up "{read.title}".'
            continue
        if {read.stance, own.stance} == {"positive", "negative"}:
            yield f"Make it plain that you {VERBS[own.stance]} {read.title}."
        if read.seen is not None and own.seen is (not read.seen):
            yield f"You have {'already' if own.seen else 'not'} tried {read.title}."
        was_seen = any(i.seen and i.item == own.item for each, _ in wording.earlier for i in each.items)
        if read.seen and own.seen is None and labels.role == "user" and not was_seen:
            yield f"You have not tried {read.title}."


def _want_faults(reading: TurnReading, wording: TurnWording) -> Iterator[str]:
    planned, heard = wants_of(wording.labels), wants_of(reading)
    for want in planned:
        sides = {each.side for each in heard if each.is_about(want)}
        # A wish that is given up is both a neutral taste and a constraint against it.
        if sides and sides.isdisjoint(each.side for each in planned if each.is_about(want)):
            yield f"Keep to what you think of {want.name}: {wording.note}"
        if not sides and not any(says_value(wording.text, value) for value in want.values):
            yield f"Mention {want.name}."
    earlier = [want for labels, _ in wording.earlier for want in wants_of(labels)]
    free = wording.loose_wishes
    for want in heard:
        stated = [each for each in planned if each.is_about(want)]
        stated = stated or [each for each in earlier if each.is_about(want)][-1:]
        if stated and want.side not in {each.side for each in stated} and wording.labels.act != "relax":
            yield f"Keep to what you have said of {want.name}."
        held = share_held(_CARING.sub("", want.name), wording.planned_for_person)
        is_new = not stated and want.side != "neutral" and held < 0.5
        if is_new and (want.side != "positive" or (free := free - 1) < 0):
            yield f"Leave out {want.name}: it is no wish of yours."
