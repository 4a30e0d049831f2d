"""A small writer is tuned on a run, and loads as the model."""

import json
import sys
from dataclasses import replace

import polars as pl
import pytest
from transformers import AutoModelForCausalLM, AutoTokenizer

from generator import RectalkError, generate, train
from generator.commands.train import AnyTrainJob, run_trainings
from generator.config.compose import compose_jobs
from generator.evaluation.support_judge import SupportJudge
from generator.progress import Progress
from generator.training.writer.attempts import Attempt
from generator.training.writer.data import is_reserved
from generator.training.writer.rewards import WriterRewards
from generator.training.writer.settings import RewardWeights
from tests.conftest import ROOT
from tests.fake_server import FakeServer

NLI = "cross-encoder/nli-deberta-v3-xsmall"
SWAPS = {
    "I am": "I'm",
    "Do you": "Would you",
    "I like": "I enjoy",
    "I do not": "I don't",
    " it ": " that one ",
}
EXAMPLES = 8
SMALL = (
    "target=consistency",
    "rollouts=1",
    "reward_examples=4",
    "test_dialogues=1",
    f"examples={EXAMPLES}",
    "sft.batch_size=2",
)
NOTE = "I like oolong a lot, and I drink it every afternoon."
HUMAN_TURN, DRINKS = "lol i would really love some warm {} this evening.", ("tea", "coffee", "cocoa", "juice")
EQUAL = RewardWeights(prompt_to_line=1, line_to_line=1, questions=1)


def loss_on(texts, folder):
    """Of each human turn as the rewording of its tidied note, which is how it is taught."""
    model, tokenizer = AutoModelForCausalLM.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    total = 0
    for text in texts:
        request = f"Rewrite the following sentence using different simple words:\n{text[4:].capitalize()}"
        asked = [{"role": "user", "content": request}]
        prompt = tokenizer.apply_chat_template(asked, add_generation_prompt=True, tokenize=False)
        ids = tokenizer(prompt + text + tokenizer.eos_token, return_tensors="pt").input_ids
        labels = ids.clone()
        labels[:, : len(tokenizer(prompt).input_ids)] = -100
        total += model(ids, labels=labels).loss.item()
    return total


def reword(body):
    instruction, _, text = body["messages"][-1]["content"].partition("\n")
    if "tidy" in instruction:
        return text.replace("lol ", "").capitalize()
    for old, new in SWAPS.items():
        text = text.replace(old, new)
    return f"Well, okay then. {text}"


@pytest.fixture(scope="module", autouse=True)
def _a_small_corpus_will_do():
    """Each of its turns passes through two DeBERTa models, which would take most of the suite's time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.training.writer.data.FEWEST_LESSONS", EXAMPLES)
        yield


@pytest.fixture(scope="module")
def babbler(tiny_model, tmp_path_factory):
    """Random words, and about one chance in ten of stopping after each, however it is tuned."""
    folder, model = tmp_path_factory.mktemp("babbler"), AutoModelForCausalLM.from_pretrained(tiny_model)
    # One feature outweighs the rest at every token, and only the end of the turn answers to it.
    model.get_input_embeddings().weight.data[:, 0] = 10
    model.lm_head.weight.data[:, 0] = 0
    model.lm_head.weight.data[model.config.eos_token_id, 0] = 0.5
    model.save_pretrained(folder)
    AutoTokenizer.from_pretrained(tiny_model).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def teacher():
    with FakeServer(reword) as server:
        yield server


@pytest.fixture(scope="module")
def corpus(teas, teacher, tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    return generate(
        *teas, "brief=note", "reader=local", llm=teacher.settings, num_dialogues=2, run_dir=folder
    )


@pytest.fixture(scope="module")
def tuned(corpus, teacher, babbler, tmp_path_factory):
    """Stopped in the middle of its first stage, and then run again."""
    folder, resumed_at = tmp_path_factory.mktemp("writer"), []
    turns = [[{"role": "user", "text": HUMAN_TURN.format(drink)}] for drink in DRINKS]
    (folder / "humans.jsonl").write_text("\n".join(json.dumps({"turns": each}) for each in turns))
    settings = {
        "corpus": corpus.path,
        "humans": folder / "humans.jsonl",
        "llm": teacher.settings,
        "model": babbler,
    }
    jobs = compose_jobs("train", AnyTrainJob, SMALL, settings | {"run_dir": folder / "model"}, None)

    class Impatient(Progress):
        steps = None

        def stage(self, name, total=None, done=0):
            self.steps = done if name == "Tuning sft" else None
            resumed_at.extend([done] * (name == "Tuning sft"))

        def advance(self, steps=1):
            if self.steps is not None and resumed_at == [0]:
                self.steps += 1
                if self.steps == 4:
                    raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(run_trainings(jobs, Impatient()))
    [done] = run_trainings(jobs, Impatient())
    return done, resumed_at


def test_a_stopped_tuning_resumes_and_pays_for_no_note_twice(tuned, teacher):
    notes = [body["messages"][-1]["content"] for body in teacher.requests if "tidy" in json.dumps(body)]

    assert tuned[1] == [0, 3]
    assert len(notes) == len(set(notes)) == 2


def test_every_writer_is_scored_on_the_same_unseen_lines(tuned):
    metrics = tuned[0].metrics
    tries, rates = metrics["details"]["first_tries"], metrics["first_try_rate"]

    assert rates.keys() == metrics["inconsistent_lines"].keys() == {"tuned", "sft", "base", "default"}
    assert rates["default"] > 0.5 > rates["base"]
    assert len({tuple(line["note"] for line in lines) for lines in tries.values()}) == 1
    titles = pl.read_csv(ROOT / "examples/teas/items.csv")["title"]
    named = {title for title in titles for line in tries["tuned"] if title in line["note"]}
    assert named and all(map(is_reserved, named))


def test_human_turns_are_taught_with_the_corpus_and_again_after_kto(tuned):
    examples, folder = tuned[0].metrics["details"]["lessons"], tuned[0].path
    turns = [HUMAN_TURN.format(drink) for drink in DRINKS]
    last, reinforced = (loss_on(turns, each) for each in (folder, folder / "stages/kto"))

    assert (examples["sft"], examples["style"]) == (EXAMPLES + 2, 2)
    assert last < reinforced


def test_human_turns_that_get_no_note_stop_the_training_before_any_tuning(
    tuned, corpus, tiny_model, tmp_path
):
    with FakeServer(lambda body: "No.") as server, pytest.raises(RectalkError, match="0 of 2 human turns"):
        train(
            *SMALL,
            corpus=corpus.path,
            humans=tuned[0].path.parent / "humans.jsonl",
            llm=server.settings,
            model=tiny_model,
            run_dir=tmp_path,
        )

    assert not (tmp_path / "stages/sft").exists()


def test_the_result_is_a_model_folder_that_reads_only_the_last_note(tuned):
    folder = tuned[0].path
    said = [
        {"role": role, "content": text}
        for role, text in [("user", "One"), ("assistant", "Two"), ("user", "Three")]
    ]

    prompt = AutoTokenizer.from_pretrained(folder).apply_chat_template(said, tokenize=False)

    assert "Three" in prompt and "One" not in prompt
    assert "llm=local llm.model=" in (folder / "README.md").read_text()
    assert not list(folder.rglob("checkpoint-*"))


def test_the_result_writes_in_generate(tuned, teas, tmp_path):
    run = generate(*teas, "checks=none", llm={"model": tuned[0].path}, num_dialogues=1, run_dir=tmp_path)

    [dialogue] = run.dialogues()
    assert all(turn.text and turn.text != turn.note for turn in dialogue.turns)


def test_a_judge_of_another_kind_takes_none_of_the_writers_keys(babbler, teas, tmp_path):
    with FakeServer(lambda body: "Yes") as judge:
        llm = {"model": babbler, "top_p": 0.5, "judge": judge.settings}
        run = generate(*teas, "judge=llm", "checks=none", llm=llm, num_dialogues=1, run_dir=tmp_path)

    [dialogue] = run.dialogues()
    assert dialogue.judge.replies == len(judge.requests) > 0
    assert not any("top_p" in body for body in judge.requests)


@pytest.fixture(scope="module")
def worded(corpus):
    persona = next(iter(corpus.dialogues())).persona.model_copy(update={"likes": ["oolong"], "dislikes": []})
    return lambda text, note=NOTE, earlier=(): Attempt(
        0, "user", note, "neutral", text, True, (), persona, earlier
    )


@pytest.mark.parametrize(
    ("text", "good"),
    [
        ("Oh, I really enjoy oolong, and have it each afternoon.", True),
        ("Oh, I really hate oolong, and have it each afternoon.", False),
        ("Oh, I really enjoy oolong, and my sister grows it in Taiwan.", False),
        (NOTE, False),
        ("I like it.", False),
    ],
)
def test_a_line_does_not_win_by_inventing_copying_or_saying_little(worded, text, good):
    rewards = WriterRewards(EQUAL, SupportJudge(NLI), Progress())

    assert rewards.is_good(worded(text)) == good
    assert not rewards.is_good(replace(worded(text), passed=False))


@pytest.mark.parametrize(
    ("earlier", "weights", "good"),
    [
        ((), {}, False),
        ((), {"prompt_to_line": 0, "questions": 0}, True),
        (("I love oolong.",), {"prompt_to_line": 0, "questions": 0}, False),
    ],
)
def test_the_weights_decide_which_slips_out_of_character_count(worded, earlier, weights, good):
    slip = worded("I hate oolong.", "You ask about oolong. I hate it.", earlier)

    assert (
        WriterRewards(EQUAL.model_copy(update=weights), SupportJudge(NLI), Progress()).is_good(slip) == good
    )


def test_kto_gets_a_good_and_a_bad_wording_of_one_note_before_any_other(worded):
    easy, hard = worded("Hi there!", "Hello!"), replace(worded("Tea.", "Which tea?"), passed=False)
    good, bad = worded("Oh, I really enjoy oolong, and have it each afternoon."), worded(NOTE)

    assert WriterRewards(EQUAL, SupportJudge(NLI), Progress()).label([easy, hard, bad, good], 2) == [
        (good, True),
        (bad, False),
    ]


@pytest.mark.parametrize(
    ("words", "message"), [([], "llm=notes only copies them"), (["checks=none"], "written with checks=none")]
)
def test_a_corpus_that_teaches_nothing_is_refused_before_any_download(teas, tmp_path, words, message):
    run = generate(*teas, "llm=notes", *words, num_dialogues=2, run_dir=tmp_path / "corpus")

    with pytest.raises(RectalkError, match=message):
        train("target=consistency", corpus=run.path, model="no/such-model", run_dir=tmp_path / "model")
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize("target", ["consistency", "world_model"])
def test_a_missing_extra_is_named(monkeypatch, target):
    monkeypatch.setitem(sys.modules, "trl", None)

    with pytest.raises(RectalkError, match=r"needs trl.*\n.*rectalk\[train\]"):
        train(target=target)


def test_a_second_gpu_is_refused_and_not_swapped_for_the_first():
    with pytest.raises(RectalkError, match="CUDA_VISIBLE_DEVICES"):
        train(target="consistency", device="cuda:1")


@pytest.mark.parametrize("target", ["consistency", "world_model"])
def test_the_gpu_preset_composes(target):
    [(_, job)] = compose_jobs("train", AnyTrainJob, [f"target={target}", "preset=gpu_8b"], {}, None)

    assert (job.model, job.device) == ("Qwen/Qwen3-8B", "cuda")
