"""What a person came for, as constraints that code can check, and how plausible ones are drawn."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from generator.catalog.constraints import Constraint
from generator.catalog.facets import Facet, Facets
from generator.catalog.shelf import LARGEST_WHOLE, thinned
from generator.catalog.types import YES, Item
from generator.people.given import GivenTaste
from generator.people.limits import LimitTypes
from generator.people.subtopics import Wish
from generator.people.taste import Taste
from generator.people.traits import Leanings
from generator.records import Reveal, StoredNeed
from generator.seeds import Rng, chance, pick

MOST_LIMITS = 3
# A limit is kept only if it leaves a choice, and rules something out.
FEWEST_LEFT = 3
HIDDEN = 0.2
ANCHORS = 50


@dataclass(frozen=True)
class Need:
    id: str | None
    """None under `needs=none`, where the constraints are only the topic and the city."""
    wish: str | None
    constraints: tuple[Constraint, ...]
    solvable: bool
    is_drawn: bool = True
    firm: tuple[Constraint, ...] = ()
    """Those that belong to who the person is, and that they never give up."""

    def stored(self) -> StoredNeed | None:
        if self.id is None:
            return None
        constraints = [each.stored() for each in self.constraints]
        return StoredNeed(id=self.id, wish=self.wish, constraints=constraints, solvable=self.solvable)


@dataclass(frozen=True)
class NeedSampler:
    """Limits are read off one real item, so that they are plausible together."""

    facets: Facets
    limits: LimitTypes
    unsolvable: float
    has_limits: bool

    def draw(
        self, rng: Rng, name: str, wish: Wish, taste: Taste, lean: Leanings, length: float, given: GivenTaste
    ) -> Need:
        matcher = self.facets.matcher
        named: dict[Facet | None, Reveal] = {wish.facet: "volunteer" if wish.names_topic else "hidden"}
        named |= {taste.city: "volunteer"}
        constraints = [Constraint(f.attribute, "has", f.value, reveal) for f, reveal in named.items() if f]
        firm = given.firm_limits(wish.facet)
        constraints += [each for each in firm if self.has_limits and each not in constraints]
        # A search by meaning alone, under a limit too, would too often have to offer the wrong kind.
        if self.has_limits and wish.names_topic:
            # A taste for the 1990s would contradict a limit on the year.
            taken = {facet.attribute for facet in (*taste.likes, *taste.dislikes)}
            taken |= {each.attribute for each in given.limits}
            # So might a wish or a favourite of the person's own, which belongs to an era.
            if given.wishes or given.favourites(self.facets).any():
                taken |= {name for name, kind in self.facets.catalog.attributes.items() if kind == "year"}
            free = [each for each in self.facets.catalog.attributes if each not in taken]
            free = [free[at] for at in rng.permutation(len(free)) if self.limits.of(free[at]).odds]
            limits = self._limits(rng, constraints, taste, free)
            if is_unmet := rng.random() < self.unsolvable:
                limits = self._beyond_reach(constraints, limits, free)
            forthcoming = chance(0.45, 3 * lean.conscientiousness + 2 * lean.extraversion - np.log(length))
            constraints += [
                replace(each, reveal=self._reveal(rng, each, 0.8 if is_unmet else forthcoming))
                for each in limits
            ]
        solvable = bool(matcher.meeting(constraints).any())
        need_id = name if self.has_limits else None
        return Need(need_id, wish.subtopic.name, tuple(constraints), solvable, firm=firm)

    def _limits(self, rng: Rng, given: list[Constraint], taste: Taste, free: list[str]) -> list[Constraint]:
        matcher = self.facets.matcher
        disliked = [Constraint(facet.attribute, "lacks", facet.value) for facet in taste.dislikes]
        left = matcher.meeting([*given, *disliked])
        if not left.any():
            return []
        rows = rng.permutation(thinned(np.flatnonzero(left), LARGEST_WHOLE))[:ANCHORS]
        # Where items come in sizes, the person has one.
        for attribute in (each for each in free if self.limits.of(each).odds == 1):
            sized = [row for row in rows if len(self.facets.items[row].attributes.get(attribute, ())) > 1]
            rows = np.array(sized) if 4 * len(sized) > len(rows) else rows
        anchor = self.facets.items[int(rng.choice(rows))]
        limits: list[Constraint] = []
        for attribute in sorted(free, key=lambda each: -self.limits.of(each).odds):
            odds = self.limits.of(attribute).odds
            # Several yes/no columns share one entry's odds.
            rivals = sum(self.limits.of(each) is self.limits.of(attribute) for each in free)
            if len(limits) == MOST_LIMITS or rng.random() >= odds / rivals**0.5:
                continue
            for limit in self._met_by(rng, anchor, attribute, left):
                narrower = left & matcher.mask(limit)
                before, after = np.count_nonzero(left), np.count_nonzero(narrower)
                if odds == 1 or min(FEWEST_LEFT, before / 2) <= after < before:
                    limits.append(limit)
                    left = narrower
                    break
        return limits

    def _met_by(self, rng: Rng, item: Item, attribute: str, left: NDArray[np.bool_]) -> list[Constraint]:
        """Limits on the attribute that the item meets, the tightest first."""
        op, values = self.limits.of(attribute).op, item.attributes.get(attribute, ())
        kind = self.facets.catalog.attributes[attribute]
        if kind == "flag":
            return [Constraint(attribute, "has", True)] if values == (YES,) else []
        if not values or (op in ("<=", ">=")) != (kind in ("number", "year")):
            return []
        if op in ("has", "lacks"):
            # Nobody asks for the size of something that comes in one size.
            is_a_choice = len(values) > 1 or self.limits.of(attribute).odds < 1
            return [Constraint(attribute, "has", pick(rng, values))] if is_a_choice else []
        numbers = self.facets.matcher.numbers(attribute)
        own, up = float(numbers[self.facets.row[item.item_id]]), op == "<="
        usual = float(np.nanmedian(numbers[thinned(np.flatnonzero(left), LARGEST_WHOLE)]))
        edges = [own, (max if up else min)(own, usual)]
        return [Constraint(attribute, op, self.limits.rounded(attribute, n, up)) for n in edges if n == n]

    def _beyond_reach(
        self, given: list[Constraint], limits: list[Constraint], free: list[str]
    ) -> list[Constraint]:
        """One limit just past what the catalogue has. They stay as they are if none can be."""
        matcher = self.facets.matcher
        for attribute in free:
            others = [each for each in limits if each.attribute != attribute]
            left, op = matcher.meeting([*given, *others]), self.limits.of(attribute).op
            limit = None
            if matcher.kinds[attribute] == "flag":
                limit = Constraint(attribute, "has", True)
            elif op in ("<=", ">=") and matcher.kinds[attribute] in ("number", "year"):
                every = matcher.numbers(attribute)
                if np.isnan(every[left]).all():
                    continue
                edge = np.nanmin(every[left]) - 1e-6 if op == "<=" else np.nanmax(every[left]) + 1e-6
                number = self.limits.rounded(attribute, float(edge), op == ">=")
                # Nobody asks for a film from the future, or for something free.
                if 0 < number <= np.nanmax(every):
                    limit = Constraint(attribute, op, number)
            if limit and not (left & matcher.mask(limit)).any():
                return [*others, limit]
        return limits

    def _reveal(self, rng: Rng, limit: Constraint, forthcoming: float) -> Reveal:
        # What a recommender seldom asks about, people tend to bring up themselves.
        if rng.random() < forthcoming + (1 - forthcoming) * (1 - self.limits.of(limit.attribute).ask) * 0.6:
            return "volunteer"
        return "hidden" if self.limits.of(limit.attribute).may_hide and rng.random() < HIDDEN else "on_ask"
