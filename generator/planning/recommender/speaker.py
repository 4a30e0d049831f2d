"""The recommender as a function from the talk to its next move."""

from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from generator.catalog.types import Item
from generator.planning.added_strategies import AddedStrategy
from generator.planning.kinds import ITEM_QUESTIONS, Kind
from generator.planning.move_builder import MoveBuilder, Sources
from generator.planning.moves import Move, Part
from generator.planning.policies import Ask, Choice, Opening, Policy, Relate, Suggest
from generator.planning.recommender import additions, answers, pitches, reactions
from generator.planning.recommender.questions import Questions
from generator.planning.recommender.reviews import complaint, own_up_to_flaw
from generator.planning.recommender.searches import PlannedSearch, find_nearest, plan_search
from generator.planning.recommender.shortlist import shortlist
from generator.planning.recommender.strategies import Options, StrategyChooser
from generator.planning.recommender.turn import Manner, RecommenderTurn
from generator.planning.settings import HouseRules, StrategySettings, Style, Voice
from generator.planning.state import DialogueState, having
from generator.records import Act
from generator.seeds import Seed
from generator.tools.types import Search

TURNS_IN_MEDIUM_TALK = 17
# How often a reply to the person's opinion is a whole turn, with no question or suggestion after it.
PAUSE = 0.7
WORTH_ASKING = 1.2
SEVERAL_OFFERS: dict[Style, float] = {"peer": 0.06, "assistant": 0.35}


@dataclass(frozen=True)
class Recommender:
    sources: Sources
    policy: Policy
    strategies: StrategySettings
    voice: Voice
    style: Style
    rules: HouseRules
    added: tuple[AddedStrategy, ...] = ()

    def move(self, talk: DialogueState, manner: Manner, seed: Seed, simplicity: int = 0) -> Move:
        number = len(talk.moves)
        rng, details = seed.rng(f"move/{number}"), seed.rng(f"evidence/{number}/{simplicity}")
        concern = talk.wish or self.sources.domain.words["nouns"]
        draft = MoveBuilder("recommender", talk, self.sources, details, concern, simplicity > 0)
        progress = 1.0 if talk.status else min(0.79, number / (TURNS_IN_MEDIUM_TALK * manner.length))
        say = StrategyChooser(self.strategies, self.voice, talk, draft, rng, progress)
        turn = RecommenderTurn(self.sources, self.style == "peer", self.rules, talk, manner, draft, say, rng)
        act = self._plan(turn)
        if self.added:
            additions.add_one(turn, act, self.added)
        return draft.finish(act)

    def _plan(self, turn: RecommenderTurn) -> Act:
        talk = turn.talk
        if not talk.strategies:
            turn.draft.add(Part(Kind.HELLO, "no_strategy"))
        if not talk.moves:
            return self._open(turn)
        if talk.status:
            return _close(turn)
        if remark := talk.last.find(Kind.ASIDE, Kind.MOOD):
            turn.draft.add(Part(Kind.REPLY, "no_strategy", words=remark.reply))
        if talk.pending:
            return _follow_up(turn, talk.pending)
        if not talk.has_request:
            if not talk.has(Kind.OFFER_HELP):
                turn.say.maybe({Part(Kind.OFFER_HELP, "offer_help"): 0.4})
            turn.draft.add(Part(Kind.ASK_KIND, "opinion_inquiry"))
            return "ask"
        planned = plan_search(talk, self.sources)
        found, _ = self.sources.tools.run_search(planned.search)
        return self._go_on(turn, planned, found) if found else _own_up(turn, planned.search)

    def _open(self, turn: RecommenderTurn) -> Act:
        question, options = Part(Kind.ASK_KIND, "opinion_inquiry"), {Part(Kind.OFFER_HELP, "offer_help"): 1.5}
        if self.policy.asks:
            options[question] = 0.45
            if turn.manner.length >= 1:
                options[Part(Kind.HOW_ARE_YOU, "no_strategy")] = 0.9
        turn.say.one(options, otherwise=question)
        return "ask" if turn.draft.parts[-1].kind == Kind.ASK_KIND else "greet"

    def _go_on(self, turn: RecommenderTurn, planned: PlannedSearch, found: list[Item]) -> Act:
        questions, row = Questions(turn, found), self.sources.facets.row

        @cache
        def openings() -> dict[Opening, Options]:
            own = questions.open()
            # A weak question is not asked merely because it is the only one left.
            is_worth_it = turn.rng.random() < WORTH_ASKING * sum(own.values())
            offered: dict[Opening, Options] = {"open_question": own} if is_worth_it else {}
            offered |= reactions.sociable_turns(turn)
            return {name: options for name, options in offered.items() if turn.say.can_say(options)}

        found = shortlist(turn, found)
        if own_up_to_flaw(turn, found):
            turn.draft.calls.append(self.sources.tools.run_search(planned.search)[1])
            return "no_match"
        step = self.policy.choose(
            Choice(
                talk=turn.talk,
                length=turn.manner.length,
                ranking=self.sources.tools.rank(planned.search),
                found=tuple(row[item.item_id] for item in found),
                askable=questions.is_askable,
                openings=openings,
                must_ask=bool(questions.essential),
            ),
            turn.rng,
        )
        if isinstance(step, Relate):
            return _relate(turn, step.opening, openings()[step.opening])
        # Nobody who has just asked for something is answered with a remark alone.
        may_pause = not step.firm and turn.talk.last.act in ("share", "already_seen")
        if isinstance(step, Suggest) and planned.missing:
            return self._suggest(turn, planned, step, found)
        may_pause &= not turn.talk.last.find(Kind.ANOTHER)
        if (
            reactions.respond(turn, isinstance(step, Suggest))
            and may_pause
            and turn.rng.random() < PAUSE * turn.manner.length**2
        ):
            turn.draft.parts[-1] = replace(turn.draft.parts[-1], optional=False)
            return "chat"
        if isinstance(step, Ask):
            assert step.facet
            informative = questions.yes_or_no(step.facet)
            turn.say.one(informative if step.firm else informative | questions.open())
            return "ask"
        return self._suggest(turn, planned, step, found)

    def _suggest(
        self, turn: RecommenderTurn, planned: PlannedSearch, step: Suggest, found: list[Item]
    ) -> Act:
        tools, search = self.sources.tools, planned.search
        for facet in planned.missing:
            turn.draft.calls.append(
                tools.run_search(replace(search, filters=(*search.filters, having(facet))))[1]
            )
        turn.draft.calls.append(tools.run_search(search)[1])
        if planned.missing:
            pitches.own_up_to_name(turn, planned.missing, step.item)
            return "no_match"
        count = min(self.rules.most_offers, 2 + (turn.rng.random() < 0.25))
        items = (
            step.item,
            *[item for item in found if item not in (step.item, *turn.talk.offered)][: count - 1],
        )
        several = not step.firm and turn.rng.random() < SEVERAL_OFFERS[self.style] and not complaint(turn)
        if several and len(items) > 1 and pitches.can_be_told_apart(turn, items):
            pitches.suggest_several(turn, items)
        else:
            pitches.suggest_one(turn, step.item)
        for warning in (part for part in turn.draft.parts if part.kind == Kind.NONE_FLAWLESS):
            assert warning.aspect
            turn.draft.calls += [tools.run_reviews(item, warning.aspect.name)[1] for item in found]
        return "recommend"


def _own_up(turn: RecommenderTurn, search: Search) -> Act:
    tools = turn.sources.tools
    nearest = find_nearest(search, turn.talk, turn.sources, partial(shortlist, turn))
    turn.draft.calls += [tools.run_search(search)[1], *([nearest.call] if nearest else [])]
    has_more = bool(np.any(turn.sources.facets.matcher.meeting(search.filters)))
    pitches.own_up_to_limits(turn, nearest, has_more)
    return "no_match"


def _relate(turn: RecommenderTurn, opening: Opening, options: Options) -> Act:
    if opening != "open_question":
        turn.say.maybe({Part(Kind.ACK, "acknowledgment"): 0.6})
    elif not any(part.item for part in options):
        # A reaction may say what a question about an item would ask, so those go without one.
        reactions.respond(turn)
    turn.say.one(options)
    return "ask" if opening == "open_question" else "chat"


def _follow_up(turn: RecommenderTurn, items: tuple[Item, ...]) -> Act:
    last, item = turn.talk.last, items[0]
    if last.act == "compare":
        answers.compare(turn, items)
        return "inform"
    if last.act == "inquire" and (question := last.find(*ITEM_QUESTIONS)):
        answers.answer(turn, item, question)
        return "inform"
    if last.act == "hedge":
        turn.say.maybe({Part(Kind.ACK_DOUBT, "acknowledgment"): 1})
        if worry := last.find(Kind.WORRY):
            answers.answer(turn, item, worry)
        else:
            points = pitches.selling_points(turn, item)
            telling = {part: w for part, w in points.items() if part.kind in (Kind.GIST, Kind.OPINION)}
            # A second compliment does not help someone who has not heard what it is about.
            telling = {part: w for part, w in telling.items() if part.kind == Kind.GIST} or telling
            turn.say.one(telling, otherwise=Part(Kind.NO_PRESSURE, "no_strategy"))
    elif last.act == "relax":
        turn.say.must(Part(Kind.NOW_FITS, "encouragement", item, "positive"))
        for _ in range(2):
            turn.say.maybe(pitches.selling_points(turn, item))
    elif len(items) > 1:
        turn.say.must(Part(Kind.ACK_SEEN, "acknowledgment"))
        turn.say.one({Part(Kind.WHICH, "preference_confirmation"): 1}, Part(Kind.WHICH, "opinion_inquiry"))
    else:
        turn.say.maybe({Part(Kind.ACK_SEEN, "acknowledgment"): 2})
        turn.say.must(Part(Kind.REMAINING, "encouragement", item, "positive"))
        turn.say.maybe(pitches.selling_points(turn, item))
    return "persuade"


def _close(turn: RecommenderTurn) -> Act:
    talk, say, item = turn.talk, turn.say, turn.talk.accepted
    if talk.count("close"):
        turn.draft.add(
            Part(Kind.WELCOME_THANKED if talk.last.find(Kind.THANKS) else Kind.WELCOME, "no_strategy")
        )
    elif item:
        say.maybe({Part(Kind.ACK_GLAD, "acknowledgment"): 0.45})
        say.one(
            {Part(Kind.ENJOY, "encouragement", item, "positive"): 2, Part(Kind.GLAD, "no_strategy"): 0.15}
        )
        said = [part for part in talk.about(item) if part.strategy]
        # Only someone who has said that they know it can try it again.
        knows_it = any(part.seen or part.kind in (Kind.OPINION, Kind.VERDICT) for part in said)
        if knows_it and turn.sources.domain.is_pastime and not any(p.kind == Kind.PITCH_SELF for p in said):
            say.maybe({Part(Kind.ME_TOO, "self_modeling", item, "positive"): 5})
    else:
        turn.draft.add(Part(Kind.SORRY if talk.status == "declined" else Kind.LET_GO, "no_strategy"))
        say.maybe({Part(Kind.COME_BACK, "offer_help"): 6})
    return "close"
