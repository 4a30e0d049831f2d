"""Writes what an evaluation leaves behind."""

from pathlib import Path

from generator.errors import InputError

METRICS, REPORT = "metrics.json", "report.html"


def save(path: Path, text: str) -> None:
    """Whole or not at all."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(text.encode(errors="replace"))
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.", "Check run_dir and its disk.") from error
