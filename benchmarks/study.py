"""How often a sweep's study reports an effect where there is none, and how often it finds a real one."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from generator import read_dialogues, sweep
from generator.evaluation.study.effects import Study, study_corpora, study_sweep
from generator.evaluation.study.outcomes import WRITTEN
from generator.progress import Progress
from generator.runs.jobs import find_jobs
from generator.runs.table import dialogue_row

TRAITS = ("personas.fixed.agreeableness", "personas.fixed.extraversion")
REPEATS, PEOPLE = 40, 12
DRAWS, DRAWN_PEOPLE = 200, 20


def reports_any(study: Study) -> bool:
    return any(each.contrast.is_sure for each in [*study.effects, *study.interactions])


def repeat_null_sweeps(overrides: list[str]) -> None:
    words = [*overrides, "llm=notes", "personas.effect=0", *(f"{key}=0.2,0.8" for key in TRAITS)]
    reported = 0
    for seed in range(REPEATS):
        with tempfile.TemporaryDirectory() as folder:
            sweep(*words, seed=seed, num_dialogues=PEOPLE, run_dir=folder)
            reported += reports_any(study_corpora(find_jobs(Path(folder), Progress()), PEOPLE))
    print(f"personas.effect=0: {reported} of {REPEATS} sweeps report an effect")


def redraw(run_dir: Path) -> None:
    """With `personas.effect=0` the jobs are alike. Dealing a person's dialogues at random keeps the noise."""
    jobs, rng = find_jobs(run_dir, Progress()), np.random.default_rng(0)
    rows = [{each.index: dialogue_row(each) for each in read_dialogues(job.folders[0])} for job in jobs]
    people = sorted(set.intersection(*map(set, rows)))
    false, found = 0, 0
    for _ in range(DRAWS):
        deals = {index: rng.permutation(len(jobs)) for index in rng.choice(people, DRAWN_PEOPLE, False)}
        dealt = {job: {i: rows[deal[at]][i] for i, deal in deals.items()} for at, job in enumerate(jobs)}
        null = study_sweep(dealt, WRITTEN)
        false += reports_any(null)
        real = study_sweep({job: {i: rows[at][i] for i in deals} for at, job in enumerate(jobs)}, WRITTEN)
        found += any(
            each.contrast.is_sure
            for each in real.effects
            if (each.factor.key, each.outcome.key) == (TRAITS[0], "accepted")
        )
    print(f"Of {DRAWS} draws of {DRAWN_PEOPLE} people, dealt at random, {false} report an effect")
    print(f"Left in their jobs, {found} find that agreeableness moves acceptance")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run_dir", type=Path, help=f"a sweep of {' and '.join(TRAITS)}")
    parser.add_argument("overrides", nargs="*", help="the catalogue of the repeated sweeps")
    options = parser.parse_args()
    redraw(options.run_dir)
    repeat_null_sweeps(options.overrides)
