"""How well each reader refuses falsified lines, passes harmless ones, and labels people's own turns.

    python benchmarks/checks.py planted [--show]
    python benchmarks/checks.py iard --data DATA [--ninths 2 4 7 8] [--show]

Add the settings of a server, such as `llm=openai llm.model=NAME`, to measure `reader=llm`.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from pydantic import TypeAdapter
from sklearn.metrics import f1_score

from generator.catalog.load import load_catalog
from generator.catalog.types import Catalog
from generator.concurrency import gather_all, run_async
from generator.config.compose import compose_jobs
from generator.llm.gateway import Gateway, open_gateway
from generator.llm.templates import Templates
from generator.pipeline.settings import GenerateJob
from generator.progress import Progress
from generator.reading.llm_reader import LlmReader
from generator.reading.mentions import MentionFinder
from generator.reading.readers import open_reader
from generator.reading.types import SpokenTurn, Transcript
from generator.text.language import language_of
from generator.writing.checks.agreement import read_disagreements
from generator.writing.checks.checker import Checker
from generator.writing.checks.local_checks import local_fault
from generator.writing.checks.types import Fault, Labels
from generator.writing.checks.wording import TurnWording

IARD_ACTS = {"ACC": ("accept",), "REJ": ("reject",), "INQ": ("inquire", "compare"), "SEE": ("already_seen",)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("study", choices=["planted", "iard"])
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("--cases", type=Path, default=Path(__file__).with_name("planted_faults.yaml"))
    parser.add_argument("--config-dir", type=Path, help="where the catalogues of the cases are saved")
    parser.add_argument("--show", action="store_true", help="print each wrong verdict")
    parser.add_argument("--data", type=Path, default=Path(), help="holds iard/iard.json")
    parser.add_argument(
        "--ninths",
        type=int,
        nargs="+",
        default=[2, 4, 7, 8],
        help="read the dialogues whose place leaves one of these remainders; the rest are for development",
    )
    options = parser.parse_intermixed_args()
    job = job_of(options.overrides)
    study = planted if options.study == "planted" else iard

    async def run() -> None:
        if job.chosen_reader == "local":
            await study(options, None)
            return
        async with open_gateway(job.llm, seed=0, concurrency=256, progress=Progress()) as gateway:
            await study(options, gateway)
            print(f"{gateway.usage.calls} calls of {gateway.usage.tokens / gateway.usage.calls:.0f} tokens")

    run_async(run())


def job_of(overrides: list[str], config_dir: Path | None = None) -> GenerateJob:
    return compose_jobs("generate", GenerateJob, overrides, {}, config_dir)[0][1]


async def planted(options: argparse.Namespace, gateway: Gateway | None) -> None:
    cases = yaml.safe_load(options.cases.read_text(encoding="utf-8"))
    # Nothing is written here, and the default model would refuse another language.
    jobs = {name: job_of([*own, "llm=notes"], options.config_dir) for name, own in cases["catalogs"].items()}
    catalogs = {name: load_catalog(job.catalog) for name, job in jobs.items()}
    checkers = {name: checker_of(job, catalogs[name]) for name, job in jobs.items()}
    results = await gather_all(
        judge(each["turns"], catalogs[each["catalog"]], checkers[each["catalog"]], gateway)
        for each in cases["dialogues"]
    )
    verdicts = [verdict for own in results for verdict in own]
    lines, refused = Counter(kind for kind, *_ in verdicts), Counter(kind for kind, _, f in verdicts if f)
    for counts in (lines, refused):
        counts["all falsified"] = counts.total() - counts["harmless"]
    for kind in sorted(lines):
        print(f"{kind}: {refused[kind]} of {lines[kind]} refused ({refused[kind] / lines[kind]:.1%})")
    for kind, wording, fault in verdicts if options.show else ():
        if (kind == "harmless") == bool(fault):
            print(f"\n[{kind}] {wording.labels.act}: {wording.note}\n  {wording.text}\n  {fault}")


def checker_of(job: GenerateJob, catalog: Catalog) -> Checker:
    language = language_of(job.language)
    encoder = job.index.encoder if language.is_english else job.index.multilingual_encoder
    return Checker(MentionFinder(catalog), "open", encoder, language=language)


async def judge(
    turns: list[dict[str, Any]], catalog: Catalog, checker: Checker, gateway: Gateway | None
) -> list[tuple[str, TurnWording, Fault | None]]:
    """The LLM reads a dialogue once, with its falsified lines in place, so it never sees both wordings."""
    labels = [read_labels(turn["labels"], catalog) for turn in turns]
    natural = [("harmless", turn["natural"]) for turn in turns]
    mixed = [(turn.get("fault", "harmless"), turn.get("falsified", turn["natural"])) for turn in turns]
    context = [(own, text) for own, (_, text) in zip(labels, mixed if gateway else natural, strict=True)]
    lines = list(dict.fromkeys([*enumerate(mixed), *(() if gateway else enumerate(natural))]))
    wordings = [TurnWording(text, labels[n], context[:n], checker.finder) for n, (_, text) in lines]
    if gateway:
        reader = LlmReader(checker.finder, gateway, Templates(), language=checker.language)
        read = await read_disagreements(
            reader, dict(enumerate(wordings)), "planted", "read", checker.language.is_english
        )
        faults = [checker.fault(wording) or read.get(n) for n, wording in enumerate(wordings)]
    else:
        faults = [checker.fault(wording) or local_fault(wording, checker) for wording in wordings]
    return [(kind, *rest) for (_, (kind, _)), *rest in zip(lines, wordings, faults, strict=True)]


def read_labels(stored: dict[str, Any], catalog: Catalog) -> Labels:
    items = [{**each, "item": catalog.items[each["item"]]} for each in stored.get("items", ())]
    return TypeAdapter(Labels).validate_python({**stored, "items": items})


async def iard(options: argparse.Namespace, gateway: Gateway | None) -> None:
    dialogues = json.loads((options.data / "iard/iard.json").read_text(encoding="utf-8")).values()
    chosen = [list(d["dialogue_info"].values()) for n, d in enumerate(dialogues) if n % 9 in options.ninths]
    reader = open_reader("llm" if gateway else "local", None, gateway, Templates())
    roles = {"seeker": "user", "recommender": "recommender"}
    readings = await gather_all(
        reader.read(
            Transcript(tuple(SpokenTurn(roles[u["role"]], u["utterance_text"]) for u in turns)), "iard"
        )
        for turns in chosen
    )
    true, found = [], []
    for turns, own in zip(chosen, readings, strict=True):
        for place, turn in enumerate(turns):
            if turn["role"] == "seeker":
                true.append([label in turn["sub-intent/action"] for label in IARD_ACTS])
                found.append([bool(own) and own[place].act in acts for acts in IARD_ACTS.values()])
                if options.show and own and true[-1] != found[-1]:
                    print(f"{turn['sub-intent/action']} read as {own[place].act}: {turn['utterance_text']}")
    print(f"{len(true)} turns of {len(chosen)} dialogues, {readings.count(None)} of them unreadable")
    for name, guesses in (("The reader", found), ("Yes to everything", np.ones_like(true))):
        scores = f1_score(true, guesses, average=None)
        each = ", ".join(f"{label} {score:.2f}" for label, score in zip(IARD_ACTS, scores, strict=True))
        print(f"{name}: macro-F1 {scores.mean():.3f} ({each})")


if __name__ == "__main__":
    main()
