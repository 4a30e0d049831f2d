"""Puts an export in place whole or not at all, and touches no file that an export did not write."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from generator.errors import InputError

CARD, RECORD = "README.md", "export.json"
RECORD_VERSION = 1


@contextmanager
def publishing(out: Path) -> Iterator[Path]:
    """An empty folder to write in. If the block ends well, its files replace the export in `out`."""
    try:
        if out.exists() and not out.is_dir():
            raise InputError(f"{out} is a file.", "Give a folder as out.")
        _require_own(out, [CARD, RECORD], _own_files(out))
        # Inside `out` if that exists, since it may be a disk of its own and a rename cannot cross disks.
        work = out / ".rectalk-draft" if out.exists() else out.with_name(f".{out.name}.rectalk-draft")
        with _workspace(work, out):
            yield work / "new"
            if out.exists():
                _swap(out, work)
            else:
                (work / "new").rename(out)
    except OSError as error:
        raise InputError(
            f"Cannot export to {out}: {error.strerror or error}. Nothing there has changed.",
            "Make room, or choose another out.",
        ) from error


def checksums(folder: Path) -> dict[str, str]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): _checksum(path) for path in paths}


def seal(draft: Path, summary: dict[str, Any]) -> list[str]:
    """Record the draft's files, so that a later export knows them from the user's. Returns their names."""
    files = checksums(draft)
    record = {"version": RECORD_VERSION, **summary, "files": files}
    (draft / RECORD).write_text(f"{json.dumps(record, indent=2)}\n", encoding="ascii")
    return [*files, RECORD]


@contextmanager
def _workspace(work: Path, out: Path) -> Iterator[None]:
    work.mkdir(parents=True, exist_ok=True)
    lock = FileLock(work / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another process is exporting to {out}.", "Wait, or choose another out.") from None
    try:
        # A killed export leaves its draft behind.
        shutil.rmtree(work / "new", ignore_errors=True)
        (work / "new").mkdir()
        yield
    finally:
        lock.release()
        shutil.rmtree(work, ignore_errors=True)


def _swap(out: Path, work: Path) -> None:
    old, new = _own_files(out), list(checksums(work / "new"))
    _require_own(out, new, old)
    # At every step, a record that is there covers all our files, and a card that is there has all its data.
    order = {RECORD: 0, CARD: 2}
    moves = [(out / name, work / "old" / name) for name in sorted(old, key=lambda name: -order.get(name, 1))]
    moves += [(work / "new" / name, out / name) for name in sorted(new, key=lambda name: order.get(name, 1))]
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            done.append((source, target))
            source.replace(target)
    except BaseException:
        for source, target in reversed(done):
            if not source.exists():
                target.replace(source)
        raise
    for folder in sorted({parent for name in old for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):  # It still holds something.
            (out / folder).rmdir()


def _own_files(out: Path) -> list[str]:
    """What an earlier export wrote there, and nobody has changed since."""
    try:
        record = json.loads((out / RECORD).read_bytes())
        listed = dict(record["files"]) if record["version"] == RECORD_VERSION else None
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return []
    if listed is None:
        return []
    inside = [name for name in listed if (out / name).resolve().is_relative_to(out.resolve())]
    return [
        RECORD,
        *(name for name in inside if (out / name).is_file() and _checksum(out / name) == listed[name]),
    ]


def _require_own(out: Path, names: Iterable[str], own: list[str]) -> None:
    for name in names:
        if name not in own and os.path.lexists(out / name):
            raise InputError(
                f"{out / name} is in the way. No export wrote it, or it has been edited since.",
                "Move it, or choose another out.",
            )


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
