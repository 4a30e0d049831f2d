"""What an item's reviews say of one aspect, in true counts."""

from dataclasses import replace
from enum import IntEnum

from generator.catalog.types import Item
from generator.planning.kinds import Kind
from generator.planning.moves import Part
from generator.planning.recommender.turn import RecommenderTurn
from generator.records import Stance
from generator.retrieval.types import Aspect

CONCERNS = (Kind.PUT_OFF, Kind.UNCONVINCED)
# With this share of the reviews that take a side, one side counts as the verdict.
CLEAR_MAJORITY = 0.6


class Standing(IntEnum):
    """How an item's reviews bear on one aspect, from worst to best."""

    FAULTED = 0
    MIXED = 1
    UNMENTIONED = 2
    PRAISED = 3
    QUOTABLE = 4


def standing(turn: RecommenderTurn, item: Item, aspect: Aspect) -> Standing:
    found, _ = turn.sources.tools.run_reviews(item, aspect.name)
    if not (sided := found.positive + found.negative):
        return Standing.UNMENTIONED
    if found.positive < CLEAR_MAJORITY * sided:
        return Standing.MIXED if found.negative <= found.positive else Standing.FAULTED
    quote = Part(Kind.QUOTE, "personal_opinion", item, "positive", grounded=True, aspect=aspect)
    return Standing.QUOTABLE if turn.draft.allows(quote) else Standing.PRAISED


def own_up_to_flaw(turn: RecommenderTurn, items: list[Item]) -> bool:
    """True if it had to admit that all these goods share what put the shopper off."""
    aspect = None if turn.sources.domain.is_pastime else complaint(turn)
    # A second best is offered once, and not to someone whom split reviews have left cold.
    too_poor = Standing.MIXED if turn.talk.has(Kind.NONE_FLAWLESS, Kind.UNCONVINCED) else Standing.FAULTED
    if aspect is None or any(standing(turn, item, aspect) > too_poor for item in items):
        return False
    calls = tuple(turn.sources.tools.run_reviews(item, aspect.name)[1] for item in items)
    turn.say.must(Part(Kind.NOTHING_BETTER, "no_strategy", aspect=aspect, calls=calls))
    return True


def complaint(turn: RecommenderTurn) -> Aspect | None:
    """What put the person off the last suggestion. With goods, any such concern holds to the end."""
    if turn.sources.domain.is_pastime:
        parts = (part for move in turn.talk.since_suggestion for part in move.parts)
        return next((part.aspect for part in parts if part.kind == Kind.PUT_OFF), None)
    concerns = (part for part in reversed(turn.talk.parts) if part.kind in CONCERNS)
    return next((part.aspect for part in concerns if part.aspect), None)


def report_on(turn: RecommenderTurn, item: Item, aspect: Aspect, may_quote: bool = True) -> bool:
    """Say how many reviews are for and against, and quote one. True if that is good news."""
    findings, call = turn.sources.tools.run_reviews(item, aspect.name)
    count = Part(Kind.REVIEWS_SILENT, "credibility", item, aspect=aspect, findings=findings, calls=(call,))
    sided = findings.positive + findings.negative
    if findings.aspect is None or not sided:
        turn.say.must(replace(count, strategy="no_strategy"))
        return False
    stance: Stance = "positive" if findings.positive >= findings.negative else "negative"
    kind = Kind.REVIEWS_FOR if stance == "positive" else Kind.REVIEWS_AGAINST
    if max(findings.positive, findings.negative) < CLEAR_MAJORITY * sided:
        kind = Kind.REVIEWS_MIXED
    quote = Part(Kind.QUOTE, "personal_opinion", item, stance, grounded=True, aspect=aspect)
    has_quote = may_quote and turn.say.can_say({quote: 1})
    # Someone who has tried it can simply say.
    knows_it = any(part.seen and part.strategy for part in turn.talk.about(item))
    if has_quote and knows_it and kind == Kind.REVIEWS_FOR:
        turn.draft.add(replace(quote, kind=Kind.OPINION))
        return True
    if sided > 1 or not has_quote:
        turn.say.must(replace(count, kind=kind, stance="neutral" if kind == Kind.REVIEWS_MIXED else stance))
    if has_quote:
        turn.draft.add(quote)
    return kind == Kind.REVIEWS_FOR
