"""Narrows a search's results by what no filter can express. No step leaves the list empty."""

import re

from generator.catalog.domain import DESCRIPTION
from generator.catalog.types import Item
from generator.planning.kinds import Kind
from generator.planning.recommender.reviews import CONCERNS, Standing, complaint, standing
from generator.planning.recommender.turn import RecommenderTurn
from generator.planning.story_subjects import subjects_of

# In standard deviations: how far an item may fit the wish less well than the best one does.
WISH_SLACK = 0.7
# In standard deviations: how much an item must sound like the wanted kind, and may sound like a disliked one.
TRUE_TO_KIND, TOO_CLOSE = 0.25, 0.8
FEWEST_LEFT = 3
_SEQUEL = re.compile(r"\b(?:[2-5]|II|III|IV|Chapter|Episode|Part|Vol)\b(?<!^\d)")


def shortlist(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    for narrow in (
        _new,
        _close_to_the_wish,
        _clear_of_dislikes,
        _true_to_kind,
        _without_stray_sequels,
        _unlike_the_refused,
        _true_to_earlier_likes,
        _without_known_flaws,
        _without_the_lukewarm,
        _with_something_to_tell,
        _like_the_liked,
    ):
        found = narrow(turn, found) or found
    return found


def _new(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    return [item for item in found if item not in turn.talk.items]


def _close_to_the_wish(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """With no kind named, the wish is all there is to go by, and a liked actor must not outweigh it."""
    if turn.talk.want:
        return found
    meaning, row = turn.sources.tools.meaning(turn.talk.wish), turn.sources.facets.row
    fits = {item: meaning[row[item.item_id]] for item in found}
    return [item for item, fit in fits.items() if fit >= max(fits.values()) - WISH_SLACK]


def _clear_of_dislikes(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """A love story may not be listed as a romance, nor one about aliens as science fiction."""
    facets, tastes = turn.sources.facets, turn.talk.tastes
    disliked = [f for f in tastes if tastes[f] == "negative" and f.attribute == facets.main_attribute]
    if not turn.sources.domain.is_pastime:
        return found
    sounds = [turn.sources.tools.resemblance(facet.value) for facet in disliked]
    names = {facet.value.casefold() for facet in disliked}
    return [
        item
        for item in found
        if all(each[facets.row[item.item_id]] < TOO_CLOSE for each in sounds)
        and names.isdisjoint(subject.genres for subject in subjects_of(item.description or ""))
    ]


def _true_to_kind(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """A film may be listed as a comedy for the sake of a few jokes."""
    if turn.talk.want is None or not turn.sources.domain.is_pastime:
        return found
    sounds, row = turn.sources.tools.resemblance(turn.talk.want.value), turn.sources.facets.row
    return [item for item in found if sounds[row[item.item_id]] > TRUE_TO_KIND]


def _true_to_earlier_likes(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """The search filters on the latest likes alone, but one miss does not cancel a like."""
    for facet in (facet for facet, stance in turn.talk.tastes.items() if stance == "positive"):
        found = [item for item in found if facet in turn.sources.facets.of(item)] or found
    return found


def _without_stray_sequels(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """Nobody starts a series in the middle, or has missed the start of one whose sequel they loved."""
    if not turn.sources.domain.is_pastime:
        return found
    known = [_series(item) for item in turn.talk.verdicts]
    liked = [_series(item) for item, stance in turn.talk.verdicts.items() if stance == "positive"]
    return [
        item
        for item in found
        if (_series(item) in liked if _SEQUEL.search(item.title) else _series(item) not in known)
    ]


def _series(item: Item) -> str:
    name = _SEQUEL.split(item.title.partition(":")[0])[0]
    return name.strip().casefold().removeprefix("the ")


def _with_something_to_tell(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """Where most stories have a description, one without could not be asked about."""
    described = [
        item for item in found if any(f.attribute == DESCRIPTION for f in turn.draft.untold_facts(item))
    ]
    return described if turn.sources.domain.is_pastime and 2 * len(described) > len(found) else found


def _like_the_liked(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """Having asked for a favourite, it would be deaf to suggest something quite unlike it."""
    facets = turn.sources.facets
    liked = [item for item, stance in turn.talk.verdicts.items() if stance == "positive"]
    theirs = {facet for item in liked for facet in facets.of(item)} - {turn.talk.want}
    theirs = {facet for facet in theirs if turn.sources.domain.role(facet.attribute) != "year"}
    alike = [item for item in found if not theirs.isdisjoint(facets.of(item))]
    return alike if len(alike) >= FEWEST_LEFT else found


def _without_known_flaws(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """After a complaint about the fit, those whose fit is best spoken of."""
    aspect = complaint(turn)
    if aspect is None:
        return found
    standings = {item: standing(turn, item, aspect) for item in found}
    best = max(standings.values())
    found = [item for item, own in standings.items() if own == best]
    for earlier in (part.aspect for part in turn.talk.parts if part.kind in CONCERNS and part.aspect):
        found = [item for item in found if standing(turn, item, earlier) > Standing.FAULTED] or found
    return found


def _unlike_the_refused(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    """Someone who did not care for a story will not care for its sequel, or for the same subject."""
    facets, is_name = turn.sources.facets, turn.sources.domain.is_name
    kinds = (Kind.REJECT_GIST, Kind.OFF_SUBJECT)
    refused = [part.item for part in turn.talk.parts if part.kind in kinds and part.item]
    found = [item for item in found if not turn.talk.has_ruled_out(item.description or "")]
    for subject in turn.talk.refused_subjects:
        sounds = turn.sources.tools.resemblance(subject)
        found = [item for item in found if sounds[facets.row[item.item_id]] < TOO_CLOSE] or found
    names = {facet for item in refused for facet in facets.of(item) if is_name(facet.attribute)}
    return [item for item in found if names.isdisjoint(facets.of(item))]


def _without_the_lukewarm(turn: RecommenderTurn, found: list[Item]) -> list[Item]:
    shrugged = {part.facet for part in turn.talk.parts if part.kind == Kind.INDIFFERENT}
    others = [item for item in found if shrugged.isdisjoint(turn.sources.facets.of(item))]
    return others if len(others) > 1 else found
