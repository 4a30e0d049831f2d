"""Finds the names of goods where no capital marks them out, or where a title is cut short."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from generator.catalog.types import Catalog, Item
from generator.reading.mentions import Mention
from generator.simulation.live.facts import SERVICES
from generator.text.vocabulary import FUNCTION_WORDS, INTERJECTIONS
from generator.text.words import Span, Word, keys, overlaps, stem, word_set, words

PRICE = r"(?:(?:[$£€]|usd|eur|gbp) ?\d+(?:[.,]\d+)*|\d+(?:\.\d\d\b| ?(?:[$£€]|dollars|bucks|euros|usd)))"
_PRICE_IS_NEXT = re.compile(
    rf"[*_ ]*(?:[-–—:(,|.]|(?:for|at|costs?|is|are|runs?)\b|[^\w\s]+)? *(?:only |just )?{PRICE}"
    r"| (?:is|are|for|at) (?:only |just )?\d\d+(?![\w%]| [a-z])"
)
_OFFER_BEFORE = re.compile(
    r"\b(?:try|get|grab|recommend|suggest|about|out|at|for|with|got|have|love|like|need|take|theres?|is|s|or)"
    r" (?:the|our) $"
)
_URGED = re.compile(
    r"\b(?:try|recommend|suggest|(?:how|what) about|check out|go (?:with|for)"
    r"|you(?:'ll| might| will) (?:like|love)) $"
)
_NO_PART_OF_A_NAME = (
    FUNCTION_WORDS
    | INTERJECTIONS
    | word_set(
        """u ur w n tbh imo lol omg btw rn tho id im ive maybe try get got grab go goes come comes cost costs
        run runs look looks fit fits work works pair pairs wear add check love like need want take make makes
        recommend suggest only just also really super def definitely honestly instead size sizes now today"""
    )
)
# Alone, these describe a thing and do not name one.
_DESCRIBING = word_set(
    """black white grey gray navy blue red green pink brown beige cream dark light plain simple basic classic
    long short high low slim loose wide skinny small large big little soft warm cosy cozy chunky cute nice
    pretty lovely perfect right same whole full new old next last cheap cheaper cheapest closest nearest
    favourite favorite smart casual summer winter cotton denim leather linen silk wool knit machine washable
    most popular expensive priciest lowest regular sale usual"""
)


_THIS_THING = r"\b(?:this|these) [a-z]{3,}(?: (?:is|was|are|were|runs?|fits?|has|have)\b|[.!])"
_NO_KIND = word_set(
    """one item piece product purchase brand style design designer pair version model season year time summer
    winter fall spring review picture photo color colour size fabric material price company place look"""
).union(_NO_PART_OF_A_NAME, _DESCRIBING)
MOST_REVIEWS_READ = 20_000


def kinds_of_goods(catalog: Catalog, columns: Sequence[str]) -> dict[str, set[str]]:
    """Each word for a kind, with the kinds that it can mean. Reviewers add "pants" to a shop's "trousers"."""
    own = {
        item_id: {stem(key) for name in columns for value in item.values(name) for key in keys(value)[-1:]}
        for item_id, item in catalog.items.items()
    }
    kinds = {kind: {kind} for each in own.values() for kind in each}
    reviews = catalog.reviews.drop_nulls("text").head(MOST_REVIEWS_READ)
    phrases = reviews["text"].str.to_lowercase().str.extract_all(_THIS_THING).to_list()
    counts = Counter(
        (stem(word), kind)
        for item_id, found in zip(reviews["item_id"], phrases, strict=True)
        for word in {keys(phrase)[1] for phrase in found} - _NO_KIND
        for kind in own.get(item_id, ())
    )
    called: dict[str, set[str]] = {}
    for (word, kind), count in counts.items():
        if count > 1:
            called.setdefault(word, set()).add(kind)
    return called | kinds


class LooseNames:
    def __init__(
        self,
        catalog: Catalog,
        kinds: dict[str, set[str]],
        own_words: Callable[[str], set[str]],
        is_one: re.Pattern[str],
    ) -> None:
        """`own_words` gives a name's words that are no value or label. `is_one` follows an item's name."""
        self._kinds, self._own_words, self._is_one = kinds, own_words, is_one
        titles = [(keys(item.title), item) for item in catalog.items.values()]
        short = [(title[:-1], item) for title, item in titles if len(title) > 2 and self.is_kind(title[-1])]
        self._by_opening: dict[tuple[str, ...], list[Item]] = {}
        for opening, item in short:
            self._by_opening.setdefault(tuple(opening), []).append(item)
        self._title_words = {key for opening, _ in short for key in opening} - _DESCRIBING - FUNCTION_WORDS

    def is_kind(self, key: str) -> bool:
        return stem(key) in self._kinds

    def can_mean(self, word: str, item: Item) -> bool:
        """Whether this word for a kind suits the item's title."""
        return not {stem(word), *self._kinds[stem(word)]}.isdisjoint(map(stem, keys(item.title)))

    def is_like_a_title(self, name: Sequence[str]) -> bool:
        """It borrows a word from the catalogue's titles, as "Slate Wharf" does from "Delta Wharf Jeans"."""
        return not self._title_words.isdisjoint(name)

    def shortened(self, text: str, taken: Sequence[Span]) -> Iterator[Mention]:
        """ "amber bay" is the Amber Bay Dress, but "amber bay skirt" and "Amber Bay Coat" are not."""
        found, taken = words(text), list(taken)
        for first in range(len(found)):
            for last in range(min(first + 4, len(found) - 1), first, -1):
                name, span = (
                    [word.key for word in found[first : last + 1]],
                    (found[first].start, found[last].end),
                )
                plural = (*name[:-1], name[-1].removesuffix("s"))
                items = self._by_opening.get(tuple(name)) or self._by_opening.get(plural)
                if not items or overlaps(span, taken) or re.search(r"[.,;!?\n]", text[slice(*span)]):
                    continue
                after = re.match(r" (?!I\b|[A-Z]+\b)([^\W\d]+)", text[span[1] :])
                if after and after[1][0].isupper():
                    continue
                if after and self.is_kind(after[1]):
                    items = [item for item in items if self.can_mean(after[1], item)]
                if items and len(self._own_words(" ".join(name)) - _DESCRIBING) > 1:
                    taken.append(span)
                    yield Mention(span, items[0].title, items[0])

    def invented(self, text: str, taken: Sequence[Span], items: Sequence[Item]) -> Iterator[Span]:
        """`items` are the real ones in play, which words such as "the ribbed wrap top" may describe."""
        text = "".join(letter.lower()[0] for letter in text) if text.isupper() else text
        # Someone who writes capitals would give a name its capitals too.
        has_no_capitals = not re.search(r"[A-Z][a-z]", text)
        has_price = bool(re.search(PRICE, text))
        for run in self._runs(text, taken):
            span, name = (run[0].start, run[-1].end), [word.key for word in run]
            own = self._own_words(said := text[slice(*span)]) - _DESCRIBING
            if len(run) < 2 or not own or not said.islower() or SERVICES.search(said):
                continue
            before, is_priced = text[: span[0]].lower(), bool(_PRICE_IS_NEXT.match(text, span[1]))
            is_definite, has_kind = before.endswith(("the ", "our ")), self.is_kind(name[-1])
            is_another_kind = has_kind and not any(self.can_mean(name[-1], item) for item in items)
            is_alike = self.is_like_a_title(name) and len(own) > 1
            if has_no_capitals:
                stands_out = is_definite or not re.search(r"\w +$", before)
                is_offered = bool(_OFFER_BEFORE.search(before))
                may_describe = items and (
                    before.endswith((" a ", " an ")) or not (is_definite or is_another_kind)
                )
                is_name = (
                    (is_alike and (has_kind or is_priced or is_offered))
                    or (is_priced and not may_describe and (has_kind or (stands_out and len(own) > 1)))
                    or (is_definite and is_another_kind and (len(own) > 1 or not items))
                    or (
                        is_definite
                        and not items
                        and len(own) > 1
                        and (is_offered or len(run) > 2 or has_price)
                    )
                )
            else:
                is_name = is_definite and len(own) > 1 and is_another_kind and (is_priced or is_alike)
            is_urged = (
                has_no_capitals
                and _URGED.search(before)
                and re.match(r"[.,!?]|$", text[span[1] :])
                and not taken
            )
            is_an_activity = any(key.endswith("ing") for key in name)
            if is_name or (
                len(own) > 1 and not is_an_activity and (is_urged or self._is_one.match(text, span[1]))
            ):
                yield span

    def _runs(self, text: str, taken: Sequence[Span]) -> Iterator[list[Word]]:
        """Unbroken stretches of words that could make up a name. The word for a kind ends one."""
        run: list[Word] = []
        for word in words(text):
            fits = word.key.isalpha() and word.key not in _NO_PART_OF_A_NAME
            fits = fits and not overlaps((word.start, word.end), taken)
            if run and not (fits and text[run[-1].end : word.start] in (" ", "-")):
                yield run
                run = []
            run += [word] * fits
            if len(run) > 1 and self.is_kind(word.key):
                yield run
                run = []
        if run:
            yield run
