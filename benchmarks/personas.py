"""Dialogues of free-text personas, with and without a model's reading of them, for a blind judge.

python benchmarks/personas.py OUT personas=FILE.jsonl llm=openai ...    writes dialogues.md and key.json
python benchmarks/personas.py OUT    scores verdicts.json, which maps each number to a contradiction or null
"""

import json
import random
import sys
from pathlib import Path

from scipy.stats import binomtest

from generator.config.compose import compose_jobs
from generator.llm.access import Access
from generator.llm.journal import Journal
from generator.pipeline.generate import GeneratePipeline
from generator.pipeline.persona_readings import read_personas
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import GenerateJob
from generator.progress import Progress
from generator.seeds import Seed


def transcript(pipeline: GeneratePipeline, seed: Seed) -> tuple[str, bool]:
    """In notes, so that the plan is judged and not one model's wording. Also whether they accepted."""
    person = pipeline.planning.population.draw(seed)
    context = person.situation.context
    lines = [
        f"Description: {person.persona().description}",
        f"Simulated as: {context.gender}, {context.age}, {context.location}, feeling {context.emotion}",
    ]
    turns = pipeline.lines().play_out(person, seed, [])
    lines += [f"{'P' if turn.move.role == 'user' else 'R'}: {turn.note.text}" for turn in turns]
    return "\n".join(lines), any(turn.move.act == "accept" for turn in turns)


def write(out: Path, overrides: list[str]) -> None:
    [(_, job)] = compose_jobs("generate", GenerateJob, overrides, {}, None)
    resources = ResourceCache(progress := Progress())
    pipeline = GeneratePipeline(job, resources)
    resources.prepare(job)
    seeds = [Seed(job.seed, index, 0) for index in range(len(pipeline.planning.personas_file.lines))]
    out.mkdir(parents=True, exist_ok=True)
    with Journal(out / "replies.jsonl") as journal:
        Access(journal, None, job.seed, job.concurrency, progress).use(
            job.llm,
            lambda gateway: read_personas(pipeline.planning, range(len(seeds)), out, gateway, progress),
        )
    cases = [("read", *transcript(pipeline, seed)) for seed in seeds]
    pipeline.planning.personas_file.readings = {}
    cases += [("unread", *transcript(pipeline, seed)) for seed in seeds]
    random.Random(job.seed).shuffle(cases)
    numbered = list(enumerate(cases, 1))
    (out / "dialogues.md").write_text("\n\n".join(f"## {n}\n{text}" for n, (_, text, _) in numbered))
    (out / "key.json").write_text(json.dumps({n: [arm, accepted] for n, (arm, _, accepted) in numbered}))


def score(out: Path) -> None:
    key, verdicts = (json.loads((out / name).read_text()) for name in ("key.json", "verdicts.json"))
    for arm in ("read", "unread"):
        own = [bool(verdicts[number]) for number in key if key[number][0] == arm]
        low, high = binomtest(sum(own), len(own)).proportion_ci(method="wilson")
        print(f"{arm}: {sum(own)} of {len(own)} contradict their description ({low:.0%} to {high:.0%})")
        # Refusing everything would be an easy way to stay in character.
        print(f"{arm}: {sum(each == [arm, True] for each in key.values())} accept a suggestion")


if __name__ == "__main__":
    folder, *words = sys.argv[1:]
    write(Path(folder), words) if words else score(Path(folder))
