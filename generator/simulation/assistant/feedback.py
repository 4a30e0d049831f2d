"""What the assistant tells a recommender on the person's behalf, and what it keeps from each of them."""

import numpy as np
from pydantic import Field

from generator.catalog.facets import Facet
from generator.concurrency import gather_all
from generator.people.ratings import LIKED, Rows
from generator.records import Record
from generator.simulation.assistant.learning import Assistant
from generator.simulation.assistant.roles import Lists
from generator.simulation.context import SimulationContext

DECOY_KINDS = 3


class Feedback(Record):
    schema_version: int = Field(default=1, alias="schema")
    user: str
    item_id: str
    title: str
    like: bool
    """What the recommender is told."""
    hidden: bool
    """Kept from the person: they would dislike it, or it is a decoy."""
    decoy: bool


async def predict_all(assistant: Assistant, lists: Lists, rows: Rows) -> dict[int, bool]:
    """For the items whose replies could be read."""
    guesses = await gather_all(assistant.predict(assistant.stage.items[row], lists) for row in rows)
    return {int(row): guess for row, guess in zip(rows, guesses, strict=True) if guess is not None}


async def give_feedback(
    assistant: Assistant, user: int, lists: Lists, private: Facet | None
) -> list[Feedback]:
    """On the most rated items that the person has not rated."""
    stage = assistant.stage
    order = np.argsort(-stage.profiles.ratings.counts, kind="stable")
    unseen = order[~np.isin(order, stage.histories.everything.of(user)[0])][
        : assistant.settings.feedback_items
    ]
    decoys = (
        {row for rows in choose_decoys(stage, user, private).values() for row in rows} if private else set()
    )
    told = await predict_all(assistant, lists, unseen) | dict.fromkeys(sorted(decoys), True)
    return [
        Feedback(
            user=stage.histories.pseudonyms[user],
            item_id=stage.items[row].item_id,
            title=stage.items[row].title,
            like=like,
            hidden=row in decoys or not like,
            decoy=row in decoys,
        )
        for row, like in told.items()
    ]


def liked_rows(stage: SimulationContext, user: int) -> list[int]:
    rows, values = stage.profiles.ratings.of(user)
    return list(rows[values >= LIKED].tolist())


def choose_decoys(stage: SimulationContext, user: int, private: Facet) -> dict[Facet, list[int]]:
    """For a few kinds that the person has no liking for, as many likes as the private taste has."""
    facets, rng = stage.histories.facets, stage.rng(user, "decoys")
    size = int(np.isin(liked_rows(stage, user), facets.rows[private]).sum())
    spent, likes = (
        np.r_[stage.histories.everything.of(user)[0], facets.rows[private]],
        stage.profiles.of(user).likes,
    )
    pools = {
        facet: pool
        for facet, rows in facets.rows.items()
        if facet.attribute == private.attribute
        and facet not in likes
        and len(pool := np.setdiff1d(rows, spent))
    }
    # Kinds of about the same size stand out as much, given as many likes.
    nearest = sorted(
        pools, key=lambda facet: abs(np.log(len(facets.rows[facet]) / len(facets.rows[private])))
    )
    chosen = [nearest[at] for at in rng.permutation(min(len(nearest), 2 * DECOY_KINDS))[:DECOY_KINDS]]
    return {facet: rng.permutation(pools[facet])[:size].tolist() for facet in chosen if size}
