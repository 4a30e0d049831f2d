"""Holds what a clause says of an item's categories against the catalogue: its type, origin, maker..."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from generator.catalog.domain import Domain
from generator.catalog.types import Catalog, Item
from generator.reading.sentence_model import TITLE
from generator.reading.values import FoundValue, ValueFinder
from generator.text.words import Span, any_of, find_value, keys, overlaps

MOST_ITEMS_COUNTED = 20_000
# A column with more values than this for the average item is a list, such as a cast, that may be cut short.
_SINGLE = 1.25
DENIAL = any_of(r"no|not|non|never|nor|neither|except|without|out of|sold out|unavailable|\w+n't|cannot")
_LINKS = (
    r"with|for|to|from|by|in|on|at|about|over|under|into|than|like|as|that|which|who|whose|where|when|if|so"
    r"|because|better|best|set|starring|featuring|you|your|we|our|i|my|his|her|their|the"
)
# What may stand between "it is" or "TITLE," and a value: "it is a gentle, grassy green tea".
_IS_CALLED = re.compile(
    rf"(?:\b(?:it|this|that|they|both|which|one|{TITLE})(?: \([^)]*\))?(?:'s|'re| is| are| tastes?)(?:n't)?"
    rf"|{TITLE}(?: \([^)]*\))?(?: ?[:(]|, (?=(?:an?|our)\b)| ?[-–—])|^\W*(?:an?|this)\b)"
    rf"(?: ?our)?(?:[ ,/-]*\b(?!(?:{_LINKS}|{TITLE})\b)[\w']++){{0,6}}[ ,/-]*$",
    re.I,
)
_PHRASE_ENDS = re.compile(rf"\s*(?:$|[.,;:!?)/–—]|- |(?:{_LINKS}|and|made|directed|blended|scented)\b)", re.I)
_OF_SOMETHING_ELSE = any_of(
    r"like|unlike|than|instead|rather|inspired|reminiscent|fans?|lovers?|alternative|between|alongside|echo\w*",
    r"pair\w*|goes|wear|style|team|layer|match\w*|homage|nod|influenc\w+|popular",
)
_NAME = r"([A-Z][\w.'-]+(?: [A-Z][\w.'-]*)+)"
_NATIONALITY = re.compile(r"\b([a-z]{4,}?)(?:ese|i?an)\b", re.I)
_FILLER = r"(?:[ :-]+(?:is|in|on|of|its|the|levels?|content|quite|fairly|very|pretty|only|side))*[ :-]+"


class CategoryChecker:
    def __init__(self, catalog: Catalog, domain: Domain, values: ValueFinder) -> None:
        self._catalog, self._domain, self._values = catalog, domain, values
        self._pairs, self._is_single = cache(self._count_pairs), cache(self._has_one_value)
        columns = "|".join(re.escape(domain.column(name)) for name in catalog.attributes) or "(?!)"
        # "Caffeine-free" is how one says that the caffeine is "none".
        self._absent = re.compile(rf"\b(?:no|zero) ({columns})\b|\b({columns})[ -]free\b", re.I)

    def claims(self, clause: str, items: Sequence[Item]) -> Iterator[tuple[str, bool]]:
        """Each attribute that the clause gives a value, and whether that is true of any of the items."""
        clause = self._absent.sub(lambda said: f"none {said[1] or said[2]}", clause)
        found = [each for each in self._values.find(clause) if self._domain.role(each.attribute) != "size"]
        found += self._unlisted(clause, [each.span for each in found])
        said: dict[str, list[bool]] = {}
        denied_to = None
        for each in sorted(found):
            before, having = clause[: each.span[0]].lower(), [i for i in items if i.values(each.attribute)]
            near = " ".join(re.split(r"[,;]|\band\b", before)[-1].split()[-3:])
            # "Not blue, green or white" denies all three.
            is_listed = denied_to and re.fullmatch(r",? (?:n?or )?(?:an? )?", before[denied_to:])
            is_denied = bool(DENIAL.search(near) or is_listed)
            denied_to = each.span[1] if is_denied else None
            if having and not _OF_SOMETHING_ELSE.search(before) and self._is_stated(each, clause, found):
                verdicts = {self._is_true(each, item, is_denied) for item in having}
                if True in verdicts or verdicts == {False}:
                    said.setdefault(each.attribute, []).append(True in verdicts)
        # "A romantic comedy" is a fair name for a comedy.
        return ((name, all(own) if self._is_single(name) else any(own)) for name, own in said.items())

    def _unlisted(self, clause: str, taken: Sequence[Span]) -> Iterator[FoundValue]:
        """ "Japanese" for Japan, and a name after "directed by" that no item has."""
        for name, kind in self._catalog.attributes.items():
            leads = self._domain.leads(name)
            credits = [lead for lead in leads if lead.endswith("ed by") and kind == "name"]
            for said in (
                said for lead in credits for said in re.finditer(rf"{re.escape(lead)} {_NAME}", clause)
            ):
                if not overlaps(said.span(1), taken):
                    yield FoundValue(said.span(1), name, said[1].rstrip("."))
            for said in _NATIONALITY.finditer(clause) if "from" in leads and kind == "category" else ():
                places = (
                    value for value, _ in self._pairs(name)[1] if value.rstrip("aiy") == said[1].title()
                )
                if place := next(places, None):
                    yield FoundValue(said.span(), name, place)

    def _is_stated(self, found: FoundValue, clause: str, others: Sequence[FoundValue]) -> bool:
        """After the words that the column's facts use, beside the column's name, or as what the item is."""
        (start, end), name, domain = found.span, found.attribute, self._domain
        before, after, column = clause[:start].lower(), clause[end:].lower(), re.escape(domain.column(name))
        said = clause[start:end]
        if re.match(r"[ -](?:style|like|inspired|free|esque|fans?)\b", after):
            return False
        if said.lower() == "classic":
            return False  # It is praise far more often than a genre.
        if re.search(rf"\b{column}{_FILLER}$", before) or re.match(rf"{_FILLER}{column}\b", after):
            return True
        if not domain.is_adjective(name):
            ends = _PHRASE_ENDS.match(after)
            if any(re.search(rf"\b{re.escape(lead)} $", before) for lead in domain.leads(name)):
                return bool(found.value.istitle() or ends)
            if domain.is_name(name) and (
                after.startswith("'s title") or before.endswith(("title by ", "is by ", "title ("))
            ):
                return True
            # "A Japanese tea" and "a Dell one", but not "a New York Times favourite".
            stands_alone = ends or said != found.value or re.match(r" (?:one|piece)\b", after)
            return bool(said[0].isupper() and stands_alone and _IS_CALLED.search(clause[:start]))
        # A value that describes another word, as in "a top pick", says nothing of the item.
        is_whole = (
            _PHRASE_ENDS.match(after)
            or re.match(rf" (?:{re.escape(domain.words['noun'])}|film|movie|one)", after)
            or any(each.span[0] == end + 1 and domain.is_adjective(each.attribute) for each in others)
        )
        return bool(is_whole and _IS_CALLED.search(clause[:start]))

    def _is_true(self, found: FoundValue, item: Item, is_denied: bool) -> bool | None:
        """None where the catalogue does not settle it."""
        name, value = found.attribute, found.value
        if value in item.values(name):
            return not is_denied
        if is_denied:
            return True
        own = " ".join([item.title, item.description or "", *map(" ".join, item.attributes.values())])
        # The last test reads through all the reviews.
        if (
            find_value(own, value)
            or self._may_be_unlisted(found, item)
            or self._reviewers_call_it(item, value)
        ):
            return None
        return False

    def _may_be_unlisted(self, found: FoundValue, item: Item) -> bool:
        name, value = found.attribute, found.value
        if self._domain.is_name(name):
            return not self._is_single(name)
        # A crime film may fairly be called a thriller, since the two often go together.
        size, pairs = self._pairs(name)
        return any(
            pairs[value, each] * size > pairs[value, value] * pairs[each, each] for each in item.values(name)
        )

    def _reviewers_call_it(self, item: Item, value: str) -> bool:
        """A blouse is "this top" to those who bought it."""
        reviews = self._catalog.reviews
        texts = reviews.filter(reviews["item_id"] == item.item_id)["text"].str.to_lowercase()
        return bool(texts.str.count_matches(f"this {' '.join(keys(value))} ", literal=True).sum() > 1)

    def _has_one_value(self, name: str) -> bool:
        size, pairs = self._pairs(name)
        return sum(count for (first, second), count in pairs.items() if first == second) <= _SINGLE * size

    def _count_pairs(self, name: str) -> tuple[int, Counter[tuple[str, str]]]:
        """How many items have the attribute, and how many have each two of its values."""
        rows = [
            own for i in islice(self._catalog.items.values(), MOST_ITEMS_COUNTED) if (own := i.values(name))
        ]
        return len(rows), Counter((first, second) for own in rows for first in own for second in own)
