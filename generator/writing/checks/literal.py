"""Titles, names and numbers, which code can check exactly."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from generator.reading.claims import stray_numbers
from generator.reading.mentions import MentionFinder
from generator.reading.values import in_digits, numbers_in
from generator.text.vocabulary import ARTICLES
from generator.text.words import keys
from generator.writing.checks.wording import TurnWording

MISSPELLING = 88
_PRICE = re.compile(r"[$£€¥₹]\d[\d,.]*|\d[\d,.]* (?:dollars|bucks|euros|pounds|quid)")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def title_faults(wording: TurnWording) -> Iterator[str]:
    """A turn names its planned items, and no other title, real or invented."""
    named = {mention.title for mention in wording.mentions}
    for planned in wording.labels.items:
        if planned.must_name and planned.item.title not in named:
            yield f'Name "{planned.item.title}".'
    in_play = {sheet.item.title for sheet in wording.sheets}
    for mention in wording.mentions:
        said = wording.text[slice(*mention.span)]
        if mention.title not in in_play and not _holds(wording.known, said):
            yield f'Do not bring up "{said}".'
    turns = [*(labels for labels, _ in wording.earlier), wording.labels]
    if taken := {each.item.title for labels in turns if labels.act == "accept" for each in labels.items}:
        offered = {each.item.title for labels in turns for each in labels.items if each.offered}
        if named & offered and not named & taken:
            yield f'It is "{min(taken)}" that is taken.'


def name_faults(wording: TurnWording, finder: MentionFinder, may_add: bool) -> Iterator[str]:
    """A writer that composes `may_add` a friend or a town, but none of the catalogue's people or makers."""
    for name in unknown_names(wording, finder, wording.known if may_add else wording.planned):
        if not may_add or (len(keys(name)) > 1 and finder.values.is_a_name(name)):
            yield f'Leave out "{name}", which nobody has mentioned.'


def unknown_names(wording: TurnWording, finder: MentionFinder, known: str) -> list[str]:
    names = (wording.text[slice(*span)] for span, _ in finder.names(wording.text, wording.title_spans))
    return [name for name in names if not _holds(known, name)]


def number_faults(wording: TurnWording, finder: MentionFinder, may_add: bool) -> Iterator[str]:
    labels, said = wording.labels, in_digits(wording.untitled)
    limits = list(finder.values.limits(said))
    for planned in labels.constraints:
        if planned.op in ("<=", ">=") and planned.value in numbers_in(wording.note):
            bound = f"{'at most' if planned.op == '<=' else 'at least'} {planned.value:g}"
            is_reversed = any(each.value == planned.value and each.op != planned.op for each in limits)
            if planned.value not in numbers_in(said) or is_reversed:
                yield f"Say that the {planned.attribute} must be {bound}."
    # "One" is rarely a number, and a sequel may be called "it".
    given = " ".join([wording.text, "1", *(planned.item.title for planned in labels.items)])
    if may_add:
        # A plot that is told briefly may leave out its numbers, or say "the fifties".
        given = " ".join([given, *(planned.item.description or "" for planned in labels.items)])
    for point in labels.points:
        for number in stray_numbers(point.text, given) if point.kind == "fact" else ():
            yield f"Give the number {number:g}."
    # The person may well have seen a film in 2010, or have three children.
    patterns = [_PRICE] if labels.role == "user" else [_PRICE, _YEAR]
    claimed = " ".join(each for pattern in patterns for each in pattern.findall(said))
    for number in stray_numbers(claimed if may_add else wording.untitled, wording.known):
        yield f"Leave out {number:g}, which is not among the facts."


def _holds(text: str, name: str) -> bool:
    """The name is there, perhaps misspelt or without its article, or each of two joined names is."""
    parts, searched = keys(name), f" {' '.join(keys(text))} "
    bare = " ".join(parts[1:] if len(parts) > 1 and parts[0] in ARTICLES else parts)
    if f" {bare.removesuffix('s')}" in searched:
        return True
    if len(bare) >= 9 and not parts[-1].isdigit() and fuzz.partial_ratio(bare, searched) >= MISSPELLING:
        return len(searched) > len(bare)
    joined = re.split(r":? (?:[a-z&]+ )+|: ", name)
    if len(joined) > 1:
        return all(_holds(text, part) for part in joined if keys(part))
    # "Director Jane Campion"
    return len(parts) > 2 and f" {' '.join(parts[1:])} " in searched
