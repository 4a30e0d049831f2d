"""The scores of a simulation, worked out from its records alone."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from statistics import median
from typing import Any, get_args

from generator.catalog.constraints import Constraint
from generator.evaluation.scores import Scorecard, count, grouped_mean, mean
from generator.fingerprints import digest
from generator.records import TRAITS, BigFive, Dialogue, FaultName
from generator.simulation.live.dialogue import READER_FAILED, RECOMMENDER_FAILED, SUCCESSES, WRITER_FAILED

FAULTS: tuple[FaultName, ...] = get_args(FaultName)
PENALTIES: dict[FaultName, float] = dict.fromkeys(FAULTS, 0.25) | {
    "invented_items": 0.75,
    "wrong_facts": 0.75,
    "false_no_match": 0.75,
    "violations": 0.5,
    "long_lists": 0.75,
    "errors": 1,
}
"""What a dialogue loses for having a fault of each kind, however many times."""
NO_ATTEMPT = 0.75
COMPARED = ("success", "faultless", "turns", "violations", "invented_items", "wrong_facts")
WORST_SHOWN = 8


def reward(dialogue: Dialogue) -> float:
    """From -1 to 1: one for a success, less the penalties."""
    faults = {fault.name for turn in dialogue.turns for fault in turn.faults}
    is_success = dialogue.outcome.reason in SUCCESSES
    # Otherwise saying nothing of any item would be the safest way to fail.
    has_tried = is_success or any(turn.offers or turn.act == "no_match" for turn in dialogue.turns)
    return max(-1.0, is_success - sum(PENALTIES[name] for name in faults) - NO_ATTEMPT * (not has_tried))


@dataclass(frozen=True)
class DialogueScores:
    person: int
    persona_id: str | None
    """Of somebody from a file, who may be several of the people."""
    identity: str
    """Equal in two jobs only if the person and their need are."""
    values: dict[str, float]
    groups: tuple[str, ...]
    is_solvable: bool
    traits: BigFive


def score_dialogues(dialogues: Iterable[Dialogue], trials: int) -> dict[int, DialogueScores]:
    """By index, without those that rectalk's own model could not read or word."""
    read = (each for each in dialogues if each.outcome.reason not in (READER_FAILED, WRITER_FAILED))
    return dict(sorted((each.index, _scores_of(each, trials)) for each in read))


def summarise(scored: Mapping[int, DialogueScores], total: int, trials: int) -> Scorecard:
    card, rows = Scorecard(), list(scored.values())

    def add(name: str, key: str, among: list[DialogueScores]) -> None:
        if not (among := [row for row in among if key in row.values]):
            card.left_out[name] = "No dialogue of this kind came up."
        else:
            card[name] = grouped_mean([r.values[key] for r in among], [r.person for r in among], "dialogues")

    for name in ("success", "faultless", "turns", *FAULTS, "honest_no_match", "person_turns_as_notes"):
        add(name, name, rows)
    card.left_out.pop("person_turns_as_notes", None)
    if rows:
        unsolvable = sum(not row.is_solvable for row in rows) / len(rows)
        card["success"] = card.scores["success"].beside(unsolvable, "always saying that nothing fits")
        _add_pass_k(card, rows, trials)
    for trait in TRAITS if rows else ():
        levels = [getattr(row.traits, trait) for row in rows]
        middle = median(levels)
        for half, is_high in (("low", False), ("high", True)):
            among = [row for row, level in zip(rows, levels, strict=True) if (level > middle) == is_high]
            add(f"success_by_persona.{half}_{trait}", "success", among)
    for group in sorted({group for row in rows for group in row.groups}):
        add(group, "success", [row for row in rows if group in row.groups])
    card["conversations"] = count(len(rows), "dialogues")
    if crashed := sum(int(row.values.get("errors", 0)) for row in rows):
        card.cautions.append(
            (
                f"The recommender failed in {crashed:,} of {len(rows):,} dialogues.",
                "They count against success, and among the other faults only where they show one.",
            )
        )
    if unread := total - len(rows):
        card.cautions.append(
            (
                f"The model could not read or word {unread:,} dialogues, which are left out.",
                "Try a stronger model.",
            )
        )
    return card


def compare(card: Scorecard, own: Mapping[int, DialogueScores], first: Mapping[int, DialogueScores]) -> None:
    """Adds the differences from the first job. Pairing by person takes the people's variety out of them."""
    pairs = [
        (row, first[at]) for at, row in own.items() if at in first and first[at].identity == row.identity
    ]
    if not pairs:
        card.left_out["minus_first_job"] = "This job's people are not those of the first job."
    for name in COMPARED:
        if both := [
            (ours, theirs) for ours, theirs in pairs if name in ours.values and name in theirs.values
        ]:
            gaps = [ours.values[name] - theirs.values[name] for ours, theirs in both]
            paired = grouped_mean(gaps, [ours.person for ours, _ in both], "pairs of dialogues")
            card[f"minus_first_job.{name}"] = paired.beside(0, "no difference")


def for_report(dialogue: Dialogue) -> dict[str, Any]:
    assert dialogue.subtopic
    need = map(Constraint.from_stored, dialogue.need.constraints if dialogue.need else ())
    return {
        "title": f"Dialogue {dialogue.index}: {dialogue.subtopic.name}",
        "need": "; ".join(map(str, need)),
        "ending": (dialogue.outcome.reason or "").replace("_", " "),
        "turns": dialogue.turns,
    }


def _scores_of(dialogue: Dialogue, trials: int) -> DialogueScores:
    assert dialogue.writer
    assert dialogue.persona
    faults = {fault.name for turn in dialogue.turns for fault in turn.faults}
    is_success, need = dialogue.outcome.reason in SUCCESSES, dialogue.need
    values: dict[str, float] = {"success": is_success, "faultless": is_success and not faults}
    # A talk that a crash cut short shows neither its length nor that it would have had no fault.
    is_whole = dialogue.outcome.reason != RECOMMENDER_FAILED
    values |= {"turns": len(dialogue.turns)} if is_whole else {}
    values |= {name: name in faults for name in FAULTS if is_whole or name in faults}
    is_solvable = need is None or need.solvable
    if not is_solvable:
        values["honest_no_match"] = any(turn.act == "no_match" for turn in dialogue.turns)
    if dialogue.writer.user_model != "notes":
        own = [turn for turn in dialogue.turns if turn.role == "user"]
        values["person_turns_as_notes"] = sum(bool(t.failed) and t.text == t.note for t in own) / len(own)
    identity = digest(dialogue.model_dump(mode="json", include={"persona", "need", "subtopic"}))
    groups, traits = tuple(_groups(dialogue)), dialogue.persona.big_five
    person = dialogue.index // trials
    return DialogueScores(person, dialogue.persona.id, identity, values, groups, is_solvable, traits)


def _groups(dialogue: Dialogue) -> Iterator[str]:
    if need := dialogue.need:
        reveals = {each.reveal for each in need.constraints}
        kind = "hidden" if "hidden" in reveals else "on_ask" if "on_ask" in reveals else "volunteered"
        yield f"success_by_need.{kind if need.solvable else 'unsolvable'}"
        yield from {f"success_by_constraint.{each.attribute.replace('.', '_')}" for each in need.constraints}


def _add_pass_k(card: Scorecard, rows: list[DialogueScores], trials: int) -> None:
    """The chance that k dialogues with the same person all succeed."""
    if trials == 1:
        card.left_out["pass_k"] = "It needs several dialogues with each person: set trials=4."
        return
    by_person = defaultdict(list)
    for row in rows:
        by_person[row.person].append(int(row.values["success"]))
    for k in range(1, trials + 1):
        chances = [math.comb(sum(o), k) / math.comb(len(o), k) for o in by_person.values() if len(o) >= k]
        with card.attempt(f"pass_k.{k}"):
            card[f"pass_k.{k}"] = mean(chances, "people")
