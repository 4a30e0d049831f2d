"""Answering the person's question about a suggestion, from the catalogue or from its reviews."""

from dataclasses import replace

from generator.catalog.constraints import Constraint
from generator.catalog.domain import DESCRIPTION
from generator.catalog.types import Item
from generator.planning.kinds import Kind
from generator.planning.moves import Part
from generator.planning.recommender.facts import bearing_on, whole_fact
from generator.planning.recommender.pitches import prompt, selling_points
from generator.planning.recommender.reviews import report_on
from generator.planning.recommender.turn import RecommenderTurn

FACTS_COMPARED = 2
VIEW_OF_A_STORY = 4
_VIEWS = (Kind.OPINION, Kind.EXPERIENCE)


def answer(turn: RecommenderTurn, item: Item, question: Part) -> None:
    """Only good news is followed by more selling."""
    if question.aspect:
        is_good_news = report_on(turn, item, question.aspect)
    elif question.limits:
        _whether(turn, item, question.limits[0])
        is_good_news = False
    elif question.attribute:
        is_good_news = _fact(turn, item, question.attribute)
    else:
        is_good_news = _opinion(turn, item, question.kind == Kind.INQUIRE_DRAWBACK)
    if is_good_news:
        if question.attribute == DESCRIPTION and turn.is_peer:
            # A friend follows a story with what they made of it, and not with its year.
            points = selling_points(turn, item).items()
            turn.say.maybe({part: VIEW_OF_A_STORY * w for part, w in points if part.kind in _VIEWS})
        elif not question.aspect:
            turn.say.maybe(selling_points(turn, item))
        prompt(turn, item)


def compare(turn: RecommenderTurn, items: tuple[Item, ...]) -> None:
    telling = turn.draft.differences(items)
    for item in items:
        untold = {fact.attribute: fact for fact in turn.draft.untold_facts(item)}
        if telling[:1] == [DESCRIPTION]:
            turn.say.must(Part(Kind.GIST, "credibility", item, facts=(untold[DESCRIPTION],)))
            continue
        if telling:
            facts = tuple(untold[name] for name in telling[:FACTS_COMPARED])
            turn.say.must(Part(Kind.CONTRAST, "credibility", item, facts=facts))
        view = {Part(Kind.OPINION, "personal_opinion", item, "positive", grounded=True): 1.0}
        if not telling or turn.say.can_say(view):
            turn.say.one(view, otherwise=Part(Kind.NO_VIEW, "no_strategy", item))


def _fact(turn: RecommenderTurn, item: Item, attribute: str) -> bool:
    if attribute == DESCRIPTION:
        gists = tuple(fact for fact in turn.draft.untold_facts(item) if fact.attribute == DESCRIPTION)
        turn.say.must(Part(Kind.GIST, "credibility", item, facts=gists))
        return True
    fact = whole_fact(item, attribute, turn.sources)
    turn.say.must(
        Part(Kind.FACT, "credibility", item, facts=(fact,)) if fact else _unknown(turn, item, attribute)
    )
    # A price or a length may be what rules it out, so the person gets to answer first.
    return turn.sources.domain.is_name(attribute)


def _whether(turn: RecommenderTurn, item: Item, asked: Constraint) -> None:
    if fact := bearing_on(item, asked, turn.sources):
        kind = Kind.FACT_YES if turn.sources.facets.matcher.meets(item, asked) else Kind.FACT_NO
        turn.say.must(Part(kind, "credibility", item, facts=(fact,)))
    else:
        turn.say.must(_unknown(turn, item, asked.attribute))


def _unknown(turn: RecommenderTurn, item: Item, attribute: str) -> Part:
    call = turn.sources.tools.run_lookup(item)
    return Part(Kind.FACT_UNKNOWN, "no_strategy", item, attribute=attribute, calls=(call,))


def _opinion(turn: RecommenderTurn, item: Item, drawback: bool) -> bool:
    view = Part(Kind.VERDICT, "personal_opinion", item, "positive", grounded=True)
    view = replace(view, kind=Kind.DRAWBACK, stance="negative") if drawback else view
    turn.say.one({view: 1}, otherwise=Part(Kind.NO_VIEW, "no_strategy", item))
    return turn.draft.parts[-1].stance == "positive"
