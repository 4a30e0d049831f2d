"""A real action in its setting, with the counterfactual ones and where each would have led."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.llm.questions import Question
from generator.people.llm_judge import Estimate, JudgeQuestions
from generator.people.profiles import Profile
from generator.people.ratings import FEW_RATINGS, LITTLE_KNOWN, stars_of
from generator.people.readings import read_mark
from generator.simulation.browsing.shopping import action_question
from generator.simulation.browsing.site import Action, Page
from generator.simulation.context import SimulationContext

SKIP = "skip it"


@dataclass(frozen=True)
class LoggedAction:
    who: str
    person: Profile
    question: Question
    answer: str
    label: str
    """What a reply has to get right: the action, less the words of a search."""
    read: Callable[[str], str | None]
    """From a reply to its label."""
    facts: tuple[str, ...]
    """Few, so that many moments share one reflection. A number is as in the question, for copying."""
    outcome: str
    others: tuple[tuple[str, str], ...]
    """Each counterfactual's answer and outcome, the most plausible first."""


@dataclass(frozen=True)
class LoggedActions:
    stage: SimulationContext
    questions: JudgeQuestions

    def rating(self, user: int, row: int, value: float | None) -> LoggedAction:
        """A `value` of None is an item that they never rated, which counts as skipped."""
        stage, person = self.stage, self.stage.profiles.of(user)
        page, estimate = Page((row,), 1, item=row), self.questions.estimate(person, row)
        usual = estimate.likeliest if estimate else person.usual_stars or 3
        stars = usual if value is None else stars_of(value)
        # The question wants stars even after a no, and the likeliest bias it least.
        answer = _in_stars(value is not None, stars)
        negatives = (
            sorted(set(range(1, 6)) - {stars}, key=lambda each: abs(each - stars))
            if value is not None
            else [usual]
        )
        return LoggedAction(
            who=stage.histories.user_ids[user],
            person=person,
            question=self.questions.item(person, stage.memory(person), stage.items[row]),
            answer=answer,
            label=f"rate {stars}",
            read=_read_stars,
            facts=_estimated(estimate) if estimate else self._item_facts(person, row),
            outcome=SKIP if value is None else self._outcome(page, Action("rate", str(stars))),
            others=tuple(
                (_in_stars(True, each), self._outcome(page, Action("rate", str(each)))) for each in negatives
            ),
        )

    def action(
        self, who: str, person: Profile, page: Page, taken: Sequence[str], action: Action
    ) -> LoggedAction:
        facts = [f"My last action was {taken[-1].split()[0]}." if taken else "I have just arrived."]
        if page.item is None:
            facts += [
                f"Item {place} is {kind}."
                for place, row in enumerate(page.rows, 1)
                if (kind := self._kind(person, row))
            ][:3]
        else:
            facts += self._item_facts(person, page.item)
        # One of each kind comes before a second of any.
        negatives = [each for each in page.actions() if each != action]
        negatives.sort(key=lambda each: (each.target not in ("", "1", "4"), each.kind == action.kind))
        return LoggedAction(
            who=who,
            person=person,
            question=action_question(
                self.questions, self.stage.site, person, self.stage.memory(person), page, taken
            ),
            answer=str(action),
            label=_label(action),
            read=lambda reply: _label(read) if (read := page.read_action(reply)) else None,
            facts=tuple(facts),
            outcome=self._outcome(page, action),
            others=tuple((str(each), self._outcome(page, each)) for each in negatives),
        )

    def _outcome(self, page: Page, action: Action) -> str:
        after = self.stage.site.step(page, action)
        if after.closed:
            result = "the visit ends"
        elif after.stars != page.stars and after.stars:
            result = "liked" if after.stars > 3 else "disliked" if after.stars < 3 else "neutral"
        elif after.item is not None:
            result = "it is mine" if after.purchased else "its page opens"
        elif after.rows == page.rows:
            result = "the list returns"
        else:
            result = "more are listed" if after.rows else "nothing is found"
        return f"{action} ({result})"

    def _item_facts(self, person: Profile, row: int) -> tuple[str, ...]:
        ratings = self.stage.profiles.ratings
        facts = [f"I most often give {person.usual_stars} stars."] * bool(person.usual_stars)
        if ratings.counts[row] < FEW_RATINGS:
            facts.append(LITTLE_KNOWN)
        else:
            facts.append(f"Others give it {1 + 4 * ratings.item_means[row]:.1f}.")
        kind = self._kind(person, row)
        return (*facts, f"It is {kind}.") if kind else tuple(facts)

    def _kind(self, person: Profile, row: int) -> str:
        own = set(self.stage.histories.facets.of(self.stage.items[row]))
        if own & set(person.dislikes):
            return "a kind that I dislike"
        return "a kind that I like" if own & set(person.likes) else ""


def _estimated(estimate: Estimate) -> tuple[str, ...]:
    picks = "likely" if estimate.percent >= 50 else "unlikely"
    return f"Ratings suggest {estimate.likeliest} stars.", f"I am {picks} to pick it."


def _label(action: Action) -> str:
    return action.kind if action.kind == "search" else str(action)


def _in_stars(wants: bool, stars: int) -> str:
    return f"{'Yes' if wants else 'No'}, {stars} stars."


def _read_stars(reply: str) -> str | None:
    """The real action is the rating, so a yes or a no does not count, nor does the lack of one."""
    return f"rate {round(mark[0])}" if (mark := read_mark(reply, 5)) else None
