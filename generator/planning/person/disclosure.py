"""What the person tells of themselves. Everything here agrees with their need and their hidden taste."""

from dataclasses import dataclass, replace

from generator.catalog.constraints import Constraint
from generator.catalog.facets import CITY, Facet
from generator.catalog.types import Item
from generator.planning.kinds import ANSWER, Kind
from generator.planning.moves import Part
from generator.planning.person.turn import PersonTurn
from generator.planning.state import having
from generator.records import Polarity
from generator.seeds import pick

REMEMBERED = 8
# A value is worth mentioning if more than this share of the items that meet the need have it.
WORTH_SAYING = 0.07
# In standard deviations: how much a favourite may sound like what they dislike.
TOO_CLOSE = 0.8


@dataclass(frozen=True)
class Disclosure:
    turn: PersonTurn

    def wish(self) -> None:
        """The wish, and each constraint that is volunteered."""
        turn, add = self.turn, self.turn.draft.add
        wish = turn.person.wish
        words, facet = wish.subtopic.name, wish.facet
        want = Part(Kind.WANT_SENTENCE if wish.is_sentence else Kind.WANT, words=words)
        topic = next((c for c in turn.need if facet and c == having(facet) and c.reveal == "volunteer"), None)
        if facet is None or topic is None:
            add(want)
        elif (
            facet.value.casefold() in words.casefold()
            or turn.sources.domain.kind_words(facet)["one"] in words
        ):
            add(replace(want, facet=facet, taste="positive", stated=topic))
        else:
            add(Part(Kind.WANT_TOPIC, facet=facet, taste="positive", stated=topic))
            add(want if wish.is_sentence else replace(want, kind=Kind.NARROW))
        for constraint in turn.unstated:
            if constraint.reveal == "volunteer":
                self.limit(Kind.LIMIT, constraint)

    def limit(self, kind: Kind, constraint: Constraint) -> None:
        turn, topic = self.turn, self.turn.person.wish.facet
        city = turn.person.taste.city
        if city and constraint == having(city):
            turn.draft.add(Part(Kind.CITY, facet=city, taste="positive", stated=constraint))
        elif topic and constraint == having(topic):
            kind = Kind.INSIST if kind == Kind.LIMIT_LATE else Kind.WANT_TOPIC
            turn.draft.add(Part(kind, facet=topic, taste="positive", stated=constraint))
        else:
            turn.draft.add(Part(kind, stated=constraint))

    def answer(self, question: Part, explain: bool) -> bool:
        """Answer the question. False when the answer gives the recommender nothing to go on."""
        turn, add = self.turn, self.turn.draft.add
        kind, taste = question.kind, turn.person.taste
        if kind in (Kind.ASK_LIMIT, Kind.ASK_MUSTS):
            return self._limits(question.attribute)
        if question.item:
            add(Part(Kind.WHY, None, question.item, taste.verdict(question.item), grounded=True))
        elif kind == Kind.ASK_HISTORY:
            self._recall(Kind.LOVED_ANSWER, "positive", self._topic, explain)
            if turn.draft.parts and not explain and turn.talkative(0.3):
                self._recall(Kind.LOVED_TOO, "positive", self._topic, optional=True)
        elif kind == Kind.ASK_LETDOWN:
            self._recall(Kind.HATED_ANSWER, "negative", turn.talk.want, explain)
        elif question.facet:
            stance = taste.stance(question.facet)
            add(Part(ANSWER[stance], facet=question.facet, taste=stance))
            return stance != "neutral"
        elif own := self._on_asking(question):
            self.limit(Kind.LIMIT_ANSWER, own)
        elif kind == Kind.ASK_AVOID:
            self._state(Kind.DISLIKE_ANSWER, taste.dislikes or taste.avoided)
            self.other_dislike()
        else:
            self._state(Kind.LIKE_ANSWER, tuple(f for f in taste.likes if f.attribute == question.attribute))
        if turn.draft.parts:
            return True
        add(Part(Kind.NOTHING))
        return False

    def _on_asking(self, question: Part) -> Constraint | None:
        """A constraint that answers a question about dislikes or about a favourite name."""
        for each in self.turn.unstated:
            fits = (
                each.op == "lacks"
                if question.kind == Kind.ASK_AVOID
                else each.attribute == question.attribute
            )
            if fits and each.reveal != "hidden":
                return each
        return None

    def _limits(self, attribute: str | None) -> bool:
        own = [each for each in self.turn.unstated if attribute in (None, each.attribute)]
        if told := [each for each in own if each.reveal != "hidden"]:
            for constraint in told:
                self.limit(Kind.LIMIT_ANSWER if attribute else Kind.LIMIT, constraint)
        elif own:
            self.turn.draft.add(Part(Kind.LIMIT_UNSURE))
        else:
            self.turn.draft.add(
                Part(Kind.LIMIT_NONE if attribute else Kind.LIMIT_NO_MORE, attribute=attribute)
            )
        return bool(told)

    def something(self, contrast: Facet | None = None, unasked: bool = False) -> bool:
        """Volunteer a like, a dislike or an item. False when there is nothing left to tell."""
        turn = self.turn
        roll, taste = turn.rng.random(), turn.person.taste
        if contrast:
            alike = tuple(f for f in taste.likes if f.attribute == contrast.attribute)
            return self._state(Kind.LIKE_INSTEAD, alike, optional=True)
        before = turn.draft.parts[-1] if turn.draft.parts else None
        if roll < 0.25:
            kind = Kind.LIKE_INSTEAD if before and before.kind == Kind.NOTHING else Kind.LIKE
            return self._state(Kind.LIKE_UNASKED if unasked else kind, taste.likes, not unasked)
        if roll < 0.45:
            return self._state(Kind.DISLIKE_UNASKED if unasked else Kind.DISLIKE, taste.dislikes, not unasked)
        if not self._brings_up_items or turn.talk.verdicts or any(part.item for part in turn.draft.parts):
            return False
        if roll < 0.93 or (before and before.kind == Kind.YES):
            return self._recall(Kind.LOVED_UNASKED, "positive", self._topic, optional=not unasked)
        return self._recall(
            Kind.HATED_UNASKED if unasked else Kind.HATED, "negative", self._topic, False, not unasked
        )

    def other_dislike(self) -> None:
        self._state(Kind.DISLIKE_TOO, self.turn.person.taste.dislikes)

    def favourite(self) -> bool:
        return self._brings_up_items and self._recall(Kind.LOVED, "positive", self._topic, optional=True)

    def untold(self, facets: tuple[Facet, ...]) -> list[Facet]:
        """Those not yet spoken of that bear on the need. Liking jeans says nothing about which dress."""
        turn = self.turn
        said = [*turn.talk.tastes, *(part.facet for part in turn.draft.parts if part.facet)]
        has_name = any(turn.sources.domain.is_name(facet.attribute) for facet in said)
        return [
            facet
            for facet in facets
            if facet not in said
            and facet.attribute != CITY
            and facet != turn.person.wish.facet
            and self._bears_on_the_need(facet, has_name)
        ]

    def _bears_on_the_need(self, facet: Facet, has_name: bool) -> bool:
        turn, is_name = self.turn, self.turn.sources.domain.is_name(facet.attribute)
        # Until the kind of item is known, any other like would pull the search away from the wish.
        has_kind = turn.talk.want or any(part.stated and part.facet for part in turn.draft.parts)
        if turn.person.wish.facet and not has_kind and facet in turn.person.taste.likes:
            return False
        if is_name:
            return not has_name
        # Whatever they are after, they cannot claim to have no dislikes when their persona names one.
        if turn.person.given and facet in turn.person.given.taste.disliked:
            return True
        return turn.share_of_wanted(facet) > WORTH_SAYING

    @property
    def _brings_up_items(self) -> bool:
        """A shopper seldom names what they bought before, unless they are a real user with a history."""
        return self.turn.sources.domain.is_pastime or self.turn.person.history is not None

    @property
    def _topic(self) -> Facet | None:
        return self.turn.talk.want or self.turn.person.wish.facet

    def _state(self, kind: Kind, facets: tuple[Facet, ...], optional: bool = False) -> bool:
        turn = self.turn
        if untold := self.untold(facets):
            facet = pick(turn.rng, untold)
            turn.draft.add(Part(kind, facet=facet, taste=turn.person.taste.stance(facet), optional=optional))
        return bool(untold)

    def _is_plainly(self, item: Item, kind: Facet | None) -> bool:
        """A catalogue may list a film under a genre that nobody would name it for, and leave one out."""
        sounds, row = self.turn.sources.tools.resemblance, self.turn.sources.facets.row[item.item_id]
        is_disliked = any(sounds(facet.value)[row] > TOO_CLOSE for facet in self.turn.person.taste.dislikes)
        return not is_disliked and (kind is None or sounds(kind.value)[row] > 0)

    def _recall(
        self,
        kind: Kind,
        polarity: Polarity,
        within: Facet | None,
        explain: bool = False,
        optional: bool = False,
    ) -> bool:
        turn = self.turn
        said = (*turn.talk.items, *(part.item for part in turn.draft.parts if part.item))
        titles = {item.title.casefold() for item in said}
        remembered = turn.person.taste.memorable(polarity, within, REMEMBERED)
        # Someone who wants a new film does not hold up an old one as the example.
        bounds = [each for each in turn.need if each.op in ("<=", ">=") and polarity == "positive"]
        meets = turn.sources.facets.matcher.meets
        remembered = [item for item in remembered if all(meets(item, each) for each in bounds)] or remembered
        if turn.sources.domain.is_pastime and polarity == "positive":
            remembered = [item for item in remembered if self._is_plainly(item, within)] or remembered
        if items := [item for item in remembered if item.title.casefold() not in titles]:
            item = pick(turn.rng, items)
            facet = within if kind == Kind.LOVED_UNASKED else None
            turn.draft.add(Part(kind, None, item, polarity, seen=True, facet=facet, optional=optional))
            if explain:
                turn.draft.add(Part(Kind.BECAUSE, None, item, polarity, grounded=True, optional=True))
        return bool(items)
