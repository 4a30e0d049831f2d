"""The plans for the IMDb films: true labels, the strategy mix, endings, detours and trait effects."""

import argparse
import math
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import count, pairwise
from pathlib import Path
from statistics import fmean, median, pvariance

from generator import Dialogue, generate
from generator.catalog.load import load_catalog
from generator.catalog.settings import TableCatalog
from generator.catalog.types import Catalog
from generator.corpora.readers import read_corpus
from generator.records import STRATEGIES, Turn

DETOURS = ("hedge", "change_mind", "already_seen", "drift")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--index-dir", default="reviews_index")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--dialogues", type=int, default=1000)
    parser.add_argument("--trait-dialogues", type=int, default=400, help="at each level; 0 skips the traits")
    options = parser.parse_args()
    files = {"items": options.data / "movies/items.csv", "reviews": options.data / "movies/reviews.csv.gz"}
    catalog = load_catalog(TableCatalog(**files))

    with tempfile.TemporaryDirectory() as scratch:
        folders = (Path(scratch, str(number)) for number in count())

        def run(size: int, *overrides: str) -> list[Dialogue]:
            written = generate(
                *overrides,
                llm="notes",
                catalog={"kind": "table", **files},
                num_dialogues=size,
                seed=options.seed,
                index_dir=options.index_dir,
                run_dir=next(folders),
            )
            return sorted(written.dialogues(), key=lambda dialogue: dialogue.index)

        corpus = run(options.dialogues)
        report_truth(corpus, catalog)
        report_strategies(corpus, options.data / "inspired/dev.tsv")
        report_shape(corpus)
        print(f"The first 50 are the same as a run of 50: {corpus[:50] == run(50)}")
        if options.trait_dialogues:
            report_traits(lambda override: run(options.trait_dialogues, override))


def report_truth(corpus: list[Dialogue], catalog: Catalog) -> None:
    turns = [turn for dialogue in corpus for turn in dialogue.turns]
    items = [item for turn in turns for item in turn.items]
    known = sum(i.item_id in catalog.items and catalog.items[i.item_id].title == i.title for i in items)
    print(f"Items with the catalogue's id and title: {known:,} of {len(items):,}")

    rows = catalog.reviews.select("review_id", "item_id", "text").iter_rows()
    reviews = {(review_id, item_id): " ".join((text or "").split()) for review_id, item_id, text in rows}
    quoted = [(piece, turn) for turn in turns for piece in turn.evidence]
    true = sum(
        piece.text in reviews.get((piece.review_id, piece.item_id), "")
        and any((item.item_id, item.stance) == (piece.item_id, piece.polarity) for item in turn.items)
        for piece, turn in quoted
    )
    print(f"Evidence in its review's words, on the turn's item and stance: {true:,} of {len(quoted):,}")
    uses = Counter(piece.text for piece, _ in quoted)
    print(f"  {len(uses):,} distinct passages; the commonest is used {max(uses.values())} times")
    opinions = [turn for turn in turns if "personal_opinion" in turn.strategies and turn.items]
    print(
        f"Opinion turns with evidence: {fmean(bool(t.evidence) for t in opinions):.1%} of {len(opinions):,}"
    )


def report_strategies(corpus: list[Dialogue], inspired: Path) -> None:
    ours = [[label for turn in dialogue.turns for label in turn.strategies] for dialogue in corpus]
    human = [dialogue.strategies for dialogue in read_corpus(inspired, "DATA")]
    mix, human_mix = shares(ours), shares(human)

    def distance(other: dict[str, float]) -> float:
        return sum(abs(other[label] - human_mix[label]) for label in STRATEGIES) / 2

    print(f"Mix, total variation from INSPIRED: {distance(mix):.3f}", end=" ")
    print(f"(all labels equally often: {distance(shares([STRATEGIES])):.3f})")
    for label in STRATEGIES:
        print(f"  {label:24}{mix[label]:6.1%}  against {human_mix[label]:5.1%}")

    pairs = Counter(pair for labels in human for pair in pairwise(labels))
    firsts = Counter(label for labels in human for label in labels[:-1])

    def surprise(sequences: list[list[str]]) -> float:
        return fmean(
            -math.log2((pairs[a, b] + 1) / (firsts[a] + len(STRATEGIES)))
            for labels in sequences
            for a, b in pairwise(labels)
        )

    rng = random.Random(0)
    shuffled = [rng.sample(labels, len(labels)) for labels in ours]
    print(f"Order, bits a label under INSPIRED's bigrams: {surprise(ours):.2f}", end=" ")
    print(f"(shuffled: {surprise(shuffled):.2f}; INSPIRED itself: {surprise(human):.2f})")


def shares(sequences: Iterable[Iterable[str]]) -> dict[str, float]:
    counts = Counter(label for labels in sequences for label in labels)
    return {label: counts[label] / counts.total() for label in STRATEGIES}


def report_shape(corpus: list[Dialogue]) -> None:
    endings = Counter(dialogue.outcome.status for dialogue in corpus)
    print("Endings:", ", ".join(f"{status} {n / len(corpus):.1%}" for status, n in endings.most_common()))
    print("Detours:", ", ".join(f"{act} {fmean(acts(d, act) > 0 for d in corpus):.1%}" for act in DETOURS))
    lengths = sorted(len(dialogue.turns) for dialogue in corpus)
    print(f"Turns a dialogue: median {median(lengths):.0f}, from {lengths[0]} to {lengths[-1]}")
    for role in ("recommender", "user"):
        words = [len(t.text.split()) for dialogue in corpus for t in dialogue.turns if t.role == role]
        print(f"Words a turn, {role}: mean {fmean(words):.1f}, median {median(words):.0f}")


def report_traits(run: Callable[[str], list[Dialogue]]) -> None:
    behaviours: dict[str, dict[str, Callable[[Dialogue], float]]] = {
        "agreeableness": {"accepts": lambda d: d.outcome.status == "accepted"},
        "openness": {"drifts or changes mind": lambda d: acts(d, "drift", "change_mind")},
        "conscientiousness": {"inquiries": lambda d: acts(d, "inquire")},
        "extraversion": {
            "words a turn": lambda d: fmean(len(turn.text.split()) for turn in own_turns(d)),
            "tastes and items a turn": lambda d: fmean(
                len(turn.preferences) + sum(bool(item.seen) for item in turn.items) for turn in own_turns(d)
            ),
        },
        "neuroticism": {"hedges": lambda d: acts(d, "hedge"), "leaves": lambda d: d.outcome.status == "left"},
    }
    print("Each trait's mean at 0.2 and then at 0.8:")
    for trait, measures in behaviours.items():
        corpora = [run(f"personas.mean.{trait}={level}") for level in (0.2, 0.8)]
        for name, measure in measures.items():
            low, high = ([float(measure(dialogue)) for dialogue in corpus] for corpus in corpora)
            shift = (fmean(high) - fmean(low)) / math.sqrt((pvariance(low) + pvariance(high)) / 2)
            print(f"  {trait}, {name}: {fmean(low):.2f} to {fmean(high):.2f}, {shift:+.2f} sd")


def own_turns(dialogue: Dialogue) -> list[Turn]:
    return [turn for turn in dialogue.turns if turn.role == "user"]


def acts(dialogue: Dialogue, *names: str) -> int:
    return sum(turn.act in names for turn in dialogue.turns)


if __name__ == "__main__":
    main()
