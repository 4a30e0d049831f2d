"""The effect of each swept setting on each outcome, with every person compared with themselves."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, product
from typing import Any

import numpy as np

from generator.evaluation.contrasts import Contrast, paired_contrast
from generator.evaluation.scores import Numbers, Score, mean
from generator.evaluation.study.design import Cell, Design, Factor
from generator.evaluation.study.outcomes import WRITTEN, Outcome, Source, source_of
from generator.runs.directory import read_dialogues
from generator.runs.identity import Identity
from generator.runs.jobs import Job
from generator.runs.table import dialogue_row

FEWEST_PEOPLE = 2
Rows = Mapping[int, Mapping[str, Any]]
"""The outcomes of a job's dialogues, by index. A `person` among them says whose they are."""


@dataclass(frozen=True)
class LevelMeans:
    factor: Factor
    outcome: Outcome
    scores: dict[int, Score]
    """By the level's place. A level that lacks the outcome is missing."""


@dataclass(frozen=True)
class Effect:
    factor: Factor
    outcome: Outcome
    start: int
    end: int
    """The places of the two levels."""
    source: Source
    contrast: Contrast


@dataclass(frozen=True)
class Interaction:
    """How much larger the effect of the first factor is at the second's `end` than at its first level."""

    factors: tuple[Factor, Factor]
    outcome: Outcome
    ends: tuple[int, int]
    contrast: Contrast


@dataclass(frozen=True)
class Study:
    factors: list[Factor]
    means: list[LevelMeans]
    effects: list[Effect]
    interactions: list[Interaction]

    @property
    def tests(self) -> int:
        return len(self.effects) + len(self.interactions)

    @property
    def people(self) -> int:
        return max(each.contrast.n for each in self.effects)


def study_corpora(jobs: Sequence[Job], most: int) -> Study | None:
    """Of the first `most` dialogues of each job of `generate`."""

    def rows(job: Job) -> Rows:
        stored = (each for folder in job.folders for each in read_dialogues(folder) if each.index < most)
        every = ((each, dialogue_row(each)) for each in islice(stored, most))
        return {
            each.index: {"person": job.person_of(each), **{own.key: row[own.key] for own in WRITTEN}}
            for each, row in every
        }

    written = [job for job in jobs if not job.is_labelled]
    return study_sweep({job: rows(job) for job in written}, WRITTEN) if len(written) > 1 else None


def study_sweep(jobs: Mapping[Job, Rows], outcomes: Sequence[Outcome]) -> Study | None:
    """None where nothing can be compared. A swept seed is no factor: it brings more people."""
    design = Design.of({job.name: job.swept for job in jobs})
    places = [at for at, factor in enumerate(design.factors) if factor.key != "seed"]
    factors = [design.factors[at] for at in places]
    cells = {job: tuple(design.cells[job.name][at] for at in places) for job in jobs}
    if not factors:
        return None
    means, main, joint = [], [], []
    for outcome in outcomes:
        if not any(outcome.only_with in factor.key for factor in factors):
            continue
        values, most = _tabulate(jobs, cells, factors, outcome.key), 1 if outcome.is_share else np.inf
        for at, factor in enumerate(factors):
            by_level = np.moveaxis(values, at + 1, 1)
            present = [level for level in range(len(factor.levels)) if not np.isnan(by_level[:, level]).all()]
            people, step = _by_person(by_level[:, present])
            if len(present) < 2 or len(people) < FEWEST_PEOPLE:
                continue
            scores = {level: mean(own, "people") for level, own in zip(present, people.T, strict=True)}
            means.append(LevelMeans(factor, outcome, scores))
            for level, own in zip(present[1:], people.T[1:], strict=True):
                source = source_of(outcome, _pairs(cells, at, present[0], level))
                main.append(((factor, outcome, present[0], level, source), own - people[:, 0], step, most))
        for pair, ends, differences, step in _interactions(values, factors):
            joint.append(((pair, outcome, ends), differences, step, 2 * most))
    tests = len(main) + len(joint)
    effects = [Effect(*what, paired_contrast(gaps, tests, *sizes)) for what, gaps, *sizes in main]
    interactions = [Interaction(*what, paired_contrast(gaps, tests, *sizes)) for what, gaps, *sizes in joint]
    return Study(factors, means, effects, interactions) if effects else None


def _tabulate(
    jobs: Mapping[Job, Rows], cells: Mapping[Job, Cell], factors: list[Factor], key: str
) -> Numbers:
    """An axis for the people and one for each factor. NaN where a person has no such dialogue."""
    found: dict[str, dict[Cell, list[float]]] = defaultdict(lambda: defaultdict(list))
    for job, rows in jobs.items():
        for index, row in rows.items():
            if row.get(key) is not None:
                found[row.get("person", job.person(index))][cells[job]].append(row[key])
    values = np.full((len(found), *(len(factor.levels) for factor in factors)), np.nan)
    for place, person in enumerate(sorted(found)):
        for cell, trials in found[person].items():
            values[place, *cell] = sum(trials) / len(trials)
    return values


def _by_person(values: Numbers) -> tuple[Numbers, float]:
    """Each person's mean along the second axis, over the other factors, and the weight of one dialogue in it.

    Only settings that the person met at every level count, so that a missing job biases no level.
    """
    if not values.size:
        return np.empty((0, 0)), 1
    flat = values.reshape(*values.shape[:2], -1)
    whole = ~np.isnan(flat).any(axis=1, keepdims=True)
    counts = whole.sum(axis=2)
    kept = counts[:, 0] > 0
    return np.where(whole, flat, 0).sum(axis=2)[kept] / counts[kept], 1 / max(1, counts.max())


def _interactions(
    values: Numbers, factors: list[Factor]
) -> Iterator[tuple[tuple[Factor, Factor], tuple[int, int], Numbers, float]]:
    def ends(factor: Factor) -> range:
        return range(len(factor.levels) - 1 if factor.is_numeric else 1, len(factor.levels))

    for (at, first), (other, second) in combinations(enumerate(factors), 2):
        grid = np.moveaxis(values, (at + 1, other + 1), (1, 2))
        for a, b in product(ends(first), ends(second)):
            people, step = _by_person(grid[:, [0, a, 0, a], [0, 0, b, b]])
            if len(people) >= FEWEST_PEOPLE:
                yield (first, second), (a, b), people @ np.array([1, -1, -1, 1]), step


def _pairs(cells: Mapping[Job, Cell], at: int, start: int, end: int) -> Iterator[tuple[Identity, Identity]]:
    """The settings of each two jobs that differ in this factor alone."""
    firsts = {(job.seed, cell): job for job, cell in cells.items()}
    for job, cell in cells.items():
        if cell[at] == end and (first := firsts.get((job.seed, (*cell[:at], start, *cell[at + 1 :])))):
            yield first.manifest.identity, job.manifest.identity
