"""How the recommender responds to what the person has just told it."""

from generator.planning.kinds import AGREE, DIFFER, REPHRASE, SAME_TASTE, Kind
from generator.planning.moves import Part
from generator.planning.policies import Opening
from generator.planning.recommender.strategies import Options
from generator.planning.recommender.turn import RecommenderTurn
from generator.records import Stance

OPPOSITE: dict[Stance, Stance] = {"positive": "negative", "negative": "positive"}


def respond(turn: RecommenderTurn, suggests: bool = False) -> bool:
    """React to the last turn. True when the reaction is an opinion of its own."""
    talk, last = turn.talk, turn.talk.last
    if last.find(Kind.ASIDE):
        return False
    if not talk.strategies:
        turn.say.maybe({Part(Kind.CAN_HELP, "offer_help"): 1.2})
        return False
    # Otherwise the question would seem to have led nowhere.
    if last.parts[-1].kind == Kind.INDIFFERENT and talk.moves[-2].find(Kind.ASK_BLEND):
        turn.say.must(Part(Kind.ACK_LUKEWARM, "acknowledgment"))
        return False
    # Moving on from a miss without a word sounds deaf.
    missed = last.act in ("reject", "already_seen", "change_mind")
    options: Options = (
        {} if last.find(Kind.MOOD) else {Part(_nod(turn), "acknowledgment"): 10 if missed else 0.2}
    )
    stated = [part for part in last.parts if part.facet and part.taste in OPPOSITE and part.kind != Kind.CITY]
    limits = tuple(
        part.stated for part in last.parts if part.stated and not part.facet and part.stated.op != "lacks"
    )
    # Running down what they loved is no way to lead into something like it.
    if (view := own_view(turn)) and not (suggests and view.kind == Kind.DIFFER_NEGATIVE):
        options[view] = (10 if turn.agrees else 5) * (5 if missed or last.find(Kind.WHY) else 1)
    elif limits:
        options[Part(Kind.REPHRASE_LIMIT, "rephrase_preference", facet=talk.want, limits=limits)] = 1.2
    elif len(stated) == 1 and stated[0].facet:
        facet, taste = stated[0].facet, stated[0].taste or "positive"
        # Wanting a dress today, or a brand, is no taste to share.
        is_taste = turn.sources.domain.is_pastime or not (
            stated[0].stated or turn.sources.domain.is_name(facet.attribute)
        )
        if turn.is_peer and turn.agrees and is_taste and not missed and not talk.has(SAME_TASTE[taste]):
            options[Part(SAME_TASTE[taste], "similarity", facet=facet)] = 2.2
        if not stated[0].stated and not talk.has(REPHRASE[taste]):
            options[Part(REPHRASE[taste], "rephrase_preference", facet=facet)] = 3
    return turn.say.maybe(options) and turn.draft.parts[-1].grounded


def _nod(turn: RecommenderTurn) -> Kind:
    last = turn.talk.last
    stances = {each.stance for each in last.preferences} | {each.stance for each in last.subjects}
    if last.act in ("reject", "change_mind") or last.find(Kind.SEEN_HATED):
        return Kind.ACK_REFUSED
    if last.act == "already_seen":
        return Kind.ACK_SEEN
    return (
        Kind.ACK_PLEASED if stances == {"positive"} or (last.act == "request" and not stances) else Kind.ACK
    )


def own_view(turn: RecommenderTurn) -> Part | None:
    """Of the item that the person has just praised or panned."""
    talk = turn.talk
    judged = [subject for subject in talk.last.subjects if subject.item in talk.verdicts]
    if not judged or not turn.is_peer:
        return None
    item, stance = judged[-1].item, judged[-1].stance
    own = stance if turn.agrees else OPPOSITE[stance]
    # Nobody runs down what they have just suggested, or takes back what they said of it.
    if any(part.strategy and part.stance == OPPOSITE[own] for part in talk.about(item)):
        return None
    if item in talk.offered and own == "negative":
        return None
    if turn.agrees:
        return Part(AGREE[own], "similarity", item, own, grounded=True)
    return Part(DIFFER[own], "personal_opinion", item, own, grounded=True)


def sociable_turns(turn: RecommenderTurn) -> dict[Opening, Options]:
    """Whole turns about the item that the person has just spoken of."""
    view, last = own_view(turn), turn.talk.last
    if not view or not view.item or last.find(Kind.ASIDE):
        return {}
    turns: dict[Opening, Options] = {"similarity" if turn.agrees else "personal_opinion": {view: 1}}
    if view.kind == Kind.AGREE_POSITIVE and last.act != "already_seen":
        story = Part(Kind.EXPERIENCE, "personal_experience", view.item, "positive", seen=True)
        turns["personal_experience"] = {story: 1}
        turns["credibility"] = {
            Part(Kind.FACT, "credibility", view.item, facts=(fact,)): interest
            for fact, interest in turn.draft.untold_facts(view.item).items()
            if turn.sources.domain.is_name(fact.attribute)
        }
    return turns
