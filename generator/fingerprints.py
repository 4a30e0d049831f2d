"""Short names for contents."""

import codecs
import hashlib
import json
import re
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator.user_cache import cache_folder

# A smaller file is hashed in a fraction of a second.
REMEMBERED_BYTES = 2**26
# Some file systems' clocks are this coarse, so a newer file could change again and keep its times.
SETTLED_SECONDS = 2
SAMPLES, SAMPLE_BYTES = 256, 4096
CONTENT = "content "
"""Starts a fingerprint that stands in place of a path."""


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


def file_fingerprint(path: Path) -> str:
    """Line ends and a byte-order mark do not count, since editors and git change them."""
    status = path.stat()
    path, stamp = path.resolve(), (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    is_settled = time.time() - max(status.st_mtime, status.st_ctime) > SETTLED_SECONDS
    if status.st_size < REMEMBERED_BYTES or not is_settled or not (folder := cache_folder("hashes-v1")):
        return _hash_file(path, stamp)
    note = folder / digest([str(path), stamp])
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{16}", known := note.read_text(encoding="ascii")):
            return known
    fingerprint = _hash_file(path, stamp)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        note.write_text(fingerprint, encoding="ascii")
    return fingerprint


@cache
def _hash_file(path: Path, stamp: tuple[int, ...]) -> str:
    content = hashlib.sha256()
    with path.open("rb") as file:
        block = file.read(2**20).removeprefix(codecs.BOM_UTF8)
        while block:
            content.update((block + file.readline()).replace(b"\r\n", b"\n"))
            block = file.read(2**20)
    return content.hexdigest()[:16]


def model_fingerprint(name: str) -> str | dict[str, str]:
    """A hub model goes by its name, and a folder by samples of its weights, since they can be huge."""
    folder = Path(name).expanduser()
    if not (weights := sorted(folder.glob("*.safetensors"))):
        return name
    content = hashlib.sha256()
    for path in [*weights, *folder.glob("chat_template.jinja")]:
        size = path.stat().st_size
        with path.open("rb") as file:
            for start in range(0, size, max(SAMPLE_BYTES, size // SAMPLES)):
                file.seek(start)
                content.update(file.read(SAMPLE_BYTES))
    return {"weights": content.hexdigest()[:12]}
