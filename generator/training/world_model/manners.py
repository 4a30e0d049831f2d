"""A few lessons in each of the judge's other questions, so that the tuned model can answer them all."""

from collections.abc import Sequence

from generator.browsing.records import Visit
from generator.browsing.shopping import ACTIONS_REMEMBERED
from generator.llm.questions import Question
from generator.people.ratings import LIKED
from generator.seeds import Rng
from generator.training.world_model.moments import Moments
from generator.training.world_model.rollouts import Tutor

Answered = tuple[Question, str]


def other_questions(
    moments: Moments, tutor: Tutor, visits: Sequence[Visit], each: int, rng: Rng
) -> list[Answered]:
    kinds = (tutor.exits, tutor.interviews, _suggestions(moments, 2 * each), _actions(moments, visits))
    return [
        own[at]
        for own, most in zip(kinds, (1, 1, 2, 1), strict=True)
        for at in rng.permutation(len(own))[: most * each]
    ]


def _suggestions(moments: Moments, most: int) -> list[Answered]:
    """A real user takes the suggestion of an item that they went on to like."""
    stage, made = moments.stage, []
    for user in stage.users[:most]:
        person = stage.profiles.of(user)
        for row, value in list(zip(*stage.histories.feedback.of(user), strict=True))[-1:]:
            item = stage.items[row]
            transcript = ["You: What would you suggest?", f"They: You could try {item.title}."]
            question = moments.questions.suggestion(person, stage.memory(person), item, transcript)
            made.append((question, "Yes" if value >= LIKED else "No"))
    return made


def _actions(moments: Moments, visits: Sequence[Visit]) -> list[Answered]:
    made = []
    for user, visit in zip(moments.stage.users, visits, strict=False):
        person = moments.stage.profiles.of(user)
        memory = moments.stage.memory(person)
        taken = [step.action for step in visit.steps]
        for number, step in enumerate(visit.steps):
            recent = taken[max(0, number - ACTIONS_REMEMBERED) : number]
            question = moments.questions.action(person, memory, step.page, step.offered, recent, None)
            made.append((question, step.action))
    return made
