"""A move under construction: it finds evidence and facts that the talk has not used yet."""

import re
from dataclasses import dataclass, replace

from generator.catalog.domain import DESCRIPTION, Domain, Fact, facts_of
from generator.catalog.facets import Facets
from generator.catalog.types import Item
from generator.people.limits import LimitTypes
from generator.planning.kinds import Kind
from generator.planning.moves import FIRST_HAND, Move, Part
from generator.planning.state import DialogueState
from generator.records import Act, Role, ToolCall
from generator.retrieval.index import ReviewIndex
from generator.retrieval.types import Passage
from generator.seeds import Rng, pick_weighted
from generator.text.rouge import rouge_l
from generator.text.words import keys
from generator.tools.catalog_tools import Tools

# Drawing among the closest few, gently weighted, keeps one passage from turning up in every dialogue.
CLOSEST = 8
RANK_DECAY = 0.85
# "A great one!" tells less than a word about some part of the item.
GENERAL_VERDICT = 0.05
# Agreeing in nearly the same words sounds like an echo.
ECHO = 0.5
# How much each kind of fact is worth saying or asking for.
INTEREST = {DESCRIPTION: 3.0, "name": 1.2, "category": 0.5, "number": 0.5, "flag": 0.4, "year": 0.3}
PRICE_INTEREST = 2.0
# "A great shark movie" is a label, and no reason.
_FRAGMENT = re.compile(r"An? (?:\S+ ){1,4}\S+")
# What a reviewer calls the item: "This is such a cute jumper!"
_CALLED = re.compile(
    r"(?:this is )?(?:such |really )?(?:an? )?(?:cute|lovely|beautiful|pretty|great|nice) "
    r"(\w+)(?: with| and| that|[.!,])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sources:
    """What both speakers' moves are made from."""

    facets: Facets
    domain: Domain
    limits: LimitTypes
    index: ReviewIndex
    tools: Tools


class MoveBuilder:
    def __init__(
        self,
        role: Role,
        talk: DialogueState,
        sources: Sources,
        rng: Rng,
        concern: str,
        simple: bool,
        real_user: str | None = None,
    ) -> None:
        """Evidence is chosen close to the `concern`. A `real_user`'s own reviews come first."""
        self.parts: list[Part] = []
        self.calls: list[ToolCall] = []
        self._real_user = real_user
        self._role = role
        self._talk = talk
        self._sources = sources
        self._rng = rng
        self._concern = concern
        self._simple = simple

    def allows(self, part: Part) -> bool:
        """False for an opinion, or a claim to have enjoyed something, that no passage supports."""
        if part.item and part.strategy in FIRST_HAND:
            return self._sources.index.count(part.item.item_id, "positive") > 0
        return not part.grounded or bool(self._passages(part)[0])

    def add(self, part: Part) -> None:
        """Add the part, unless it is an opinion with nothing to rest on."""
        if part.item and part.facts:
            looked_up = (self._sources.tools.run_lookup(item) for item in (part.other, part.item) if item)
            part = replace(part, calls=(*part.calls, *looked_up))
        if part.grounded:
            passages, calls = self._passages(part)
            if not passages:
                return
            passage = pick_weighted(self._rng, passages)
            others = sorted((each for each in passages if each != passage), key=lambda each: -passages[each])
            part = replace(part, passage=passage, alternatives=tuple(others), calls=(*part.calls, *calls))
        self.parts.append(part)

    def untold_facts(self, item: Item) -> dict[Fact, float]:
        """Each with its interest. That the item is of the kind and in the place asked for goes unsaid."""
        sources, talk = self._sources, self._talk
        catalog = sources.facets.catalog
        known = {fact.attribute for part in self._said() if part.item == item for fact in part.facts}
        known |= {each.attribute for each in talk.constraints if each.op == "has"}
        return {
            fact: PRICE_INTEREST
            if fact.attribute != DESCRIPTION and sources.domain.role(fact.attribute) == "price"
            else INTEREST[catalog.attributes.get(fact.attribute, DESCRIPTION)]
            for fact in facts_of(item, catalog)
            if fact.attribute not in known
        }

    def differences(self, items: tuple[Item, ...]) -> list[str]:
        """The attributes that all the items have and that tell them apart, the most telling first."""
        untold = [{f.attribute: (f, worth) for f, worth in self.untold_facts(i).items()} for i in items]
        shared = [name for name in untold[0] if all(name in own for own in untold)]
        telling = [name for name in shared if len({frozenset(own[name][0].values) for own in untold}) > 1]
        return sorted(telling, key=lambda name: -untold[0][name][1])

    def finish(self, act: Act) -> Move:
        focus, parts = self._focus(), []
        for part in self.parts:
            if not (self._simple and part.optional):
                parts.append(replace(part, named=True) if part.item and part.item != focus else part)
                focus = part.item or focus
        earlier = {call for move in self._talk.moves for call in move.calls}
        needed = (call for part in parts for call in part.calls if call not in earlier)
        return Move(self._role, act, tuple(parts), tuple(dict.fromkeys((*self.calls, *needed))))

    def _focus(self) -> Item | None:
        """What "it" would mean at the start of this turn."""
        talk = self._talk
        earlier = [part.item for move in talk.moves[-2:] for part in move.parts if part.item]
        if not earlier or len(talk.pending) > 1 or talk.last.act == "drift":
            return None
        return earlier[-1]

    def _said(self) -> tuple[Part, ...]:
        return (*self._talk.parts, *self.parts)

    def _passages(self, part: Part) -> tuple[dict[Passage, float], tuple[ToolCall, ...]]:
        """The passages that the part could rest on, each with its weight, and the call that found them."""
        if part.item is None or part.stance == "neutral":
            return {}, ()
        index, item_id = self._sources.index, part.item.item_id
        used = [said.passage.text for said in self._said() if said.passage]
        calls: tuple[ToolCall, ...] = ()
        if self._role == "recommender":
            question = part.aspect.name if part.aspect else self._concern
            findings, call = self._sources.tools.run_reviews(part.item, question)
            closest, calls = [p for p in findings.passages if p.polarity == part.stance], (call,)
        else:
            own = index.written_by(self._real_user, item_id) if self._real_user else ()
            closest = [p for p in own if p.polarity == part.stance and p.text not in used]
            closest = closest or index.search(item_id, part.stance, self._concern, CLOSEST)
        weights = {
            passage: RANK_DECAY**rank * (1 if index.is_about_a_detail(passage) else GENERAL_VERDICT)
            for rank, passage in enumerate(closest)
            if all(rouge_l(passage.text, text) < ECHO for text in used)
        }
        # A view is worth giving only if it says something, unless the person was asked for theirs.
        if part.kind != Kind.WHY and not self._real_user:
            # Asked for a drawback, it is enough to say which side is weak.
            is_drawback = part.kind in (Kind.VERDICT, Kind.DRAWBACK) and part.stance == "negative"
            weights = {
                passage: w
                for passage, w in weights.items()
                if (index.is_about_a_detail(passage) or (is_drawback and passage.aspect))
                and not _FRAGMENT.fullmatch(passage.text)
            }
        weights = {
            passage: w for passage, w in weights.items() if not self._names_another_kind(passage, part.item)
        }
        # "True to size" and then "runs large" would need an explanation.
        others = (said.passage for said in self._said() if said.item == part.item and said.passage)
        disputed = {each.aspect for each in others if each.polarity != part.stance} - {None}
        if self._role == "recommender" and part.stance == "positive" and not part.aspect:
            disputed |= self._faulted(part.item, {passage.aspect for passage in weights})
        weights = {passage: w for passage, w in weights.items() if passage.aspect not in disputed}
        return weights, calls

    def _faulted(self, item: Item, names: set[str | None]) -> set[str]:
        """Those of these aspects that most reviews complain of. A question would show up praise of one."""
        index = self._sources.index
        counts = {
            each.name: index.mentions(item.item_id, each) for each in index.aspects if each.name in names
        }
        return {name for name, own in counts.items() if own.negative >= max(2, 2 * own.positive)}

    def _names_another_kind(self, passage: Passage, item: Item) -> bool:
        """A word about "the top" is no use for trousers. A film may well be called a drama and not be one."""
        facets = self._sources.facets
        if self._sources.domain.is_pastime or facets.main_attribute is None:
            return False
        own = item.attributes.get(facets.main_attribute, ())
        others = {
            value.casefold() for value in facets.matcher.values(facets.main_attribute) if value not in own
        }
        if called := _CALLED.match(passage.text):
            aspects = (word for each in self._sources.index.aspects for word in each.words)
            if {*aspects, *keys(" ".join((item.title, *own)))}.isdisjoint(keys(called[1])):
                return True
        return not others.isdisjoint(keys(passage.text))
