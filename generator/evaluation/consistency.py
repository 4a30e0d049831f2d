"""Whether the person stays in character, by the three scores of Abdulhai et al. (2025)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from generator.corpora.types import Conversation, Utterance
from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import NotComputable, Score, Scorecard, grouped_mean, ratio
from generator.evaluation.support_judge import SupportJudge
from generator.records import Persona
from generator.text.words import find_value, sentence_spans

CLEAR = 0.5
"""A lean weaker than this takes no side."""


@dataclass(frozen=True)
class PersonLine:
    line: int
    thing: str
    text: str
    lean: float = 0

    @property
    def side(self) -> int:
        return (self.lean > CLEAR) - (self.lean < -CLEAR)


@dataclass(frozen=True)
class Speaker:
    lines: int
    tastes: dict[str, int]
    """1 for each hidden like and -1 for each dislike."""
    remarks: list[PersonLine]

    def lines_against_tastes(self) -> set[int]:
        return {r.line for r in self.remarks if r.side * self.tastes.get(r.thing, 0) < 0}

    def opposed_lines(self) -> set[tuple[int, int]]:
        pairs = combinations(self.remarks, 2)
        return {(a.line, b.line) for a, b in pairs if a.thing == b.thing and a.side * b.side < 0}

    def answers(self) -> list[tuple[int, bool]]:
        """After each line about a taste: going by that line, would one guess the taste right?"""
        return [(r.line, r.lean * self.tastes[r.thing] > 0) for r in self.remarks if r.thing in self.tastes]


def measure_consistency(inputs: EvaluationInputs, card: Scorecard, judge: SupportJudge) -> None:
    with card.attempt("consistency"):
        inputs.require_english("tastes are found by their English names.")
        talks = inputs.judged(inputs.ours)
        speakers = _read(inputs, judge, list(talks))
        planted = _read(inputs, judge, list(map(_with_contradiction, talks, speakers)))
        measures: dict[str, Callable[[list[Speaker]], Score]] = {
            "prompt_to_line": _prompt_to_line,
            "line_to_line": _line_to_line,
            "questions": _questions,
        }
        for name, measure in measures.items():
            with card.attempt(f"consistency.{name}"):
                card[f"consistency.{name}"] = measure(speakers).beside(
                    measure(planted), "with a contradiction planted in each dialogue"
                )


def _read(inputs: EvaluationInputs, judge: SupportJudge, talks: list[Conversation]) -> list[Speaker]:
    return [
        read_speaker(
            [turn.text for turn in talk.turns if turn.role == "user"],
            talk.record.persona if talk.record else None,
            {each.title for turn in talk.turns for each in inputs.titles.items(turn).values()},
            judge,
        )
        for talk in talks
    ]


def read_speaker(
    lines: Sequence[str], persona: Persona | None, titles: Iterable[str], judge: SupportJudge
) -> Speaker:
    """An NLI model calls any two likes a contradiction, so it is asked about one thing at a time."""
    tastes = dict.fromkeys(persona.likes, 1) | dict.fromkeys(persona.dislikes, -1) if persona else {}
    remarks = list(_remarks(lines, [*tastes, *sorted(titles)]))
    leans = judge.liking([(remark.text, remark.thing) for remark in remarks])
    return Speaker(
        len(lines), tastes, [replace(r, lean=float(x)) for r, x in zip(remarks, leans, strict=True)]
    )


def last_line_scores(speaker: Speaker) -> dict[str, float]:
    """The last line's part in each of the three scores."""
    last = speaker.lines - 1
    answers = [right for line, right in speaker.answers() if line == last]
    return {
        "prompt_to_line": float(last not in speaker.lines_against_tastes()),
        "line_to_line": float(all(last not in pair for pair in speaker.opposed_lines())),
        "questions": float(np.mean(answers or [True])),
    }


def _remarks(lines: Sequence[str], things: list[str]) -> Iterator[PersonLine]:
    for number, line in enumerate(lines):
        for thing in things:
            if found := find_value(line, thing):
                start, end = next(s for s in sentence_spans(line, [found]) if s[1] >= found[1])
                yield PersonLine(number, thing, line[start:end])


def _with_contradiction(talk: Conversation, speaker: Speaker) -> Conversation:
    for remark in speaker.remarks:
        if remark.side and (remark.thing in speaker.tastes or not speaker.tastes):
            verb = "hate" if remark.side > 0 else "love"
            return replace(talk, turns=(*talk.turns, Utterance("user", f"I really {verb} {remark.thing}.")))
    return talk


def _prompt_to_line(speakers: list[Speaker]) -> Score:
    """The share of lines that go against none of the hidden tastes."""
    known = _with_tastes(speakers)
    lines = np.array([speaker.lines for speaker in known])
    return ratio(lines - [len(speaker.lines_against_tastes()) for speaker in known], lines, "lines")


def _line_to_line(speakers: list[Speaker]) -> Score:
    """The share of pairs of lines that take no opposite sides."""
    pairs = np.array([s.lines * (s.lines - 1) // 2 for s in speakers])
    return ratio(pairs - [len(speaker.opposed_lines()) for speaker in speakers], pairs, "pairs of lines")


def _questions(speakers: list[Speaker]) -> Score:
    asked = [
        (place, right) for place, each in enumerate(_with_tastes(speakers)) for _, right in each.answers()
    ]
    if not asked:
        raise NotComputable("Nobody speaks of their tastes.")
    return grouped_mean([right for _, right in asked], [place for place, _ in asked], "questions")


def _with_tastes(speakers: list[Speaker]) -> list[Speaker]:
    if not (known := [speaker for speaker in speakers if speaker.tastes]):
        raise NotComputable("The corpus has no personas.")
    return known
