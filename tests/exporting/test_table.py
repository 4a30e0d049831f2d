"""A sweep as a table: in a CSV file, a data frame or a dataset."""

import json

import pandas as pd
import pytest

from generator import Dialogue, RectalkError, export, read_dialogues, sweep
from tests.exporting.exports import load

KEY = "personas.fixed.openness"


@pytest.fixture(scope="module")
def runs(teas, tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    (needs := folder / "needs.jsonl").write_text('{"id": "any", "wish": "a tea"}', encoding="utf-8")
    words = ("llm=notes", f"{KEY}=0.5,0.55", "style=peer,assistant")
    return sweep(*teas, *words, needs=str(needs), num_dialogues=3, run_dir=folder / "sweep")


def test_the_table_has_every_dialogue_with_its_job_and_its_person(runs, out):
    root = runs[0].path.parent
    table = pd.read_csv(export(run_dir=root, format="table", out=out) / "dialogues.csv").set_index("id")

    assert len(table) == len(load(out)["dialogues"]) == 12, "near-duplicates stay"
    for each in read_dialogues(root):
        row = table.loc[each.id]
        assert row["job"] == each.job == f"{KEY}={row[KEY]},style={row['style']}"
        assert row[KEY] == row["openness"] == each.swept[KEY] == each.persona.big_five.openness
        assert (row["status"], row["turns"]) == (each.outcome.status, len(each.turns))
    assert table.groupby("person")["neuroticism"].agg(["size", "nunique"]).values.tolist() == [[4, 1]] * 3
    with pytest.raises(RectalkError, match="keeps every dialogue"):
        export(run_dir=root, format="table", near_duplicate=0.9)


def test_text_that_starts_like_a_formula_stays_text(runs, out):
    path = runs[-1].path / "dialogues.jsonl"
    records = [json.loads(line) for line in path.read_bytes().splitlines()]
    records[0]["subtopic"]["topic"] = "=1+1"
    path.write_text("".join(f"{json.dumps(each)}\n" for each in records), encoding="utf-8")

    table = pd.read_csv(export(run_dir=runs[-1].path, format="table", out=out) / "dialogues.csv")

    assert "'=1+1" in set(table["topic"])


def test_a_run_becomes_a_data_frame_or_a_dataset_and_its_job_is_not_stored(runs):
    run = runs[1]
    dialogues = sorted(run.dialogues(), key=lambda each: each.index)

    assert run.to_pandas()[["index", KEY, "style"]].values.tolist() == [
        [n, 0.5, "assistant"] for n in range(3)
    ]
    assert list(run.to_pandas("turns")["text"]) == [turn.text for each in dialogues for turn in each.turns]
    assert [Dialogue.model_validate(row) for row in run.to_dataset()] == dialogues
    assert dialogues[0].job == run.path.name
    assert "job" not in json.loads(dialogues[0].model_dump_json())


def test_the_jobs_of_an_older_sweep_are_told_apart_by_their_names(runs):
    path = runs[0].path / "manifest.json"
    manifest = json.loads(path.read_bytes())
    path.write_text(json.dumps({key: manifest[key] for key in manifest.keys() - {"swept", "place"}}))

    assert next(runs[0].dialogues()).swept == manifest["swept"] == {KEY: 0.5, "style": "peer"}


def test_a_dialogue_shows_as_a_chat_whose_text_is_no_markup(runs):
    dialogue = next(runs[0].dialogues())
    turn = dialogue.turns[0].model_copy(update={"text": "<img src=x> & co"})

    assert "&lt;img src=x&gt; &amp; co" in dialogue.model_copy(update={"turns": [turn]})._repr_html_()
