"""For speed.py: the processor time of a plan, and the memory that it holds, in this checkout or fb53b2e."""

import gc
import json
import sys
import time
import tracemalloc
from importlib.util import find_spec

from generator.progress import Progress
from generator.seeds import Seed

WARM_UP, TIMED, HELD = range(50), range(50, 150), range(150, 170)


def open_planner(overrides: list[str]) -> tuple:
    if not find_spec("generator.api"):
        from generator.config.compose import compose_jobs
        from generator.pipeline.generate import GeneratePipeline as Pipeline
        from generator.pipeline.resources import ResourceCache as Resources
        from generator.pipeline.settings import GenerateJob
    else:
        from generator.api.config import compose_jobs
        from generator.api.library import Library as Resources
        from generator.api.settings import GenerateJob
        from generator.api.workshop import Workshop as Pipeline

    [(_, job)] = compose_jobs("generate", GenerateJob, ["llm=notes", *overrides], {}, None)
    pipeline = Pipeline(job, resources := Resources(Progress()))
    resources.prepare(job)
    return (getattr(pipeline, "planning", None) or pipeline.cast).population, pipeline.lines()


def main() -> None:
    population, lines = open_planner(sys.argv[1:])

    def plan(indexes: range) -> list:
        people = [(population.draw(seed), seed) for seed in (Seed(0, index, 0) for index in indexes)]
        return [(person, lines.play_out(person, seed, [])) for person, seed in people]

    plan(WARM_UP)
    # As a run does.
    gc.freeze()
    started = time.process_time()
    plan(TIMED)
    seconds = time.process_time() - started

    tracemalloc.start()
    held = plan(HELD)
    gc.collect()
    with_them = tracemalloc.get_traced_memory()[0]
    # What stays is in caches, which all dialogues share.
    del held
    gc.collect()
    size = with_them - tracemalloc.get_traced_memory()[0]
    print(json.dumps({"ms": 1000 * seconds / len(TIMED), "megabytes": size / 1e6 / len(HELD)}))


if __name__ == "__main__":
    main()
