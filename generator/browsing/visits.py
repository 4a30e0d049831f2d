"""One person's visit: page by page they choose, rate, feel, tire, leave and are interviewed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from generator.browsing.rankers import Ranker
from generator.browsing.settings import BrowseSettings
from generator.browsing.stage import Stage
from generator.evaluation.scores import Scorecard, mean, ratio
from generator.people.memory import Memory, mood_in_words
from generator.people.profiles import MIDDLE, Habit
from generator.people.ratings import DISLIKED, LIKED
from generator.records import Record


class Choice(Record):
    item_id: str
    title: str
    viewed: bool | None
    """None where the judge's reply could not be read."""
    rating: float | None = None
    liked: bool | None = None
    feeling: str | None = None


class Visit(Record):
    schema_version: int = Field(default=1, alias="schema")
    source_user: str
    description: str
    tiers: dict[Habit, int]
    pages: list[list[Choice]]
    ending: Literal["left", "no_more_pages", "unreadable"]
    memories: list[str]
    satisfaction: int | None
    reason: str | None

    @property
    def choices(self) -> list[Choice]:
        return [choice for page in self.pages for choice in page if choice.viewed is not None]

    @property
    def viewed(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.viewed]


async def visit_all(
    stage: Stage,
    settings: BrowseSettings,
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
        pages: list[list[Choice]] = []
        stays: bool | None = True
        for start in range(0, len(rows), size):
            if pages and not (stays := await stage.judge.stays(person, memory, len(pages))):
                break
            items = [stage.items[row] for row in rows[start : start + size]]
            verdicts = [await stage.judge.weigh(person, memory, item) for item in items]
            pages.append([])
            for item, verdict in zip(items, verdicts, strict=True):
                choice = Choice(item_id=item.item_id, title=item.title, viewed=verdict and verdict.wants)
                if verdict and verdict.wants:
                    given = stage.histories.on_a_step(verdict.rating)
                    rated = {"rating": round(stage.histories.in_stars(given), 2), "liked": given >= LIKED}
                    choice = choice.model_copy(update=rated | {"feeling": verdict.feeling})
                pages[-1].append(choice)
            _remember(memory, pages[-1], stage.histories.in_stars(DISLIKED))
        interview = await stage.judge.interview(person, memory)
        return Visit(
            source_user=stage.histories.pseudonyms[user],
            description=person.description(stage.domain),
            tiers=person.tiers,
            pages=pages,
            ending="no_more_pages" if stays else "unreadable" if stays is None else "left",
            memories=[entry.text for entry in memory.entries if entry.kind != "rating"],
            satisfaction=interview.satisfaction if interview else None,
            reason=interview.reason if interview else None,
        )

    return await stage.for_everyone(f"Browsing{f' without {without}' if without else ''}", visit)


def _remember(memory: Memory, page: list[Choice], disliked_below: float) -> None:
    liked = [choice.title for choice in page if choice.liked]
    disliked = [
        choice.title for choice in page if choice.rating is not None and choice.rating < disliked_below
    ]
    valence = max(-1.0, min(1.0, (2.2 * len(liked) - len(disliked)) / len(page) - 0.7))
    cue = f"Of {len(page)} suggestions I picked {sum(bool(c.viewed) for c in page)} and liked {len(liked)}."
    named = [
        f"I {verb} {', '.join(titles)}."
        for verb, titles in (("liked", liked), ("disliked", disliked))
        if titles
    ]
    memory.store("fact", " ".join([cue, *named]), valence, cue)
    memory.store("feeling", f"That page left me {mood_in_words(valence)}.", valence)


def score_visits(visits: list[Visit], card: Scorecard, prefix: str = "") -> None:
    shown = [len(visit.choices) for visit in visits]
    with card.attempt(f"{prefix}like_ratio"):
        card[f"{prefix}view_ratio"] = ratio([len(visit.viewed) for visit in visits], shown, "items shown")
        likes = [sum(bool(choice.liked) for choice in visit.choices) for visit in visits]
        card[f"{prefix}like_ratio"] = ratio(likes, shown, "items shown")
    with card.attempt(f"{prefix}exit_page"):
        card[f"{prefix}exit_page"] = mean(
            [len(v.pages) for v in visits if v.ending != "unreadable"], "visits"
        )
    with card.attempt(f"{prefix}satisfaction"):
        card[f"{prefix}satisfaction"] = mean([v.satisfaction for v in visits if v.satisfaction], "interviews")


def rows_of(stage: Stage, visits: list[Visit], viewed: bool) -> list[tuple[int, int]]:
    """Users, each with an item that they picked, or passed over."""
    row = stage.histories.facets.row
    pairs = zip(stage.users, visits, strict=True)
    return [(user, row[c.item_id]) for user, visit in pairs for c in visit.choices if c.viewed == viewed]
