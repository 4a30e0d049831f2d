"""Time and peak memory of llm=notes at one size and at ten times that, each in a process of its own."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence


def main() -> None:
    # rectalk is not imported here, since a child's peak memory starts from that of its parent.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", metavar="key=value", help="more settings for generate")
    parser.add_argument("--dialogues", type=int, default=3000, help="the smaller size")
    options = parser.parse_intermixed_args()

    # Builds the index, which would otherwise count against the smaller run.
    measure(options.overrides, 1)
    sizes = (options.dialogues, 10 * options.dialogues)
    small, large = [measure(options.overrides, size) for size in sizes]
    wall, cpu, memory = (after / before for before, after in zip(small, large, strict=True))
    print(f"Ratios: time {wall:.2f} (processor {cpu:.2f}), memory {memory:.2f}. Targets: 11 and 1.25.")


def measure(overrides: Sequence[str], size: int) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as log:
        words = ["generate", "llm=notes", *overrides, f"num_dialogues={size}", f"run_dir={scratch}"]
        started = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "generator", *words], stdout=log, stderr=log)
        _, status, used = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        if status:
            log.seek(0)
            sys.exit(log.read())
    cpu = used.ru_utime + used.ru_stime
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{size:7,} dialogues: {wall:7.1f} s, {cpu:7.1f} s of processor time, {megabytes:,.0f} MB", flush=True
    )
    return wall, cpu, megabytes


if __name__ == "__main__":
    main()
