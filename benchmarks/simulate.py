"""`simulate` on a clothes shop: recommenders of known quality, faults caught, leaks, and its cost."""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import fmean, median

from generator import Dialogue, generate, make_chat_env, read_dialogues, simulate
from tests.planning.shops import fits, key
from tests.simulation import recommenders

KNOWN = ("listens", "lies", "guesses", "asks", "invents")
SHOWN = ("success", "faultless", "turns", "violations", "invented_items", "wrong_facts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--index-dir", default="reviews_index")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--dialogues", type=int, default=200, help="for each recommender; 0 skips them")
    parser.add_argument("--timed", type=int, default=1000, help="dialogues to time; 0 skips that")
    parser.add_argument(
        "--replies", type=Path, help="JSON lines of text and fault: none, price, category or invented"
    )
    parser.add_argument(
        "--replies-on", type=Path, help="the folder of their catalogue, if it is not the shop"
    )
    options = parser.parse_args()
    os.environ["SHOP_ITEMS"] = str(options.data / "shop/items.csv")
    shop = {
        "catalog": catalog_in(options.data / "shop"),
        "index_dir": options.index_dir,
        "seed": options.seed,
        "llm": "notes",
    }

    with tempfile.TemporaryDirectory() as scratch:

        def run(name: str, size: int) -> tuple[dict, list[Dialogue]]:
            own = {"function": f"{recommenders.__name__}:{name}"}
            metrics = simulate(**shop, recommender=own, num_dialogues=size, run_dir=f"{scratch}/{name}{size}")
            return metrics, list(read_dialogues(f"{scratch}/{name}{size}"))

        if options.timed:
            generate(**shop, num_dialogues=1, run_dir=f"{scratch}/warm")
            loaded = time.process_time()
            generate(**shop, num_dialogues=options.timed, run_dir=f"{scratch}/generate")
            generated = time.process_time()
            run("listens", options.timed)
            ours = time.process_time() - generated
            print(f"CPU seconds: start {loaded:.0f}, generate {generated - loaded:.0f}, simulate {ours:.0f}")
            print(
                f"Ratio {ours / (generated - loaded):.2f}; with the start {(ours + loaded) / generated:.2f}"
            )
        if options.dialogues:
            runs = {name: run(name, options.dialogues) for name in KNOWN}
            for name, (metrics, _) in runs.items():
                print(name, {each: metrics[each] for each in SHOWN})
            report_faults({name: dialogues for name, (_, dialogues) in runs.items()})
            report_leaving([each for name in ("guesses", "asks") for each in runs[name][1]], options.data)
    if options.replies:
        report_replies(
            options.replies, shop | {"catalog": catalog_in(options.replies_on or options.data / "shop")}
        )


def catalog_in(folder: Path) -> dict:
    return {"kind": "table", "items": folder / "items.csv", "reviews": next(folder.glob("reviews*"))}


def report_faults(runs: dict[str, list[Dialogue]]) -> None:
    counts: Counter[tuple[str, bool, bool]] = Counter()
    rows, wrong, leaks = {row["sku"]: row for row in recommenders.rows()}, 0, 0
    for name, dialogue in ((name, each) for name, own in runs.items() for each in own):
        need, heard = set(map(key, dialogue.need.constraints)), ""
        wanted = [row["title"] for row in rows.values() if fits(row, need)]
        for turn in dialogue.turns:
            need = need - set(map(key, turn.dropped)) | set(map(key, turn.constraints))
            if turn.role == "recommender":
                heard, found = heard + turn.text, {fault.name for fault in turn.faults}
                counts["wrong_facts", name == "lies" and "$" in turn.text, "wrong_facts" in found] += 1
                counts["invented_items", name == "invents", "invented_items" in found] += 1
            leaks += any(title in turn.text and title not in heard for title in wanted)
        wrong += bool(dialogue.outcome.item_id) and not fits(rows[dialogue.outcome.item_id], need)
    report_counts(counts)
    print(f"Accepted items that break the need: {wrong}. Turns that leak a wanted item: {leaks}.")


def report_replies(path: Path, shop: dict) -> None:
    """Replies in many styles, each as the first of a talk."""
    env, counts = make_chat_env(**shop), Counter[tuple[str, bool, bool]]()
    for reply in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        env.reset(0)
        env.step(reply["text"])
        found = {fault.name for fault in env.step("").info["dialogue"].turns[1].faults}
        for name, planted in (("wrong_facts", ("price", "category")), ("invented_items", ("invented",))):
            if reply["fault"] in (*planted, "none"):
                counts[name, reply["fault"] in planted, name in found] += 1
    report_counts(counts)


def report_counts(counts: Counter[tuple[str, bool, bool]]) -> None:
    for name in ("wrong_facts", "invented_items"):
        for label, is_planted in (("caught", True), ("false alarms", False)):
            total = counts[name, is_planted, True] + counts[name, is_planted, False]
            print(f"{name}, {label}: {counts[name, is_planted, True]} of {total}")


def report_leaving(dialogues: list[Dialogue], data: Path) -> None:
    real = json.loads((data / "crsarena/open.json").read_bytes())
    talks = {
        "simulated": [[turn.text for turn in each.turns if turn.role == "user"] for each in dialogues],
        "CRSArena": [[t["utterance"] for t in c["conversation"] if t["participant"] == "USER"] for c in real],
    }
    for name, own in talks.items():
        lengths, words = list(map(len, own)), fmean(len(text.split()) for talk in own for text in talk)
        early = fmean(length <= 2 for length in lengths)
        print(
            f"{name}: median {median(lengths)} turns, {early:.0%} stop within two, {words:.1f} words a turn"
        )


if __name__ == "__main__":
    main()
