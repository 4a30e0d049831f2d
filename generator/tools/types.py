"""What a planner hands to the tools, and what it gets back."""

from dataclasses import dataclass

from generator.catalog.constraints import Constraint
from generator.retrieval.types import Aspect, Complaint, Passage


@dataclass(frozen=True)
class Search:
    query: str = ""
    """A wish in words. Attribute values that it names, such as a genre or an actor, count as likes."""
    filters: tuple[Constraint, ...] = ()
    like: tuple[str, ...] = ()
    """The ids of items that the results should resemble."""
    exclude: tuple[str, ...] = ()
    limit: int = 10


@dataclass(frozen=True)
class Findings:
    """What an item's reviews say in answer to a question.

    With an `aspect`, the counts are of all the item's reviews: those that mention it, and those for and
    against on it. No mentions means that the reviews do not say. Without one, only quoted reviews count.
    """

    aspect: Aspect | None
    mentions: int
    positive: int
    negative: int
    passages: tuple[Passage, ...]
    """The positive ones and then the negative ones, each with the best first."""
    complaint: Complaint | None = None
