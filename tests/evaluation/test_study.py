"""What each swept setting did: in `metrics.json`, and on the page."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest

from generator import evaluate, sweep
from generator.evaluation.study.effects import study_corpora, study_sweep
from generator.evaluation.study.outcomes import Outcome
from generator.progress import Progress
from generator.runs.jobs import find_jobs
from tests.browser import at_each_width, is_in_view, open_report

TRAIT = "personas.fixed.agreeableness"
GROUPS = [f"people_who_answered_the_spring_survey_and_live_in_the_{part}" for part in ("north", "south")]
# With ten, `evaluate` would also train its classifiers for every job.
PEOPLE = 9


@pytest.fixture(scope="module")
def runs(teas, tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    for name, extraversion in zip(GROUPS, (0.1, 0.9), strict=True):
        (folder / f"{name}.yaml").write_text(f"mean: {{extraversion: {extraversion}}}", encoding="utf-8")
    files = ",".join(f"'{folder / name}.yaml'" for name in GROUPS)
    words = ("llm=notes", f"{TRAIT}=1,0,0.5", f"personas={files}")
    return sweep(*teas, *words, num_dialogues=PEOPLE, run_dir=folder / "sweep")


@pytest.fixture(scope="module")
def root(runs):
    evaluate(run_dir=runs[0].path.parent, judged=0)
    return runs[0].path.parent


def test_an_effect_is_the_mean_of_each_persons_own_difference(runs, root):
    study = json.loads((root / "metrics.json").read_bytes())["study"]
    table = pd.concat(run.to_pandas() for run in runs)
    effects = {each["outcome"]: each for each in study["effects"] if (each["from"], each["to"]) == (0, 1)}

    for outcome, effect in effects.items():
        people = table.pivot_table(outcome, "index", TRAIT)
        assert effect["value"] == pytest.approx((people[1] - people[0]).mean(), abs=1e-4)
        assert effect["low"] < effect["value"] < effect["high"]
    assert effects["satisfaction"].items() >= {"sure": True, "source": "planner", "n": PEOPLE}.items()
    assert effects["accepted"]["high"] <= 1
    assert study["tests"] == len(study["effects"]) + len(study["interactions"])


def test_traits_that_change_nothing_have_no_effect(teas, tmp_path):
    sweep(*teas, "llm=notes", "personas.effect=0", f"{TRAIT}=0,1", num_dialogues=4, run_dir=tmp_path)

    study = evaluate(run_dir=tmp_path, judged=0)["study"]

    assert study["summary"] == ["Changing agreeableness from 0 to 1 moved no outcome for anyone."]


def test_a_swept_seed_brings_more_people_and_a_writers_setting_is_no_assumption(teas, tmp_path):
    sweep(*teas, "llm=notes", "seed=1,2", "checks=none,strict", num_dialogues=2, run_dir=tmp_path)

    effects = evaluate(run_dir=tmp_path, judged=0)["study"]["effects"]

    assert {(each["setting"], each["n"], each["source"]) for each in effects} == {("checks", 4, "wording")}


def test_the_several_dialogues_of_someone_from_a_file_count_once(teas, tmp_path):
    (tmp_path / "people.jsonl").write_text('{"age": 30}\n{"age": 60}')
    words = ("llm=notes", f"personas='{tmp_path / 'people.jsonl'}'", f"{TRAIT}=0,1")
    runs = sweep(*teas, *words, num_dialogues=4, run_dir=tmp_path / "run")

    assert evaluate(run_dir=tmp_path / "run", judged=0)["study"]["people"] == 2
    assert set(runs[0].to_pandas()["persona_id"]) == {"line-1", "line-2"}


def test_a_dialogue_that_replaced_a_rejected_one_is_not_paired(runs, tmp_path):
    root = shutil.copytree(runs[0].path.parent, tmp_path / "sweep")
    for job in find_jobs(root, Progress()):
        if job.swept[TRAIT] == 1:
            path = job.folders[0] / "dialogues.jsonl"
            path.write_text(path.read_text("utf-8").replace('"attempt":0', '"attempt":1', 1), "utf-8")

    study = study_corpora(find_jobs(root, Progress()), PEOPLE)

    assert max(each.contrast.n for each in study.effects if each.factor.key == TRAIT) == PEOPLE - 1


def made_up_study(jobs, value):
    """Of these jobs, with `value(job, person)` in place of their dialogues' outcome."""
    rows = {job: {person: {"y": value(job, person)} for person in range(12)} for job in jobs}
    return study_sweep(rows, [Outcome("y", "y")])


def test_noise_is_seldom_called_an_effect_though_several_tests_are_made(root):
    jobs, rng = find_jobs(root, Progress()), np.random.default_rng(0)

    studies = [made_up_study(jobs, lambda job, person: rng.normal(0, 10)) for _ in range(60)]

    assert sum(any(e.contrast.is_sure for e in each.effects + each.interactions) for each in studies) <= 6


def test_an_interaction_is_found_and_a_missing_job_biases_no_level(root):
    def is_south(job):
        return job.swept["personas"].endswith("south.yaml")

    jobs = find_jobs(root, Progress())
    crossed = made_up_study(jobs, lambda job, person: person + 5 * job.swept[TRAIT] * is_south(job))
    rest = [job for job in jobs if not (is_south(job) and job.swept[TRAIT] == 1)]
    partial = made_up_study(rest, lambda job, person: person + 5 * is_south(job))

    assert [(abs(e.contrast.value), e.contrast.is_sure) for e in crossed.interactions] == [(5, True)]
    assert [e.contrast.value for e in partial.effects if e.factor.key == TRAIT] == [0, 0]


def test_what_a_sweep_is_meant_to_move_is_no_fault_and_advice_knows_the_settings(runs, root, tmp_path):
    hardest = min(runs, key=lambda run: run.endings.get("accepted", 0))
    evaluate(run_dir=shutil.copytree(hardest.path, tmp_path / "alone"), judged=0)
    alone, swept = ((folder / "report.html").read_text("utf-8") for folder in (tmp_path / "alone", root))

    assert "take a suggestion" in alone
    assert "take a suggestion" not in swept
    assert "policy=entropy" not in alone, "it is set already"


def test_the_first_screen_has_the_effects_and_long_names_stay_readable(root):
    with open_report(root) as page:
        for _ in at_each_width(page):
            trait, group = (page.locator(".effect strong").nth(place) for place in (0, -1))
            assert "agreeableness from 0 to " in trait.inner_text()
            assert f"personas from {GROUPS[0]} to {GROUPS[1]}: acceptance" in group.inner_text()
            assert all(is_in_view(each) and " points (" in each.inner_text() for each in (trait, group))

            row = page.locator("tr", has_text="endings.accepted")
            row.locator("td").last.scroll_into_view_if_needed()
            assert is_in_view(row.locator("th"))
            assert is_in_view(row.locator("td b").last)
