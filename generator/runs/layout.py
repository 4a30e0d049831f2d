"""Readers take all the dialogues under a folder as one corpus, so what may share a folder is limited."""

from pathlib import Path
from typing import Any

from generator.errors import RunError
from generator.runs.directory import DIALOGUES, JOB_FOLDERS, RunDirectory
from generator.runs.settings import Shard

_ELSEWHERE = "Choose another run_dir."


def require_one_corpus(root: Path, job_name: str, shard: Shard, identity: dict[str, Any]) -> None:
    """A folder holds one run, the shards of one run, or the jobs of a sweep. Only those have a `job_name`."""
    if job_name and _parts(root):
        raise RunError(f"{root} holds a single run, so it cannot take the jobs of a sweep.", _ELSEWHERE)
    if not job_name and any(map(_parts, root.glob(JOB_FOLDERS))):
        raise RunError(f"{root} holds a sweep.", f"Add -m and the swept values to continue it. {_ELSEWHERE}")
    for path, count in _parts(root / job_name).items():
        if count != str(shard.count):
            raise RunError(
                f"{root / job_name} holds a run with shard.count={count}.",
                "Keep that count, or choose another run_dir.",
            )
        RunDirectory(path).require_same_run(identity)


def _parts(folder: Path) -> dict[Path, str]:
    """The folders of the run that is here, each with its `shard.count`."""
    shards = {
        path.parent: path.parent.name.rpartition("-")[2] for path in folder.glob(f"shard-*-of-*/{DIALOGUES}")
    }
    return shards | {path.parent: "1" for path in folder.glob(DIALOGUES)}
