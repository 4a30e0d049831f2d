"""`format=hf`, and what all formats share: splits, duplicates and the card."""

import json
import re
import shlex
from collections import defaultdict

import pytest
from datasets import get_dataset_config_names
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import RectalkError, export, generate, sweep
from generator.cli.main import main
from generator.exporting.settings import SplitShares
from generator.exporting.splits import SplitPlan, assign_splits
from tests.exporting.exports import all_rows, files_in, load, stored, with_dialogues

FORMATS = ["hf", "sft", "dpo", "rec", "redial"]


def splits_of(key, *loaded):
    found = defaultdict(set)
    for splits in loaded:
        for split, rows in splits.items():
            for row in rows:
                found[key(row)].add(split)
    return found


def test_every_field_comes_back_even_if_early_rows_leave_it_empty(run, tmp_path, out):
    dialogues = stored(run)
    for dialogue in dialogues[:-1]:
        for turn in dialogue["turns"]:
            turn["evidence"] = []
    dialogues[-1]["persona"]["source_user"] = "0007"
    dialogues[-1]["turns"][0] |= {"text": "Hi\u2028🍵", "failed": [{"text": "No.", "check": "stance"}]}

    assert export(run_dir=with_dialogues(run, tmp_path / "run", dialogues), out=out) == out

    assert {split: len(rows) for split, rows in load(out).items()} == {
        "train": 48,
        "validation": 6,
        "test": 6,
    }
    assert sorted(all_rows(out), key=lambda row: row["index"]) == dialogues


def test_the_order_of_the_lines_makes_no_difference(run, tmp_path, out):
    backwards = with_dialogues(run, tmp_path / "backwards", stored(run)[::-1])

    other = export(run_dir=backwards, format="dpo")

    assert files_in(export(run_dir=run, format="dpo", out=out)) == files_in(other)
    assert other.parent.name == "outputs"


def test_a_longer_run_and_another_format_keep_each_dialogue_in_its_split(run, small_run, tmp_path):
    exports = [
        export(run_dir=source, format=name, out=tmp_path / name)
        for source, name in ((small_run, "hf"), (run, "sft"), (run, "dpo"), (run, "rec"))
    ]

    assert all(len(splits) == 1 for splits in splits_of(lambda row: row["id"], *map(load, exports)).values())


def test_a_sweep_has_a_config_for_each_job_and_no_plan_in_two_splits(teas, tmp_path, out):
    sweep(*teas, "llm=notes", "voice=first_person,attributed", "num_dialogues=4,7", run_dir=tmp_path / "run")

    export(run_dir=tmp_path / "run", out=out)

    *names, joint = get_dataset_config_names(str(out))
    configs = [load(out, name) for name in names]
    assert sorted(names) == sorted(path.name for path in (tmp_path / "run").glob("*=*"))
    assert sorted(sum(map(len, config.values())) for config in configs) == [4, 4, 7, 7]
    assert all(len(splits) == 1 for splits in splits_of(lambda row: row["index"], *configs).values())
    assert load(out) == configs[0]
    assert load(out, joint) == {
        split: [row | {"job": name} for name, own in zip(names, configs, strict=True) for row in own[split]]
        for split in configs[0]
    }
    assert (joint, sum(json.loads((out / "export.json").read_bytes())["rows"].values())) == ("all", 22)
    pooled = all_rows(export(run_dir=tmp_path / "run", format="sft", out=tmp_path / "sft"))
    assert 7 <= len(pooled) <= 14, "the shorter jobs repeat the longer ones"


def test_shards_make_one_dataset_and_a_missing_one_is_pointed_out(teas, tmp_path, out, capsys):
    settings = [*teas, "llm=notes", "num_dialogues=6", "shard.count=2", f"run_dir={tmp_path / 'run'}"]
    command = ["export", settings[-1], f"out={out}"]
    generate(*settings, "shard.index=1")
    assert main(command) == 0
    assert "3 of its 6" in capsys.readouterr().err
    generate(*settings, "shard.index=0")

    assert main(command) == 0

    assert sorted(row["index"] for row in all_rows(out, "default")) == list(range(6))
    assert "of its 6" not in capsys.readouterr().err


def test_a_real_person_is_in_one_split(run, tmp_path, out):
    dialogues = stored(run)
    for dialogue in dialogues:
        dialogue["persona"]["source_user"] = f"user {dialogue['index'] % 13}"

    splits = load(export(run_dir=with_dialogues(run, tmp_path / "run", dialogues), out=out))

    assert list(splits) == ["train", "validation", "test"]
    assert all(len(names) == 1 for names in splits_of(lambda r: r["persona"]["source_user"], splits).values())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.builds(SplitPlan, st.integers(0, 9), st.integers(0, 1)), st.sampled_from([None, *"abcde"])
        )
    )
)
def test_people_stay_together_also_through_shared_plans(people):
    splits = assign_splits(people, SplitShares())

    assert splits == assign_splits(people[::-1], SplitShares())
    assert splits.keys() == {plan for plan, _ in people}
    assert all(len({splits[plan] for plan, user in people if user == name}) <= 1 for name in "abcde")
    assert not people or "train" in splits.values()


@pytest.mark.parametrize(
    ("count", "overrides", "sizes"),
    [
        (1, [], {"train": 1}),
        (3, [], {"train": 1, "validation": 1, "test": 1}),
        (8, ["splits.validation=0", "splits.test=0.25"], {"train": 6, "test": 2}),
    ],
)
def test_only_splits_with_rows_are_listed(run, tmp_path, out, count, overrides, sizes):
    export(*overrides, run_dir=with_dialogues(run, tmp_path / "run", stored(run)[:count]), out=out)

    assert {split: len(rows) for split, rows in load(out).items()} == sizes


def test_near_duplicates_are_dropped_and_counted(small_run, tmp_path, out):
    originals, copies = stored(small_run), stored(small_run)[:4]
    for copy in copies:
        copy |= {"id": f"copy of {copy['id']}", "index": copy["index"] + 100}
        copy["turns"][0]["text"] = f"WELL... {copy['turns'][0]['text'].upper()}"
    source = with_dialogues(small_run, tmp_path / "run", originals + copies)

    rows = all_rows(export(run_dir=source, out=out))

    assert sorted(row["index"] % 100 for row in rows) == list(range(10))
    assert json.loads((out / "export.json").read_text())["near_duplicates"] == 4
    assert "| Near-duplicates dropped | 4 |" in (out / "README.md").read_text(encoding="utf-8")
    assert len(all_rows(export(run_dir=source, out=out, near_duplicate=None))) == 14


def test_the_card_warns_and_its_commands_repeat_the_export(teas, tmp_path, out):
    unusual = {
        "catalog": {"noun": "${tea} & it's \\"},
        "checks": "none",
        "personas": "sceptics",
        "strategies": "opinionated",
        "personas.mean.openness": 0.2,
    }
    source = generate(*teas, "llm=notes", "seed=3", num_dialogues=3, run_dir=tmp_path / "run", **unusual).path
    export(run_dir=source, out=out, format="sft", tags=True)
    card = (out / "README.md").read_text(encoding="utf-8")
    first, second = (shlex.split(line)[1:] for line in re.findall("^rectalk .*", card, re.MULTILINE))

    assert main([*first, teas[-1]]) == main([*second, "out=again"]) == 0

    assert files_in(tmp_path / "again") == files_in(out)
    assert {"strategies=opinionated", "personas=sceptics", "seed=3"} < set(first)
    assert "synthetic, and it quotes reviews" in card
    assert stored(source)[0]["turns"][0]["text"] in card


def test_a_turn_cannot_break_out_of_the_example(small_run, tmp_path, out):
    dialogues = stored(small_run)
    dialogues[0]["turns"][0]["text"] = "{{ 6 * 7 }}\n```\n# Heading"

    export(run_dir=with_dialogues(small_run, tmp_path / "run", dialogues), out=out)

    example = re.search("^````text\n(.*?)^````$", (out / "README.md").read_text("utf-8"), re.M | re.S)
    assert "{{ 6 * 7 }}\n```\n# Heading" in example[1]


@pytest.mark.parametrize(
    "options", [["format=hf"], ["format=sft", "candidates=6"], *(["format=" + f] for f in FORMATS[2:])]
)
def test_evidence_ids_leaves_no_review_text_anywhere(run, tmp_path, out, options):
    dialogues = stored(run)[:20]
    passages = {cited["text"] for d in dialogues for turn in d["turns"] for cited in turn["evidence"]}
    results = [json.loads(c["result"]) for d in dialogues for turn in d["turns"] for c in turn["tool_calls"]]
    unquoted = {each["text"] for result in results for each in result.get("passages", [])} - passages
    assert unquoted
    passages |= unquoted
    for dialogue in dialogues:
        for turn in dialogue["turns"]:
            turn["failed"] = [{"text": min(passages), "check": "stance"}]
    source = with_dialogues(run, tmp_path / "run", dialogues)

    def quoted(folder):
        texts = [content.decode() for name, content in files_in(folder).items() if "parquet" not in name]
        rows = [] if options == ["format=redial"] else all_rows(folder)
        words = " ".join(re.findall(r"\w+", " ".join([*texts, json.dumps(rows, ensure_ascii=False)]).lower()))
        return {text for text in passages if " ".join(re.findall(r"\w+", text.lower())[-6:]) in words}

    assert quoted(export(*options, run_dir=source, out=out))
    assert not quoted(export(*options, run_dir=source, out=out, evidence="ids"))


def test_evidence_ids_keeps_the_ids_the_other_words_and_the_spans(small_run, tmp_path, out):
    [dialogue] = stored(small_run)[:1]
    text = "Yes! I think the SMOKE is bold, but the finish is nice. Fancy it?"
    cited = {"review_id": "r2", "item_id": "t01", "polarity": "positive"}
    dialogue["turns"][1] |= {
        "text": text,
        "spans": [[0, 4], [5, 55], [56, 65]],
        "evidence": [cited | {"text": "The smoke is bold but the finish is surprisingly smooth."}],
    }

    export(run_dir=with_dialogues(small_run, tmp_path / "run", [dialogue]), out=out, evidence="ids")

    turn = all_rows(out)[0]["turns"][1]
    assert [turn["text"][a:b] for a, b in turn["spans"]] == ["Yes!", "I think [review r2] nice.", "Fancy it?"]
    assert turn["evidence"] == [cited | {"text": ""}]


@pytest.mark.parametrize(
    ("overrides", "named"),
    [
        (["run_dir=null"], "run_dir is not set"),
        (["run_dir=nowhere"], "no dialogues.jsonl under nowhere"),
        (["format=csv"], "'redial'"),
        (["fromat=sft"], "Did you mean format"),
        (["side=user"], "side does nothing for format=hf"),
        (["format=sft", "side=user", "candidates=3"], "side=recommender"),
        (["splits.test=0.9"], "less than 1"),
        (["push_to=a/b/c"], "OWNER/NAME"),
    ],
)
def test_a_mistake_gets_its_cause_and_writes_nothing(small_run, tmp_path, overrides, named, capsys):
    assert main(["export", f"run_dir={small_run}", *overrides]) == 1

    assert named in capsys.readouterr().err
    assert not files_in(tmp_path)


def test_a_run_with_no_dialogues_or_no_manifest_is_refused(small_run, tmp_path, out):
    source = with_dialogues(small_run, tmp_path / "run", [])
    with pytest.raises(RectalkError, match="0 dialogues"):
        export(run_dir=source, out=out)

    (source / "manifest.json").unlink()
    with pytest.raises(RectalkError, match=r"no manifest\.json"):
        export(run_dir=source, out=out)

    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_a_sweep_of_formats_writes_a_folder_for_each(small_run, out):
    assert main(["export", "-m", f"run_dir={small_run}", f"out={out}", "format=hf,sft"]) == 0

    assert "turns" in all_rows(out / "format=hf")[0]
    assert "messages" in all_rows(out / "format=sft")[0]
