"""`personas=FILE.jsonl`: the user's own people, one JSON object a line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import AliasChoices, BeforeValidator, Field, field_validator, model_validator

from generator.catalog.clean.values import singular
from generator.catalog.domain import Domain
from generator.catalog.facets import Facet, Facets
from generator.catalog.types import Item
from generator.config.base import Settings, Share, Text
from generator.people.files import read_jsonl
from generator.people.given import OLDEST_GIVEN, GivenPerson, GivenTaste
from generator.people.persona_reading import PersonaReading
from generator.records import Trait
from generator.text.words import keys

GIVEN_KEYS = ("age", "gender", "big_five", "likes", "dislikes")
_REMEDY = 'A line is such as {"id": "p1", "description": "A retired fisherman", "age": 78, "likes": ["War"]}.'

Phrases = Annotated[
    tuple[Text, ...],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    Field(max_length=200),
]


class PersonaLine(Settings):
    id: Text | None = Field(default=None, max_length=200)
    # Persona Hub calls it `persona`.
    description: Text | None = Field(
        default=None, max_length=4000, validation_alias=AliasChoices("description", "persona")
    )
    age: int | None = Field(default=None, ge=2, le=OLDEST_GIVEN)
    gender: Text | None = Field(default=None, max_length=50)
    big_five: dict[Trait, Share] | None = None
    likes: Phrases | None = None
    dislikes: Phrases | None = None

    @property
    def missing(self) -> list[str]:
        return [key for key in GIVEN_KEYS if getattr(self, key) is None]

    @model_validator(mode="before")
    @classmethod
    def _as_spreadsheets_save_it(cls, line: object) -> object:
        """Keys may have capitals, and an empty cell gives nothing."""
        return _tidied(line)

    @field_validator("big_five", mode="before")
    @classmethod
    def _runs_from_0_to_1(cls, scores: object) -> object:
        values = scores.values() if isinstance(scores, dict) else ()
        if any(isinstance(each, int | float) and each > 1 for each in values):
            raise ValueError("scores run from 0 to 1, so turn a score s from 1 to 5 into (s - 1) / 4")
        return _tidied(scores)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.description and len(self.missing) == len(GIVEN_KEYS):
            raise ValueError(f"it needs a description, or one of {', '.join(GIVEN_KEYS)}")
        return self


def _tidied(mapping: object) -> object:
    if not isinstance(mapping, dict):
        return mapping
    given = ((key, value) for key, value in mapping.items() if value is not None and str(value).strip())
    return {re.sub(r"[ -]", "_", key.strip().lower()): value for key, value in given}


class PersonasFile:
    def __init__(self, path: Path, facets: Facets, domain: Domain) -> None:
        self.path, self._facets, self._domain = path, facets, domain
        self.readings: dict[int, PersonaReading] = {}
        """By the place of their line."""
        self.unknown: dict[str, int] = {}
        """The likes and dislikes that name nothing in the catalogue, each with the first line that has it."""
        self._ids: dict[str, int] = {}
        self.lines = read_jsonl(path, "persona", PersonaLine, self._checked, _REMEDY)

    def place(self, index: int) -> int:
        """Everyone gets a dialogue before anyone gets a second."""
        return index % len(self.lines)

    def to_read(self, indexes: Iterable[int]) -> dict[int, str]:
        """For these dialogues, the descriptions by the place of their line. Any may hold a limit."""
        lines = {place: self.lines[place] for place in sorted(set(map(self.place, indexes)))}
        return {place: line.description for place, line in lines.items() if line.description}

    def person(self, index: int) -> GivenPerson:
        """What the line gives comes before what was read in its description."""
        place = self.place(index)
        line, read = self.lines[place], self.readings.get(place, PersonaReading())
        return GivenPerson(
            place=place,
            id=line.id or "",
            description=line.description or "",
            ages=range(line.age, line.age + 1) if line.age else read.ages,
            gender=line.gender or (read.gender or "").strip() or None,
            traits=line.big_five or {},
            levels=read.levels,
            taste=self._taste(line, read),
            unlikely=frozenset(option.strip().casefold() for option in read.unlikely),
        )

    def ignored(self, place: int) -> list[str]:
        """The tastes and limits in a reading that the catalogue cannot honour."""
        read = self.readings[place]
        tastes = [each for each in (*read.likes, *read.dislikes, *read.avoids) if not self._named([each])]
        kept = self.person(place).taste.limits
        return tastes + [
            limit
            for limit in read.limits
            if set(kept).isdisjoint(PersonaReading(limits=[limit]).constraints(self._facets.matcher))
        ]

    def _taste(self, line: PersonaLine, read: PersonaReading) -> GivenTaste:
        likes, dislikes = self._named(line.likes), self._named(line.dislikes)
        breadth = (read.breadth or "").strip().lower()
        if likes is None:
            likes = tuple(each for each in self._named(read.likes) or () if each not in (dislikes or ()))
        if dislikes is None:
            dislikes = tuple(each for each in self._named(read.dislikes) or () if each not in likes)
            # Where the description speaks of tastes, a drawn dislike might go against it.
            dislikes = dislikes if dislikes or read.likes or read.wishes or breadth == "anything" else None
        avoided = [each for each in self._named(read.avoids) or () if each not in likes]
        taste = GivenTaste(
            likes=likes if likes or line.likes == () else None,
            dislikes=dislikes,
            avoided=tuple(each for each in avoided if isinstance(each, Facet)),
            shunned=(*read.shuns, *(each for each in avoided if isinstance(each, Item))),
            wishes=tuple(self._wishes(read)) if line.likes is None else (),
            suited=tuple(item for title in read.suits for item in self._titles.get(_key(title), ())),
            is_exclusive=breadth == "only",
            is_new=breadth == "little",
        )
        # A limit that nothing meets would end each of their talks at once.
        limits = tuple(dict.fromkeys(read.constraints(self._facets.matcher)))
        return replace(taste, limits=limits) if self._facets.matcher.meeting(limits).any() else taste

    def _wishes(self, read: PersonaReading) -> Iterator[tuple[str, Facet | None]]:
        for wish in read.wishes:
            values = self._values.get(_key(wish.topic or ""), ())
            topic = next((each for each in values if each.attribute == self._facets.main_attribute), None)
            if words := " ".join(wish.words.split()).rstrip("."):
                yield words, topic

    def _checked(self, line: PersonaLine, number: int) -> PersonaLine:
        line = line if line.id else line.model_copy(update={"id": f"line-{number}"})
        if (first := self._ids.setdefault(str(line.id), number)) != number:
            raise ValueError(f"the id {line.id!r} is already that of line {first}")
        for phrase in (*(line.likes or ()), *(line.dislikes or ())):
            if not self._named([phrase]):
                self.unknown.setdefault(phrase, number)
        disliked = set(self._named(line.dislikes) or ())
        if both := [each for each in line.likes or () if disliked.intersection(self._named([each]) or ())]:
            raise ValueError(f"{both[0]!r} is both a like and a dislike")
        return line

    def _named(self, phrases: Iterable[str] | None) -> tuple[Facet | Item, ...] | None:
        """The values and items that the phrases name. "War", "war" and "war films" are the same."""
        if phrases is None:
            return None
        found: list[Facet | Item] = []
        for phrase in phrases:
            key, (start, _, last) = _key(phrase), phrase.strip().rpartition(" ")
            without_noun = self._values.get(_key(start)) if singular(last) != last else None
            named = self._values.get(key) or self._titles.get(key) or without_noun
            found += named or ()
        return tuple(dict.fromkeys(found))

    @cached_property
    def _values(self) -> dict[str, list[Facet]]:
        """A name may be that of both a director and a star."""
        values: dict[str, list[Facet]] = {}
        for facet in self._facets.rows:
            for key in {_key(facet.value), _key(self._domain.group(facet))} - {""}:
                values.setdefault(key, []).append(facet)
        return values

    @cached_property
    def _titles(self) -> dict[str, list[Item]]:
        titles: dict[str, list[Item]] = {}
        for item in self._facets.items:
            titles.setdefault(_key(item.title), []).append(item)
        return titles


def _key(phrase: str) -> str:
    return "".join(keys(singular(re.sub(r"(?i)^the ", "", phrase.strip()))))
