"""What a person has come for: a topic of the catalogue, narrowed to a wish."""

import asyncio
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from generator.catalog.domain import Domain
from generator.catalog.facets import Facet, Facets, Scores
from generator.config.base import Settings, Text, fill, read_yaml
from generator.errors import InputError, ModelError
from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.llm.types import Message, Request
from generator.people.given import GivenTaste
from generator.people.settings import SubtopicSettings
from generator.records import Subtopic
from generator.seeds import Rng, pick, pick_weighted
from generator.text.rouge import rouge_l

# DiaSynth's threshold.
SAME_SUBTOPIC = 0.5
TRIES = 3
# A smaller topic would run out of items in mid-talk.
FEWEST_ITEMS = 5
# The share of people who come with one of their topic's moods, if it has any.
BY_MOOD = 0.3
_LIMIT = re.compile(
    r"(?i)[$€£¥] ?\d|\d ?(?:[$€£¥]|dollars|euros|pounds|bucks|or (?:less|more|later|earlier))|\bsize \w"
    r"|\b(?:under|below|over|above|within|before|after|since|up to|at (?:most|least)|\w+ than|max\w*) "
    r"(?:\d|(?:an?|one|two|three) hours?)"
)


@dataclass(frozen=True)
class Wish:
    subtopic: Subtopic
    facet: Facet | None
    """None where the catalogue has no attribute to take a topic from."""
    names_topic: bool = True
    """False for a wish such as "something to make me laugh", which leaves the topic to be found."""

    @property
    def is_sentence(self) -> bool:
        """Whether it can be said as it stands, and does not follow "I am looking for"."""
        return bool(re.search(r"(?i)^(?:I|we)\b|^(?:to|looking for|need|want) |[.!?]$", self.subtopic.name))


class SubtopicFile(Settings):
    version: int = Field(default=1, ge=1, le=1)
    occasions: tuple[Text, ...] = ()
    pastimes: tuple[Text, ...] = ()
    """More occasions, for items that one spends an evening on."""
    topics: dict[str, tuple[Text, ...]] = Field(default_factory=dict)
    moods: dict[str, tuple[Text, ...]] = Field(default_factory=dict)
    """Wishes that name no topic, under the topic that would meet them. Unknown topics are ignored."""
    personal: tuple[Text, ...] = ()
    """Phrases that tell of somebody's life. Nobody with a description gets a wish that has one."""

    def limits(self) -> list[str]:
        """The subtopics that state a number as a limit."""
        lists = (self.occasions, self.pastimes, *self.topics.values(), *self.moods.values())
        return [name for names in lists for name in names if _LIMIT.search(name)]


class Subtopics:
    def __init__(self, path: Path, facets: Facets, domain: Domain) -> None:
        self.file = read_yaml(path, SubtopicFile)
        self._facets, self._domain, self._noun = facets, domain, facets.catalog.noun
        listed = {facet_named(topic, facets, path): names for topic, names in self.file.topics.items()}
        occasions = self.file.occasions + (self.file.pastimes if domain.is_pastime else ())
        self._names: dict[Facet | None, list[str]] = {}
        topics: list[Facet | None] = [*(listed or topics_of(facets))]
        for facet in topics or [None]:
            words = domain.kind_words(facet)
            own = listed.get(facet, ()) if facet else ()
            self._names[facet] = [*own, *(fill(occasion, words) for occasion in occasions)]
        if not all(self._names.values()):
            raise InputError(
                f"{path} leaves a topic with no subtopic.", "List some under topics or occasions."
            )
        moods = {topic.casefold(): names for topic, names in self.file.moods.items() if domain.is_pastime}
        self._moods = {
            facet: [fill(name, domain.words) for name in moods.get(facet.value.casefold(), ())]
            for facet in self._names
            if facet
        }
        # People ask most for topics with famous items. The square root keeps the rare ones in the corpus.
        self._weights = {
            facet: _demand(facet, facets) if facet and not listed else 1.0 for facet in self._names
        }

    def draw(self, rng: Rng, likes: Sequence[Facet] = (), dislikes: Sequence[Facet] = ()) -> Wish:
        """The topic is one that the person likes, or failing that one that they do not dislike."""
        liked = {facet: weight for facet, weight in self._weights.items() if facet in likes}
        others = {facet: weight for facet, weight in self._weights.items() if facet not in dislikes}
        facet = pick_weighted(rng, liked or others or self._weights)
        return self._narrow(rng, facet, self._names[facet], self._moods.get(facet, []) if facet else [])

    def draw_for(self, rng: Rng, taste: GivenTaste) -> Wish:
        """For a given person: a wish of their own, a topic that they like, or one of their favourites'."""
        facets, shunned = self._facets, (*taste.disliked, *taste.avoided)
        liked = [facet for facet in taste.liked if facet.attribute == facets.main_attribute]
        others = [facet for facet in self._weights if facet and facet not in shunned]
        acceptable, favourites = taste.acceptable(facets), taste.favourites(facets)
        if own := [(words, f) for words, f in taste.wishes if not f or acceptable[facets.rows[f]].any()]:
            words, topic = pick(rng, own)
            return self._narrow(rng, topic, [words], [])

        def having(topics: Sequence[Facet], items: Scores) -> dict[Facet, float]:
            return {facet: math.sqrt(count) for facet in topics if (count := items[facets.rows[facet]].sum())}

        weights = (
            having([each for each in liked if each in self._weights], acceptable)
            or having(liked, acceptable)
            or dict.fromkeys(liked, 1.0)
            or having(others, acceptable * favourites)
            or {each: self._weights[each] for each in having(others, acceptable)}
            or dict.fromkeys(others, 1.0)
        )
        facet = pick_weighted(rng, weights) if weights else None
        names = [
            name for name in self._names.get(facet, ()) if not any(p in name for p in self.file.personal)
        ]
        # A search by meaning alone could not keep to a firm limit.
        moods = self._moods.get(facet, []) if facet and not taste.firm_limits(facet) else []
        return self._narrow(rng, facet, names or [self._domain.kind_words(facet)["a_one"]], moods)

    def _narrow(self, rng: Rng, facet: Facet | None, names: list[str], moods: list[str]) -> Wish:
        by_mood = bool(moods) and rng.random() < BY_MOOD
        subtopic = Subtopic(
            topic=facet.value if facet else self._noun, name=pick(rng, moods if by_mood else names)
        )
        return Wish(subtopic, facet, not by_mood)


def _demand(facet: Facet, facets: Facets) -> float:
    rows = facets.rows[facet]
    return math.sqrt(len(rows) * math.exp(facets.renown[rows].mean()))


def topics_of(facets: Facets) -> list[Facet]:
    """The values of the main attribute, commonest first."""
    topics = [facet for facet in facets.rows if facet.attribute == facets.main_attribute]
    topics.sort(key=lambda facet: -len(facets.rows[facet]))
    sizes = {facet: _within_reach(facet, facets) for facet in topics}
    fewest = min(FEWEST_ITEMS, max(sizes.values(), default=0) / 2)
    return [facet for facet in topics if sizes[facet] >= fewest]


def _within_reach(facet: Facet, facets: Facets) -> int:
    """Its items, or the most of them that one city has."""
    own = facets.mask(facet)
    return int(max((own[facets.rows[city]].sum() for city in facets.cities), default=own.sum()))


async def write_subtopics(
    settings: SubtopicSettings, facets: Facets, domain: Domain, templates: Templates, gateway: Gateway
) -> SubtopicFile:
    """Have the LLM narrow each topic, and drop the entries that say the same thing."""

    async def narrow(topic: Facet) -> list[str]:
        prompt = templates.render(
            "subtopics.j2", group=domain.group(topic), noun=domain.words["noun"], count=settings.per_topic
        )
        for attempt in range(TRIES):
            purpose, room = f"{topic.value}/{attempt}", 40 * settings.per_topic
            reply = await gateway.ask(Request("subtopics", purpose, (Message("user", prompt),), room))
            if reply.fault is None and (names := _distinct_entries(reply.text)):
                return names[: settings.per_topic]
        raise ModelError(
            f"The model wrote no usable subtopic for {topic.value} in {TRIES} tries.",
            "Use a stronger model, or subtopics=catalog.",
        )

    topics = topics_of(facets)[: settings.topics]
    if not topics:
        raise InputError(
            "subtopics=llm needs an attribute that several items share.", "Use subtopics=catalog."
        )
    lists = await asyncio.gather(*map(narrow, topics))
    return SubtopicFile(
        topics={topic.value: tuple(names) for topic, names in zip(topics, lists, strict=True)}
    )


def _distinct_entries(text: str) -> list[str]:
    kept: list[str] = []
    for line in re.findall(r"^\s*(?:\d+[.)]|[-*•])\s+(.+)$", text, re.MULTILINE):
        name = re.sub(r"(?i)^I(?:'m|’m| am) looking for\W*", "", line.strip(' *"“”.'))
        if 2 <= len(name.split()) <= 16 and all(rouge_l(name, other) < SAME_SUBTOPIC for other in kept):
            kept.append(name[0].lower() + name[1:])
    return kept


def facet_named(topic: str, facets: Facets, path: Path | str) -> Facet:
    matches = [facet for facet in facets.rows if facet.value.casefold() == topic.strip().casefold()]
    if not matches:
        known = ", ".join(facet.value for facet in topics_of(facets)[:20]) or "none"
        raise InputError(
            f"The topic {topic!r} in {path} is not a value that several of the catalogue's items share.",
            f"Its commonest topics are: {known}.",
        )
    return min(matches, key=lambda facet: facet.attribute != facets.main_attribute)
