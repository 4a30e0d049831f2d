"""Dialogues as flat rows, for data frames, spreadsheets and the study of a sweep."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from generator.records import TRAITS, Dialogue, Turn
from generator.runs.sweeps import Level
from generator.text.scripts import count_words

Row = dict[str, Level | None]
# The acts that each column counts.
_RECOMMENDER_COUNTS = {"questions": ("ask",), "small_talk": ("chat",)}
_PERSON_COUNTS = {
    "inquiries": ("inquire", "compare"),
    "rejections": ("reject",),
    "hedges": ("hedge",),
    "detours": ("change_mind", "drift"),
}


def dialogue_row(dialogue: Dialogue) -> Row:
    """What a record does not have is None."""
    persona, context, outcome = dialogue.persona, dialogue.context, dialogue.outcome
    own = [turn for turn in dialogue.turns if turn.role == "user"]
    theirs = [turn for turn in dialogue.turns if turn.role == "recommender"]
    counts: Row = {
        "suggestions": sum(len(turn.offers) for turn in theirs),
        **{name: sum(turn.act in acts for turn in theirs) for name, acts in _RECOMMENDER_COUNTS.items()},
        **{name: sum(turn.act in acts for turn in own) for name, acts in _PERSON_COUNTS.items()},
        "faults": sum(len(turn.faults) for turn in theirs),
        "accepted": int(outcome.status == "accepted"),
    }
    return {
        **_job_columns(dialogue),
        "persona_id": persona.id if persona else None,
        **{trait: getattr(persona.big_five, trait) if persona else None for trait in TRAITS},
        "age": context.age if context else None,
        "gender": context.gender if context else None,
        "topic": dialogue.subtopic.topic if dialogue.subtopic else None,
        "solvable": int(dialogue.need.solvable) if dialogue.need else None,
        "status": outcome.status,
        "reason": outcome.reason,
        "item_id": outcome.item_id,
        "satisfaction": outcome.satisfaction,
        "turns": len(dialogue.turns),
        "user_words_per_turn": _words_per_turn(own),
        "recommender_words_per_turn": _words_per_turn(theirs),
        # A dialogue with no labels has no ending, and its acts mean nothing.
        **(counts if outcome.status else dict.fromkeys(counts)),
    }


def turn_rows(dialogue: Dialogue) -> Iterator[Row]:
    for number, turn in enumerate(dialogue.turns):
        yield _job_columns(dialogue) | {
            "turn": number,
            "role": turn.role,
            "act": turn.act,
            "strategies": "|".join(turn.strategies),
            "items": "|".join(item.title for item in turn.items),
            "text": turn.text,
        }


def _job_columns(dialogue: Dialogue) -> Row:
    return {"id": dialogue.id, "job": dialogue.job, **dialogue.swept, "index": dialogue.index}


def _words_per_turn(turns: Sequence[Turn]) -> float | None:
    return round(fmean(count_words(turn.text) for turn in turns), 3) if turns else None
