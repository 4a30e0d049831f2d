"""A simulated user is tuned on real actions, and loads as the judge."""

import json
import re
import shutil

import pytest

from generator import RectalkError, browse, generate, train
from generator.catalog.domain import Domain
from generator.commands.train import AnyTrainJob
from generator.config.compose import compose_jobs
from generator.llm.templates import Templates
from generator.pipeline.resources import ResourceCache
from generator.progress import Progress
from generator.training.user_model.job import prepare
from generator.training.user_model.people import People
from tests.fake_server import FakeServer
from tests.simulation.shop import STYLES, USERS, baseline, read, write

REASON = "That is what suits me best."
SMALL = ("target=world_model", "transitions=6", "test_actions=20", "test_transitions=2", "test_people=1")
HEADER = ["user_id", "session_id", "action", "item_id", "shown", "query", "rating"]


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_text())


def log_rows():
    """Everybody opens the second lamp. They buy one of their own style, and leave after any other."""
    for user in range(USERS):
        for session in range(4):
            item = str(user + len(STYLES) * session + session % 2)
            start = [f"u{user}", f"s{session}"]
            yield [*start, "search", "", "170|171", "rustic", ""]
            yield [*start, "click", item, f"179|{item}|178", "", ""]
            yield [*start, "exit", "", "", "", ""] if session % 2 else [*start, "purchase", item, "", "", ""]


@pytest.fixture(scope="module")
def teacher():
    with FakeServer(lambda body: f"{REASON} And more.") as server:
        yield server


@pytest.fixture(scope="module")
def tune(shop, tiny_model, teacher):
    def run(folder, *words, **settings):
        usual = {
            "llm": teacher.settings,
            "model": tiny_model,
            "sft": {"learning_rate": 0.01, "epochs": 3, "batch_size": 6},
        }
        return train(*SMALL, "examples=60", *words, run_dir=folder, **(usual | settings))

    return run


@pytest.fixture(scope="module")
def rollouts(shop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rollouts")
    browse(*shop.words, ranker="random", test_items=0, run_dir=folder)
    return folder


@pytest.fixture(scope="module")
def aligned(tune, rollouts, tmp_path_factory):
    return tune(tmp_path_factory.mktemp("aligned"), corpus=rollouts)


def test_every_stage_learns_and_is_scored_beside_its_baselines(aligned):
    metrics = metrics_of(aligned)
    accuracy = metrics["action_accuracy"]

    assert accuracy.keys() == {"majority", "own_habit", "fast", "base", "sft", "aligned"}
    assert metrics["readable_actions"]["aligned"] > 0.5
    for name, curve in metrics["details"]["curves"].items():
        assert curve["y"][-1] < curve["y"][0] * (0.9 if name.startswith("world") else 0.5)
    assert metrics["next_page_accuracy"].keys() == {"copy", "base", "aligned"}
    assert metrics["taste_accuracy"].keys() == {"fast", "sft", "aligned"}
    assert metrics["persona_fit"] > baseline(metrics, "persona_fit") + 0.15
    assert "needs logs" in metrics["details"]["left_out"]["outcome_accuracy"]
    assert "action_accuracy.aligned" in (aligned / "README.md").read_text()


def test_each_reflection_weighs_three_simulated_alternatives(aligned, teacher):
    asked = [body["messages"][-1]["content"] for body in teacher.requests]

    four_stars = "rate 4 (liked)\nNot: rate 3 (neutral); rate 5 (liked); rate 2 (disliked)\n"
    assert any(four_stars in prompt for prompt in asked)


def test_a_reflection_that_argues_for_another_rating_is_not_taught(tune, shop, tmp_path):
    def contrary(body):
        negative = re.search(r"Not: rate (\d)", body["messages"][-1]["content"])[1]
        return f"I am like that, so {negative} fits me better."

    with FakeServer(contrary) as server, pytest.raises(RectalkError, match="Only 0 of"):
        tune(tmp_path, *shop.words, llm=server.settings, sft={"epochs": 1})


def test_no_lesson_is_about_a_tested_person_or_holds_its_own_answer(shop):
    [(_, job)] = compose_jobs("train", AnyTrainJob, [*SMALL, *shop.words], {}, None)
    resources, templates = ResourceCache(Progress()), Templates(None)
    catalog = resources.catalog(job.catalog)
    domain = Domain(catalog, templates.path("vocabulary.yaml"))
    people = People(resources.histories(catalog, job.min_ratings), None, domain, templates, job, job.seed)

    learnt, tested = (
        people.real_actions(people.logged_actions(held_out, Progress()), held_out, 60)
        for held_out in (False, True)
    )

    assert learnt and tested and not {each.who for each in learnt} & {each.who for each in tested}
    for each in learnt + tested:
        assert not any(
            each.question.values["item"].startswith(f"{item.title} ") for item, _ in each.person.rated
        )


def test_a_rerun_pays_nothing_and_tunes_nothing(aligned, tune, rollouts, teacher):
    before = metrics_of(aligned), len(teacher.requests), (aligned / "model.safetensors").stat().st_mtime_ns

    tune(aligned, corpus=rollouts)

    assert (
        metrics_of(aligned),
        len(teacher.requests),
        (aligned / "model.safetensors").stat().st_mtime_ns,
    ) == before


def test_the_result_judges_in_browse_under_any_folder_name(aligned, shop, tmp_path):
    words = (*shop.words, "judge=llm", "ranker=random", "num_users=2", "test_items=2", "pages=1")
    metrics = browse(*words, llm={"model": aligned}, run_dir=tmp_path / "run")
    moved = shutil.copytree(aligned, tmp_path / "moved")

    assert browse(*words, llm={"model": moved}, run_dir=tmp_path / "run") == metrics
    visits = read(tmp_path / "run/visits.jsonl")
    # So small a model does not keep to the form for everyone.
    assert any(all(choice["viewed"] is not None for choice in visit["pages"][0]) for visit in visits)


def test_a_judge_of_its_own_decides_in_generate_after_giving_reasons(teas, tmp_path):
    with (
        FakeServer(lambda body: "No doubt it suits me. Answer: Yes") as judge,
        FakeServer(lambda body: "Hello there.") as writer,
    ):
        llm = writer.settings | {"judge": {"base_url": judge.settings["base_url"]}}
        run = generate(*teas, "judge=llm", "checks=none", llm=llm, num_dialogues=3, run_dir=tmp_path)

    assert sum(dialogue.judge.replies for dialogue in run.dialogues()) == len(judge.requests) > 0
    assert not any(turn.act == "reject" for dialogue in run.dialogues() for turn in dialogue.turns)
    assert not any("Would you try" in json.dumps(body) for body in writer.requests)


def test_logs_give_their_own_actions_and_outcomes(tune, shop, tmp_path):
    write(tmp_path / "logs.csv", HEADER, log_rows())

    folder = tune(
        tmp_path / "run", *shop.words, logs=tmp_path / "logs.csv", sft={"learning_rate": 0.01, "epochs": 6}
    )

    metrics = metrics_of(folder)
    assert metrics["action_accuracy"]["sft"] > metrics["action_accuracy"]["majority"]
    assert (
        metrics["outcome_accuracy"].keys()
        == metrics["purchase_f1"].keys()
        == {"majority", "base", "sft", "aligned"}
    )


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["u1", "s", "hover", "1", "1", "", ""]], "1 with the action 'hover'"),
        ([["u1", "s", "click", "1", "2;3", "", ""]], "Separate the ids in shown with |"),
        ([["u1", "s", "click", "x", "x", "", ""]], "an item that is not in the catalogue"),
        ([["u1", "s", "rate", "1", "", "", "9"]], "stars up to 5"),
        ([["u1", "s", "exit", "", "", "", ""], ["u1", "s", "next", "", "1", "", ""]], "oldest first"),
        ([["u1", "s", "Next page", "", "1", "", ""]], "needs 40 real actions"),
        ([], "holds no action"),
    ],
)
def test_a_bad_log_is_refused_before_any_model_loads(shop, tmp_path, rows, message):
    write(tmp_path / "logs.csv", HEADER, rows)

    with pytest.raises(RectalkError, match=re.escape(message)):
        train(
            *SMALL, *shop.words, model="no/such-model", logs=tmp_path / "logs.csv", run_dir=tmp_path / "run"
        )
    assert not (tmp_path / "run").exists()


def test_rollouts_of_another_catalogue_are_refused(rollouts, tmp_path):
    with pytest.raises(RectalkError, match="not a run of browse on this catalogue"):
        train(*SMALL, "catalog=sample", corpus=rollouts, run_dir=tmp_path)


def test_a_log_as_it_is_exported_gives_the_same_job_as_a_clean_one(shop, tmp_path):
    rows = [
        [*row, f"2024/01/01 {n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}"] for n, row in enumerate(log_rows())
    ]
    write(tmp_path / "clean.csv", HEADER, log_rows())
    lines = ["Clicks, newest first", ";".join(map(str.title, [*HEADER, "timestamp"])), ""]
    lines += [";".join([*row[:2], row[2].upper(), *row[3:]]) for row in reversed(rows)]
    (tmp_path / "export.csv").write_text(
        "\n".join([*lines, "u1;s3;add_to_cart;1;;;;0"]), encoding="utf-8-sig"
    )

    def identity(name):
        [(_, job)] = compose_jobs(
            "train", AnyTrainJob, [*SMALL, *shop.words], {"logs": tmp_path / name}, None
        )
        return prepare(job, ResourceCache(Progress())).identity

    assert identity("export.csv") == identity("clean.csv")


def test_a_mistyped_model_is_found_at_once_and_does_not_hold_the_folder(tune, shop, tmp_path):
    for name in ("one", "another"):
        with pytest.raises(RectalkError, match=f"{name} will not load"):
            tune(tmp_path / "run", *shop.words, model=str(tmp_path / name))
