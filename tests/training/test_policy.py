"""A policy is trained in an environment that anyone can use, and then plans dialogues."""

import json
import math
import shutil

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from safetensors.numpy import load, save

from generator import RectalkError, generate, make_env, train
from generator.cli.main import main
from generator.commands.train import AnyTrainJob, run_trainings
from generator.config.compose import compose_jobs
from generator.progress import Progress
from generator.training.policy.replay import Replay
from tests.browser import at_each_width, is_in_view, open_report

QUICK = (
    "learner.turns_per_update=4",
    "episodes=16",
    "test_episodes=20",
    "validation_episodes=4",
    "learner.batch_size=8",
    "learner.width=8",
)
ASK, SOCIABLE = 10, slice(21, None)
WEIGHTS = "policy.safetensors"


@pytest.fixture(scope="module")
def paper():
    rewards = {"accepted": 1, "answer_yes": 0.01, "refused": -0.1, "failed": -0.3, "narrowing": 0}
    return make_env("validation_episodes=2", list_length=2, turns=6, rewards=rewards)


@pytest.fixture(scope="module")
def own(teas):
    # People bring up the items that they have loved only when those are a pastime.
    return make_env(*teas, "catalog.noun=film", "people=simulated", "validation_episodes=2")


@pytest.fixture(scope="module")
def sociable(teas, tmp_path_factory):
    # People this hard to please give a return below zero.
    people = ("people=simulated", "personas.fixed={agreeableness:0,neuroticism:1}")
    return train(*teas, *QUICK, *people, run_dir=tmp_path_factory.mktemp("sociable"))


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_text())


@pytest.mark.parametrize("name", ["paper", "own"])
def test_both_kinds_of_person_pass_gymnasiums_checker(request, name):
    check_env(request.getfixturevalue(name), skip_render_check=True)


@pytest.mark.parametrize("name", ["paper", "own"])
def test_any_play_stays_in_the_spaces_and_ends(request, name):
    environment, rng, successes = request.getfixturevalue(name), np.random.default_rng(0), set()
    for seed in range(30):
        observation, ending = environment.reset(seed=seed)
        while not ending:
            assert observation in environment.observation_space
            action = rng.choice(np.flatnonzero(environment.action_masks()))
            observation, _, over, cut, ending = environment.step(action)
            assert (over, cut) == (bool(ending), False)
        successes.add(ending["success"])

    assert successes == {True, False}


def test_the_papers_person_is_rewarded_and_scored_as_in_the_paper(paper):
    for episode in range(20):
        observation, ending = paper.reset(options={"split": "test", "episode": episode})
        turn, refused = 1, set()
        while not ending:
            asks = turn < 3 and observation["action_mask"][ASK]
            asked, listed = observation["attributes"][0], set(observation["items"][:2])
            assert refused.isdisjoint(observation["items"][observation["items"] >= 0])
            observation, reward, *_, ending = paper.step(ASK if asks else 0)
            turn += 1
            refused |= set() if asks else listed
            if not ending:
                assert reward == (0.01 if asks and asked in observation["accepted"] else -0.1)
        first, second = 1 / math.log2(turn + 1), 1 / math.log2(turn + 2)
        gains = [first, second + (first - second) / math.log2(3)] if ending["success"] else [0]
        assert (reward, ending["turns"]) == ((1, turn) if ending["success"] else (-0.3, 6))
        assert any(ending["hdcg"] == pytest.approx(gain) for gain in gains)


def test_narrowing_pays_for_a_question_only_as_far_as_it_helps():
    environment, gains = make_env("validation_episodes=2", list_length=1), []
    for seed in range(40):
        observation, _ = environment.reset(seed=seed)
        if observation["action_mask"][ASK]:
            asked, share = observation["attributes"][0], observation["features"][ASK, 0]
            observation, reward, *_ = environment.step(ASK)
            gains.append(reward)
            assert asked in observation["accepted"] or reward <= -0.3 * math.log(1 - share) + 1e-6

    assert np.mean(gains) == pytest.approx(0.3 * math.log(2), abs=0.08)


def test_an_action_that_is_not_on_offer_costs_and_changes_nothing(paper):
    before, _ = paper.reset(seed=0)

    after, reward, over, _, info = paper.step(SOCIABLE.start)

    assert (reward, over, info) == (-0.1, False, {"wasted": True})
    assert all((before[name] == after[name]).all() for name in before)


def test_a_sociable_action_becomes_a_turn_of_that_strategy(own):
    labels = ("similarity", "personal_opinion", "credibility", "personal_experience")
    taken = set()
    for seed in range(80):
        observation, _ = own.reset(seed=seed)
        for place in np.flatnonzero(observation["action_mask"][SOCIABLE]):
            own.reset(seed=seed)
            turn = len(own.talk.moves)
            own.step(SOCIABLE.start + place)
            assert (own.talk.moves[turn].act, own.talk.moves[turn].strategies[-1]) == ("chat", labels[place])
            taken.add(labels[place])

    assert len(taken) >= 2


def test_it_learns_to_ask_unless_asking_is_punished(shop, tmp_path):
    tags = ["Antique", "Brass", "Cordless", "Dimmable", "Enamel", "Folding", "Glass", "Hanging"]
    lamps = [
        [n, f"Lamp {n}", "|".join(tags[bit] for bit in range(8) if (n + 1) >> bit & 1)] for n in range(180)
    ]
    (tmp_path / "items.csv").write_text(
        "\n".join(["item_id,title,tags", *(",".join(map(str, row)) for row in lamps)])
    )
    words = [*shop.words, f"catalog.items='{tmp_path / 'items.csv'}'", "list_length=1", "turns=9"]
    sizes = [
        "episodes=40",
        "learner.turns_per_update=1",
        "test_episodes=40",
        "validation_episodes=8",
        "learner.width=16",
        "learner.batch_size=32",
    ]

    metrics = metrics_of(
        train(
            *words,
            *sizes,
            "learner.learning_rate=0.005",
            "learner.turns_per_update=4",
            run_dir=tmp_path / "run",
        )
    )

    perverse = train(
        *words, *sizes, "test_episodes=2", "rewards.answer_yes=-5", run_dir=tmp_path / "perverse"
    )
    [learnt], [mislearnt] = (each["details"]["curves"].values() for each in (metrics, metrics_of(perverse)))
    assert learnt["y"][-1] > mislearnt["y"][-1] + 0.3
    assert metrics["success_rate"]["unicorn"] > metrics["success_rate"]["greedy"] + 0.2
    assert (
        metrics["hdcg"].keys()
        == metrics["mean_turns"].keys()
        == {"unicorn", "entropy", "greedy", "entropy_tuned"}
    )
    assert "Learning curve" in (tmp_path / "run/report.html").read_text(encoding="utf-8")


def test_a_stopped_training_resumes_to_the_same_weights(tmp_path):
    class Impatient(Progress):
        def say(self, message):
            if message.startswith("After 10 episodes"):
                raise KeyboardInterrupt

    words = [*QUICK, "list_length=1", "test_episodes=2"]
    jobs = compose_jobs("train", AnyTrainJob, words, {"run_dir": tmp_path / "stopped"}, None)
    with pytest.raises(KeyboardInterrupt):
        list(run_trainings(jobs, Impatient()))
    assert not (tmp_path / "stopped" / WEIGHTS).exists()

    resumed, whole = (train(*words, run_dir=tmp_path / name) for name in ("stopped", "whole"))

    for name in ("training.safetensors", WEIGHTS):
        assert (resumed / name).read_bytes() == (whole / name).read_bytes()


def test_own_people_are_reported_beside_a_plain_policy_and_the_trust_setting(sociable):
    metrics = metrics_of(sociable)

    rules = {"entropy", "entropy_firm", "entropy_best_rated", "greedy"}
    assert metrics["success_rate"].keys() == {"unicorn", "unicorn_plain", *rules}
    assert "strategies.effect" in metrics["details"]["cautions"][0]


def test_the_report_names_the_winner_and_draws_negative_returns_inside_their_chart(sociable):
    assert min(y for curve in metrics_of(sociable)["details"]["curves"].values() for y in curve["y"]) < 0

    with open_report(sociable) as page:
        for _ in at_each_width(page):
            assert page.inner_text(".effect").startswith("The learned policy ")
            assert is_in_view(page.locator(".effect"))
            lines = page.locator(".chart polyline").evaluate_all(
                "lines => lines.map(line => Array.from(line.points, point => point.y))"
            )
            assert len(lines) == 3, "both policies, and the baseline"
            assert all(0 <= y <= 100 for line in lines for y in line)


def test_the_checkpoint_plans_dialogues_and_is_known_by_its_content(sociable, teas, tmp_path):
    words = [*teas, "llm=notes", "policy=unicorn"]
    run = generate(*words, f"policy.checkpoint='{sociable}'", num_dialogues=6, run_dir=tmp_path / "run")
    moved = shutil.copytree(sociable, tmp_path / "moved")

    generate(*words, f"policy.checkpoint='{moved}'", num_dialogues=12, run_dir=run.path)

    dialogues = sorted(run.dialogues(), key=lambda each: each.index)
    weights = load((moved / WEIGHTS).read_bytes())
    weights["advantage.3.weight"] = -weights["advantage.3.weight"]
    (moved / WEIGHTS).write_bytes(save(weights))
    contrary = generate(
        *words, f"policy.checkpoint='{moved}'", num_dialogues=12, run_dir=tmp_path / "contrary"
    )
    assert sum(each.turns != dialogues[each.index].turns for each in contrary.dialogues()) > 9
    assert all(
        any(turn.act == "recommend" for turn in each.turns)
        for each in dialogues
        if each.outcome.status != "left"
    )
    with pytest.raises(RectalkError, match=r"policy\.checkpoint was"):
        generate(*words, f"policy.checkpoint='{sociable / 'plain'}'", run_dir=run.path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("policy.json", b'{"version": 2}', "has format 2"),
        ("policy.json", b"[", "Invalid JSON"),
        (WEIGHTS, b"\x80\x04cos\nsystem\n", "is damaged"),
        (WEIGHTS, None, "Cannot read"),
    ],
)
def test_a_bad_checkpoint_names_its_fault(sociable, teas, tmp_path, name, content, message):
    folder = shutil.copytree(sociable, tmp_path / "policy")
    (folder / name).write_bytes(content) if content else (folder / name).unlink()

    with pytest.raises(RectalkError, match=message):
        generate(
            *teas, "llm=notes", "policy=unicorn", f"policy.checkpoint='{folder}'", run_dir=tmp_path / "run"
        )


def test_a_checkpoint_of_another_catalogue_is_refused_by_name(sociable, tmp_path):
    with pytest.raises(
        RectalkError, match=r"table \(items.csv, reviews.csv\), with 16 items. This one, sample,"
    ):
        generate("llm=notes", "policy=unicorn", f"policy.checkpoint='{sociable}'", run_dir=tmp_path)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["min_ratings=500"], "people=simulated needs no ratings"),
        (["episode=5"], "Did you mean episodes?"),
        (["target=ranker"], "Choose from consistency, policy, world_model"),
        (["personas=sceptics"], "people=yes_no does not read personas"),
        (["device=abacus"], "Set device to auto or cpu"),
        (["people=simulated", "policy=greedy"], "compares with policy=entropy"),
        ([], "holds files that train might replace"),
    ],
)
def test_bad_input_names_its_cause_and_loses_nothing(tmp_path, capsys, words, message):
    (tmp_path / "README.md").write_text("Mine.")

    assert main(["train", *words, f"run_dir='{tmp_path}'"]) == 1
    assert message in capsys.readouterr().err
    assert (tmp_path / "README.md").read_text() == "Mine."


def test_a_network_that_diverges_says_so(tmp_path):
    with pytest.raises(RectalkError, match=r"lower learner\.learning_rate"):
        train(*QUICK, "list_length=1", "learner.learning_rate=1e12", run_dir=tmp_path)


def test_replay_draws_surprises_more_and_weighs_them_less():
    replay = Replay(4)
    for number in range(6):
        replay.add({"number": np.array(number)})
    replay.reprioritise(np.arange(4), np.array([1, 1, 1, 10.0]))

    _, turns = replay.sample(4000, np.random.default_rng(0))

    assert set(turns["number"]) == {2, 3, 4, 5}
    surprising = turns["number"] == 3
    assert surprising.mean() == pytest.approx(10**0.6 / (3 + 10**0.6), abs=0.03)
    assert turns["weight"][surprising].sum() / turns["weight"].sum() == pytest.approx(0.25, abs=0.03)
