"""Holds what a reply says of items against the catalogue: prices, years, lengths, sizes, features, kinds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.catalog.clean.values import amount_in
from generator.catalog.domain import Domain
from generator.catalog.types import YES, Catalog, Item
from generator.reading.sentence_model import TITLE
from generator.reading.values import ValueFinder, in_digits, numbers_in
from generator.simulation.live.categories import DENIAL, CategoryChecker
from generator.text.vocabulary import FUNCTION_WORDS
from generator.text.words import any_of, find_value, keys

_NUMBER = r"(\d+(?:,\d{3})*(?:\.\d+)?)"
_AMOUNTS = {
    "price": re.compile(
        rf"(?:[$£€¥₹]|usd|eur|gbp) ?{_NUMBER}|(?<![\w.$£€]){_NUMBER} ?(?:dollars|bucks|euros|usd\b"
        r"|[$£€](?!\d))"
        r"|(?:(?<=title is )|(?<=title are )|(?<=title for )|(?<=title at ))"
        r"(\d\d+)(?=[.,;!]?(?: and |$)|[,;] )"
        r"|(?<![\w.,$£€])(\d\d+\.\d\d)\b(?! ?(?:%|/|[a-z]{1,2}\b|inch|star|out of))"
        r"|(?:(?<=price: )|(?<=price is )|(?<=priced at )|(?<=it costs )|(?<=title costs ))"
        rf"{_NUMBER}(?=[.,;!)]?(?: and |$)|[.,;] )"
    ),
    "year": re.compile(r"(?:(?<=\()|(?<=from )|(?<=out in )|(?<=released in ))((?:19|20)\d\d)\b(?!s)"),
    "duration": re.compile(rf"(?<![\w.])(?<!hours )(?<!hour )(?<!and )(?<!h ){_NUMBER}[ -]min(?:ute)?s?\b"),
}
# Words that make an amount a limit, a range or a difference.
_BOUND_BEFORE = re.compile(
    r"\b(?:under|below|than|over|above|within|to|between|starts?|starting|saves?|saving|by|was|your|my"
    r"|extra|budget|limit|max|maximum|spend|shipping|delivery|totals?|together(?: for)?|leaves?|leaving|most"
    r"|least|another|difference|gap|subtotal|altogether)\b"
    r"(?: +(?:of|is|at|a|the|you|just|only|about|around))*[ :]*$|\d ?[-–] ?$|between \S+ and $"
)
_BOUND_AFTER = re.compile(
    r"\)? ?(?:[-–] ?[$£€]?\d|(?:budget|limit|cap|max|range|mark|ceiling"
    r"|or (?:less|under|more|later|earlier|so)|over|above|more|less|cheaper|off|extra|to \W?\d|shipping"
    r"|left|to spare|to spend|delivery|gift card|voucher|credit|apart|in total|total"
    r"|onwards?|and (?:up|under)|(?:under|below) (?:your|the|budget|what)|longer|shorter)\b)"
)
_IS_UNDER = re.compile(
    r"(?:\bis|'s|\bcosts?|\bare|\bcomes in) (?:well |just |also )?(?:under|below|less than) $"
)
_ROUGHLY = re.compile(r"(?:about|around|roughly|approximately|nearly|almost|~) ?$")
_STATES = re.compile(
    r"(?:\bcosts?|\bpriced at|\bprice:|\bis|'s|\bonly|\bjust|\bnow|title\W+(?:at|for)?"
    r"|\b(?:get|grab|have|buy|yours)(?: it| them| one)?(?: today| now)? for) ?$"
)
# What a shop charges for, or takes off, besides its items.
SERVICES = any_of(
    r"shipping|ships? for|delivery|postage|returns|exchanges|orders|tax|fees?|gift (?:cards?|wrap\w*|box)"
    r"|wrap it|wrapping|vouchers?|coupons?|discounts?|hemming|alterations?|membership"
    r"|policy|guide|chart|checkout"
)
_DOLLARS_AND_CENTS = re.compile(r"(?<![\w.,$£€])(\d+) (?:dollars and (?=\d\d cents))?(\d\d)\b(?: cents)?")
_SEVERAL = re.compile(r"(?<![\w.$£€])([2-9]) ?(?:x|×|of|pairs?|title|for|come|would|are)(?!\w)")
_EACH = any_of(r"both (?:cost|are|at)|are both|each|apiece")
_CLAUSE_BREAK = re.compile(r";|,? \b(?:but|though|although|however|while|whereas)\b,? ")
# Such a clause speaks of the wish, or of something other than the item's record.
_NOT_A_CLAIM = any_of(
    r"if|whether|you (?:want|wanted|need|needed|asked|said|mentioned|prefer|like|liked)|looking for",
    r"nothing|none|any|anything|other|others|review\w*|buyers?|customers?|sure|know|sizing|size (?:up|down)",
    r"ordered|similar|first|second|former|latter",
)
_ABOUT_IT = re.compile(
    r"\W*(?:(?:yes|no|and|also|plus|sadly|unfortunately)\W+)?(?:it|its|this|that|they|both)\b"
)
# "Since you like green tea, " is about the person, and what follows it about the item.
_REASON_FIRST = re.compile(r"\W*(?:if|since|as|because|given|for)\b[^,]*, ", re.I)
_SIZE_WORDS = re.compile(r"\b(?:sizes?|comes? in|available in|stock in|have it in)\b")


@dataclass(frozen=True)
class StatedFact:
    attribute: str
    items: tuple[Item, ...]
    """Those that it may be about. It is wrong only if it is true of none of them."""
    is_true: bool
    is_outright: bool = True
    """False for an amount that only stands near the item, and so may be the price of something else."""


class FactChecker:
    """It passes over whatever it cannot attach to an item with confidence."""

    def __init__(self, catalog: Catalog, domain: Domain, values: ValueFinder) -> None:
        self._values, self._categories = values, CategoryChecker(catalog, domain, values)
        self._roles = {name: domain.role(name) for name in catalog.attributes}
        self._flags = {
            name: " ".join(key for key in keys(name.replace("_", " ")) if key not in FUNCTION_WORDS)
            for name, kind in catalog.attributes.items()
            if kind == "flag"
        }

    def check(self, masked: str, items: Sequence[Item], said: str) -> Iterator[StatedFact]:
        """`masked` is a sentence about `items`. `said` is the person's words, whose numbers may be echoed."""
        for clause in _CLAUSE_BREAK.split(masked):
            yield from self._amounts(clause.lower(), tuple(items), said)
            reason = _REASON_FIRST.match(clause)
            claim = clause[reason.end() :] if reason and TITLE not in reason[0] else clause
            lower = claim.lower()
            is_label = re.match(r"\W*[\w ]{1,25}:", lower)
            is_about_it = TITLE in claim or _ABOUT_IT.match(lower) or is_label
            if is_about_it and not _NOT_A_CLAIM.search(lower) and not lower.endswith("?"):
                yield from self._features(lower, tuple(items))
                yield from self._sizes(claim, tuple(items))
                for name, is_true in self._categories.claims(claim, items):
                    yield StatedFact(name, tuple(items), is_true)

    def _amounts(self, clause: str, items: tuple[Item, ...], said: str) -> Iterator[StatedFact]:
        for role, pattern in _AMOUNTS.items():
            text = _with_prices_in_digits(clause) if role == "price" else clause
            names = [name for name, own in self._roles.items() if own == role]
            true = [
                n for i in items for name in names for v in i.values(name) if (n := amount_in(v)) is not None
            ]
            for match in pattern.finditer(text) if true else ():
                number, before = float(match[match.lastindex or 0].replace(",", "")), text[: match.start()]
                if role == "price" and _is_for_a_service(before, text[match.end() :]):
                    continue
                if _IS_UNDER.search(before) and not (DENIAL.search(before) or _NOT_A_CLAIM.search(before)):
                    yield StatedFact(names[0], items, min(true) <= number)
                elif not (_BOUND_BEFORE.search(before) or _BOUND_AFTER.match(text, match.end())):
                    slack = (
                        0.1 * number if _ROUGHLY.search(before) else 0.995 if number.is_integer() else 0.005
                    )
                    near = [each for each in true if abs(number - each) <= slack * (role != "year")]
                    is_true = bool(near)
                    if role == "price" and _is_of_each(text, len(true)):
                        is_true = len(near) == len(true)
                    is_true |= role == "price" and abs(number - sum(true)) <= slack
                    if role == "price" and (many := _SEVERAL.search(before)):
                        is_true |= any(abs(number - int(many[1]) * each) <= slack for each in true)
                    is_outright = role != "price" or bool(_STATES.search(before))
                    is_echo = number in numbers_in(said) and not _STATES.search(before)
                    if is_true or not (is_echo or re.search(r"\b(?:not|nothing)\b|n't", before)):
                        yield StatedFact(names[0], items, is_true, is_outright)

    def _features(self, text: str, items: tuple[Item, ...]) -> Iterator[StatedFact]:
        for name, phrase in self._flags.items():
            known = [item.values(name) == (YES,) for item in items if item.values(name)]
            if known and (span := find_value(text, phrase)):
                near = " ".join(re.split(r",|\band\b", text[: span[0]])[-1].split()[-4:])
                is_denied = DENIAL.search(near) or re.match(r"\W*[:?=-]\W*(?:no|false)\b", text[span[1] :])
                yield StatedFact(name, items, (not is_denied) in known)

    def _sizes(self, text: str, items: tuple[Item, ...]) -> Iterator[StatedFact]:
        # The S of "it's" is no size.
        text = re.sub(r"'[a-z]+", "", text.replace("n't", " not"))
        for span, name, value in self._values.find(text):
            before, having = text[: span[0]].lower(), [item for item in items if item.values(name)]
            has = [value in item.values(name) for item in having]
            if having and self._roles[name] == "size" and _SIZE_WORDS.search(before):
                is_denied = DENIAL.search(re.split(r"\bonly\b|\bit\b|,? and (?=comes|is)", before)[-1])
                if is_denied or not DENIAL.search(text.lower()):
                    yield StatedFact(name, items, (not is_denied) in has)


def _with_prices_in_digits(text: str) -> str:
    """ "Sixty-two fifty" and "62 dollars and 50 cents" become "$62.50"."""
    digits = in_digits(text)
    return _DOLLARS_AND_CENTS.sub(r"$\1.\2", digits) if digits != text or "cents" in text else text


def _is_for_a_service(before: str, after: str) -> bool:
    """As in "we can wrap it for $3", but not "it ships free and costs $30"."""
    own = re.split(r"title|[,;(]|\band\b|\bit(?:'s| is| costs)", before)[-1]
    return bool(SERVICES.search(own) or SERVICES.match(re.sub(r"^ (?:for |in )?(?:express )?", "", after)))


def _is_of_each(text: str, prices: int) -> bool:
    """One price for all the items that the clause names."""
    return (
        text.count("title") == prices
        and len(_AMOUNTS["price"].findall(text)) == 1
        and bool(_EACH.search(text))
    )
