"""The matched test of `browse` alone, so that an LLM judge can take it on many people for few calls."""

import argparse
from dataclasses import replace

from generator.cli.simulation import show
from generator.cli.terminal import Terminal
from generator.commands.browse import BrowseJob, prepare_browsing
from generator.config.compose import compose_jobs
from generator.simulation.browsing.fidelity import measure_taste
from generator.simulation.job import run_simulations


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skip", type=int, default=0, help="the first people, who were used for validation")
    parser.add_argument("overrides", nargs="*", help="settings of browse")
    options = parser.parse_intermixed_args()

    def prepare(job, histories, domain):
        async def work(context, card):
            await measure_taste(context, card, "matched", job.test_items, 1, matched=True)
            return []

        users = histories.order(job.seed)[options.skip : job.num_users]
        return replace(prepare_browsing(job, histories, domain), work=work, outputs=(), users=users)

    with Terminal() as terminal:
        jobs = compose_jobs("browse", BrowseJob, options.overrides, {}, None)
        show(terminal, run_simulations(jobs, prepare, terminal), "")


if __name__ == "__main__":
    main()
