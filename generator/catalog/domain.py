"""The words for one catalogue: what its items are called, what one does with them, how facts are put."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.catalog.clean.descriptions import BULLET
from generator.catalog.clean.units import MINUTES
from generator.catalog.clean.values import AMOUNT, singular
from generator.catalog.column_names import core_name, plain_name
from generator.catalog.facets import CITY, Facet
from generator.catalog.io.delimited import column_key
from generator.catalog.settings import Wording
from generator.catalog.types import YES, AttributeKind, Catalog, Item, is_size
from generator.catalog.vocabulary import (
    SHIPPED,
    ColumnEntry,
    DomainVocabulary,
    FlagEntry,
    NounEntry,
    Role,
    flag_entry,
    known_column,
    plural,
    shipped_vocabulary,
    spoken_name,
)
from generator.config.base import fill, read_yaml
from generator.text.scripts import count_words, join_sentences, needs_segmenting, split_sentences

DESCRIPTION = "description"
MOST_DESCRIPTION_WORDS = 44
MOST_VALUES_SAID = 2
FEWEST_SEGMENTED_WORDS, MOST_SEGMENTED_WORDS = 20, 64
OPENING = 12
"""The characters that tell a description's script."""
MOST_FEATURES_SAID = 3
_GROUP_BY_DEFAULT, _FACT_BY_DEFAULT = "{nouns} with {value} {column}", "has {value} for its {column}"
_LEVELS = ("none", "low", "mild", "medium", "moderate", "high", "strong")
# A full stop after a short capitalised word is more likely "Dr." or an initial than an ending.
_SENTENCE_END = re.compile(
    r"(?<!Capt\.)(?<!Prof\.)(?:(?<=[a-z]{3}[.!?])|(?<=[A-Z]{4}[.!?]))\s+(?=[A-Z]|\d+%)"
)
_SENTENCES_SEARCHED = 5
_TURN = re.compile(r"(?:But|However|Now|Then|Until|When|Yet)\b")
_OF_A_PRODUCT = re.compile(
    r"\b(?:this|these|its|made (?:of|from|with)|features?|designed)\b|\d%", re.IGNORECASE
)
_PROPER = (
    "(?:Americ|Afric|Asi|Belgi|Europe|Germ|Indi|Itali|Kore|Mexic|Russi|Christi)an|India|(?:Engl|Ir|Scott|Span|Brit)ish"
    "|French|Dutch|Czech|Greek|Thai|Chinese|Japanese|Christmas"
)
_PLAIN_GROUP = "{value} {nouns}"


@dataclass(frozen=True)
class Fact:
    """Something true of an item, straight from the catalogue."""

    attribute: str
    values: tuple[str, ...]


def facts_of(item: Item, catalog: Catalog) -> list[Fact]:
    facts = [
        Fact(
            attribute,
            values if is_size(attribute, catalog.attributes[attribute]) else values[:MOST_VALUES_SAID],
        )
        for attribute, values in item.attributes.items()
        if attribute in catalog.attributes
    ]
    gist = _gist(item, catalog)
    return [*facts, Fact(DESCRIPTION, (gist,))] if _describes(gist, item) else facts


def _gist(item: Item, catalog: Catalog) -> str:
    """The description's first sentence. A shop's is often a slogan, so there its facts come first."""
    description = item.description or ""
    if needs_segmenting(description[:OPENING]):
        # A short first sentence often gives only a place or a date.
        first, *others = split_sentences(description)
        return join_sentences([first, *others[: count_words(first) < FEWEST_SEGMENTED_WORDS]])
    sentences = [each.strip() for each in _SENTENCE_END.split(description, _SENTENCES_SEARCHED)]
    if features := _features(description):
        return features
    if catalog.noun in ("item", "product"):
        parts = (part.strip() for each in sentences for part in each.split(BULLET))
        about_it = (part for part in parts if item.title in part or _OF_A_PRODUCT.search(part))
        if found := next((part for part in about_it if _describes(part, item)), None):
            return found if found.endswith(".") else f"{found}."
    # "He leads a quiet life. But then ..." is not told until its second sentence.
    both = " ".join(sentences[:2])
    has_a_turn = len(sentences) > 1 and _TURN.match(sentences[1]) and _describes(both, item)
    return "" if BULLET in sentences[0] else both if has_a_turn else sentences[0]


def _features(description: str) -> str:
    """A list of features, as a sentence. Empty if too few of them can be read out."""
    if BULLET not in description:
        return ""
    parts = re.sub("[®™]", "", description).split(BULLET)
    # An entry starts after any sentence before it, and is cut at its first aside.
    entries = (re.split(r", | \(", re.split(r"[.!?] ", part.strip())[-1])[0].strip() for part in parts)
    plain = [each for each in entries if re.fullmatch(r"\w[\w %'’&-]+", each) and 1 < len(each.split()) < 8]
    plain = [each for each in plain if not each.isupper()][:MOST_FEATURES_SAID]
    return f"Its features include {_listed(plain)}." if len(plain) > 1 else ""


def _describes(sentence: str, item: Item) -> bool:
    """False for a slogan, a shop's label or a sentence that was cut off."""
    if needs_segmenting(sentence[:OPENING]):
        return 4 <= count_words(sentence) <= MOST_SEGMENTED_WORDS
    own_words = re.findall(r"\b[a-z]+\b", sentence.replace(item.title, ""))
    return (
        len(own_words) >= 2
        and not (sentence.islower() and sentence[0].isalpha())
        and len(sentence.split()) <= MOST_DESCRIPTION_WORDS
        and sentence.count('"') % 2 == 0
        and not re.search(r"\.\.\.|[…~]|[!?]$|\b[A-Z]{4,}\W*$", sentence)
    )


class Domain:
    """A user's vocabulary, which may be older than this code, is completed from the shipped one."""

    def __init__(self, catalog: Catalog, vocabulary_file: Path = SHIPPED) -> None:
        vocabulary, shipped = read_yaml(vocabulary_file, DomainVocabulary), shipped_vocabulary()
        self._catalog = catalog
        noun = _noun_entry(catalog.noun, (*vocabulary.nouns[:-1], *shipped.nouns[:-1], vocabulary.nouns[-1]))
        self.is_pastime = noun.pastime
        self.other_verb = (noun.also or noun.verb).model_dump(by_alias=True)
        self._kinds = noun.kinds
        self.words = {
            "noun": catalog.noun,
            "a_noun": _with_article(catalog.noun),
            "nouns": noun.plural or plural(catalog.noun),
            **noun.verb.model_dump(by_alias=True),
        }
        self._is_generic = noun.generic or _noun_entry(catalog.noun, shipped.nouns).generic
        self._pairs = {*vocabulary.pairs, *shipped.pairs}
        self._countable = {*vocabulary.countable, *shipped.countable, *noun.kinds}
        self._uncounted = {*vocabulary.uncounted, *shipped.uncounted}
        self._kind_of = {**catalog.attributes, **catalog.unspoken}
        wording = {name: catalog.wording.get(name, Wording()) for name in self._kind_of}
        self._columns = {
            name: _column_entry(name, kind, wording[name], vocabulary) for name, kind in self._kind_of.items()
        }
        self._flags = {
            name: _flag_entry(name, wording[name], (*vocabulary.flags, *shipped.flags))
            for name, kind in self._kind_of.items()
            if kind == "flag"
        }
        self._examples = {
            name: next((values[0] for item in catalog.items.values() if (values := item.values(name))), "0")
            for name, kind in self._kind_of.items()
            if kind == "number"
        }

    def role(self, attribute: str) -> Role:
        """What the column means, whatever it is called. Empty where that is not known."""
        return self._columns[attribute].role

    def is_name(self, attribute: str) -> bool:
        """Whether its values are people or makers."""
        kind = self._catalog.attributes.get(attribute)
        if kind is None or attribute == CITY:
            return False
        return kind == "name" or self.role(attribute) in ("person", "maker")

    def is_adjective(self, attribute: str) -> bool:
        """Whether its values stand before the noun, as in "green teas"."""
        return self._columns[attribute].group == _PLAIN_GROUP

    def leads(self, attribute: str) -> set[str]:
        """The words that bring in one of its values: "from", "directed by"."""
        column = self._columns[attribute]
        openings = (text.partition("{value}")[0].split() for text in (column.fact, *column.also))
        own = {" ".join(words[-1:] if words[-1:] == ["from"] else words[-2:]) for words in openings if words}
        return own | ({"by", "from"} if column.role == "maker" else set())

    def amount(self, attribute: str, number: float) -> str:
        """With the column's currency or unit: "$50", "120 minutes", "2010"."""
        if self._kind_of[attribute] == "year":
            return f"{number:.0f}"
        return self._quantity(attribute, AMOUNT.sub(f"{number:.15g}", self._examples[attribute], count=1))

    def group(self, facet: Facet) -> str:
        """The items that have the facet: "green teas"."""
        return self.kind_words(facet)["group"]

    def kind_words(self, facet: Facet | None) -> dict[str, str]:
        """`group`, `one` and `a_one`: "green teas", "green tea" and "a green tea"."""
        group, one = self.words["nouns"], self.words["noun"]
        if facet:
            text = self._columns[facet.attribute].group
            value = self._fill("{value}", facet.attribute, (facet.value,))
            if (
                text == _PLAIN_GROUP
                and (kind := singular(value) if value not in self._kinds else value) in self._kinds
            ):
                group, one = plural(kind), kind
            elif self._is_a_noun(facet.attribute, value):
                group, one = self._as_noun(value)
            elif text == _GROUP_BY_DEFAULT and (value[:1].isupper() or " " in self._name(facet.attribute)):
                name = self._name(facet.attribute)
                clause = f"whose {name} {'is' if singular(name) == name else 'include'} {value}"
                group, one = f"{group} {clause}", f"{one} {clause}"
            elif "{nouns}" not in text:
                group, one = value, f"{one} listed under {value}"
            else:
                group = self._fill(text, facet.attribute, (facet.value,))
                one = self._fill(_in_the_singular(text), facet.attribute, (facet.value,), nouns=one)
        return {"group": group, "one": one, "a_one": _with_article(one)}

    def predicate(self, fact: Fact, variant: int = 0) -> str:
        """What follows "It": "comes from Japan"."""
        if flag := self._flags.get(fact.attribute):
            return self._fill(flag.fact if fact.values == (YES,) else flag.denial, fact.attribute, ())
        column = self._columns[fact.attribute]
        text = (column.fact, *column.also)[variant % (1 + len(column.also))]
        said = [self._fill("{value}", fact.attribute, (value,)) for value in fact.values]
        if text == "is {a_value} {noun}" and any(self._is_a_noun(fact.attribute, value) for value in said):
            return f"is {_listed([self.kind_words(Facet(fact.attribute, v))['a_one'] for v in fact.values])}"
        if column.role == "price" and all(AMOUNT.findall(value) == ["0"] for value in said):
            return "is free"
        if text == _FACT_BY_DEFAULT and len(said) == 1 and said[0].lower() in _LEVELS:
            return f"has {said[0].lower().replace('none', 'no')} {self._name(fact.attribute)}"
        return self._fill(text, fact.attribute, fact.values)

    def inquiries(self, attribute: str, it: str) -> list[str]:
        flag = self._flags.get(attribute)
        texts = (flag.inquiry,) if flag else self._columns[attribute].inquiry
        return [self._fill(text, attribute, (), it=it) for text in texts]

    def column(self, attribute: str) -> str:
        """What one value of the attribute is called."""
        return self._columns[attribute].favourite or self._name(attribute)

    def _name(self, attribute: str) -> str:
        """A known column is called by its core: `variant_color` is "color"."""
        return core_name(attribute)[0] if self._columns[attribute].names else plain_name(attribute)

    def _is_a_noun(self, attribute: str, value: str) -> bool:
        """Whether the value names the item itself, as "dress" does among items and "iced tea" among teas."""
        column, last = self._columns[attribute], value.rpartition(" ")[2].lower()
        if column.group != _PLAIN_GROUP:
            return False
        if column.is_noun or last in (self.words["noun"], self.words["nouns"]):
            return True
        # A genre is seldom a noun: there is no such thing as "a horror".
        if not self._is_generic or column.role != "kind" or "genre" in attribute or last in self._uncounted:
            return False
        is_plural = singular(last) != last or last in self._pairs
        return (
            is_plural or last in self._countable or plural(last) in self._pairs or last in self._title_nouns
        )

    @cached_property
    def _title_nouns(self) -> set[str]:
        """ "Kimono" is one where the Amber Kimono is of that kind."""
        kinds = [name for name in self._kind_of if self.role(name) == "kind"]
        return {
            last
            for item in self._catalog.items.values()
            for name in kinds
            for value in item.values(name)
            if item.title.lower().endswith(" " + (last := value.rpartition(" ")[2].lower()))
        }

    def _as_noun(self, value: str) -> tuple[str, str]:
        """Several of them, and one."""
        last = value.rpartition(" ")[2].lower()
        if re.search(r"[&,/]|\band\b", value):
            return value, f"{self.words['noun']} listed under {value}"
        if last in self._pairs or plural(last) in self._pairs:
            group = value if last in self._pairs else plural(value)
            return group, f"pair of {group}"
        one = singular(value)
        return plural(one) if one == value else value, one

    def _quantity(self, attribute: str, value: str) -> str:
        if not (match := AMOUNT.search(value)):
            return value
        column, digits = self._columns[attribute], match[0]
        if column.role == "price":
            digits = f"{float(digits):.2f}".removesuffix(".00")
        said = (
            fill(column.unit or "{value}", {"value": digits})
            if match[0] == value
            else value.replace(match[0], digits, 1)
        )
        said = re.sub(rf" ?{MINUTES}s?\.?$", " minutes", said)
        return singular(said) if digits == "1" else said

    def _fill(self, text: str, attribute: str, values: tuple[str, ...], **more: str) -> str:
        column = self._columns[attribute]
        if self._kind_of[attribute] == "number":
            values = tuple(self._quantity(attribute, value) for value in values)
        if column.lower:
            values = tuple(_in_lower_case(value, column) for value in values)
        value = " to ".join(values) if column.role == "price" else _listed(values)
        if (
            column.role == "size"
            and values
            and text == "comes in {value}"
            and all(map(AMOUNT.fullmatch, values))
        ):
            value = f"{'sizes' if values[1:] else 'size'} {value}"
        own = {"value": value, "a_value": _with_article(value), "column": self._name(attribute)}
        return fill(text, self.words | own | more)


def _noun_entry(noun: str, entries: Sequence[NounEntry]) -> NounEntry:
    words = [noun.lower(), noun.lower().split()[-1]]
    return next((entry for entry in entries if _names_any(entry.names, words)), entries[-1])


def _column_entry(
    name: str, kind: AttributeKind, wording: Wording, vocabulary: DomainVocabulary
) -> ColumnEntry:
    meaning, shipped = column_key(wording.like or name), shipped_vocabulary().columns
    known = known_column(meaning, kind)
    words = ["year"] if kind == "year" else [] if kind == "flag" else spoken_name(meaning).split()
    phrases = [*words, spoken_name(meaning), core_name(meaning)[0]]
    own = (each for each in vocabulary.columns if _names_any(each.names, phrases) and each not in shipped)
    entry = next((each for each in own if kind in (each.holds or (kind,))), known or vocabulary.columns[-1])
    changes = wording.model_dump(include={"fact", "group"}, exclude_none=True)
    changes |= {"also": ()} if wording.fact else {}
    changes |= {"inquiry": (wording.inquiry,)} if wording.inquiry else {}
    if known:
        changes |= {"role": entry.role or known.role, "unit": entry.unit or known.unit}
    return entry.model_copy(update=changes)


def _flag_entry(name: str, wording: Wording, entries: Sequence[FlagEntry]) -> FlagEntry:
    # The last shipped entry matches any name.
    entry = flag_entry(wording.like or name, entries) or entries[-1]
    return entry.model_copy(
        update=wording.model_dump(include={"fact", "denial", "inquiry"}, exclude_none=True)
    )


def _names_any(names: Sequence[str], words: Sequence[str]) -> bool:
    return any(word in (name, plural(name)) for name in names for word in words)


def _in_the_singular(group: str) -> str:
    """ "{nouns} that are" becomes "{nouns} that is", for when the slot is filled with one."""

    def agree(match: re.Match[str]) -> str:
        verb = match[2]
        return match[1] + {"are": "is", "were": "was", "have": "has"}.get(
            verb, verb if verb.endswith("ed") else plural(verb)
        )

    return re.sub(
        r"(\{nouns\} (?:that|which) )(?!(?:can|will|may|you|i|we|people)\b)([a-z]+)\b", agree, group
    )


def _in_lower_case(value: str, column: ColumnEntry) -> str:
    if not column.is_plain(value.replace("/", " ")):
        return value
    return re.sub(rf"\b(?!(?:{_PROPER})\b)[A-Z](?=[a-z])", lambda match: match[0].lower(), value)


def _listed(values: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(values[:-1]), *values[-1:])))


def _with_article(phrase: str) -> str:
    # The letters of "RPG" are said one by one.
    is_a_vowel = re.match(r"(?i:[aeio]|u(?!ni|s[eu]|ti))|[FHLMNRSX][A-Z]{1,2}\b", phrase)
    return f"an {phrase}" if is_a_vowel else f"a {phrase}"
