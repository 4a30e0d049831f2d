"""Putting items forward, with the true link to what was said, and owning up where nothing fits."""

from dataclasses import replace

from generator.catalog.constraints import Constraint
from generator.catalog.domain import DESCRIPTION, Fact
from generator.catalog.facets import Facet
from generator.catalog.types import NO, Item
from generator.planning.kinds import Kind
from generator.planning.moves import FIRST_HAND, Part
from generator.planning.recommender.facts import bearing_on, owed_facts
from generator.planning.recommender.reviews import Standing, complaint, report_on, standing
from generator.planning.recommender.searches import Nearest
from generator.planning.recommender.strategies import Options
from generator.planning.recommender.turn import RecommenderTurn
from generator.planning.state import having
from generator.seeds import pick_weighted

# In standard deviations: how far two items must share their fans before anyone says so.
SHARED_FANS = 1.5
SHARED_VALUES = 3
FACTS_A_SENTENCE = 2


def suggest_one(turn: RecommenderTurn, item: Item) -> None:
    talk, say = turn.talk, turn.say
    if item in talk.offered:
        say.must(Part(Kind.REMAINING, "encouragement", item, "positive", offered=True))
        state_facts(turn, item, owed_facts(turn, item))
        return
    lead: Options = {Part(Kind.SEARCH_AGAIN if talk.offered else Kind.SEARCH, "offer_help"): 0.15}
    limits = tuple(each for each in talk.filters if not (talk.want and each == having(talk.want)))
    if limits and not (talk.has(Kind.BASIS, Kind.REPHRASE_LIMIT) or talk.offered or _has_named_a_facet(turn)):
        lead[Part(Kind.BASIS, "transparency", facet=talk.want, limits=limits)] = 3
    aspect = complaint(turn)
    own = standing(turn, item, aspect) if aspect else Standing.UNMENTIONED
    is_second_best = own == Standing.MIXED and not turn.sources.domain.is_pastime
    if is_second_best:
        say.must(Part(Kind.NONE_FLAWLESS, "no_strategy", aspect=aspect))
    else:
        say.maybe(lead)
    say.one({replace(part, offered=True): weight for part, weight in _pitches(turn, item).items()})
    pitch = turn.draft.parts[-1]
    given = [fact.attribute for fact in pitch.facts] + [pitch.facet.attribute if pitch.facet else ""]
    state_facts(turn, item, owed_facts(turn, item, [a for a in given if a not in turn.rules.always_give]))
    if aspect and is_second_best:
        report_on(turn, item, aspect, may_quote=False)
        return
    # Friends who talk of films do not sell one on a bare count.
    enough = Standing.QUOTABLE if turn.sources.domain.is_pastime else Standing.PRAISED
    if aspect and own >= enough:
        report_on(turn, item, aspect)
        turn.say.maybe({part: w for part, w in selling_points(turn, item).items() if not part.grounded})
    else:
        for _ in range(2):
            say.maybe(selling_points(turn, item))
    if turn.draft.parts[-1].strategy != "encouragement":
        prompt(turn, item)


def suggest_several(turn: RecommenderTurn, items: tuple[Item, ...]) -> None:
    telling = _worth_contrasting(turn, items)
    turn.say.must(Part(Kind.OPTIONS, "offer_help", words=("two", "three")[len(items) - 2]))
    owed = {item: owed_facts(turn, item) for item in items}
    shared = tuple(fact for fact in owed[items[0]] if all(fact in facts for facts in owed.values()))
    if shared:
        turn.say.must(Part(Kind.OPTIONS_EACH, "credibility", facts=shared))
    for item, facts in owed.items():
        own = [fact for fact in facts if fact not in shared]
        untold = {fact.attribute: fact for fact in turn.draft.untold_facts(item)}
        if telling[0] == DESCRIPTION:
            turn.say.must(Part(Kind.GIST, "credibility", item, offered=True, facts=(untold[DESCRIPTION],)))
            state_facts(turn, item, own)
            continue
        own = own or [untold[telling[0]]]
        turn.say.must(Part(Kind.OPTION, "credibility", item, offered=True, facts=tuple(own)))
    turn.say.one({Part(Kind.WHICH, "preference_confirmation"): 1}, Part(Kind.WHICH, "opinion_inquiry"))


def can_be_told_apart(turn: RecommenderTurn, items: tuple[Item, ...]) -> bool:
    titles = {item.title.casefold() for item in items}
    return len(titles) == len(items) and bool(_worth_contrasting(turn, items))


def _worth_contrasting(turn: RecommenderTurn, items: tuple[Item, ...]) -> list[str]:
    """Two bare years give nobody anything to choose by, and stories are chosen by what they are about."""
    domain, names = turn.sources.domain, turn.draft.differences(items)
    if domain.is_pastime and any(item.description for item in items):
        return [DESCRIPTION] if DESCRIPTION in names and len(items) == 2 else []
    return [name for name in names if name != DESCRIPTION and domain.role(name) != "year"]


def own_up_to_name(turn: RecommenderTurn, missing: tuple[Facet, ...], item: Item) -> None:
    for facet in missing:
        turn.say.must(Part(Kind.NO_NAME, "no_strategy", facet=facet, unmet=(having(facet),)))
    turn.say.must(Part(Kind.PITCH_URGE, "encouragement", item, "positive", offered=True))
    state_facts(turn, item, owed_facts(turn, item))
    turn.say.maybe(selling_points(turn, item))


def own_up_to_limits(turn: RecommenderTurn, nearest: Nearest | None, has_more: bool) -> None:
    """`has_more` is for when the only items that fit have already come up."""
    talk, sources = turn.talk, turn.sources
    limits = tuple(each for each in talk.filters if not (talk.want and each == having(talk.want)))
    unmet: tuple[Constraint, ...] = nearest.unmet if nearest else talk.constraints
    kind = Kind.NO_MATCH_MORE if has_more else Kind.NO_MATCH
    if nearest is None and has_more:
        kind = Kind.NOTHING_LEFT
    admission = Part(kind, "no_strategy", facet=talk.want, limits=limits, unmet=unmet)
    if nearest is None:
        turn.say.must(admission)
    else:
        item = nearest.item
        facts = tuple(filter(None, (bearing_on(item, each, sources) for each in unmet)))
        offer = Part(
            Kind.NEAREST_BUT if facts else Kind.NEAREST, "credibility", item, offered=True, facts=facts
        )
        offer = replace(offer, words="other one" if talk.offered else "one")
        if facts and talk.since_suggestion and talk.since_suggestion[0].unmet == unmet:
            turn.say.must(replace(offer, kind=Kind.NEAREST_NEXT, unmet=unmet))
        else:
            turn.say.must(admission)
            turn.say.must(offer)
        for each in unmet:
            if not item.values(each.attribute):
                turn.say.must(Part(Kind.FACT_UNKNOWN, "no_strategy", item, attribute=each.attribute))
        ruled = owed_facts(turn, item, [each.attribute for each in unmet])
        state_facts(turn, item, [fact for fact in ruled if fact.attribute in turn.rules.always_give])


def state_facts(turn: RecommenderTurn, item: Item, facts: list[Fact]) -> None:
    for start in range(0, len(facts), FACTS_A_SENTENCE):
        turn.say.must(
            Part(Kind.FACT, "credibility", item, facts=tuple(facts[start : start + FACTS_A_SENTENCE]))
        )


def _pitches(turn: RecommenderTurn, item: Item) -> Options:
    talk, is_pastime = turn.talk, turn.sources.domain.is_pastime
    pitches: Options = {
        Part(Kind.PITCH_URGE, "encouragement", item, "positive"): 0.5,
        Part(Kind.PITCH_TRIED, "experience_inquiry", item): (1.8 if turn.is_peer else 0.3) * is_pastime,
        Part(Kind.PITCH_THOUGHTS, "opinion_inquiry", item): 0.35,
        Part(Kind.PITCH_SELF, "self_modeling", item, "positive", seen=True): 1.6,
        Part(Kind.PITCH_EXPERIENCE, "personal_experience", item, "positive", seen=True): 0.9,
    }
    own = turn.sources.facets.of(item)
    liked = [facet for facet in talk.new_likes if facet in own]
    if liked and not _has_named_a_facet(turn):
        facet = max(reversed(liked), key=lambda each: turn.sources.domain.is_name(each.attribute))
        pitches[Part(Kind.PITCH_BECAUSE, "encouragement", item, "positive", facet=facet)] = 1
    if (other := liked_by_its_fans(turn, item)) and not talk.has(Kind.PITCH_LIKED):
        pitches[Part(Kind.PITCH_LIKED, "encouragement", item, "positive", other=other)] = 2.5
    facts = {f: worth for f, worth in selling_facts(turn, item).items() if f.attribute != DESCRIPTION}
    if facts and not owed_facts(turn, item):
        pitches[Part(Kind.PITCH_FACT, "credibility", item, facts=(pick_weighted(turn.rng, facts),))] = 0.2
    return {part: weight for part, weight in pitches.items() if weight}


def _has_named_a_facet(turn: RecommenderTurn) -> bool:
    return any(part.facet for part in turn.draft.parts)


def _liked_items(turn: RecommenderTurn) -> list[Item]:
    """The latest first, less any that it has already run down or given as a reason."""
    spent = {part.other for part in (*turn.talk.parts, *turn.draft.parts)}
    spent |= {part.item for part in (*turn.talk.parts, *turn.draft.parts) if part.stance == "negative"}
    verdicts = reversed(turn.talk.verdicts.items())
    return [item for item, stance in verdicts if stance == "positive" and item not in spent]


def liked_by_its_fans(turn: RecommenderTurn, item: Item) -> Item | None:
    facets = turn.sources.facets
    row, own = facets.row[item.item_id], set(facets.of(item))
    # Fans alone can tie together two items that nobody would think alike.
    shared = {other: len(own.intersection(facets.of(other))) for other in _liked_items(turn)}
    other = max(shared, key=shared.__getitem__, default=None)
    if other is None or shared[other] < min(SHARED_VALUES, len(own)):
        return None
    return other if facets.liking.alike(facets.row[other.item_id])[row] > SHARED_FANS else None


def selling_facts(turn: RecommenderTurn, item: Item) -> dict[Fact, float]:
    """Nobody sells an item by what it lacks, or by a rating that may be poor."""
    return {
        fact: worth
        for fact, worth in turn.draft.untold_facts(item).items()
        if fact.values != (NO,)
        and (fact.attribute == DESCRIPTION or "rating" not in turn.sources.domain.role(fact.attribute))
    }


def selling_points(turn: RecommenderTurn, item: Item) -> Options:
    said = [part for part in (*turn.talk.parts, *turn.draft.parts) if part.item == item]
    facets, options = turn.sources.facets, Options()
    # One view a turn, and two an item.
    if sum(part.grounded for part in said) < 2 and not any(
        p.grounded and p.item == item for p in turn.draft.parts
    ):
        options[Part(Kind.OPINION, "personal_opinion", item, "positive", grounded=True)] = 16
    facts = selling_facts(turn, item)
    for fact, interest in facts.items():
        kind = Kind.GIST if fact.attribute == DESCRIPTION else Kind.FACT
        options[Part(kind, "credibility", item, facts=(fact,))] = interest * (
            0.07 if turn.sources.domain.is_pastime else 0.14
        )
    if not any(part.other for part in said):
        untold = {fact.attribute for fact in facts if turn.sources.domain.is_name(fact.attribute)}
        for other in _liked_items(turn):
            for facet in facets.of(item):
                if facet.attribute in untold and facet in facets.of(other):
                    fact = Fact(facet.attribute, (facet.value,))
                    options[Part(Kind.LINK_SHARED, "credibility", item, other=other, facts=(fact,))] = 8
        if fans := liked_by_its_fans(turn, item):
            options[Part(Kind.LINK_FANS, "credibility", item, other=fans)] = 0.3
    if not any(part.strategy in FIRST_HAND for part in said):
        options[Part(Kind.EXPERIENCE, "personal_experience", item, "positive", seen=True)] = 2
    return options


def prompt(turn: RecommenderTurn, item: Item) -> None:
    """Perhaps end by asking whether they want it, or by urging them on. Neither is done twice."""
    said = [part for part in (*turn.talk.parts, *turn.draft.parts) if part.item == item]
    kinds, now = (
        {part.kind for part in said},
        {part.strategy for part in turn.draft.parts if part.item == item},
    )
    options: Options = {}
    if not now & {"experience_inquiry", "opinion_inquiry"} and not kinds & {Kind.CONFIRM, Kind.THOUGHTS}:
        options[Part(Kind.CONFIRM, "preference_confirmation", item)] = 7
        options[Part(Kind.THOUGHTS, "opinion_inquiry", item)] = 0.6
    if "encouragement" not in now and Kind.URGE not in kinds:
        options[Part(Kind.URGE, "encouragement", item, "positive")] = 1.0
    turn.say.maybe(options)
