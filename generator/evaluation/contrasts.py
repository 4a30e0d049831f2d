"""Paired differences, with intervals that allow for how many of them are tested together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from generator.evaluation.glossary import describe, part_name
from generator.evaluation.scores import Numbers, places_of

ALPHA = 0.05


@dataclass(frozen=True)
class Contrast:
    value: float
    low: float
    high: float
    """With 95% confidence, the intervals of all the tests hold at once (Bonferroni)."""
    p: float
    """Multiplied by the number of tests."""
    n: int
    identical: bool
    """Whether no pair differed."""

    @property
    def is_sure(self) -> bool:
        return self.p < ALPHA

    def describe(self, is_share: bool) -> str:
        """Such as "+47 points (+38 to +56)"."""
        scale = 100 if is_share else 1
        digits = 0 if is_share and self.high - self.low > 0.05 else 1 + (scale * (self.high - self.low) < 1)
        # A sure effect whose interval seemed to end at zero would puzzle the reader.
        digits += self.is_sure and round(scale * min(abs(self.low), abs(self.high)), digits) == 0
        value, low, high = (f"{scale * each:+.{digits}f}" for each in (self.value, self.low, self.high))
        return f"{value}{' points' * is_share} ({low} to {high})".replace("-", "−")


def paired_contrast(differences: Numbers, tests: int, step: float = 1, most: float = np.inf) -> Contrast:
    """A t-test of one difference for each person. `step` is what one changed dialogue adds to a difference.

    As in Bonett and Price's interval for paired shares, one made-up person gains a step and one loses it.
    Otherwise a few people who all happened to agree would give an interval of no width.
    `most` is the largest difference that is possible.
    """
    from scipy.stats import ttest_1samp

    test = ttest_1samp(np.append(differences, [step, -step]), 0)
    low, high = np.clip(test.confidence_interval(1 - ALPHA / tests), -most, most)
    p, identical = min(1.0, float(test.pvalue) * tests), np.allclose(differences, 0)
    return Contrast(float(differences.mean()), float(low), float(high), p, len(differences), identical)


def name_the_winner(measure: str, own: str, shares: Mapping[str, ArrayLike], people: ArrayLike) -> list[str]:
    """Sentences that compare `own` with each of the others, which all met the same people."""
    places = places_of(people)
    means = {
        name: np.bincount(places, np.asarray(values, float)) / np.bincount(places)
        for name, values in shares.items()
    }
    rivals: Sequence[str] = sorted(means.keys() - {own}, key=lambda name: (-means[name].mean(), name))
    sentences = []
    for rival in rivals:
        gap = paired_contrast(means[own] - means[rival], len(rivals), most=1)
        verb = "leads" if gap.value > 0 else "trails" if gap.value < 0 else "ties with"
        sentences.append(
            f"The {part_name(own)} {verb} the {part_name(rival)}: "
            f"{describe(measure).name.lower()} {gap.describe(is_share=True)}, "
            f"which {'is a sure difference' if gap.is_sure else 'may be chance'}."
        )
    return sentences
