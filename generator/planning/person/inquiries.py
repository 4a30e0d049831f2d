"""What the person asks about a suggestion: only what has not been said, and what matters to them."""

from generator.catalog.constraints import Constraint
from generator.catalog.domain import DESCRIPTION
from generator.catalog.types import Item
from generator.planning.kinds import Kind
from generator.planning.move_builder import MoveBuilder
from generator.planning.moves import Part
from generator.planning.person.turn import PersonTurn
from generator.records import Polarity
from generator.retrieval.types import Aspect
from generator.seeds import pick_weighted
from generator.text.words import keys
from generator.tools.types import Findings

# The catalogue's commonest aspects suit any of its items, whether or not their reviews speak of them.
GENERAL_ASPECTS, WORRIES, ASKED_ASPECTS = 2, 3, 6
UNDECIDED, FEWEST_MENTIONS, BARE_COUNT = 0.4, 3, 0.4


def check(turn: PersonTurn, item: Item, constraint: Constraint) -> Part | None:
    """The question that settles whether the item meets the constraint, unless that has been told or asked."""
    attribute = constraint.attribute
    asked = any(part.attribute == attribute for part in turn.talk.about(item))
    told = any(fact.attribute == attribute for fact in turn.talk.told(item))
    if asked or told or not turn.strategies.allows("credibility"):
        return None
    if constraint.op in ("<=", ">="):
        return Part(Kind.INQUIRE_FACT, item=item, attribute=attribute)
    value = True if isinstance(constraint.value, bool) else constraint.value
    return Part(
        Kind.INQUIRE_WHETHER, item=item, attribute=attribute, limits=(Constraint(attribute, "has", value),)
    )


def curiosity(turn: PersonTurn, item: Item) -> Part | None:
    said, sources = turn.talk.about(item), turn.sources
    moot = {part.attribute for part in turn.talk.parts if part.kind == Kind.LIMIT_NONE}
    quoted = " ".join(part.passage.text for part in said if part.passage)
    options: dict[Part, float] = {}
    if turn.strategies.allows("credibility"):
        for fact, interest in turn.draft.untold_facts(item).items():
            if fact.attribute == DESCRIPTION:
                options[Part(Kind.INQUIRE_GIST, item=item, attribute=DESCRIPTION)] = 1.5 * interest
            elif (
                sources.domain.role(fact.attribute) in ("price", "person", "duration")
                and fact.attribute not in moot
                and not any(value.split()[-1] in quoted for value in fact.values)
            ):
                options[Part(Kind.INQUIRE_FACT, item=item, attribute=fact.attribute)] = 0.4 * interest
        for constraint in turn.unstated:
            if (
                constraint.op != "lacks"
                and not constraint.words
                and (question := check(turn, item, constraint))
            ):
                options[question] = 3
        if about := aspect(turn, item):
            options[Part(Kind.INQUIRE_ASPECT, item=item, aspect=about)] = (
                1.5 if sources.domain.is_pastime else 4
            )
    if not any(part.grounded or part.findings for part in said) and _has_passage(turn, item, "positive"):
        options[Part(Kind.INQUIRE_VERDICT, item=item)] = 1.5
    if question := drawback(turn, item):
        options[question] = 0.6
    kinds = {part.kind for part in said} - {Kind.INQUIRE_FACT}
    options = {part: weight for part, weight in options.items() if part.kind not in kinds}
    return pick_weighted(turn.rng, options) if options else None


def first_question(turn: PersonTurn, item: Item) -> Part | None:
    options: dict[Part, float] = {}
    if question := gist(turn, item):
        options[question] = 4
    if _has_passage(turn, item, "positive"):
        options[Part(Kind.INQUIRE_VERDICT, item=item)] = 3
    if turn.strategies.allows("credibility") and (about := aspect(turn, item, decisive=True)):
        options[Part(Kind.INQUIRE_ASPECT, item=item, aspect=about)] = (
            0.5 if turn.sources.domain.is_pastime else 4
        )
    asked = {part.kind for part in turn.talk.about(item)}
    options = {part: weight for part, weight in options.items() if part.kind not in asked}
    return pick_weighted(turn.rng, options) if options else None


def gist(turn: PersonTurn, item: Item) -> Part | None:
    is_untold = any(fact.attribute == DESCRIPTION for fact in turn.draft.untold_facts(item))
    can_ask = is_untold and turn.strategies.allows("credibility")
    return Part(Kind.INQUIRE_GIST, item=item, attribute=DESCRIPTION) if can_ask else None


def drawback(turn: PersonTurn, item: Item) -> Part | None:
    # Asked of every suggestion, it would turn the talk into a row of vetoes.
    was_raised = turn.talk.has(Kind.INQUIRE_DRAWBACK) or any(
        part.stance == "negative" for part in turn.talk.about(item)
    )
    can_ask = not was_raised and _has_passage(turn, item, "negative")
    return Part(Kind.INQUIRE_DRAWBACK, item=item) if can_ask else None


def weak_side(turn: PersonTurn, item: Item) -> Part | None:
    """The question of someone who is not drawn to the item. It happens to touch what its reviewers fault."""
    if turn.strategies.allows("credibility"):
        raised = {part.aspect for part in turn.talk.about(item)}
        for each in turn.sources.index.aspects[:ASKED_ASPECTS]:
            found, _ = turn.sources.tools.run_reviews(item, each.name)
            is_telling = _says_why(turn, found) or not turn.sources.domain.is_pastime
            if each not in raised and found.negative >= max(2, 2 * found.positive) and is_telling:
                return Part(Kind.INQUIRE_ASPECT, item=item, aspect=each)
    return drawback(turn, item)


def aspect(turn: PersonTurn, item: Item, decisive: bool = False) -> Aspect | None:
    """A side of the item that has not come up. With `decisive`, one on which its reviews have a verdict."""
    said = turn.talk.about(item)
    heard = {word for part in said if part.passage for word in keys(part.passage.text)}
    # A bare count of reviews settles no doubt, and friends who talk of films do not give one.
    weights, bare = {}, 0.0 if decisive or (turn.is_peer and turn.sources.domain.is_pastime) else BARE_COUNT
    for rank, each in enumerate(turn.sources.index.aspects[: WORRIES if decisive else ASKED_ASPECTS]):
        if any(part.aspect == each for part in said) or not heard.isdisjoint(each.words):
            continue
        found, _ = turn.sources.tools.run_reviews(item, each.name)
        fewer, more = sorted((found.positive, found.negative))
        # A few stray mentions do not make humour a side of a war film.
        if rank >= GENERAL_ASPECTS and more < FEWEST_MENTIONS * (1 + turn.sources.domain.is_pastime):
            continue
        if more >= max(2, 2 * fewer):
            weights[each] = (4 if _says_why(turn, found) else bare) / (1 + rank) ** 0.5
        elif not decisive:
            weights[each] = bare * UNDECIDED / (1 + rank) ** 0.5
    return pick_weighted(turn.rng, weights) if any(weights.values()) else None


def _says_why(turn: PersonTurn, found: Findings) -> bool:
    """Whether the answer would be more than a count."""
    side = "positive" if found.positive >= found.negative else "negative"
    quotes = (each for each in found.passages if each.polarity == side)
    return any(map(turn.sources.index.is_about_a_detail, quotes)) or (
        side == "negative" and found.complaint is not None
    )


def _has_passage(turn: PersonTurn, item: Item, polarity: Polarity) -> bool:
    """Whether the recommender would have something worth saying to answer with."""
    if not turn.strategies.allows("personal_opinion"):
        return False
    concern = turn.talk.wish or turn.sources.domain.words["nouns"]
    theirs = MoveBuilder("recommender", turn.talk, turn.sources, turn.rng, concern, simple=False)
    return theirs.allows(Part(Kind.VERDICT, item=item, stance=polarity, grounded=True))
