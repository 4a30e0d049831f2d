"""Whether the person stays in character, by the three scores of Abdulhai et al. (2025)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from generator.corpora.types import Conversation, Utterance
from generator.evaluation.judge import Judge
from generator.evaluation.scores import NotComputable, Score, Scorecard, grouped_mean, ratio
from generator.evaluation.study import Study
from generator.writing.checks.text import find_value, sentence_spans

CLEAR = 0.5
"""A lean weaker than this takes no side."""


@dataclass(frozen=True)
class Remark:
    line: int
    thing: str
    text: str
    side: int = 0


@dataclass(frozen=True)
class Speaker:
    lines: int
    tastes: dict[str, int]
    """1 for each hidden like and -1 for each dislike."""
    remarks: list[Remark]


def measure_consistency(study: Study, card: Scorecard, judge: Judge) -> None:
    with card.attempt("consistency"):
        talks = study.judged(study.ours)
        speakers = _read(study, judge, list(talks))
        planted = _read(study, judge, list(map(_with_contradiction, talks, speakers)))
        measures: dict[str, Callable[[list[Speaker]], Score]] = {
            "prompt_to_line": _prompt_to_line,
            "line_to_line": _line_to_line,
            "questions": lambda people: _questions(people, judge),
        }
        for name, measure in measures.items():
            with card.attempt(f"consistency.{name}"):
                card[f"consistency.{name}"] = measure(speakers).beside(
                    measure(planted), "with a contradiction planted in each dialogue"
                )


def _read(study: Study, judge: Judge, talks: list[Conversation]) -> list[Speaker]:
    """An NLI model calls any two likes a contradiction, so it is asked about one thing at a time."""
    speakers = []
    for talk in talks:
        persona = talk.record.persona if talk.record else None
        tastes = dict.fromkeys(persona.likes, 1) | dict.fromkeys(persona.dislikes, -1) if persona else {}
        lines = [turn for turn in talk.turns if turn.role == "user"]
        titles = {each.title for turn in talk.turns for each in study.titles.items(turn).values()}
        remarks = list(_remarks(lines, [*tastes, *sorted(titles)]))
        leans = judge.liking([(remark.text, remark.thing) for remark in remarks])
        sides = np.sign(leans) * (np.abs(leans) > CLEAR)
        speakers.append(
            Speaker(
                len(lines), tastes, [replace(r, side=int(s)) for r, s in zip(remarks, sides, strict=True)]
            )
        )
    return speakers


def _remarks(lines: list[Utterance], things: list[str]) -> Iterator[Remark]:
    for number, line in enumerate(lines):
        for thing in things:
            if found := find_value(line.text, thing):
                start, end = next(s for s in sentence_spans(line.text, [found]) if s[1] >= found[1])
                yield Remark(number, thing, line.text[start:end])


def _with_contradiction(talk: Conversation, speaker: Speaker) -> Conversation:
    for remark in speaker.remarks:
        if remark.side and (remark.thing in speaker.tastes or not speaker.tastes):
            verb = "hate" if remark.side > 0 else "love"
            return replace(talk, turns=(*talk.turns, Utterance("user", f"I really {verb} {remark.thing}.")))
    return talk


def _prompt_to_line(speakers: list[Speaker]) -> Score:
    """The share of lines that go against none of the hidden tastes."""
    known = _with_tastes(speakers)
    clashes = [len({r.line for r in s.remarks if r.side * s.tastes.get(r.thing, 0) < 0}) for s in known]
    lines = np.array([speaker.lines for speaker in known])
    return ratio(lines - clashes, lines, "lines")


def _line_to_line(speakers: list[Speaker]) -> Score:
    """The share of pairs of lines that take no opposite sides."""
    clashes = [
        len(
            {
                (a.line, b.line)
                for a, b in combinations(s.remarks, 2)
                if a.thing == b.thing and a.side * b.side < 0
            }
        )
        for s in speakers
    ]
    pairs = np.array([s.lines * (s.lines - 1) // 2 for s in speakers])
    return ratio(pairs - clashes, pairs, "pairs of lines")


def _questions(speakers: list[Speaker], judge: Judge) -> Score:
    """After each line about a taste: does this person like it, going by their latest word?"""
    asked = [
        (place, remark, speaker.tastes[remark.thing])
        for place, speaker in enumerate(_with_tastes(speakers))
        for remark in speaker.remarks
        if remark.thing in speaker.tastes
    ]
    if not asked:
        raise NotComputable("Nobody speaks of their tastes.")
    answers = judge.liking([(remark.text, remark.thing) for _, remark, _ in asked])
    right = answers * [taste for _, _, taste in asked] > 0
    return grouped_mean(right, [place for place, _, _ in asked], "questions")


def _with_tastes(speakers: list[Speaker]) -> list[Speaker]:
    if not (known := [speaker for speaker in speakers if speaker.tastes]):
        raise NotComputable("The corpus has no personas.")
    return known
