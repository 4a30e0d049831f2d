"""Turns what the person has said into a search, and finds the nearest thing when that comes up empty."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from generator.catalog.constraints import Constraint
from generator.catalog.facets import Facet
from generator.catalog.types import Item
from generator.planning.move_builder import Sources
from generator.planning.state import DialogueState, having
from generator.records import ToolCall
from generator.tools.types import Search

# A like that is no name narrows the search only if this many items are left to choose from.
FEWEST_WITH_A_LIKE = 2
MOST_GIVEN_UP = 2
# With fewer, a few well-known items would fill the corpus.
RESULTS = 40


@dataclass(frozen=True)
class PlannedSearch:
    search: Search
    missing: tuple[Facet, ...]
    """Names that the person has just said they like, and that no item left has."""


@dataclass(frozen=True)
class Nearest:
    item: Item
    unmet: tuple[Constraint, ...]
    call: ToolCall


def plan_search(talk: DialogueState, sources: Sources) -> PlannedSearch:
    likes = [facet for facet, stance in talk.tastes.items() if stance == "positive"]
    words = [facet.value for facet in likes if having(facet) not in (*talk.constraints, *talk.dropped)]
    liked = [item for item, stance in talk.verdicts.items() if stance == "positive"]
    search = Search(
        query=", ".join([talk.wish, *words] if talk.wish else words),
        filters=tuple(replace(each, reveal=None) for each in talk.filters),
        like=tuple(item.item_id for item in liked),
        exclude=tuple(item.item_id for item in talk.items if item not in (*liked, *talk.set_aside)),
        limit=RESULTS,
    )
    missing = []
    # Names come first, and then the latest.
    for facet in sorted(talk.new_likes, key=lambda each: sources.domain.is_name(each.attribute))[::-1]:
        narrower = replace(search, filters=(*search.filters, having(facet)))
        is_name = sources.domain.is_name(facet.attribute)
        is_demanded = is_name or facet in talk.preferred
        if sources.tools.count(narrower) >= (1 if is_demanded else FEWEST_WITH_A_LIKE):
            search = narrower
        elif is_demanded:
            missing.append(facet)
    return PlannedSearch(search, tuple(missing))


def find_nearest(
    search: Search, talk: DialogueState, sources: Sources, narrow: Callable[[list[Item]], list[Item]] = list
) -> Nearest | None:
    """The item that misses the least. What nobody would give up, such as a size, is missed last.

    `narrow` chooses among those that miss by as much.
    """
    for given_up in _concessions(talk, sources):
        kept = tuple(each for each in search.filters if each not in given_up)
        if sources.tools.count(wider := replace(search, filters=kept)):
            items, call = sources.tools.run_search(wider)
            misses = {each: _shortfall(each, given_up, sources) for each in items}
            item = narrow([each for each in items if misses[each] == min(misses.values())])[0]
            unmet = tuple(each for each in given_up if not sources.facets.matcher.meets(item, each))
            return Nearest(item, unmet, call)
    return None


def _concessions(talk: DialogueState, sources: Sources) -> Iterator[tuple[Constraint, ...]]:
    ranked = sorted(talk.constraints, key=lambda each: -sources.limits.give(each))
    soft = [each for each in ranked if sources.limits.give(each)]
    for size in range(1, 2 if talk.offered else MOST_GIVEN_UP + 1):
        yield from combinations(soft, size)
    # Once the fitting items have been turned down, one in the wrong size or city is no help.
    if not talk.offered:
        yield from ((each,) for each in reversed(ranked) if each not in soft)
        yield from (tuple(ranked[:size]) for size in range(2, len(ranked) + 1))


def _shortfall(item: Item, given_up: tuple[Constraint, ...], sources: Sources) -> float:
    total, row = 0.0, sources.facets.row[item.item_id]
    for constraint in given_up:
        if not item.values(constraint.attribute):
            total += 10
        elif constraint.op in ("<=", ">=") and isinstance(constraint.value, int | float):
            number = sources.facets.matcher.numbers(constraint.attribute)[row]
            total += abs(number - constraint.value) / max(abs(constraint.value), 1e-9)
    return total
