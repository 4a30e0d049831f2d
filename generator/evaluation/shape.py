"""Shape and variety: lengths, questions, endings, repetition, and the spread over the catalogue."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

import numpy as np
import polars as pl

from generator.corpora.types import Conversation, Utterance
from generator.evaluation.classifier import ngrams
from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import (
    NotComputable,
    Score,
    Scorecard,
    count,
    grouped_mean,
    mean,
    ratio,
    spread,
)
from generator.records import Role, Status
from generator.text.scripts import close_up, count_words, has_question
from generator.text.words import lower_words

# Variety falls as a corpus grows, so it is measured on draws of one size.
DRAWS, TURNS_A_DRAW, DIALOGUES_A_DRAW = 20, 300, 50
POOL = 500
PHRASE_WORDS, PHRASES_LISTED = 4, 12
JAPANESE_PHRASE_WORDS = 8
"""Its dictionary cuts one verb into as many as four."""
LONGEST_BIN = 50
Measure = Callable[[list[Conversation]], Score]


def measure_lengths(inputs: EvaluationInputs, card: Scorecard) -> None:
    card["dialogues"] = count(inputs.corpus.total, "dialogues")
    if inputs.reference and (
        shared := len({t.digest for t in inputs.ours} & {t.digest for t in inputs.humans})
    ):
        card.cautions.append(
            (f"{shared:,} dialogues are in both the corpus and the reference.", "Use another reference.")
        )
    _compare(
        inputs, card, "turns_per_dialogue", lambda talks: mean([len(t.turns) for t in talks], "dialogues")
    )
    for role in get_args(Role):
        _compare(inputs, card, f"words_per_turn.{role}", partial(_per_turn, role, _length))
        _compare(
            inputs, card, f"question_share.{role}", partial(_per_turn, role, lambda t: has_question(t.text))
        )
    if inputs.language != "en":
        card.without_limits.add("words_per_turn.recommender")
        card.left_out["the limits of words_per_turn"] = "They are set for English words."
    card.tables["turn_lengths"] = {
        name: (np.bincount(lengths, minlength=LONGEST_BIN + 1) / len(lengths)).round(4).tolist()
        for name, talks in _sides(inputs)
        if (lengths := [min(_length(turn), LONGEST_BIN) for talk in talks for turn in talk.turns])
    }


def measure_variety(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("endings"):
        for status in get_args(Status):
            card[f"endings.{status}"] = mean(
                [d.outcome.status == status for d in inputs.records], "dialogues"
            )
    words = {
        name: [[lower_words(inputs.titles.masked(turn)) for turn in talk.turns] for talk in talks[:POOL]]
        for name, talks in _sides(inputs)
    }
    turns = {name: [turn for talk in talks for turn in talk] for name, talks in words.items()}
    measures = {
        f"distinct_{n}": {
            name: partial(_distinct, inputs, each, n, min(map(len, turns.values())))
            for name, each in turns.items()
        }
        for n in (1, 2, 3)
    }
    fewest = min(map(len, words.values()))
    measures["nearest_neighbour"] = {
        name: partial(_nearest, inputs, each, fewest) for name, each in words.items()
    }
    for name, sides in measures.items():
        with card.attempt(f"variety.{name}"):
            score = sides["corpus"]()
            card[f"variety.{name}"] = (
                score.beside(sides["reference"](), "the reference") if inputs.has_comparable_text else score
            )
    length = JAPANESE_PHRASE_WORDS if inputs.language == "ja" else PHRASE_WORDS
    shares = {name: _phrase_shares(talks, length) for name, talks in words.items()}
    card.tables["repeated_phrases"] = [
        {"phrase": close_up(phrase), **{name: round(each[phrase], 3) for name, each in shares.items()}}
        for phrase in _without_overlaps(shares["corpus"])
    ]
    with card.attempt("catalogue"):
        _measure_catalog(inputs, card)


def _sides(inputs: EvaluationInputs) -> list[tuple[str, list[Conversation]]]:
    return [("corpus", inputs.ours), *([("reference", inputs.humans)] if inputs.has_comparable_text else [])]


def _compare(inputs: EvaluationInputs, card: Scorecard, name: str, measure: Measure) -> None:
    with card.attempt(name):
        card[name] = score = measure(inputs.ours)
        with card.attempt(f"the baseline of {name}"):
            if inputs.reference:
                inputs.require_comparable_text()
                card[name] = score.beside(measure(inputs.humans), "the reference")


def _length(turn: Utterance) -> int:
    return count_words(turn.text)


def _per_turn(role: Role, value: Callable[[Utterance], float], talks: list[Conversation]) -> Score:
    own = [[turn for turn in talk.turns if turn.role == role] for talk in talks]
    return ratio([sum(map(value, turns)) for turns in own], list(map(len, own)), f"{role} turns")


def _grams(words: list[str], n: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[shift:] for shift in range(n)), strict=False)


def _distinct(inputs: EvaluationInputs, turns: list[list[str]], n: int, available: int) -> Score:
    """The share of n-grams that are distinct."""
    rng, size, shares = inputs.rng("distinct"), min(TURNS_A_DRAW, available), []
    for _ in range(DRAWS):
        grams = [gram for at in rng.choice(len(turns), size, replace=False) for gram in _grams(turns[at], n)]
        if not grams:
            raise NotComputable("The turns are too short.")
        shares.append(len(set(grams)) / len(grams))
    return spread(shares, size, "turns a draw")


def _nearest(inputs: EvaluationInputs, talks: list[list[list[str]]], available: int) -> Score:
    """Each dialogue's TF-IDF cosine with the one most like it."""
    if (size := min(DIALOGUES_A_DRAW, available)) < 2:
        raise NotComputable("It needs two dialogues.")
    texts = [" ".join(word for turn in talk for word in turn) for talk in talks]
    rng, means = inputs.rng("nearest"), []
    for _ in range(DRAWS):
        vectors = ngrams().fit_transform([texts[at] for at in rng.choice(len(texts), size, replace=False)])
        means.append(float(((vectors @ vectors.T).toarray() - np.eye(size)).max(axis=1).mean()))
    return spread(means, size, "dialogues a draw")


def _phrase_shares(talks: list[list[list[str]]], length: int) -> Counter[str]:
    shares: Counter[str] = Counter()
    for talk in talks:
        phrases = sorted({" ".join(gram) for turn in talk for gram in _grams(turn, length)})
        shares.update(dict.fromkeys(phrases, 1 / len(talks)))
    return shares


def _without_overlaps(shares: Counter[str]) -> list[str]:
    listed: list[str] = []
    for phrase, _ in shares.most_common(20 * PHRASES_LISTED):
        start, end = phrase.rpartition(" ")[0], phrase.partition(" ")[2]
        if not any(start in other or end in other for other in listed):
            listed.append(phrase)
    return listed[:PHRASES_LISTED]


def _measure_catalog(inputs: EvaluationInputs, card: Scorecard) -> None:
    if (catalog := inputs.titles.catalog) is None:
        raise NotComputable(inputs.no_catalog)
    named = [
        (place, item_id)
        for place, talk in enumerate(inputs.ours)
        for item_id in dict.fromkeys(i for turn in talk.turns for i in inputs.titles.items(turn))
    ]
    if not named:
        raise NotComputable("The corpus names no item of the catalogue.")
    places, item_ids = zip(*named, strict=True)
    size, found = len(catalog.items), set(item_ids)
    card["catalogue.coverage"] = mean([each in found for each in catalog.items], "items").beside(
        1 - (1 - 1 / size) ** len(named), "as many mentions, drawn evenly"
    )
    reviews = dict(catalog.reviews["item_id"].value_counts().rows())
    ranks = (pl.Series([reviews.get(each, 0) for each in catalog.items]).rank() - 0.5) / size
    rank_of = dict(zip(catalog.items, ranks, strict=True))
    card["catalogue.popularity_rank"] = grouped_mean(
        [rank_of[i] for i in item_ids], places, "mentions"
    ).beside(0.5, "items drawn evenly")
