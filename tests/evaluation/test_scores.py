"""Each score moves the way it should, on corpora whose faults are known."""

import csv
import json
import re
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from generator import RectalkError, evaluate, generate, sweep
from generator.evaluation.classifier import auc
from tests.conftest import ROOT
from tests.evaluation.corpora import write_inspired, write_turns
from tests.fake_server import FakeServer


@pytest.fixture(scope="module")
def run(teas, tmp_path_factory):
    return generate(*teas, "llm=notes", num_dialogues=60, run_dir=tmp_path_factory.mktemp("run"))


@pytest.fixture(scope="module")
def reference(planned, tmp_path_factory):
    return write_inspired(tmp_path_factory.mktemp("human") / "human.tsv", planned(60, "seed=1"))


@pytest.fixture(scope="module")
def metrics(run, reference):
    return evaluate(run_dir=run.path, reference=reference, judged=5)


@pytest.fixture
def small(teas, tmp_path):
    return generate(*teas, "llm=notes", num_dialogues=6, run_dir=tmp_path / "small").path


def test_a_run_gets_every_score_with_its_sample_and_interval(metrics, run):
    details = metrics["details"]
    turns = [turn for dialogue in run.dialogues() for turn in dialogue.turns if turn.role == "recommender"]

    # Teas have no makers to like.
    assert set(details["left_out"]) == {
        "faults.likes_ignored",
        "coherence",
        "realism.raters_right",
        "realism.llm_rating",
        "wording",
    }
    assert metrics["dialogues"] == 60
    assert metrics["words_per_turn"]["recommender"] == pytest.approx(
        np.mean([len(turn.text.split()) for turn in turns]), abs=1e-3
    )
    assert details["scores"]["words_per_turn.recommender"]["n"] == len(turns)
    assert all(score["n"] > 0 and score["low"] <= score["high"] for score in details["scores"].values())


def test_another_seed_of_the_same_writer_cannot_be_told_apart(metrics):
    assert metrics["tell_apart_auc"] == pytest.approx(0.5, abs=0.1)
    assert metrics["strategy_distance"] < 0.12
    assert metrics["strategies"]["found_in_text"] > 0.8


def test_a_tic_gives_a_corpus_away_and_is_named(planned, reference, tmp_path):
    corpus = write_turns(tmp_path / "tic.jsonl", planned(40), lambda text: f"Indubitably, {text}")

    found = evaluate(corpus=corpus, reference=reference, run_dir=tmp_path / "out", judged=0)

    assert found["tell_apart_auc"] > 0.95
    assert found["details"]["giveaways"]["overused"][0] == {
        "phrase": "indubitably",
        "corpus": 1,
        "reference": 0,
    }
    assert "easily told from human" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_true_labels_beat_their_baselines_and_planted_contradictions_lower_consistency(metrics):
    scores = metrics["details"]["scores"]

    for group in ("truth", "consistency"):
        own = [scores[f"{group}.{name}"] | {"value": value} for name, value in metrics[group].items()]
        # Five dialogues may hold only a handful of passages, so each score counts by its sample.
        value, baseline = (
            np.average([each[key] for each in own], weights=[each["n"] for each in own])
            for key in ("value", "baseline")
        )
        assert value > max(0.8, baseline), own
        assert all(each["value"] > 0.8 for each in own if each["n"] >= 20), own


def test_evidence_of_the_wrong_polarity_is_found_out(teas, tmp_path):
    run = generate(*teas, "llm=notes", "retrieval=opposite", num_dialogues=4, run_dir=tmp_path)

    assert evaluate(run_dir=run.path)["truth"]["evidence_fits_stance"] < 0.3


def test_the_corpus_trains_a_recommender_that_beats_popularity(metrics):
    baseline = metrics["details"]["scores"]["usefulness.corpus.recall_at_1"]["baseline"]

    assert metrics["usefulness"]["corpus"]["recall_at_1"] > baseline + 0.03


def test_the_gain_from_reviews_is_the_difference_of_the_two_recalls(metrics):
    plain, enriched = (metrics[name]["corpus"] for name in ("usefulness", "usefulness_with_reviews"))

    assert enriched["gain_at_10"] == pytest.approx(enriched["recall_at_10"] - plain["recall_at_10"], abs=2e-4)


def test_reviews_carry_an_opinion_whose_words_were_never_learnt(teas, tmp_path):
    with (ROOT / "examples/teas/items.csv").open(encoding="utf-8") as file:
        tried, *suggested = (row["title"] for row in csv.DictReader(file))

    def write(name, *opinions):
        rows = ["dialog_id\tspeaker\ttext\tmovies"]
        for number in range(40):
            side = number // 2 % 2
            rows.append(f"{number}\tSEEKER\t{tried} was {opinions[side]} on day {number // 4}.\t{tried}")
            rows.append(f"{number}\tRECOMMENDER\tTry {suggested[side]}, {number}.\t{suggested[side]}")
        (tmp_path / name).write_text("\n".join(rows), encoding="utf-8")
        return tmp_path / name

    corpus, reference = write("ours.tsv", "lovely", "awful"), write("human.tsv", "wonderful", "dreadful")
    found = evaluate(*teas, corpus=corpus, reference=reference, run_dir=tmp_path / "out", judged=1)

    assert found["usefulness"]["corpus"]["recall_at_1"] == pytest.approx(0.5, abs=0.1)
    assert found["usefulness_with_reviews"]["corpus"]["recall_at_1"] == 1


def test_a_corpus_is_not_tested_on_its_own_dialogues(reference, tmp_path):
    found = evaluate(corpus=reference, reference=reference, run_dir=tmp_path, judged=0)

    assert "usefulness" in found["details"]["left_out"]
    assert "60 dialogues are in both" in found["details"]["cautions"][0]
    assert found["tell_apart_auc"] == pytest.approx(0.5, abs=0.07)
    assert found["strategy_distance"] == found["details"]["scores"]["strategy_distance"]["low"] == 0


def test_an_item_that_the_corpus_never_named_is_a_miss(planned, reference, tmp_path):
    corpus = write_inspired(tmp_path / "one.tsv", planned(1))

    assert (
        evaluate(corpus=corpus, reference=reference, run_dir=tmp_path, judged=0)["usefulness"]["corpus"][
            "recall_at_50"
        ]
        < 0.6
    )


def test_rejections_show_as_bias(small):
    kept = [json.loads(line) for line in (small / "dialogues.jsonl").read_text().splitlines()]
    lost = [
        each
        | {"reason": "stance", "detail": "", "note": "", "failed": []}
        | {
            "big_five": each["persona"]["big_five"] | {"openness": 0},
            "planned": each["planned"] | {"turns": 50},
        }
        for each in kept
    ]
    (small / "rejected.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in lost))

    found = evaluate(run_dir=small, judged=0)

    scores = found["details"]["scores"]
    assert found["bias"]["kept"] == 0.5
    assert scores["bias.openness"]["baseline"] == pytest.approx(found["bias"]["openness"] / 2, abs=1e-3)
    assert scores["bias.turns"]["baseline"] == pytest.approx((found["bias"]["turns"] + 50) / 2, abs=1e-3)


def test_a_sweep_is_measured_job_by_job_and_still_resumes(teas, reference, tmp_path):
    words = [*teas, "llm=notes", "ablation=full,elicitation", "num_dialogues=12", f"run_dir='{tmp_path}'"]
    sweep(*words)

    found = evaluate(run_dir=tmp_path, reference=reference, judged=0)

    full, asking = (found["jobs"][f"ablation={name}"] for name in ("full", "elicitation"))
    assert asking["strategy_distance"] > full["strategy_distance"] + 0.2
    assert json.loads((tmp_path / "ablation=full/metrics.json").read_text()) == full
    assert found["dialogues"] == found["details"]["scores"]["turns_per_dialogue"]["n"] == 24
    with pytest.raises(RectalkError, match="holds a run"):
        evaluate(corpus=reference, run_dir=tmp_path)
    assert 0 < found["tell_apart_auc"] < 1
    assert [run.kept for run in sweep(*words)] == [12, 12]


def test_a_run_whose_catalogue_is_gone_still_evaluates(teas, request, tmp_path):
    items = shutil.copy(request.config.rootpath / "examples/teas/items.csv", tmp_path)
    run = generate(*teas, f"catalog.items='{items}'", "llm=notes", num_dialogues=3, run_dir=tmp_path / "run")
    (tmp_path / "items.csv").unlink()

    found = evaluate(run_dir=run.path, judged=0)

    assert "catalog.items=PATH" in found["details"]["left_out"]["catalogue"]
    assert found["dialogues"] == 3


def test_an_outside_corpus_does_not_replace_a_runs_report(small, reference):
    with pytest.raises(RectalkError, match="holds a run"):
        evaluate(corpus=reference, run_dir=small)


def test_the_llm_judges_and_rates_and_is_paid_once(small, planned, tmp_path):
    reference = write_turns(tmp_path / "humans.jsonl", planned(40)[34:], str.upper)

    def respond(body):
        return "4" if "digit" in body["messages"][-1]["content"] else "Neither."

    with FakeServer(respond) as server:
        options = {
            "llm": server.settings,
            "judge": "llm",
            "llm_rated": 2,
            "judged": 1,
            "reference": reference,
        }
        found = evaluate(run_dir=small, **options)
        calls = len(server.requests)
        assert evaluate(run_dir=small, **options) == found
        assert len(server.requests) == calls

    assert found["realism"]["llm_rating"] == 4
    assert found["truth"]["stance"] == 0.5


def test_whole_dialogues_are_graded_blind_and_their_faulty_turns_are_shown(teas, tmp_path):
    grades = {
        "sound": [],
        "odd": [{"turn": 1, "grade": "mild", "why": "A bit odd."}],
        "absurd": [{"turn": 2, "grade": "glaring", "why": "Tea is not a hat."}],
        "muddled": [{"turn": 3, "grade": "mild", "why": "There is no such turn."}],
    }

    def write(name, kinds):
        turns = [
            [("user", f"Number {n}"), ("bot", f"Harbour Smoke is {kind}")] for n, kind in enumerate(kinds)
        ]
        lines = (json.dumps({"turns": [{"role": r, "text": t} for r, t in each]}) for each in turns)
        (tmp_path / name).write_text("\n".join(lines))
        return tmp_path / name

    def respond(body):
        found = re.search(r"2\. Recommender: Harbour Smoke is (\w+)", body["messages"][-1]["content"])
        return json.dumps({"faults": grades[found[1]]}) if found else "Hello."

    files = {"corpus": write("a.jsonl", ["sound", *grades]), "reference": write("b.jsonl", ["odd", "sound"])}
    with FakeServer(respond) as server:
        found = evaluate(*teas, **files, run_dir=tmp_path / "out", llm=server.settings, judged=0, graded=9)

    assert found["coherence"] == {"usable": 0.75, "spotless": 0.5, "unreadable": 1}
    assert found["details"]["scores"]["coherence.usable"]["baseline"] == 1
    assert "origin: China" in json.dumps(server.requests[-1])
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    shown = json.loads(re.search(r'<script id="data"[^>]*>(.*?)</script>', page)[1])
    assert {turn["text"]: turn["faults"] for each in shown for turn in each["turns"] if turn["faults"]} == {
        "Number 2": ["A mild fault: A bit odd."],
        "Harbour Smoke is absurd": ["A glaring fault: Tea is not a hat."],
    }


def test_an_llm_that_gives_no_verdicts_gives_no_score(small):
    with FakeServer(lambda body: "Lovely weather.") as server:
        found = evaluate(run_dir=small, llm=server.settings, judge="llm", judged=1)

    assert "truth.stance" not in found["details"]["scores"]
    assert "no verdict" in found["details"]["left_out"]["truth.stance"]
    assert "no readable grade" in found["details"]["left_out"]["coherence"]


def test_the_raters_sheet_is_blind_and_is_read_back_however_it_was_saved(small, planned, tmp_path):
    humans = write_turns(tmp_path / "humans.jsonl", planned(40)[20:], lambda text: f"{text} xx")
    options = {"run_dir": small, "reference": humans, "raters": 8, "judged": 0}
    assert "fill in" in evaluate(**options)["details"]["left_out"]["realism.raters_right"]
    with (small / "raters.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["number", "dialogue", "written_by"]
    assert sum("xx" in text for _, text, _ in rows) == 4
    assert all(re.match("(Person|Recommender): ", text) and not answer for _, text, answer in rows)

    answers = [[number, text, " Human" if "xx" in text else "MODEL"] for number, text, _ in rows]
    answers[0][2], answers[1][2] = "", "model" if "xx" in answers[1][1] else "human"
    with (small / "raters.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["Number", "Dialogue", "Written by"], [], *answers])
    filled = (small / "raters.csv").read_bytes()

    assert evaluate(**options)["realism"]["raters_right"] == pytest.approx(6 / 7, abs=1e-3)
    assert (small / "raters.csv").read_bytes() == filled
    (small / "raters-ann.csv").write_text("number,written_by\n3,perhaps\n")
    with pytest.raises(RectalkError, match="number 3 has the answer 'perhaps'"):
        evaluate(**options)


def test_tuning_on_like_wording_lowers_the_loss_most(planned, small, tmp_path):
    from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, set_seed

    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    tokenizer = tokenizer.train_new_from_iterator([turn.text for d in planned(40) for turn in d.turns], 500)
    sizes = {"hidden_size": 128, "intermediate_size": 128, "num_hidden_layers": 1, "num_attention_heads": 2}
    set_seed(0)
    config = AutoConfig.for_model("llama", vocab_size=len(tokenizer), **sizes)
    for part in (tokenizer, AutoModelForCausalLM.from_config(config)):
        part.save_pretrained(tmp_path / "model")
    humans = write_turns(tmp_path / "humans.jsonl", planned(40), str.upper)

    found = evaluate(
        run_dir=small, reference=humans, judged=0, wording={"turns": 80, "model": str(tmp_path / "model")}
    )

    loss, untuned = found["wording"]["loss"], found["details"]["scores"]["wording.loss.human"]["baseline"]
    assert loss["human"] < min(untuned, loss["corpus"])
    assert loss["corpus"] == loss["notes"]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4), st.integers(1, 3)), max_size=30))
def test_the_weighted_auc_agrees_with_scikit_learn(rows):
    is_one, chances, weights = map(np.array, zip((True, 1, 1), (False, 2, 1), *rows, strict=True))

    assert auc(is_one, chances, weights) == pytest.approx(
        roc_auc_score(is_one, chances, sample_weight=weights)
    )
