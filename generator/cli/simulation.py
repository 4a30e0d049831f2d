"""The closing summary of `simulate`, `browse`, `assist` and `train`."""

from collections.abc import Iterable

from generator.cli.terminal import Terminal
from generator.evaluation.glossary import describe_score
from generator.evaluation.publishing import Published
from generator.evaluation.study.summary import summarise
from generator.files import REPORT


def show(
    terminal: Terminal, simulations: Iterable[Published], files: str, brief: tuple[str, ...] = ()
) -> None:
    """Scores whose names start with one of `brief` are left to the report."""
    for done in (each for each in simulations if each.comparison.results):
        lines = []
        for result in done.comparison.results:
            lines += [result.name] if result.name else []
            lines += [
                f"  {name}: {describe_score(score)}"
                for name, score in result.card.scores.items()
                if not name.startswith(brief)
            ]
            lines += [f"  {name} is left out. {reason}" for name, reason in result.card.left_out.items()]
            lines += [f"  {' '.join(caution)}" for caution in result.card.cautions]
            lines += [f"  {sentence}" for sentence in result.card.conclusions]
        lines += summarise(done.comparison.study) if done.comparison.study else []
        terminal.out.print("\n".join([*lines, f"Open {done.path / REPORT}. {files}"]), soft_wrap=True)
