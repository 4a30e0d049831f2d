"""The word lists in lexicon.yaml."""

from functools import cache
from pathlib import Path

from generator.config.base import Settings, read_yaml
from generator.text.phrases import Entries
from generator.text.sentiment import opinion_entries, sentiment_words

LEXICON_FILE = Path(__file__).with_name("lexicon.yaml")


class Lexicon(Settings):
    openers: Entries
    refused: dict[str, Entries]
    only_english: Entries
    filler: Entries
    colours: Entries
    moods: Entries
    leaning: Entries
    wholes: Entries
    sides: Entries
    links: Entries
    parts: Entries
    people: Entries
    properties: Entries
    reports: Entries
    vague: Entries


@cache
def load_lexicon() -> Lexicon:
    return read_yaml(LEXICON_FILE, Lexicon)


@cache
def listed_words() -> frozenset[str]:
    """Words that judge, stress or merely connect, and so name no subject."""
    sentiment = sentiment_words()
    return load_lexicon().filler | sentiment.negations | sentiment.emphasis | opinion_entries()
