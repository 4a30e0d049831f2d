"""`rectalk assist`."""

from generator.api.assist import AssistJob, prepare_assisting
from generator.api.overrides import Override
from generator.api.simulation import run_simulations
from generator.cli.simulation import show
from generator.cli.terminal import Terminal

JOB = AssistJob
FILES = "The lists are in profiles.jsonl. Edit a copy, and give it to assist or generate as profiles=FILE."


def run(jobs: list[tuple[list[Override], AssistJob]]) -> None:
    with Terminal() as terminal:
        show(terminal, run_simulations("assist", jobs, prepare_assisting, terminal), FILES)
