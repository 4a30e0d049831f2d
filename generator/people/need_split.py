"""Keeps some needs for testing, so that a tuned model can be scored on needs that it never saw."""

from typing import Literal

from generator.errors import InputError
from generator.fingerprints import digest
from generator.people.needs import Need
from generator.people.person import Person
from generator.people.population import Population
from generator.records import StoredNeed
from generator.seeds import Seed

NeedSplit = Literal["train", "test"]
# One need in this many is kept for testing.
TEST_EVERY = 5
MOST_DRAWS = 200


def split_of(need: Need | StoredNeed) -> NeedSplit:
    """By the constraints themselves, so that no need is in both splits under two seeds or catalogues."""
    stored = [each.stored() for each in need.constraints] if isinstance(need, Need) else need.constraints
    key = sorted(each.model_dump_json(exclude={"reveal"}) for each in stored) or need.wish
    return "train" if int(digest(key), 16) % TEST_EVERY else "test"


def draw_in_split(population: Population, seed: int, number: int, split: NeedSplit | None) -> Person:
    for attempt in range(MOST_DRAWS):
        person = population.draw(Seed(seed, number, attempt))
        if split is None or split_of(person.need) == split:
            return person
        # A needs file gives its needs in turn, whatever the attempt.
        number += not person.need.is_drawn
    raise InputError(
        f"None of {MOST_DRAWS} needs fell in the {split} split.", "Give more needs, or needs=sampled."
    )
