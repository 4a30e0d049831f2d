"""What the person makes of a suggestion. Every refusal has a cause that the talk has shown."""

import math
from dataclasses import dataclass, replace

import numpy as np

from generator.catalog.constraints import Constraint
from generator.catalog.domain import DESCRIPTION
from generator.catalog.facets import Facet
from generator.catalog.types import YES, Item
from generator.planning.kinds import SEEN, Kind
from generator.planning.moves import Move, Part
from generator.planning.person import inquiries
from generator.planning.person.disclosure import Disclosure
from generator.planning.person.turn import PersonTurn
from generator.planning.state import having, lacking
from generator.planning.story_subjects import subjects_of
from generator.records import Act
from generator.seeds import pick

# A suggestion is taken when its appeal, with trust and good will added, passes this.
BAR = 1.68
# The margin of a suggestion that the LLM has judged, or a persona rules out. It leaves no room to hedge.
DECIDED = 1.0
COMPLAINT, LIKE_A_FAVOURITE = 1.6, 1.0
# With goods, meeting the need counts for more than taste does.
MEETS_THE_NEED = 0.73
# After this many suggestions that came to nothing, everyone stops.
MOST_MISSES = 4
MOST_TURNS_ON_AN_ITEM = 6
ASKS_THE_STORY = 0.6
# In standard deviations: how much a story must sound like a kind for that to be heard, or suspected.
PLAINLY_OF_A_KIND, SOMEWHAT_OF_A_KIND = 1.0, 0.4


@dataclass(frozen=True)
class Decision:
    turn: PersonTurn

    def plan(self) -> Act:
        turn, talk = self.turn, self.turn.talk
        items, taste = talk.pending, turn.person.taste
        if tried := [item for item in items if taste.has_tried(item)]:
            for item in tried:
                turn.draft.add(Part(SEEN[taste.verdict(item)], None, item, taste.verdict(item), True))
            if len(items) == 1 and turn.talkative(0.35):
                turn.draft.add(
                    replace(turn.draft.parts[0], kind=Kind.BECAUSE, seen=None, grounded=True, optional=True)
                )
            return self._after_a_miss("already_seen") if len(tried) == len(items) else "already_seen"
        if unmet := [each for each in talk.last.unmet if each in turn.need]:
            return self._relax_or_hold(items[0], unmet)
        if talk.last.find(Kind.PITCH_TRIED):
            turn.draft.add(Part(Kind.UNSEEN, item=items[0], seen=False))
        best = max(items, key=lambda item: self._margin(item) + self._advantages(item, items))
        if len(items) > 1:
            if broken := [each for each in self._broken(best) if all(self._is_shown(i, each) for i in items)]:
                return self._refuse_unfit(Part(Kind.REJECT_ALL), best, broken[0])
            fresh = not any(move.act == "compare" for move in talk.since_suggestion)
            differ = bool(turn.draft.differences(items))
            if fresh and differ and turn.happens(0.6, 4 * turn.lean.conscientiousness):
                return self._ask(Part(Kind.COMPARE), "compare")
        return self._weigh(best)

    def _weigh(self, item: Item) -> Act:
        turn, since = self.turn, self.turn.talk.since_suggestion
        for each in turn.unstated:
            # Asking for a size gives it away, so they say it outright.
            is_essential = each.reveal != "hidden" and turn.sources.limits.of(each.attribute).ask >= 1
            if is_essential and (question := inquiries.check(turn, item, each)):
                turn.draft.add(Part(Kind.LIMIT, stated=each))
                return self._ask(question)
        if broken := self._broken(item):
            shown = [each for each in broken if self._is_shown(item, each)]
            question = None if shown else inquiries.check(turn, item, broken[0])
            if question and (genre := self._disliked_genre(broken[0])):
                # Nobody asks for a film's genre. They hear its story, or know it by repute.
                if self._sounds_like(item, genre.value) and (story := inquiries.gist(turn, item)):
                    return self._ask(story)
            elif question:
                # A question about one value would come from nowhere without its reason.
                for facet in turn.person.taste.dislikes:
                    if lacking(facet) == broken[0]:
                        turn.draft.add(Part(Kind.DISLIKE_CHECK, facet=facet, taste="negative"))
                return self._ask(question)
            return self._refuse_unfit(
                Part(Kind.REJECT_UNFIT, None, item, "negative"), item, (shown or broken)[0]
            )
        margin = self._margin(item)
        is_settled = self._complaint(item) or turn.talk.moves[-2].act == "hedge"
        # Someone who is not drawn to it says so as soon as they have heard what it is about.
        is_settled = is_settled or (margin <= 0 and bool(turn.talk.last.find(Kind.GIST)))
        is_open = item not in turn.person.taste.decided and not is_settled
        # Nobody decides on a bare title.
        if is_open and not self._has_heard_about(item) and (question := inquiries.first_question(turn, item)):
            return self._ask(question)
        is_a_story = is_open and turn.sources.domain.is_pastime
        wants_the_story = is_a_story and turn.happens(ASKS_THE_STORY, 6 * turn.lean.conscientiousness)
        if wants_the_story and (question := inquiries.gist(turn, item)):
            return self._ask(question)
        if is_open and turn.talk.moves[-2].act != "compare":
            asked = sum(move.act in ("inquire", "compare", "hedge") for move in since)
            usual = 0.5 / (1 + 2 * asked**2)
            pull = 9 * turn.lean.conscientiousness + 2 * math.log(turn.length)
            if turn.happens(usual, pull) and (question := inquiries.curiosity(turn, item)):
                return self._ask(question)
            undecided = (
                abs(margin) < 0.8
                and asked < 2
                and len(turn.talk.pending) == 1
                and not turn.talk.count("hedge")
            )
            if undecided and turn.happens(0.3, 6 * turn.lean.neuroticism) and self._hedge(item):
                return "hedge"
        return (self._refuse(item) if margin <= 0 else None) or self._accept(item)

    def _ask(self, question: Part, act: Act = "inquire") -> Act:
        self.turn.draft.add(question)
        return act

    def _disliked_genre(self, constraint: Constraint) -> Facet | None:
        sources, dislikes = self.turn.sources, self.turn.person.taste.dislikes
        is_genre = sources.domain.is_pastime and constraint.attribute == sources.facets.main_attribute
        return next((facet for facet in dislikes if lacking(facet) == constraint and is_genre), None)

    def _sounds_like(self, item: Item, kind: str, bar: float = PLAINLY_OF_A_KIND) -> bool:
        sources = self.turn.sources
        return bool(sources.tools.resemblance(kind)[sources.facets.row[item.item_id]] > bar)

    def _broken(self, item: Item) -> list[Constraint]:
        """What rules the item out: the constraints and the dislikes that it goes against."""
        turn = self.turn
        limits = (*turn.need, *map(lacking, turn.person.taste.dislikes))
        return [each for each in limits if not turn.sources.facets.matcher.meets(item, each)]

    def _is_shown(self, item: Item, constraint: Constraint) -> bool:
        """Whether the talk has shown that the item breaks the constraint."""
        talk = self.turn.talk
        if self.turn.sources.facets.matcher.meets(item, constraint):
            return False
        told = [
            v.casefold() for f in talk.told(item) if f.attribute == constraint.attribute for v in f.values
        ]
        if constraint.op == "lacks" and constraint.words:
            return any(word.casefold() in told for word in constraint.words)
        return bool(told) or any(part.attribute == constraint.attribute for part in talk.about(item))

    def _margin(self, item: Item) -> float:
        turn, taste = self.turn, self.turn.person.taste
        if self._broken(item):
            return -math.inf
        if (takes := taste.takes(item)) is not None:
            return DECIDED if takes else -DECIDED
        if turn.talk.last.find(Kind.GIST) and turn.talk.has_ruled_out(item.description or ""):
            return -DECIDED
        # Having named their worry, they go by the answer to it.
        if turn.talk.moves[-2].find(Kind.WORRY):
            return -DECIDED if self._complaint(item) else DECIDED
        margin = taste.appeal(item) + turn.rapport.trust + 1.3 * turn.lean.agreeableness - BAR
        # People settle for less as they go on or when time is short, and for what they bent their need to.
        margin += 0.1 * turn.talk.misses + 0.5 * turn.talk.count("relax") - 0.4 * math.log(turn.length)
        margin += 0 if turn.sources.domain.is_pastime else MEETS_THE_NEED
        margin += LIKE_A_FAVOURITE * self._is_like_a_favourite(item)
        return margin - COMPLAINT * bool(self._complaint(item))

    def _is_like_a_favourite(self, item: Item) -> bool:
        """Whether it is by or with the same people as an item that they have just said they loved."""
        facets, is_name = self.turn.sources.facets, self.turn.sources.domain.is_name
        names = {facet for facet in facets.of(item) if is_name(facet.attribute)}
        liked = (other for other, stance in self.turn.talk.verdicts.items() if stance == "positive")
        return any(not names.isdisjoint(facets.of(other)) for other in liked)

    def _advantages(self, item: Item, among: tuple[Item, ...]) -> float:
        """Side by side, the cheaper one and the one with more features have the edge."""
        sources, edge = self.turn.sources, 0.0
        for fact in self.turn.talk.told(item):
            if fact.attribute != DESCRIPTION and sources.domain.role(fact.attribute) == "price":
                prices = sources.facets.matcher.numbers(fact.attribute)
                edge += all(
                    prices[sources.facets.row[item.item_id]] <= prices[sources.facets.row[each.item_id]]
                    for each in among
                )
            edge += 0.5 * (fact.values == (YES,))
        return edge

    def _complaint(self, item: Item) -> Part | None:
        """The bad news that they have just been given."""
        said = reversed(self.turn.talk.last.parts)
        return next((part for part in said if part.item == item and part.stance == "negative"), None)

    def _has_heard_about(self, item: Item) -> bool:
        """Whether they have been told something to picture it by: its gist, or what people make of it."""
        counts_will_do = not self.turn.sources.domain.is_pastime
        said = self.turn.talk.about(item)
        return any(
            part.grounded or part.kind == Kind.GIST or (part.findings and counts_will_do) for part in said
        )

    def _hedge(self, item: Item) -> bool:
        """Only over something that the recommender could still tell them."""
        turn = self.turn
        about = inquiries.aspect(turn, item, decisive=True) if turn.strategies.allows("credibility") else None
        if not about and not inquiries.gist(turn, item):
            return False
        turn.draft.add(Part(Kind.HEDGE, item=item))
        if about:
            turn.draft.add(Part(Kind.WORRY, item=item, aspect=about))
        return True

    def _accept(self, item: Item) -> Act:
        turn, talk = self.turn, self.turn.talk
        values = [v for part in talk.last.parts if part.item == item for f in part.facts for v in f.values]
        welcome = [f for f in Disclosure(turn).untold(turn.person.taste.likes) if f.value in values]
        doubted = talk.last.find(Kind.NO_VIEW, Kind.REVIEWS_SILENT, Kind.REVIEWS_MIXED, Kind.FACT_UNKNOWN)
        if len(talk.pending) > 1:
            turn.draft.add(Part(Kind.CHOOSE, item=item, stance="positive"))
            return "accept"
        if self._complaint(item) or (doubted and not talk.last.passages):
            turn.draft.add(Part(Kind.TOLERATE))
        elif welcome:
            turn.draft.add(Part(Kind.LIKE_WELCOME, facet=welcome[0], taste="positive", optional=True))
        elif turn.talkative(0.6) and self._has_heard_about(item) and not _is_a_bare_fact(talk.last):
            turn.draft.add(Part(Kind.KEEN, item=item, stance="positive", optional=True))
        turn.draft.add(Part(Kind.ACCEPT, item=item, stance="positive"))
        return "accept"

    def _refuse_unfit(self, refusal: Part, item: Item, constraint: Constraint) -> Act:
        turn = self.turn
        turn.draft.add(refusal)
        if constraint in turn.talk.filters:
            turn.draft.add(Part(Kind.ANOTHER))
        elif constraint in turn.need:
            was_asked = any(
                p.kind == Kind.ASK_LIMIT and p.attribute == constraint.attribute for p in turn.talk.parts
            )
            Disclosure(turn).limit(Kind.LIMIT_DECIDED if was_asked else Kind.LIMIT_LATE, constraint)
        else:
            [facet] = [each for each in turn.person.taste.dislikes if lacking(each) == constraint]
            kind = Kind.DISLIKE_TOLD if self._is_shown(item, constraint) else Kind.DISLIKE_KNOWN
            is_heard = self._disliked_genre(constraint) and turn.talk.last.find(Kind.GIST)
            if kind == Kind.DISLIKE_KNOWN and is_heard and self._sounds_like(item, facet.value):
                kind = Kind.DISLIKE_GUESSED
            turn.draft.add(Part(kind, facet=facet, taste="negative"))
            # Springing one dislike after another would waste their own time.
            Disclosure(turn).other_dislike()
        # Having just said what they need, they wait to hear whether it can be had.
        return "reject"

    def _refuse(self, item: Item) -> Act | None:
        """As a matter of taste. With no cause to give they ask for more, and failing that do not refuse."""
        turn, talk, add = self.turn, self.turn.talk, self.turn.draft.add
        refusal = Part(Kind.REJECT, None, item, "negative")
        is_decided = turn.person.taste.takes(item) is not None
        if len(talk.pending) > 1 and not is_decided:
            question = inquiries.gist(turn, item) or inquiries.curiosity(turn, item)
            return self._ask(question) if question else None
        if complaint := self._complaint(item):
            name = complaint.passage.aspect if complaint.passage else None
            aspects = (each for each in turn.sources.index.aspects if each.name == name)
            add(Part(Kind.PUT_OFF, aspect=complaint.aspect or next(aspects, None)))
            add(refusal)
        elif subject := self._unwelcome_subject(item):
            add(Part(Kind.OFF_SUBJECT, item=item, words=subject))
            add(refusal)
        elif talk.last.find(Kind.GIST) and not talk.has(Kind.REJECT_GIST) and not self._is_as_asked(item):
            add(replace(refusal, kind=Kind.REJECT_GIST))
        elif report := talk.last.find(Kind.REVIEWS_MIXED, Kind.REVIEWS_SILENT):
            add(Part(Kind.UNCONVINCED, aspect=report.aspect))
            add(refusal)
        elif is_decided or not (
            turn.strategies.allows("credibility") or turn.strategies.allows("personal_opinion")
        ):
            add(refusal)
        elif len(talk.since_suggestion) < MOST_TURNS_ON_AN_ITEM and (
            question := inquiries.gist(turn, item) or inquiries.weak_side(turn, item)
        ):
            return self._ask(question)
        elif better := self._preferred(item):
            add(refusal)
            add(better)
            return "reject"
        else:
            return None
        return self._after_a_miss("reject")

    def _unwelcome_subject(self, item: Item) -> str | None:
        """Something in the story that they have just heard, which nothing that they said has asked for."""
        talk = self.turn.talk
        gist = next((part for part in talk.last.parts if part.kind == Kind.GIST and part.item == item), None)
        # A mood such as "something creepy" may be a wish for the very thing.
        if not gist or not talk.want or not self.turn.sources.domain.is_pastime:
            return None
        liked = {facet.value.casefold() for facet, stance in talk.tastes.items() if stance == "positive"}
        loved = [each for each, stance in talk.verdicts.items() if stance == "positive"]
        welcome = subjects_of(" ".join((talk.wish, *(each.description or "" for each in loved))))
        unwelcome = (
            subject.name
            for subject in subjects_of(gist.facts[0].values[0])
            if subject not in welcome
            and liked.isdisjoint(subject.genres.split())
            and self._sounds_like(item, subject.name)
            and not any(self._sounds_like(each, subject.name, SOMEWHAT_OF_A_KIND) for each in loved)
        )
        return next(unwelcome, None)

    def _is_as_asked(self, item: Item) -> bool:
        """Whether it would go against what they said to turn its story down with no reason."""
        talk, facets = self.turn.talk, self.turn.sources.facets
        liked = (other for other, stance in talk.verdicts.items() if stance == "positive")
        kinds = {facet for facet in facets.of(item) if facet.attribute == facets.main_attribute}
        is_alike = len(kinds) > 1 and any(kinds.issubset(facets.of(other)) for other in liked)
        has_a_like = any(
            talk.tastes.get(facet) == "positive" for facet in facets.of(item) if facet != talk.want
        )
        return self.turn.sources.domain.is_pastime and (talk.want is None or is_alike or has_a_like)

    def _preferred(self, item: Item) -> Part | None:
        """A like that the item is known to lack, and that is common among those which fit."""
        turn, facets = self.turn, self.turn.sources.facets
        told = {fact.attribute for fact in turn.talk.told(item)}
        # A story's description does not show which genres it lacks.
        is_described = DESCRIPTION in told and not turn.sources.domain.is_pastime
        lacked = [
            facet
            for facet in Disclosure(turn).untold(turn.person.taste.likes)
            if facet not in facets.of(item)
            and turn.share_of_wanted(facet, fewest=2) >= 1 / 4
            and (facet.attribute in told or (is_described and facet.attribute == facets.main_attribute))
        ]
        if not lacked or turn.talk.preferred:
            return None
        return Part(Kind.PREFER, facet=pick(turn.rng, lacked), taste="positive")

    def _relax_or_hold(self, item: Item, unmet: list[Constraint]) -> Act:
        turn, limits = self.turn, self.turn.sources.limits
        give = min(limits.give(each, item) * (each not in turn.person.need.firm) for each in unmet)
        if not give or not turn.happens(give, 3 * turn.lean.agreeableness + 3 * turn.lean.openness):
            firmest = min(unmet, key=lambda each: limits.give(each, item))
            turn.draft.add(Part(Kind.HOLD, None, item, "negative", limits=(firmest,)))
            turn.draft.add(Part(Kind.GIVE_UP))
            return "decline"
        for each in unmet:
            if looser := limits.loosened(each, item):
                turn.draft.add(Part(Kind.LOOSEN, stated=looser, dropped=each))
            else:
                turn.draft.add(Part(Kind.DROP, dropped=each))
        return "relax"

    def _after_a_miss(self, act: Act) -> Act:
        turn, talk, lean = self.turn, self.turn.talk, self.turn.lean
        misses, is_tired = talk.misses + 1, turn.rapport.patience < 0
        is_pressed = misses >= 2 or talk.has(Kind.TIME) or is_tired
        if is_pressed and turn.happens(0.45 if is_tired else 0.2, 4.5 * lean.neuroticism):
            turn.draft.add(Part(Kind.LEAVE_TIRED if is_tired and misses >= 2 else Kind.LEAVE_BUSY))
            return "leave"
        had_enough = is_tired or turn.happens(0.5 if misses >= 2 else 0.06, -4 * lean.agreeableness)
        if (act == "reject" and had_enough) or misses >= MOST_MISSES:
            turn.draft.add(Part(Kind.GIVE_UP))
            return "decline"
        if misses >= 2 and turn.draft.parts[0].stance != "positive" and _change_mind(turn):
            return "change_mind"
        if act == "reject" or turn.talkative(0.25):
            turn.draft.add(Part(Kind.ANOTHER, optional=True))
        return act


def _is_a_bare_fact(move: Move) -> bool:
    return move.parts[0].kind == Kind.FACT and not move.passages


def _change_mind(turn: PersonTurn) -> bool:
    """Perhaps ask for another kind. Only a pastime is swapped so lightly, and never a need from a file."""
    want, facets = turn.talk.want, turn.sources.facets
    if not want or not turn.person.need.is_drawn or turn.talk.count("change_mind"):
        return False
    if not turn.sources.domain.is_pastime or not turn.happens(0.4, 7 * turn.lean.openness):
        return False
    rest = [each for each in turn.need if each != having(want)]
    others = [
        facet
        for facet in turn.person.taste.likes
        if facet.attribute == want.attribute
        and facet != want
        and not any(facet in facets.of(item) for item in turn.talk.pending)
        and np.count_nonzero(facets.matcher.meeting((*rest, having(facet), lacking(want)))) > 2 * MOST_MISSES
    ]
    if not others:
        return False
    facet = pick(turn.rng, others)
    words = turn.sources.domain.kind_words(facet)["a_one"]
    turn.draft.add(
        Part(Kind.WITHDRAW, facet=want, taste="neutral", stated=lacking(want), dropped=having(want))
    )
    turn.draft.add(Part(Kind.WANT_INSTEAD, facet=facet, taste="positive", stated=having(facet), words=words))
    return True
