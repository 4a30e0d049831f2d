"""The trained network as the planner's policy."""

import math
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from generator.planning.kinds import ASKS_FOR_A_SUGGESTION, YES_OR_NO
from generator.planning.policies import FEW_BITS, Choice, Relate, Step, scattered
from generator.planning.recommender.speaker import TURNS_IN_MEDIUM_TALK
from generator.planning.unicorn.network import QNetwork
from generator.planning.unicorn.view import SHORTLIST, Observation, Room, Standing, Viewer
from generator.records import SOCIABLE_STRATEGIES
from generator.retrieval.models import Floats
from generator.seeds import Rng

# Past these limits a talk reads like a form, whatever it would earn.
MOST_TURNS_BEFORE_SUGGESTING, MOST_TURNS_AFTER_A_MISS, MOST_YES_OR_NO_IN_A_ROW = 4, 2, 2


@dataclass(frozen=True, eq=False)
class TalkViewer:
    viewer: Viewer
    items: Floats
    anyone: Floats
    open_questions: bool
    sociable: bool
    shortlist: int = SHORTLIST

    def observe(self, choice: Choice, rng: Rng) -> Observation:
        facets, talk = self.viewer.facets, choice.talk
        liked = [facets.row[item.item_id] for item, stance in talk.verdicts.items() if stance == "positive"]
        waiting = [move for move in talk.since_suggestion or talk.moves if move.act in ("ask", "chat")]
        scores, found = scattered(choice.ranking.of_all_items(), rng), list(choice.found)
        # The shortlist is of the best scores, and may hold only what the search returns.
        own = scores[found]
        scores = np.minimum(scores, own.min() - 1e-3)
        scores[found] = own
        shortlist = min(self.shortlist, len(found))
        standing = Standing(
            user=np.mean([self.anyone, *self.items[liked]], axis=0),
            scores=scores,
            accepted=[facet for facet, stance in talk.tastes.items() if stance == "positive"],
            answered=talk.tastes,
            askable=choice.askable,
            progress=len(talk.moves) / (1.5 * TURNS_IN_MEDIUM_TALK * choice.length),
            misses=talk.count("reject"),
            turns_since_suggestion=len(waiting),
            sociable_parts=sum(label in SOCIABLE_STRATEGIES for label in talk.strategies),
        )
        most = MOST_TURNS_AFTER_A_MISS if talk.since_suggestion else MOST_TURNS_BEFORE_SUGGESTING
        if talk.last.find(*ASKS_FOR_A_SUGGESTION) or len(waiting) >= most:
            return self.viewer.observe(standing, Room(shortlist, math.inf))
        run = len(list(takewhile(lambda move: move.find(*YES_OR_NO), reversed(waiting))))
        allowed = [
            opening
            for opening in (choice.openings() if self.open_questions else ())
            if self.sociable or opening == "open_question"
        ]
        least_bits = FEW_BITS if run < MOST_YES_OR_NO_IN_A_ROW else math.inf
        return self.viewer.observe(standing, Room(shortlist, least_bits, allowed))


@dataclass(frozen=True)
class Unicorn:
    network: QNetwork
    sight: TalkViewer
    asks = True

    def choose(self, choice: Choice, rng: Rng) -> Step:
        if choice.must_ask:
            return Relate("open_question")
        observation = self.sight.observe(choice, rng)
        # Rounded, so that another machine's last digits seldom give another plan.
        return self.sight.viewer.step_of(observation, int(self.network.values(observation).round(4).argmax()))
