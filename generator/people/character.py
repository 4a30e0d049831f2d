"""Holds a described person to tastes that are finer than any value of the catalogue."""

from dataclasses import replace

import numpy as np

from generator.catalog.types import Item
from generator.people.given import GivenTaste
from generator.people.subtopics import Wish
from generator.people.taste import Taste
from generator.seeds import Rng
from generator.tools.catalog_tools import Tools

# How well an item must fit the words, in standard deviations. A wrong yes is worse than a wrong no.
SHUNNED, WISHED, NEARLY = 2.0, 3.0, 0.25
# The least appeal of an item that is just what they asked for.
AS_WISHED = 1.8
# The share of the reader's examples that they know, so that they have a favourite to name.
KNOWN = 0.25


def in_character(rng: Rng, taste: Taste, own: GivenTaste, wish: Wish, tools: Tools) -> Taste:
    """Liking "Horror" would let a lover of ghost stories praise a slasher film."""
    if not (own.avoided or own.shunned or own.wishes):
        return taste
    facets, rows = taste.shelf.facets, taste.shelf.rows
    barred, wished, loved, hated, suited = np.zeros((5, len(facets.items)), bool)
    loved[own.rows(facets, True)] = hated[own.rows(facets, False)] = suited[own.suited_rows(facets)] = True
    for facet in own.avoided:
        barred[facets.rows[facet]] = True
    for each in own.shunned:
        if isinstance(each, Item):
            barred[facets.row[each.item_id]] = True
        else:
            barred |= tools.meaning(each)[:] >= SHUNNED
    # The reader knows these items, where a search by meaning only guesses.
    barred &= ~(loved | suited)
    tried, volunteered = taste.tried, None
    if wish.subtopic.name in dict(own.wishes):
        fit, acceptable = tools.meaning(wish.subtopic.name)[:], (own.acceptable(facets) > 0) & ~hated
        within = acceptable & ~barred & (facets.mask(wish.facet) > 0 if wish.facet else True)
        # With no example to go by, the nearest will do.
        least = WISHED if (within & suited).any() else min(WISHED, fit[within].max(initial=0) - NEARLY)
        wished = acceptable & suited | within & (fit >= least)
        barred |= ~(wished | own.favourites(facets))
        if suited.any() and not own.is_new:
            known = wished[rows] & (rng.random(len(rows)) < KNOWN)
            tried = np.where((suited & ~loved & ~hated)[rows], known, tried)
            volunteered = tried & (loved | suited)[rows]

    def off_shelf(row: int) -> tuple[float, bool]:
        item = facets.items[row]
        appeal = taste.appeal(item)
        return max(appeal, AS_WISHED) if wished[row] else appeal, taste.has_tried(item) and not barred[row]

    return replace(
        taste,
        appeals=np.where(wished[rows], np.maximum(taste.appeals, AS_WISHED), taste.appeals),
        tried=tried & (hated | ~barred)[rows],
        volunteered=volunteered,
        off_shelf=off_shelf,
        out_of_character=barred,
    )
