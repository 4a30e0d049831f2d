"""Where a job's folder is, and what may share a folder. Readers take all that is under one as one corpus."""

import re
from collections.abc import Sequence
from pathlib import Path

from generator.config.overrides import Override
from generator.errors import RunError
from generator.fingerprints import digest
from generator.runs.directory import DIALOGUES, JOB_FOLDERS
from generator.runs.manifest import MANIFEST, read_manifest
from generator.runs.settings import Shard
from generator.runs.sweeps import swept_overrides

OUTPUTS = Path("outputs")
LONGEST_JOB_NAME = 120
"""In bytes, as file systems count."""
ELSEWHERE = "Choose another run_dir."


def job_name(overrides: list[Override]) -> str:
    """Empty outside a sweep. Shards of one job share its folder."""
    name = ",".join(f"{key}={value}" for key, value in swept_overrides(overrides).items())
    safe = re.sub(r"[^\w=,.+-]", "_", name).encode()[:LONGEST_JOB_NAME].decode(errors="ignore")
    return name if safe == name else f"{safe}-{digest(name)[:6]}"


def require_room(command: str, root: Path, name: str, shard: Shard, outputs: Sequence[str]) -> None:
    """A folder holds one run, the shards of one run, or the jobs of a sweep. Only those have a `name`."""
    single, swept = run_folders(root), next(filter(None, map(run_folders, root.glob(JOB_FOLDERS))), [])
    if name and single:
        raise RunError(f"{root} holds a single run, so it cannot take the jobs of a sweep.", ELSEWHERE)
    if swept and not name:
        raise RunError(f"{root} holds a sweep.", f"Add -m and the swept values to continue it. {ELSEWHERE}")
    for folder in (single or swept)[:1]:
        if (manifest := read_manifest(folder)) and manifest.command != command:
            raise RunError(f"{root} holds a run of `rectalk {manifest.command}`.", ELSEWHERE)
    own = run_folders(root / name)
    for folder in own:
        if (count := "1" if folder == root / name else folder.name.rpartition("-")[2]) != str(shard.count):
            raise RunError(
                f"{root / name} holds a run with shard.count={count}.",
                "Keep that count, or choose another run_dir.",
            )
    for folder, is_ours in ((root, single or swept), (root / name, own)):
        if not is_ours and (found := next((path for each in outputs for path in folder.glob(each)), None)):
            raise RunError(
                f"{folder} holds files that {command} might replace, such as {found.name}.", ELSEWHERE
            )


def run_folders(folder: Path) -> list[Path]:
    """The folder if a run is in it, or else those of the run's shards."""
    places = [folder, *sorted(folder.glob("shard-*-of-*"))]
    return [place for place in places if (place / MANIFEST).exists() or (place / DIALOGUES).exists()]
