"""One person's visit: page by page they choose, rate, feel, tire, leave and are interviewed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from generator.concurrency import gather_all
from generator.evaluation.scores import Scorecard, mean, ratio
from generator.people.profiles import MIDDLE, Habit
from generator.people.ratings import stars_of
from generator.simulation.browsing.rankers import Ranker
from generator.simulation.browsing.records import Ending, Visit
from generator.simulation.browsing.settings import VisitSettings
from generator.simulation.browsing.shopping import shop
from generator.simulation.browsing.site import Action, Page
from generator.simulation.browsing.visit_state import VisitState
from generator.simulation.context import SimulationContext


async def visit_all(
    stage: SimulationContext,
    settings: VisitSettings,
    ranker: Ranker,
    without: Habit | Literal["memory"] | None = None,
    seen: Sequence[tuple[int, int]] = (),
) -> list[Visit]:
    """`without` sets a habit to its middle tier, or takes the memory away. `seen` is not shown again."""

    async def visit(user: int) -> Visit:
        person = stage.profiles.of(user)
        if without and without != "memory":
            person = replace(person, tiers=person.tiers | {without: MIDDLE})
        memory = stage.memory(person, retains=without != "memory")
        size = settings.page_size
        rows = stage.best(ranker, user, settings.pages * size, (row for who, row in seen if who == user))
        visit_state = VisitState(stage, person, memory, Page(tuple(rows), size))
        ending = await (
            shop(visit_state, settings.pages) if settings.site == "shop" else _page_through(visit_state)
        )
        visit_state.finish()
        interview = await stage.judge.interview(person, memory)
        return Visit(
            source_user=stage.histories.pseudonyms[user],
            description=person.description(stage.domain),
            tiers=person.tiers,
            pages=visit_state.pages,
            steps=visit_state.steps,
            ending=ending,
            memories=[entry.text for entry in memory.entries if entry.kind != "rating"],
            satisfaction=interview.satisfaction if interview else None,
            reason=interview.reason if interview else None,
        )

    return await stage.for_everyone(f"Browsing{f' without {without}' if without else ''}", visit)


async def _page_through(visit_state: VisitState) -> Ending:
    stage, person, memory = visit_state.stage, visit_state.person, visit_state.memory
    while True:
        rows = visit_state.page.rows
        verdicts = await gather_all(stage.judge.weigh(person, memory, stage.items[row]) for row in rows)
        for place, (row, verdict) in enumerate(zip(rows, verdicts, strict=True), 1):
            if verdict is None:
                visit_state.note(row, viewed=None)
            elif verdict.wants:
                visit_state.take(Action("click", str(place)))
                visit_state.take(Action("rate", str(stars_of(verdict.rating))), verdict)
                visit_state.take(Action("back"))
        visit_state.finish()
        if not visit_state.page.has_next:
            return "no_more_pages"
        if (stays := await stage.judge.stays(person, memory, len(visit_state.pages))) is None:
            return "unreadable"
        visit_state.take(Action("next" if stays else "exit"))
        if not stays:
            return "left"


def score_visits(visits: list[Visit], card: Scorecard, prefix: str = "") -> None:
    shown = [len(visit.choices) for visit in visits]
    with card.attempt(f"{prefix}like_ratio"):
        card[f"{prefix}view_ratio"] = ratio([len(visit.viewed) for visit in visits], shown, "items shown")
        likes = [sum(bool(choice.liked) for choice in visit.choices) for visit in visits]
        card[f"{prefix}like_ratio"] = ratio(likes, shown, "items shown")
        if any(purchases := [sum(choice.purchased for choice in visit.choices) for visit in visits]):
            card[f"{prefix}purchase_ratio"] = ratio(purchases, shown, "items shown")
    with card.attempt(f"{prefix}exit_page"):
        card[f"{prefix}exit_page"] = mean(
            [len(v.pages) for v in visits if v.ending != "unreadable"], "visits"
        )
    with card.attempt(f"{prefix}satisfaction"):
        card[f"{prefix}satisfaction"] = mean([v.satisfaction for v in visits if v.satisfaction], "interviews")


def rows_of(stage: SimulationContext, visits: list[Visit], viewed: bool) -> list[tuple[int, int]]:
    """Users, each with an item that they picked, or passed over."""
    row = stage.histories.facets.row
    pairs = zip(stage.users, visits, strict=True)
    return [(user, row[c.item_id]) for user, visit in pairs for c in visit.choices if c.viewed == viewed]
