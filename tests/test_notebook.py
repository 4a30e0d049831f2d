"""The example notebook, in a real kernel."""

import shutil

import nbformat
from nbclient import NotebookClient

from tests.conftest import ROOT

LEFT_BY_A_RUN = ["outputs", "reviews_index"]


def test_the_example_notebook_runs_with_progress_bars_and_a_chat(teas, tmp_path):
    examples = shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=lambda *_: LEFT_BY_A_RUN)
    notebook = nbformat.read(examples / "notebook/study.ipynb", as_version=4)
    # After its settings: fewer people, and the index that the tests share.
    [index_dir] = (word for word in teas if word.startswith("index_dir="))
    notebook.cells.insert(2, nbformat.v4.new_code_cell(f"people = 4\n{index_dir}"))

    NotebookClient(notebook, resources={"metadata": {"path": examples / "notebook"}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    printed = "".join(output.get("text", "") for output in outputs)
    shown = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    assert " of 4, " in printed, "a progress bar"
    assert "Changing agreeableness from 0.2 to 0.8: acceptance" in printed
    assert "<b>Dialogue " in shown
    assert "personas.fixed.agreeableness=0.2" in shown
