"""Stock replies to the judge's questions, with which a run is rehearsed to find its cost."""

from collections.abc import Callable
from typing import TypeVar

from generator.llm.questions import Question, Questioner
from generator.llm.types import Request

T = TypeVar("T")
# Nobody leaves early, so a real visit costs less.
REPLIES = {
    "judge_item.j2": "Yes, 4 stars, 60%",
    "judge_exit.j2": "Yes",
    "judge_interview.j2": "I give them 7 out of 10, as a few of them suited me.",
    "assist_act.j2": "Yes",
    "assist_reflect.j2": "Likes: gentle, funny, family, short\nDislikes: dark, slow, long",
}
PHRASES = "gentle, funny, family, short"


class RehearsedQuestioner(Questioner):
    async def put(self, unit: str, question: Question, read: Callable[[str], T | None]) -> T | None:
        replies = (question.values.get("first"), REPLIES.get(question.template), PHRASES, "back", "click 1")
        for reply in map(str, filter(None, replies)):
            if (answer := read(reply)) is not None:
                break
        await self._ask_once(Request(unit, "", question.messages(self.templates), 0, reply, speaker="judge"))
        return answer
