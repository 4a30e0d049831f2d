"""How far the judge of whole dialogues agrees with the satisfaction of the people who had them.

    python benchmarks/judge_agreement.py DATA OUT llm=openai llm.model=NAME

It grades as many satisfied as frustrated people's dialogues from CRSArena-Dial, so a constant guess gets 50%.
Dialogues between people, from INSPIRED and PSCon, show how often it faults a sound dialogue.
"""

import argparse
import json
import random
from pathlib import Path

from sklearn.metrics import roc_auc_score

from generator import evaluate
from generator.corpora.readers import read_corpus
from generator.evaluation.glossary import describe_score
from generator.evaluation.scores import mean


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("overrides", nargs="+")
    parser.add_argument("--each", type=int, default=30, help="dialogues of each sentiment")
    args, rng = parser.parse_args(), random.Random(0)
    logs = [
        log for path in sorted(args.data.glob("crsarena/*.json")) for log in json.loads(path.read_bytes())
    ]
    groups = {
        name: rng.sample([log for log in logs if log["metadata"]["sentiment"] == name], args.each)
        for name in ("satisfied", "frustrated")
    }
    chosen = [log | {"id": f"{name} {n}"} for name, own in groups.items() for n, log in enumerate(own)]
    humans = [
        {"turns": [{"role": turn.role, "text": turn.text_with_shown} for turn in talk.turns]}
        for name in ("inspired/dev.tsv", "pscon/conversation_en.json")
        for talk in rng.sample(list(read_corpus(args.data / name, "DATA")), args.each // 3)
    ]
    args.out.mkdir(parents=True, exist_ok=True)
    files = {"corpus": args.out / "corpus.json", "reference": args.out / "reference.json"}
    files["corpus"].write_text(json.dumps(chosen))
    files["reference"].write_text(json.dumps(humans))

    details = evaluate(*args.overrides, **files, run_dir=args.out, judged=0, graded=len(chosen))["details"]

    grades = [grade for grade in details["grades"] if grade["faults"] is not None]
    turns = {log["id"]: len(log["conversation"]) for log in chosen}
    satisfied = [grade["id"].startswith("satisfied") for grade in grades]
    glaring = [sum(fault["grade"] == "glaring" for fault in grade["faults"]) for grade in grades]
    lengths = [turns[grade["id"]] for grade in grades]
    for name in groups:
        own = [
            not count for count, grade in zip(glaring, grades, strict=True) if grade["id"].startswith(name)
        ]
        print(f"Usable, where the person was {name}: {sum(own)} of {len(own)}")
    agrees = mean(
        [(not count) == happy for count, happy in zip(glaring, satisfied, strict=True)], "dialogues"
    )
    print(f"Usable agrees with satisfied: {describe_score(agrees.beside(0.5, 'a constant guess'))}")
    for name, values in {
        "glaring faults a turn": [count / length for count, length in zip(glaring, lengths, strict=True)],
        "the number of turns": lengths,
    }.items():
        print(f"AUC for frustration, from {name}: {1 - roc_auc_score(satisfied, values):.2f}")
    for name in ("usable", "spotless"):
        print(
            f"Between people, {name}: {details['scores'][f'coherence.{name}']['baseline']} of {len(humans)}"
        )


if __name__ == "__main__":
    main()
