"""`rectalk index`."""

from generator.api.library import Library
from generator.api.overrides import Override
from generator.api.settings import IndexJob
from generator.cli.terminal import Terminal

JOB = IndexJob


def run(jobs: list[tuple[list[Override], IndexJob]]) -> None:
    with Terminal() as terminal:
        library = Library(terminal)
        for _, job in jobs:
            library.prepare(job)
    terminal.out.print(
        "Next: `rectalk generate` with the same settings writes dialogues from it.", soft_wrap=True
    )
