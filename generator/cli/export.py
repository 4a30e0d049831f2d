"""`rectalk export`."""

from collections import Counter

from generator.cli.terminal import Terminal
from generator.commands.export import Export, ExportJob, run_exports
from generator.config.compose import Invocation
from generator.exporting.table import TABLE

JOB = ExportJob


def run(jobs: list[tuple[Invocation, ExportJob]], terminal: Terminal) -> None:
    for done in run_exports(jobs, terminal):
        terminal.out.print(_summary(done), soft_wrap=True)


def _summary(done: Export) -> str:
    def listed(counts: Counter[str]) -> str:
        return ", ".join(f"{count:,} {name}" for name, count in counts.items())

    job, summary = done.job, done.summary
    lines = [
        f"Exported {summary.dialogues:,} dialogues to {done.path}",
        f"  Rows: {listed(summary.rows)}.",
        f"  Near-duplicates dropped: {summary.near_duplicates:,}.",
    ]
    if job.only:
        lines.append(f"  Left out by only: {summary.filtered_out:,}.")
    empty = [split for split, share in job.splits if share and split not in summary.rows]
    if empty and job.format not in ("redial", "table"):
        lines.append(f"  No rows for {' or '.join(empty)}: there are too few unrelated dialogues.")
    if summary.faults:
        lines.append(f"  Faults: {listed(summary.faults)}.")
    if job.evidence == "ids":
        lines.append(
            f"  {summary.turns_with_quote_removed:,} turns have [review ID] in place of a quotation."
        )
    if len(summary.configs) > 1:
        lines.append(f"  Configs, the first being the default: {' '.join(summary.configs)}")
    if done.url:
        lines.append(f"  Uploaded to {done.url}")
    if job.format == "table":
        lines.append(f"Next: pandas.read_csv({str(done.path / TABLE)!r})")
    elif job.format != "redial":
        lines.append(f"Next: datasets.load_dataset({str(done.path)!r})")
    return "\n".join(lines)
