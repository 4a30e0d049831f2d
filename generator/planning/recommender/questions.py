"""What the recommender may ask: only what it does not know, and what would change its search."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from generator.catalog.facets import CITY, Facet
from generator.catalog.types import Item
from generator.planning.kinds import ASK_WHY, YES_OR_NO, Kind
from generator.planning.moves import Part
from generator.planning.recommender.strategies import Options
from generator.planning.recommender.turn import RecommenderTurn

EVIDENT = 0.7


@dataclass(frozen=True)
class Questions:
    turn: RecommenderTurn
    found: list[Item]
    """What the search would return now."""

    def is_askable(self, facet: Facet) -> bool:
        """Whether "Do you like ...?" is a sensible question about it."""
        talk, sources = self.turn.talk, self.turn.sources
        # With a wish and no kind, a yes would pull the search away from the wish.
        if talk.want is None and sources.tools.meaning(talk.wish).any():
            return False
        if facet in talk.tastes or facet.attribute == CITY or sources.domain.is_name(facet.attribute):
            return False
        if any(
            facet in sources.facets.of(item) for item, stance in talk.verdicts.items() if stance == "positive"
        ):
            return False
        # What nearly all the results share has as good as been asked for.
        if not 0 < sum(facet in sources.facets.of(item) for item in self.found) < EVIDENT * len(self.found):
            return False
        if facet.attribute == sources.facets.main_attribute:
            return not any(facet.value in each.words for each in talk.constraints)
        # People have limits on these, and no taste for them.
        return facet.attribute not in self._settled and not sources.limits.of(facet.attribute).ask

    def yes_or_no(self, facet: Facet) -> Options:
        # A run of such questions sounds like a form.
        fresh = 0.05 ** sum(part.kind in YES_OR_NO for part in self.turn.talk.parts)
        # After a request for one genre, a question about another needs its reason.
        if (want := self.turn.talk.want) and want.attribute == facet.attribute:
            return {Part(Kind.ASK_BLEND, "opinion_inquiry", facet=facet): 0.5 * fresh}
        return {
            Part(Kind.ASK_FACET, "opinion_inquiry", facet=facet): 0.45 * fresh,
            Part(Kind.ASK_HABIT, "experience_inquiry", facet=facet): 0.2 * fresh * self._is_pastime,
        }

    @cached_property
    def essential(self) -> Options:
        return {part: 1 for part, weight in self._limit_questions() if weight >= 1}

    def open(self) -> Options:
        """Questions that let the person name what matters to them. Each is asked once at most."""
        if self.essential:
            return self.essential
        turn, talk = self.turn, self.turn.talk
        main = turn.sources.facets.main_attribute or ""
        options: Options = {}
        if not talk.verdicts:
            weight = 2.0 if self._is_pastime else 0.05 * turn.is_peer
            options[Part(Kind.ASK_HISTORY, "experience_inquiry", facet=talk.want)] = weight
        elif "negative" not in talk.verdicts.values():
            options[Part(Kind.ASK_LETDOWN, "experience_inquiry")] = 0.05 * self._is_pastime
        if not any(each.op == "lacks" for each in talk.filters) and self._varies(main):
            options[Part(Kind.ASK_AVOID, "opinion_inquiry")] = 0.25
        names = [name for name in turn.sources.facets.catalog.attributes if turn.sources.domain.is_name(name)]
        if self._settled.isdisjoint(names) and not any(each.attribute in names for each in talk.tastes):
            for name in filter(self._varies, names):
                options[Part(Kind.ASK_NAME, "opinion_inquiry", attribute=name)] = 0.13 / len(names)
        if not turn.is_peer and not talk.has(Kind.LIMIT_UNSURE):
            options[Part(Kind.ASK_MUSTS, "opinion_inquiry")] = 0.3
        options |= self._why()
        options = {part: weight for part, weight in options.items() if weight and not talk.has(part.kind)}
        if self._is_pastime and talk.offered:
            return options
        return options | {part: 2 * weight for part, weight in self._limit_questions()}

    def _why(self) -> Options:
        talk, draft = self.turn.talk, self.turn.draft
        told = [part for part in talk.last.parts if part.item in talk.verdicts and part.seen]
        if (
            len(told) != 1
            or talk.last.act == "already_seen"
            or talk.last.passages
            or any(part.item for part in draft.parts)
        ):
            return {}
        # Only worth asking where a passage exists for the person to answer with.
        if talk.last.find(Kind.ASIDE) or not draft.allows(replace(told[0], grounded=True)):
            return {}
        return {Part(ASK_WHY[told[0].stance], "opinion_inquiry", told[0].item): 2.5}

    def _limit_questions(self) -> Iterator[tuple[Part, float]]:
        sources = self.turn.sources
        for attribute in sources.facets.catalog.attributes:
            weight = sources.limits.of(attribute).ask
            if weight and attribute not in self._settled and self._varies(attribute, weight >= 1):
                yield Part(Kind.ASK_LIMIT, "opinion_inquiry", attribute=attribute), weight

    @cached_property
    def _settled(self) -> set[str | None]:
        talk = self.turn.talk
        asked = {part.attribute for part in talk.parts if part.kind == Kind.ASK_LIMIT}
        return asked | {each.attribute for each in (*talk.constraints, *talk.dropped)}

    def _varies(self, attribute: str, within_an_item: bool = False) -> bool:
        """Whether most of the items found have the attribute, and an answer could tell them apart."""
        values = [item.attributes[attribute] for item in self.found if attribute in item.attributes]
        differ = any(len(own) > 1 for own in values) if within_an_item else len(set(values)) > 1
        return 2 * len(values) > len(self.found) and differ

    @property
    def _is_pastime(self) -> bool:
        return self.turn.sources.domain.is_pastime
