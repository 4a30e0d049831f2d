"""The closing summary of `browse` and `assist`."""

from collections.abc import Iterable

from generator.api.simulation import Simulated
from generator.cli.terminal import Terminal
from generator.evaluation.files import REPORT
from generator.evaluation.report import describe_score


def show(terminal: Terminal, simulations: Iterable[Simulated], files: str) -> None:
    for done in simulations:
        lines = []
        for result in done.results:
            lines += [result.name] if result.name else []
            lines += [f"  {name}: {describe_score(score)}" for name, score in result.card.scores.items()]
            lines += [f"  {name} is left out. {reason}" for name, reason in result.card.left_out.items()]
        terminal.out.print("\n".join([*lines, f"Open {done.path / REPORT}. {files}"]), soft_wrap=True)
