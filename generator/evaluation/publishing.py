"""The metrics and the report of the jobs that end in scores."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.errors import RunError
from generator.evaluation.report import render_scores
from generator.evaluation.results import Comparison, Result
from generator.evaluation.scores import Scorecard
from generator.evaluation.study.effects import Study
from generator.evaluation.study.summary import study_metrics
from generator.files import METRICS, REPORT, write_json, write_whole
from generator.runs.runner import OpenRun


@dataclass(frozen=True)
class Published:
    path: Path
    comparison: Comparison
    metrics: dict[str, Any]


def save_scores(run: OpenRun, card: Scorecard) -> Result:
    write_json(run.path / METRICS, card.as_metrics())
    return Result(run.job, card, [])


def publish(
    command: str,
    finished: Iterable[tuple[Path, Result]],
    study_of: Callable[[Path], Study | None] = lambda root: None,
) -> Iterator[Published]:
    """One report for each `run_dir` of what `run_jobs` gives."""
    by_root = defaultdict(list)
    for root, result in finished:
        by_root[root].append(result)
    for root, results in by_root.items():
        each = {result.name: result.card.as_metrics() for result in results}
        metrics = each.get("") or {"version": next(iter(each.values()))["version"], "jobs": each}
        comparison = Comparison(results, study_of(root))
        metrics |= study_metrics(comparison.study)
        write_json(root / METRICS, metrics)
        write_whole(root / REPORT, render_scores(f"{command}: {root.resolve().name}", comparison))
        yield Published(root, comparison, metrics)


def require_own_evaluation(folder: Path) -> None:
    """`evaluate` replaces only the metrics and the report that it wrote itself."""
    checks: dict[str, Callable[[bytes], bool]] = {
        METRICS: lambda content: "dialogues" in json.loads(content)["details"]["scores"],
        REPORT: lambda content: b"<title>rectalk report: " in content,
    }
    for name, is_own in checks.items():
        with suppress(OSError, ValueError, LookupError, TypeError):
            if not (folder / name).exists() or is_own((folder / name).read_bytes()):
                continue
        raise RunError(
            f"`rectalk evaluate` did not write {folder / name}, and would replace it.",
            "Move that file, or choose another run_dir.",
        )
