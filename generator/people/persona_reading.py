"""A model's reading of a persona's description."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import numpy as np
from pydantic import BaseModel, Field

from generator.catalog.clean.values import amount_in
from generator.catalog.constraints import Constraint
from generator.catalog.facets import Facets
from generator.catalog.matching import Matcher
from generator.llm.gateway import Gateway
from generator.llm.structured import read_json
from generator.llm.templates import Templates
from generator.llm.types import Message, Request
from generator.people.context import Contexts
from generator.people.given import OLDEST_GIVEN
from generator.people.given_constraints import GivenConstraint
from generator.records import TRAITS, Trait

TRIES = 3
MAX_TOKENS = 500
VALUES_SHOWN = 60
_LIMIT = re.compile(r"([\w ]+?) ?(<=|>=|=) ?(\S.*)")


class ReadWish(BaseModel):
    words: str
    topic: str | None = None


class PersonaReading(BaseModel):
    """`persona.j2` says what each field means."""

    youngest: int | None = None
    oldest: int | None = None
    gender: str | None = None
    high: list[str] = Field(default_factory=list)
    low: list[str] = Field(default_factory=list)
    likes: list[str] = Field(default_factory=list)
    dislikes: list[str] = Field(default_factory=list)
    avoids: list[str] = Field(default_factory=list)
    shuns: list[str] = Field(default_factory=list)
    wishes: list[ReadWish] = Field(default_factory=list)
    suits: list[str] = Field(default_factory=list)
    breadth: str | None = None
    limits: list[str] = Field(default_factory=list)
    unlikely: list[str] = Field(default_factory=list)

    @property
    def ages(self) -> range | None:
        ends = [age for age in (self.youngest, self.oldest) if age and 0 < age <= OLDEST_GIVEN]
        return range(min(ends), max(ends) + 1) if ends else None

    @property
    def levels(self) -> dict[Trait, int]:
        high, low = ({name.strip().lower() for name in names} for names in (self.high, self.low))
        return {trait: level for trait in TRAITS if (level := (trait in high) - (trait in low))}

    def constraints(self, matcher: Matcher) -> Iterator[Constraint]:
        """Those of its limits that the catalogue can check."""
        for name, sign, said in (m.groups() for m in map(_LIMIT.fullmatch, self.limits) if m):
            value: object = {"yes": True, "no": False}.get(said.lower(), said)
            if sign != "=" and (number := amount_in(said)) is not None:
                value = int(number) if number.is_integer() else number
            limit = {"attribute": name, "op": "has" if sign == "=" else sign, "value": value}
            with suppress(ValueError):
                yield GivenConstraint.model_validate(limit).resolve(matcher, "volunteer")


class PersonaReader:
    def __init__(self, facets: Facets, contexts: Contexts, templates: Templates) -> None:
        catalog, matcher = facets.catalog, facets.matcher
        commonest = sorted(facets.broad, key=lambda facet: -len(facets.rows[facet]))
        kinds = {
            name: list(islice((each.value for each in commonest if each.attribute == name), VALUES_SHOWN))
            for name, kind in catalog.attributes.items()
            if kind == "category"
        }
        numbers = {
            name: matcher.numbers(name)
            for name, kind in catalog.attributes.items()
            if kind in ("number", "year") and not np.isnan(matcher.numbers(name)).all()
        }
        # The same for every persona, so that a provider can cache it.
        self._system = templates.render(
            "persona.j2",
            noun=catalog.noun,
            main=facets.main_attribute,
            traits=TRAITS,
            genders=list(dict.fromkeys([*contexts.genders, "woman", "man", "non-binary"])),
            kinds={name: values for name, values in kinds.items() if values},
            names=[name for name, kind in catalog.attributes.items() if kind == "name"],
            spans={name: f"{np.nanmin(n):.15g} to {np.nanmax(n):.15g}" for name, n in numbers.items()},
            flags=[name for name, kind in catalog.attributes.items() if kind == "flag"],
            options=contexts.options,
        )

    async def read(self, description: str, key: str, gateway: Gateway) -> PersonaReading | None:
        """None if no reply could be read. `key` names the call in the journal."""
        messages = (Message("system", self._system), Message("user", f"Description: {description}"))
        for attempt in range(TRIES):
            request = Request(
                "personas",
                f"{key}/{attempt}",
                messages,
                MAX_TOKENS * (attempt + 1),
                # A second try at the same temperature would give the same reply.
                temperature=None if attempt else 0,
                speaker="reader",
                shape=PersonaReading,
            )
            reply = await gateway.ask(request)
            reading = None if reply.fault else read_json(PersonaReading, reply.text)
            if reading and reading.model_fields_set:
                return reading
        return None
