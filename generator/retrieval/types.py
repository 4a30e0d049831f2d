"""What the review index hands out."""

from dataclasses import dataclass

from generator.records import Polarity


@dataclass(frozen=True)
class Passage:
    """One sentence of a review that gives a one-sided opinion and can be said aloud."""

    review_id: str
    item_id: str
    user_id: str | None
    polarity: Polarity
    text: str
