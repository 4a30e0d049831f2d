"""What the review index hands out."""

from dataclasses import dataclass

from generator.records import Polarity


@dataclass(frozen=True)
class Aspect:
    """A side of the items that reviewers often judge, such as the fit or the acting."""

    name: str
    """It completes "How is the ...?", or "How are the ...?" if it is plural."""
    plural: bool
    words: tuple[str, ...]
    """The words and phrases, in lower case, by which a review mentions it."""


@dataclass(frozen=True)
class Passage:
    """One sentence of a review that gives a one-sided opinion and can be said aloud."""

    review_id: str
    item_id: str
    user_id: str | None
    polarity: Polarity
    text: str
    aspect: str | None = None
    """The name of the aspect that it judges."""
    is_particular: bool = False
    """False for a verdict that would fit any item, such as "The acting is superb."."""


@dataclass(frozen=True)
class Complaint:
    says: str
    """It completes "They find it ...", such as "too large"."""
    reviews: int


@dataclass(frozen=True)
class Mentions:
    """How many of an item's reviews mention an aspect, and how many of those take each side on it."""

    reviews: int
    positive: int
    negative: int
    complaint: Complaint | None = None
    """What the most of the negative ones have against it."""
