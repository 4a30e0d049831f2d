"""Runs the blocks of docs/walkthrough.md and docs/assistant.md, scaled down."""

import csv
import gzip
import json
import math
import re
import shlex
import shutil
from pathlib import Path

import pytest

from generator import export, read_dialogues
from generator.cli.main import main
from tests.conftest import ROOT
from tests.planning.shops import make_shop
from tests.runs.running import TEAS

pytest.importorskip("trl", reason="needs the train extra")

PAGE = (Path(__file__).parents[2] / "docs/walkthrough.md").read_text(encoding="utf-8")
BASE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def write_download():
    """The teas as Amazon's 2014 edition has them: metadata as Python literals, reviews as JSON."""
    items, reviews = (
        csv.DictReader((TEAS / name).read_text("utf-8").splitlines()) for name in ("items.csv", "reviews.csv")
    )
    with gzip.open("meta_Digital_Music.json.gz", "wt", encoding="utf-8") as file:
        for item in items:
            kinds = [["Digital Music", item["type"].title()]]
            print({"asin": item["item_id"], "title": item["title"], "categories": kinds}, file=file)
    with gzip.open("reviews_Digital_Music_5.json.gz", "wt", encoding="utf-8") as file:
        for review in list(reviews)[::3]:
            fields = {
                "reviewerID": review["user_id"],
                "asin": review["item_id"],
                "reviewText": review["text"],
            }
            print(json.dumps(fields | {"overall": float(review["rating"])}), file=file)


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    """Random weights behind the base model's chat template, with a vocabulary small enough to be quick."""
    from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM, set_seed

    set_seed(0)
    folder, texts = tmp_path_factory.mktemp("tiny"), [PAGE, (TEAS / "reviews.csv").read_text("utf-8")]
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL).train_new_from_iterator(texts, 1500)
    sizes = {"hidden_size": 8, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), **sizes)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def assert_it_learnt(trainer):
    [step, *_] = [entry for entry in trainer.state.log_history if "grad_norm" in entry]
    assert trainer.state.global_step == 2
    assert 0 < step["loss"] < math.inf
    assert 0 < step["grad_norm"] < math.inf


def test_a_raw_amazon_download_becomes_a_fine_tuned_model(tiny_model):
    from safetensors.torch import load_file

    write_download()
    smaller = {"generate": ["llm=notes", "num_dialogues=8"]}
    for line in "".join(blocks("sh")[1:]).replace("\\\n", "").splitlines():
        _, command, *overrides = shlex.split(line)
        assert main([command, *overrides, *smaller.get(command, [])]) == 0
    script = "".join(blocks("python")).replace(BASE_MODEL, tiny_model.as_posix())
    script = script.replace('"num_train_epochs": 1', '"max_steps": 2, "logging_steps": 1')
    names = {}

    exec(script, names)

    assert_it_learnt(names["sft"])
    assert_it_learnt(names["dpo"])
    base, tuned = (
        load_file(Path(folder, "model.safetensors")) for folder in (tiny_model, "music-recommender")
    )
    assert base.keys() == tuned.keys()
    assert any(not base[name].equal(tuned[name]) for name in base)
    assert names["answer"]["generated_text"]


def test_whole_dialogues_train_a_simulator(tiny_model, small_run, out):
    from datasets import load_dataset
    from trl import SFTConfig, SFTTrainer

    export(run_dir=small_run, out=out, format="sft", side="user")
    settings = SFTConfig(
        "checkpoints",
        max_steps=2,
        per_device_train_batch_size=1,
        logging_steps=1,
        bf16=False,
        save_strategy="no",
    )
    trainer = SFTTrainer(str(tiny_model), settings, train_dataset=load_dataset(str(out), split="train"))

    trainer.train()

    assert_it_learnt(trainer)


def test_a_shop_becomes_a_tuned_assistant_that_is_tested_and_trained_on(tiny_model):
    _, items = make_shop(Path(), 0)
    reviews = "".join(f"{item_id},The fabric is lovely and soft.,5\n" for item_id in list(items)[:6])
    Path("reviews.csv").write_text(f"item_id,text,rating\n{reviews}")
    shutil.copytree(ROOT / "examples/simulate", "examples/simulate")
    page, names = (ROOT / "docs/assistant.md").read_text(encoding="utf-8"), {}
    for pattern, smaller in {
        BASE_MODEL: tiny_model.as_posix(),
        r"num_dialogues=\d+": "num_dialogues=3",
        r"max_tokens=\d+": "max_tokens=4",
        r"max_steps=\d+": "max_steps=2",
        r"warmup_steps=\d+": "logging_steps=1",
        r"max_completion_length=\d+": "max_completion_length=4",
        "=top_layers": '="all-linear"',
    }.items():
        page, count = re.subn(pattern, smaller, page)
        assert count, pattern

    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        if language == "python":
            exec(block, names)
        for line in block.replace("\\\n", "").splitlines() if language == "sh" else ():
            assert main(shlex.split(line)[1:]) == 0

    assert_it_learnt(names["sft"])
    [step, *_] = names["grpo"].state.log_history
    assert (names["grpo"].state.global_step, step["tools/failure_frequency"]) == (2, 0)
    assert step["tools/call_frequency"] > 0
    assert len(list(read_dialogues("outputs/before-and-after"))) == 6

    tokenizer, prompt = names["tokenizer"], names["prompt"]

    def calls(chat):
        prefix = tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True)
        return tokenizer.parse_response("/lookup i1<|im_end|>", prefix=prefix).get("tool_calls")

    assert calls(prompt)[0]["function"] == {"name": "step", "arguments": {"text": "/lookup i1"}}
    env = names["grpo"].environments[0]
    assert not calls([*prompt, {"role": "tool", "name": "step", "content": str(env.step(""))}])
