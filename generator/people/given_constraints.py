"""A constraint as users write it in their files."""

from dataclasses import replace

from pydantic import StrictBool, StrictFloat, StrictInt, StrictStr

from generator.catalog.clean.values import spelling_key
from generator.catalog.constraints import Constraint
from generator.catalog.matching import Matcher
from generator.config.base import Settings, Text
from generator.records import Operator, Reveal


class GivenConstraint(Settings):
    attribute: Text
    op: Operator
    value: StrictBool | StrictInt | StrictFloat | StrictStr | tuple[Text, ...]

    def resolve(self, matcher: Matcher, reveal: Reveal | None = None) -> Constraint:
        """In the catalogue's own words. Raises `ValueError` if the catalogue cannot check it."""
        value = self.value[0] if isinstance(self.value, tuple) and len(self.value) == 1 else self.value
        constraint = Constraint(matcher.name_of(self.attribute), self.op, value, reveal)
        if problem := matcher.problem(constraint):
            raise ValueError(problem)
        if matcher.kinds[constraint.attribute] not in ("category", "name"):
            return constraint
        # So that "dress" is the category Dress, and the size 10 is a word.
        known = {spelling_key(each): each for each in matcher.values(constraint.attribute)}
        words = tuple(known.get(spelling_key(word), word) for word in constraint.words or (f"{value:.15g}",))
        return replace(constraint, value=words if len(words) > 1 else words[0])
