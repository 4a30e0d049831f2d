"""Writes a file whole or not at all."""

import json
import os
from pathlib import Path

from generator.errors import RunError

METRICS, REPORT = "metrics.json", "report.html"


def write_whole(path: Path, content: str | bytes) -> None:
    draft = path.with_name(f".{path.name}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # A path that the locale cannot spell arrives as lone surrogates.
        draft.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
        draft.replace(path)
    except OSError as error:
        raise unwritable(path.parent, error) from error


def write_json(path: Path, content: object) -> None:
    write_whole(path, f"{json.dumps(content, indent=2, ensure_ascii=False)}\n")


def unwritable(folder: Path, error: OSError) -> RunError:
    return RunError(
        f"Cannot write in {folder}: {os.strerror(error.errno or 0)}.",
        "Make room or choose another run_dir. The same command continues from what was saved.",
    )
