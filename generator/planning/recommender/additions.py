"""Puts one of the user's added strategies into a planned turn, where the catalogue supports it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.catalog.domain import DESCRIPTION
from generator.catalog.types import Item
from generator.planning.added_strategies import AddedStrategy, Place, Support
from generator.planning.kinds import Kind
from generator.planning.moves import Part
from generator.planning.recommender.facts import whole_fact
from generator.planning.recommender.pitches import liked_by_its_fans, selling_facts
from generator.planning.recommender.reviews import CLEAR_MAJORITY
from generator.planning.recommender.turn import RecommenderTurn
from generator.planning.state import having
from generator.records import Act
from generator.seeds import pick_weighted

FEWEST_PRAISING = 2
_BAD_NEWS = (Kind.FACT_NO, Kind.FACT_UNKNOWN, Kind.NO_VIEW, Kind.REVIEWS_MIXED, Kind.REVIEWS_SILENT)
_HAND_OVER = (Kind.CONFIRM, Kind.THOUGHTS, Kind.WHICH, Kind.HOW_ARE_YOU)


def add_one(turn: RecommenderTurn, act: Act, strategies: Sequence[AddedStrategy]) -> None:
    """Or none. Each is used once on an item, or once in the talk if it speaks of none."""
    places, item = _places(turn, act), _item_in_hand(turn)
    used = {(part.strategy, part.item) for part in turn.talk.parts}
    options: dict[tuple[Part, Place] | None, float] = {None: 1}
    for strategy in strategies:
        place = next((each for each in places if each in strategy.entry.where), None)
        own = item if strategy.entry.is_about_an_item else None
        is_open = place and strategy.weight and (strategy.name, own) not in used
        if place and is_open and (part := _supported(turn, strategy, own)):
            options[part, place] = strategy.weight
    if chosen := pick_weighted(turn.rng, options):
        parts, at = turn.draft.parts, _position(turn.draft.parts, act, chosen[1])
        turn.draft.add(chosen[0])
        parts.insert(at, parts.pop())


def _places(turn: RecommenderTurn, act: Act) -> list[Place]:
    talk = turn.talk
    heard = talk.last.act if talk.moves else None
    is_first_goodbye = act == "close" and not talk.count("close")
    holds: dict[Place, bool] = {
        "opening": not talk.strategies,
        "refusal": heard == "reject",
        "question": act == "ask",
        "suggestion": act == "recommend",
        "answer": act == "inform",
        "doubt": heard == "hedge",
        "acceptance": is_first_goodbye and talk.status == "accepted",
        "farewell": is_first_goodbye and talk.status != "accepted",
    }
    return [place for place, is_here in holds.items() if is_here]


def _item_in_hand(turn: RecommenderTurn) -> Item | None:
    """None where several are on offer, or after bad news, which nobody follows with selling."""
    talk, parts = turn.talk, turn.draft.parts
    offered = [part.item for part in parts if part.item and part.offered]
    items = offered or ([talk.accepted] if talk.accepted else talk.pending)
    if len(items) != 1:
        return None
    own = [part for part in parts if part.item == items[0]]
    return None if any(part.stance == "negative" or part.kind in _BAD_NEWS for part in own) else items[0]


def _position(parts: list[Part], act: Act, place: Place) -> int:
    if place == "opening":
        return 1
    if place == "refusal":
        return next((at for at, part in enumerate(parts) if part.strategy != "acknowledgment"), len(parts))
    return len(parts) - (act == "ask" or parts[-1].kind in _HAND_OVER)


def _supported(turn: RecommenderTurn, strategy: AddedStrategy, item: Item | None) -> Part | None:
    entry, sources = strategy.entry, turn.sources
    part = Part(Kind.ADDED, strategy.name, item, added=strategy, optional=True)
    if item is None:
        return None if entry.is_about_an_item else part
    if not all(sources.facets.matcher.meets(item, each) for each in strategy.only_if):
        return None
    if strategy.only_if:
        part = replace(part, calls=(sources.tools.run_lookup(item),))
    if entry.first_hand:
        if turn.say.voice == "attributed" or not sources.index.count(item.item_id, "positive"):
            return None
        part = replace(part, seen=True, stance="positive")
    for support in sorted(entry.supports):
        if not (found := _FINDERS[support](turn, item, part)):
            return None
        part = found
    return part


def _with_passage(turn: RecommenderTurn, item: Item, part: Part) -> Part | None:
    """One view a turn."""
    part = replace(part, stance="positive", grounded=True)
    return part if not any(each.grounded for each in turn.draft.parts) and turn.draft.allows(part) else None


def _with_count(turn: RecommenderTurn, item: Item, part: Part) -> Part | None:
    """The most praised aspect that has not come up."""
    index, said = turn.sources.index, [*turn.talk.about(item), *turn.draft.parts]
    if any(each.findings for each in turn.draft.parts):
        return None
    spent = {each.aspect.name for each in said if each.aspect}
    spent |= {each.passage.aspect or "" for each in said if each.passage and each.stance == "negative"}
    counts = {each: index.mentions(item.item_id, each) for each in index.aspects if each.name not in spent}
    praised = {
        aspect: count.positive
        for aspect, count in counts.items()
        if count.positive >= max(FEWEST_PRAISING, CLEAR_MAJORITY * (count.positive + count.negative))
    }
    if not praised:
        return None
    aspect = max(praised, key=praised.__getitem__)
    findings, call = turn.sources.tools.run_reviews(item, aspect.name)
    found = replace(part, stance="positive", aspect=aspect, findings=findings, calls=(*part.calls, call))
    return found if findings.aspect == aspect else None


def _with_fact(turn: RecommenderTurn, item: Item, part: Part) -> Part | None:
    if attribute := part.added and part.added.attribute:
        told = (*turn.talk.told(item), *(fact for each in turn.draft.parts for fact in each.facts))
        fact = whole_fact(item, attribute, turn.sources)
        is_new = all(each.attribute != attribute for each in told)
        return replace(part, facts=(fact,)) if fact and is_new else None
    facts = {
        fact: worth for fact, worth in selling_facts(turn, item).items() if fact.attribute != DESCRIPTION
    }
    return replace(part, facts=(pick_weighted(turn.rng, facts),)) if facts else None


def _with_like(turn: RecommenderTurn, item: Item, part: Part) -> Part | None:
    """The latest thing that the person said they like, and that the item has."""
    own = turn.sources.facets.of(item)
    liked = [facet for facet, stance in turn.talk.tastes.items() if stance == "positive" and facet in own]
    if not liked or any(each.facet for each in turn.draft.parts):
        return None
    return replace(part, facet=liked[-1])


def _with_need(turn: RecommenderTurn, item: Item, part: Part) -> Part | None:
    talk, matcher = turn.talk, turn.sources.facets.matcher
    kind = having(talk.want) if talk.want else None
    limits = tuple(each for each in talk.constraints if each != kind and each.op != "lacks")
    is_met = all(matcher.meets(item, each) for each in talk.filters)
    if not (limits and is_met) or talk.dropped or any(each.limits for each in turn.draft.parts):
        return None
    return replace(part, facet=talk.want, limits=limits)


def _with_fans(turn: RecommenderTurn, item: Item, part: Part) -> Part | None:
    other = liked_by_its_fans(turn, item)
    return replace(part, other=other) if other else None


_FINDERS: dict[Support, Callable[[RecommenderTurn, Item, Part], Part | None]] = {
    "passage": _with_passage,
    "count": _with_count,
    "fact": _with_fact,
    "like": _with_like,
    "need": _with_need,
    "fans": _with_fans,
}
