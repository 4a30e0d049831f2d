"""`rectalk browse`."""

from generator.api.browse import BrowseJob, prepare_browsing
from generator.api.overrides import Override
from generator.api.simulation import run_simulations
from generator.cli.simulation import show
from generator.cli.terminal import Terminal

JOB = BrowseJob
FILES = "The visits are in visits.jsonl."


def run(jobs: list[tuple[list[Override], BrowseJob]]) -> None:
    with Terminal() as terminal:
        show(terminal, run_simulations("browse", jobs, prepare_browsing, terminal), FILES)
