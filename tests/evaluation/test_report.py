"""The report in a real browser."""

import json
import shutil

import pytest

from generator import evaluate, generate
from tests.browser import at_each_width, is_in_view, open_report

HOSTILE = (
    "</script><script>document.title='run'</script><img src=x onerror=\"document.title='run'\"> {{ 7*7 }}"
)


@pytest.fixture(scope="module")
def run(teas, tmp_path_factory):
    run = generate(*teas, "llm=notes", num_dialogues=12, run_dir=tmp_path_factory.mktemp("run"))
    path = run.path / "dialogues.jsonl"
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    turn = next(turn for record in records for turn in record["turns"] if turn["evidence"])
    turn["evidence"][0]["text"] = turn["text"] = HOSTILE
    turn["tool_calls"] = [{"name": "lookup", "arguments": HOSTILE, "result": HOSTILE}]
    accepted = next(record for record in records if record["outcome"]["status"] == "accepted")
    accepted["need"]["constraints"].append(
        {"attribute": "price", "op": "<=", "value": "1", "reveal": "hidden"}
    )
    records[-1]["turns"][-1]["text"] = "Here's the thing: crème brûlée."
    records[-2]["persona"]["description"] = "A lighthouse keeper."
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    evaluate(run_dir=run.path, judged=0)
    return run


def test_the_report_opens_offline_filters_and_shows_markup_as_text(run):
    with open_report(run.path) as page:
        assert page.locator("h2").first.inner_text() == "What is wrong"
        tile = page.locator("figure", has_text="Dialogues that ignore something said").inner_text()
        assert all(part in tile for part in ("8.3%", "doubtful", "Good: 5% or less"))
        assert page.locator("article").count() == 5
        page.click("#more")
        assert page.locator("article").count() == 12
        page.select_option("#ending", "accepted")
        assert page.inner_text("#count").startswith(f"{run.endings['accepted']} of")
        page.select_option("#ending", "")
        page.select_option("#label", "fault")
        assert "price <= 1 (hidden)" in page.inner_text("article")
        assert page.inner_text(".fault").endswith("breaks price <= 1.")
        page.select_option("#label", "")
        page.fill("#search", "onerror")
        assert HOSTILE in page.inner_text(".match .evidence")
        assert HOSTILE in page.inner_text(".match .call")
        assert page.title().startswith("rectalk report")
        assert page.locator("img").count() == 0


def test_search_finds_what_a_reader_means_and_back_restores_it(run):
    cited = next(each for dialogue in run.dialogues() for turn in dialogue.turns for each in turn.evidence)

    def found(query):
        page.fill("#search", query)
        return int(page.inner_text("#count").split()[0])

    with open_report(run.path) as page:
        for _ in at_each_width(page):
            for query in ("lighthouse ", "price <= 1 (hidden)", "Here’s the thing creme brulee "):
                assert found(query) == 1, query
                assert is_in_view(page.locator("mark").first), query
            assert found(f"Review {cited.review_id}, {cited.polarity}") == 0, "a caption is not searched"

            found("lighthouse")
            page.goto("about:blank")
            page.go_back()
            assert page.input_value("#search") == "lighthouse"
            assert page.locator("article").count() == 1


def test_the_one_planted_fault_is_the_only_one_counted(run):
    found = json.loads((run.path / "metrics.json").read_bytes())

    assert found["faults"]["dialogues"] == pytest.approx(1 / 12, abs=1e-3)
    assert found["faults"]["needs_broken"] == pytest.approx(1 / run.endings["accepted"], abs=1e-3)
    assert sum(found["details"]["fault_counts"].values()) == 1


def test_the_viewer_holds_only_its_sample(run, tmp_path):
    evaluate(run_dir=shutil.copytree(run.path, tmp_path / "run"), judged=0, shown=3, sample=5)

    assert (tmp_path / "run/report.html").read_text(encoding="utf-8").count('"ending":') == 3
