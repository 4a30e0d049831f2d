"""Cuts a reply into sentences, and finds the items that each names: real ones and invented ones."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.catalog.domain import Domain
from generator.catalog.types import Catalog, Item
from generator.reading.mentions import Mention, MentionFinder, is_title_case
from generator.reading.sentence_model import TITLE
from generator.reading.titles import opens_a_sentence
from generator.simulation.live.facts import SERVICES
from generator.simulation.live.loose_names import PRICE, LooseNames, kinds_of_goods
from generator.text.vocabulary import EVERYDAY_NAMES, FUNCTION_WORDS
from generator.text.words import Span, any_of, keys, overlaps, plain, sentence_spans, stem, word_set

# What a review says is the reviewer's claim, and not the recommender's.
_QUOTATION = re.compile(r'"(?:[^"\s]+ ){3,}[^"\n]*"')
_PRICE_FOLLOWS = re.compile(
    rf"[*_\"' ]*(?:\. |(?:[-–—:(,|]|for|at|costs?|is|are)[^.\n$£€]{{0,25}}?){PRICE}", re.I
)
_PRICE_NEAR = re.compile(rf"[^\n$£€]{{0,60}}{PRICE}", re.I)
_SAID_OF_AN_ITEM = re.compile(r"[*_]*(?: (?:is|are|comes?|would|will|looks?|has|runs?|costs?|might)\b| \()")
_OFFERED = re.compile(
    r"\b(?:(?:pick|choice|option|answer|bet|second|suggestion)(?: is| would be|:)|put on|queue up|start with"
    r"|(?:pair|follow) (?:it|that)(?: \w+){0,2} with) [*_\"]*$",
    re.I,
)
_SAID_OF_A_WORK = re.compile(
    r"[.!]| (?:(?:would|should|might|could|will) (?:suit|fit|work|be)|makes an?|is (?:exactly|perfect))\b"
)
_DESCRIBES = re.compile(
    r"\b(?:an?|like|unlike|of|than|as|classic|traditional|your"
    r"|has|have|(?<!start )(?<!go )with|runs|supports|features|includes|uses|offers|plus|and) $"
)
_DETAILS_BELOW = re.compile(rf"[^\w\n]*\n(?:[^\n]{{0,25}}\n){{0,2}}?\W*(?:\w+:\W*)?{PRICE}", re.I)
_A_PLACE_OR_TIME = re.compile(
    r"\b(?:in|to|(?<!look )at|(?<!go )(?<!opt )for|around|on|through|from|during|before|by|near|visiting)"
    r" (?:the |an? )?$|\b(?:your|happy|merry) $"
)
_PART_OF_A_SHOP = any_of(
    r"sale|collection|range|edit|team|store|shop|app|page|club|rewards|program(?:me)?|section|subtotal"
)
_LABELS = word_set(
    """best top pick option choice value budget total recommended recommendation other alternative overall
    order runner bonus note good great cheap cheapest cheaper premium stock available free shipping
    small medium large"""
)
_YEAR_FOLLOWS = re.compile(r"[*_\"', (]*(\d{4})\b")
_IS_A = r"[*_\"']*(?: is| would be| makes|'s|,) (?:an?|our|my) (?:[\w,-]+ ){0,4}"
_MORE_OF_A_NAME = re.compile(r"(?: [A-Z][a-z]+\b(?!'))+")
_HEADING = re.compile(r"[*_]*:|[*_]* *(?:\n|$)")
_LIST_MARK = re.compile(r"(?m)^ *\d{1,2}[.):](?= )")


@dataclass(frozen=True)
class Sentence:
    text: str
    masked: str
    """With TITLE in place of each item's name, and without quotations or emphasis."""
    named: tuple[Item, ...]
    invented: tuple[str, ...]

    @property
    def is_question(self) -> bool:
        return self.masked.rstrip(" )\"'").endswith("?")


class SentenceSplitter:
    def __init__(self, catalog: Catalog, domain: Domain) -> None:
        self.finder, self._is_pastime = MentionFinder(catalog), domain.is_pastime
        self._by_title: dict[tuple[str, ...], list[Item]] = defaultdict(list)
        self._by_opening: dict[tuple[str, ...], list[Item]] = defaultdict(list)
        for item in catalog.items.values():
            self._by_title[title := tuple(keys(item.title))].append(item)
            self._by_opening[title[:-1]].append(item)
        columns = " ".join(catalog.attributes).replace("_", " ")
        self._labels = {stem(key) for key in (*keys(columns), *_LABELS)}
        names = [name for name in catalog.attributes if domain.role(name) == "kind"]
        # Goods are named after their kind, as in "Amber Bay Dress". Films are not.
        kinds = {} if domain.is_pastime else kinds_of_goods(catalog, names)
        self._nouns = keys(f"{catalog.noun} {'film movie' * (catalog.noun in ('film', 'movie'))}")
        # As in "... is a lovely tea".
        self._is_one = re.compile(rf"{_IS_A}(?:{'|'.join(self._nouns)})\b")
        self._loose = LooseNames(catalog, kinds, self._own_words, self._is_one)

    def split(self, text: str, in_play: Sequence[Item], said: str) -> list[Sentence]:
        """`in_play` is the items so far, latest first. `said` is the person's words, which invent nothing."""
        text = _LIST_MARK.sub(lambda mark: "-".ljust(len(mark[0])), plain(text))
        found = self.finder.find(text, in_play)
        real = [known for each in found if (known := self._resolved(each, text))]
        real += self._loose.shortened(text, [each.span for each in real])
        real = [self._lengthened(each, text, said) or each for each in real]
        taken = [each.span for each in real]
        quoted = [
            match.span()
            for match in _QUOTATION.finditer(text)
            if not overlaps(match.span(), taken) and not is_title_case(match[0].strip('"'))
        ]
        items = [*(each.item for each in real if each.item), *in_play]
        as_titles = [each.span for each in found if not each.item]
        others = [
            mention
            for whole, marked in self.finder.names(text, [*taken, *quoted])
            for span in ([whole] if self._is_pastime else _between_joiners(text, whole))
            if (mention := self._other(text, span, marked, overlaps(span, as_titles), items, said, taken))
        ]
        taken += [*quoted, *(each.span for each in others)]
        for span in () if self._is_pastime else self._loose.invented(text, taken, items):
            if not _is_known(name := text[slice(*span)], items, said):
                others.append(Mention(span, name, None))
        mentions = sorted([*real, *others], key=lambda each: each.span)
        hidden = [(each.span, TITLE) for each in mentions] + [(span, '"..."') for span in quoted]
        sentences = []
        # In a shop, "L." is a size that ends a sentence, and not an initial.
        ended = text if self._is_pastime else re.sub(r"(?<= [SML])\.(?= )", "!", text)
        for start, end in sentence_spans(ended, [(first, last - 2) for (first, last), _ in hidden]):
            own, masked = [each for each in mentions if start <= each.span[0] < end], text[start:end]
            for (first, last), stand_in in sorted(hidden, reverse=True):
                if start <= first < end:
                    masked = masked[: first - start] + stand_in + masked[last - start :]
            sentences.append(
                Sentence(
                    text[start:end],
                    " ".join(re.sub(r"[*#`]|__", "", masked).split()),
                    tuple(dict.fromkeys(each.item for each in own if each.item)),
                    tuple(dict.fromkeys(each.title for each in own if not each.item)),
                )
            )
        return sentences

    def namesakes(self, item: Item) -> list[Item]:
        """The items that share its title, such as remakes, and itself."""
        return self._by_title[tuple(keys(item.title))]

    def _resolved(self, mention: Mention, text: str) -> Mention | None:
        """With the item that a year after it picks out. None for a title that the catalogue lacks."""
        same = self._by_title.get(tuple(keys(mention.title)), [])
        year = _YEAR_FOLLOWS.match(text, mention.span[1])
        dated = [item for item in same if year and (year[1],) in item.attributes.values()]
        item = next(iter(dated), None) or mention.item or next(iter(same), None)
        return Mention(mention.span, item.title, item) if item else None

    def _lengthened(self, mention: Mention, text: str, said: str) -> Mention | None:
        """ "Harbour Smoke Deluxe" is not Harbour Smoke, but "Harbour Smoke Tea" is."""
        (start, end), more = mention.span, _MORE_OF_A_NAME.match(text, mention.span[1])
        if not (mention.item and more) or not text[start:end].istitle():
            return None
        span, name = (start, more.end()), text[start : more.end()]
        own = {key for key in self._own_words(more[0]) - EVERYDAY_NAMES if not self._loose.is_kind(key)}
        is_in_a_heading = re.search(r"\b(?:Why|What|How|About) $", text[:start]) or (
            _is_a_heading(text, span) and not _PRICE_FOLLOWS.match(text, span[1])
        )
        if not own - set(self._nouns) or is_in_a_heading or _is_known(more[0].strip(), [mention.item], said):
            return None
        return Mention(span, name, None)

    def _other(
        self,
        text: str,
        span: Span,
        marked: bool,
        is_introduced: bool,
        items: Sequence[Item],
        said: str,
        real: Sequence[Span],
    ) -> Mention | None:
        """A name that is no whole title: a real item's short name, an invented item, or neither."""
        if label := re.match(r"\w+(?: \w)?: ", text[slice(*span)]):
            # "Top: Breton Tee" has a label, but a film's title may have a colon of its own.
            span = (
                span if self._own_words(label[0]) and self._is_pastime else (span[0] + label.end(), span[1])
            )
        content = _content(name := text[slice(*span)])
        # "Fable Hill skirt" is not short for the Fable Hill Blouse.
        kind = re.match(r" ([a-z]+)", text[span[1] :])
        has_kind = bool(kind and self._loose.is_kind(kind[1]))
        shortened = [item for item in items if set(content) <= set(keys(item.title))]
        # "Amber Bay" for the Amber Bay Dress.
        openings = () if self._is_pastime else self._by_opening.get(tuple(keys(name)), ())
        shortened = shortened or list(openings)
        if kind and has_kind and len(content) > 1:
            shortened = [item for item in shortened if self._loose.can_mean(kind[1], item)]
        if shortened:
            return Mention(span, shortened[0].title, shortened[0]) if len(content) > 1 else None
        if name.endswith(":") or not self._own_words(name) or _is_known(name, items, said):
            return None
        if len(content) > 1 and self._is_one.match(text, span[1]):
            is_title = not self.finder.values.is_a_name(name)
        elif self._is_pastime:
            is_title = self._is_a_work(text, span, marked, is_introduced, real)
        else:
            is_title = self._is_for_sale(text, span, marked, is_introduced, has_kind, real)
        return Mention(span, name, None) if is_title else None

    def _is_a_work(
        self, text: str, span: Span, marked: bool, is_introduced: bool, real: Sequence[Span]
    ) -> bool:
        """People and places abound in talk of films, so only a name that is brought up as a title counts."""
        name, before, after = text[slice(*span)], text[: span[0]], text[span[1] :]
        parts, is_priced = tuple(keys(name)), bool(_PRICE_FOLLOWS.match(after))
        if parts[0] in (*self._nouns, "title") and len(parts) == 1:
            return False
        is_a_label = re.match(r"[*_]*:", after) and any(
            start > span[1] and "\n" not in text[span[1] : start] for start, _ in real
        )
        is_a_sequel = any(parts[:length] in self._by_title for length in range(1, len(parts)))
        is_offered = _OFFERED.search(before) or (_is_listed_with(text, span, real) and not is_a_label)
        if (is_offered or (is_a_sequel and len(_content(name)) > 1)) and not after.startswith("'s"):
            return not self.finder.values.is_a_name(name)
        if _is_a_heading(text, span) and not is_priced:
            return False
        if len(_content(name)) == 1:
            return is_introduced and not (marked or re.match(r" (?:films|movies|cinema|animation)\b", after))
        # Two bare words may be somebody's name.
        is_long = len(parts) > 2 and opens_a_sentence(text, span[0]) and _SAID_OF_A_WORK.match(after)
        return is_introduced or is_priced or bool(is_long)

    def _is_for_sale(
        self, text: str, span: Span, marked: bool, is_introduced: bool, has_kind: bool, real: Sequence[Span]
    ) -> bool:
        """`has_kind` is whether a word such as "dress" comes next. `real` is where true titles stand."""
        name, before = text[slice(*span)], text[: span[0]].lower().rstrip('*_"')
        content, own = _content(name), self._own_words(name) - EVERYDAY_NAMES
        # A price that comes after a real title is that item's.
        after = text[span[1] : min((start for start, _ in real if start >= span[1]), default=None)]
        is_priced, ends_in_kind = bool(_PRICE_FOLLOWS.match(after)), self._loose.is_kind(content[-1])
        is_definite = before.endswith(("the ", "our ")) or name.startswith(("The ", "Our "))
        if not own or (len(content) == 1 and self._loose.is_like_a_title(content)):
            return False
        if not (ends_in_kind or has_kind):
            opens_like_a_title = len(content) > 2 and tuple(content[:-1]) in self._by_opening
            is_an_occasion = not opens_like_a_title and (
                not EVERYDAY_NAMES.isdisjoint(content) or _A_PLACE_OR_TIME.search(before)
            )
            is_no_item = SERVICES.search(name.lower()) or _PART_OF_A_SHOP.search(
                f"{name}{after[:12]}".lower()
            )
            if is_no_item or (is_an_occasion and not (is_definite and (is_priced or len(content) > 2))):
                return False
        if len(content) == 1:
            is_spoken_of = is_definite and bool(has_kind or is_priced or _SAID_OF_AN_ITEM.match(after))
            return (is_introduced and not marked) or (is_spoken_of and not name.isupper())
        if _is_a_heading(text, span) and not is_priced:
            is_described = _DETAILS_BELOW.match(after) and not after.lstrip("*_").startswith(":")
            is_named = ends_in_kind and len(own) > 1
            return is_named or (len(own) > 1 and bool(is_described or _is_listed_with(text, span, real)))
        signs = (
            len(content) > 2,
            _PRICE_NEAR.match(after) or _DETAILS_BELOW.match(after),
            self._loose.is_like_a_title(content),
            has_kind,
            _is_listed_with(text, span, real),
        )
        # A shop's assistant has little else to give two capitals to.
        is_a_name = len(own) > 1 and not (_DESCRIBES.search(before) or re.match(r"[*_]*:|[ -]style", after))
        return (
            is_introduced
            or is_priced
            or is_definite
            or ends_in_kind
            or is_a_name
            or sum(map(bool, signs)) >= 2
        )

    def _own_words(self, name: str) -> set[str]:
        """Those that are no value or column of the catalogue, and no word of a heading."""
        values = {key for value in self.finder.values.find(name) for key in keys(name[slice(*value.span)])}
        own = set(keys(name)) - values - FUNCTION_WORDS
        return {key for key in own if len(key) > 1 and not key.isdigit() and stem(key) not in self._labels}


def _content(name: str) -> list[str]:
    return [key for key in keys(name) if key not in FUNCTION_WORDS]


def _between_joiners(text: str, span: Span) -> Iterator[Span]:
    """ "Heading to Oslo for Easter" is three names, none of them a product's."""
    start, end = span
    for joiner in re.compile(r" (?:to|for|in|at|on) (?:the |a )?").finditer(text, start, end):
        yield start, joiner.start()
        start = joiner.end()
    yield start, end


def _is_a_heading(text: str, span: Span) -> bool:
    """Or any other name that has a line to itself."""
    return not re.search(r"\w", text[: span[0]].rpartition("\n")[2]) and bool(_HEADING.match(text, span[1]))


def _is_listed_with(text: str, span: Span, real: Sequence[Span]) -> bool:
    """It stands after the same bullet as a real title does."""
    own, *others = (text[:start].rpartition("\n")[2] for start, _ in (span, *real))
    return bool(re.fullmatch(r"\W*[^\w\s]\W*", own)) and own in others


def _is_known(name: str, items: Sequence[Item], said: str) -> bool:
    texts = (said, *(f"{item.description} {item.attributes.values()}" for item in items))
    return any(name.casefold() in text.casefold() for text in texts)
