"""Constraints put into words, as the slots that a note about them may use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.catalog.constraints import Constraint
from generator.catalog.domain import Domain, Fact
from generator.catalog.types import NO, YES
from generator.config.base import fill
from generator.people.limits import LimitTypes
from generator.planning.kinds import Kind
from generator.planning.moves import Part

Choose = Callable[[Sequence[str]], str]
"""Picks one template and makes its choices."""

_AUXILIARIES = ("is", "was", "can")
_IRREGULAR = {"has": "Does {it} have", "came": "Did {it} come"}


def listed(phrases: Sequence[str], last: str = "and") -> str:
    *others, final = phrases
    return f"{', '.join(others)} {last} {final}" if others else final


@dataclass(frozen=True)
class LimitWording:
    limits: LimitTypes
    domain: Domain

    def slots(self, part: Part, it: str, choose: Choose) -> dict[str, str]:
        slots = {"wanted": self._wanted(part, "a_one"), "another": f"another {self._wanted(part, 'one')}"}
        if spoken := part.stated or part.dropped or next(iter(part.limits), None):
            words = self.limits.words(spoken)
            pool = words.loosen if part.kind == Kind.LOOSEN else words.says
            slots["limit"] = fill(choose(pool), self._values(spoken))
            slots["one_with"] = f"one {fill(words.phrase, self._values(spoken))}"
        if part.kind == Kind.INQUIRE_WHETHER:
            slots["inquiry"] = self._whether(part.limits[0], it)
        elif part.attribute and part.kind in (Kind.ASK_LIMIT, Kind.LIMIT_NONE):
            own = self.limits.of(part.attribute)
            slots["limit"] = choose(own.questions if part.kind == Kind.ASK_LIMIT else own.none)
        return slots

    def _wanted(self, part: Part, form: str) -> str:
        """ "A dress in size XL for $50 or less". What is ruled out is summed up, and not listed."""
        constraints = part.limits
        noun = self.domain.kind_words(part.facet)[form]
        told = [each for each in constraints if each.op != "lacks"]
        phrases = [fill(self.limits.words(each).phrase, self._values(each)) for each in told]
        # The two ends of a range would run together.
        for place in range(len(told) - 1, 0, -1):
            if told[place].attribute == told[place - 1].attribute and not phrases[place].startswith("that "):
                phrases[place - 1] += f" and {phrases.pop(place)}"
        clauses = [phrase.removeprefix("that ") for phrase in phrases if phrase.startswith("that ")]
        if len(told) < len(constraints):
            clauses.append("avoids what you ruled out")
        bare = [phrase for phrase in phrases if not phrase.startswith("that ")]
        return " ".join([noun, *bare, *(["that", listed(clauses)] if clauses else [])])

    def _values(self, constraint: Constraint) -> dict[str, str]:
        attribute, value = constraint.attribute, constraint.value
        if isinstance(value, bool):
            said = YES if value else NO
        elif isinstance(value, int | float):
            said = self.domain.amount(attribute, value)
        else:
            said = listed(constraint.words, "or")
        values = constraint.words if len(constraint.words) > 1 else ()
        facts = [self.domain.predicate(Fact(attribute, (each,))) for each in values]
        is_limit = constraint.op in ("<=", ">=")
        return {
            "amount": said,
            "value": said,
            "column": self.domain.column(attribute),
            "fact": ""
            if is_limit
            else _either(facts)
            if facts
            else self.domain.predicate(Fact(attribute, (said,))),
        }

    def _whether(self, constraint: Constraint, it: str) -> str:
        verb, _, rest = self._values(constraint)["fact"].partition(" ")
        opening = _IRREGULAR.get(verb, f"Does {{it}} {verb.removesuffix('s')}")
        opening = f"{verb.title()} {{it}}" if verb in _AUXILIARIES else opening
        return f"{fill(opening, {'it': it})} {rest}".strip() + "?"


def _either(predicates: list[str]) -> str:
    """ "Comes in L" and "comes in XL" make "comes in L or XL"."""
    words = [predicate.split() for predicate in predicates]
    shared = 0
    while all(len(own) > shared + 1 and own[shared] == words[0][shared] for own in words):
        shared += 1
    return " ".join([*words[0][:shared], listed([" ".join(own[shared:]) for own in words], "or")])
