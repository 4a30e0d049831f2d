"""The three tools over one catalogue, as JSON for any caller and as typed values for the planner."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

import numpy as np

from generator.catalog.constraints import Constraint
from generator.catalog.facets import Facets, Scores
from generator.catalog.types import YES, Item
from generator.errors import InputError
from generator.records import POLARITIES, ToolCall
from generator.retrieval.index import ReviewIndex
from generator.tools.meaning import Fit
from generator.tools.ranking import Ranking, SearchRanker
from generator.tools.schemas import (
    LookupArguments,
    ReviewsArguments,
    SearchArguments,
    check_arguments,
    tool_schemas,
)
from generator.tools.types import Findings, Search

Json = dict[str, Any]

_PASSAGES_ON_AN_ASPECT, _CLOSEST_PASSAGES = 3, 5


class Tools:
    """A call gives the same result every time, whatever was called or indexed before it."""

    def __init__(self, facets: Facets, index: ReviewIndex, prior: Scores) -> None:
        """`prior` ranks the items before anything is known of the person."""
        self._facets = facets
        self._index = index
        self._ranker = SearchRanker(facets, index, prior)

    @property
    def schemas(self) -> list[Json]:
        """The OpenAI tool definitions of `search`, `lookup` and `reviews` for this catalogue."""
        return tool_schemas(self._facets, self._index.aspects)

    def search(
        self,
        query: str = "",
        filters: Sequence[Mapping[str, Any]] = (),
        like: Sequence[str] = (),
        exclude: Sequence[str] = (),
        limit: int = 10,
    ) -> Json:
        """The best available items that meet every filter, and how many meet them.

        A filter has an `attribute`, an `op` and a `value`. `like` and `exclude` hold item ids.
        """
        given = check_arguments(
            "search", SearchArguments, query=query, filters=filters, like=like, exclude=exclude, limit=limit
        )
        constraints = tuple(Constraint(each.attribute, each.op, each.value) for each in given.filters)
        for constraint in constraints:
            if problem := self._facets.matcher.problem(constraint):
                raise InputError(f"search cannot use a filter: {problem}.", "Correct it or leave it out.")
        for item_id in (*given.like, *given.exclude):
            self._item(item_id)
        return self._search(Search(given.query, constraints, given.like, given.exclude, given.limit))[1]

    def lookup(self, item_id: str) -> Json:
        """All that may be said of an item."""
        item = self._item(check_arguments("lookup", LookupArguments, item_id=item_id).item_id)
        facts = self._facts(item, self._facets.catalog.attributes) | {"available": item.available}
        return facts | ({"description": item.description} if item.description else {})

    def reviews(self, item_id: str, question: str = "") -> Json:
        """What an item's reviews say in answer to a question, for and against."""
        given = check_arguments("reviews", ReviewsArguments, item_id=item_id, question=question)
        return self._reviews(self._item(given.item_id), given.question)[1]

    def rank(self, search: Search) -> Ranking:
        return self._ranker.rank(search)

    def count(self, search: Search) -> int:
        """Its `matches`, without the work of ranking them."""
        return int(np.count_nonzero(self._ranker.matching(search)))

    def meaning(self, query: str) -> Fit:
        """How well each item fits the words alone, in standard deviations. All zero for a plain request."""
        return self._ranker.meaning(query)

    def resemblance(self, kind: str) -> Fit:
        """How much each item's description and reviews sound like this kind, in standard deviations."""
        return self._ranker.meanings.of_words(kind.lower())

    def run_search(self, search: Search) -> tuple[list[Item], ToolCall]:
        items, result = self._search(search)
        filters = [
            {"attribute": each.attribute, "op": each.op, "value": _plain(each.value)}
            for each in search.filters
        ]
        arguments = {
            "query": search.query,
            "filters": filters,
            "like": search.like,
            "exclude": search.exclude,
        }
        given = {name: value for name, value in arguments.items() if value}
        return items, _call("search", given | {"limit": search.limit}, result)

    def run_lookup(self, item: Item) -> ToolCall:
        return _call("lookup", {"item_id": item.item_id}, self.lookup(item.item_id))

    def run_reviews(self, item: Item, question: str) -> tuple[Findings, ToolCall]:
        findings, result = self._reviews(item, question)
        return findings, _call("reviews", {"item_id": item.item_id, "question": question}, result)

    def _search(self, search: Search) -> tuple[list[Item], Json]:
        ranking = self.rank(search)
        items = [self._facets.items[row] for row in ranking.best(search.limit)]
        named = [value.attribute for value in self._ranker.parse(search.query).wanted]
        shown = {self._facets.main_attribute, *named, *(each.attribute for each in search.filters)}
        attributes = [name for name in self._facets.matcher.kinds if name in shown]
        return items, {"matches": ranking.matches, "items": [self._facts(item, attributes) for item in items]}

    def _reviews(self, item: Item, question: str) -> tuple[Findings, Json]:
        index, item_id, complaint = self._index, item.item_id, None
        if aspect := index.aspect_of(question):
            sides = [
                [each for each in index.passages(item_id, side) if each.aspect == aspect.name][
                    :_PASSAGES_ON_AN_ASPECT
                ]
                for side in POLARITIES
            ]
            counted = index.mentions(item_id, aspect)
            counts, complaint = (counted.reviews, counted.positive, counted.negative), counted.complaint
        else:
            sides = [index.search(item_id, side, question, _CLOSEST_PASSAGES) for side in POLARITIES]
            positive, negative = ({passage.review_id for passage in side} for side in sides)
            counts = len(positive | negative), len(positive), len(negative)
        findings = Findings(aspect, *counts, (*sides[0], *sides[1]), complaint)
        return findings, {
            "item_id": item_id,
            "aspect": aspect.name if aspect else None,
            "mentions": findings.mentions,
            "positive": findings.positive,
            "negative": findings.negative,
            **({"complaint": asdict(complaint)} if complaint else {}),
            "passages": [
                {"review_id": each.review_id, "polarity": each.polarity, "text": each.text}
                for each in findings.passages
            ],
        }

    def _item(self, item_id: str) -> Item:
        if item_id not in self._facets.catalog.items:
            raise InputError(f"No item has the id {item_id[:80]!r}.", "Use an item_id that a search gave.")
        return self._facets.catalog.items[item_id]

    def _facts(self, item: Item, attributes: Iterable[str]) -> Json:
        values = {name: self._value(item, name) for name in attributes if item.values(name)}
        return {"item_id": item.item_id, "title": item.title} | ({"attributes": values} if values else {})

    def _value(self, item: Item, attribute: str) -> object:
        """A price keeps its currency, so numbers stay as the catalogue writes them."""
        values = item.values(attribute)
        if self._facets.matcher.kinds[attribute] == "flag":
            return values[0] == YES
        return list(values) if attribute in self._lists else values[0]

    @cached_property
    def _lists(self) -> frozenset[str]:
        """The attributes of which some item has several values."""
        kinds, items = self._facets.matcher.kinds, self._facets.items
        return frozenset(name for name in kinds if any(len(item.values(name)) > 1 for item in items))


def _plain(value: object) -> object:
    """50, and not 50.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _call(name: str, arguments: Json, result: Json) -> ToolCall:
    return ToolCall(
        name=name,
        arguments=json.dumps(arguments, ensure_ascii=False),
        result=json.dumps(result, ensure_ascii=False),
    )
