"""A run's folder: what it holds, who may write to it, and how it survives a crash."""

import codecs
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar, cast

from filelock import FileLock, Timeout
from pydantic import ValidationError

from generator.config.base import describe_problems
from generator.errors import InputError, RunError
from generator.files import unwritable
from generator.records import SCHEMA_VERSION, Dialogue, Rejection
from generator.runs.manifest import MANIFEST, read_manifest
from generator.runs.sweeps import swept_values

DIALOGUES, REJECTED, JOURNAL = "dialogues.jsonl", "rejected.jsonl", "journal.jsonl"
LOCK = ".lock"
JOB_FOLDERS = "*=*"
"""The jobs of a sweep are named after their overrides."""
Stored = TypeVar("Stored", bound=Dialogue | Rejection)
_SHARD = re.compile(r"shard-\d+-of-\d+")
_ID = re.compile(rb'"id": ?"(\w+)-(\d+)"')
# Escaped, because readers that use splitlines() would cut a record at these.
_LINE_BREAKS = {chr(code).encode(): b"\\u%04x" % code for code in (0x85, 0x2028, 0x2029)}


def read_dialogues(run_dir: str | Path) -> Iterator[Dialogue]:
    """The dialogues of a run, of a set of shards or of a sweep, in the order in which they were stored.

    In a sweep, each one's `job` and `swept` say which job wrote it.
    """
    paths = sorted(Path(run_dir).rglob(DIALOGUES))
    if not paths:
        raise InputError(
            f"There is no {DIALOGUES} under {run_dir}.", "Give the run_dir of `rectalk generate`."
        )
    return (dialogue for path in paths for dialogue in _read_job(Path(run_dir), path))


def job_folder(folder: Path) -> Path:
    """The folder itself, unless it is a shard's."""
    return folder.parent if _SHARD.fullmatch(folder.name) else folder


def _read_job(run_dir: Path, path: Path) -> Iterator[Dialogue]:
    own, swept = job_folder(path.parent).name, {}
    # The dialogues can be read without their manifest.
    with suppress(RunError):
        if "=" in own and (manifest := read_manifest(path.parent)):
            swept = swept_values(own, manifest)
    job = "/".join(job_folder(path.parent.relative_to(run_dir)).parts) or (own if swept else "")
    for dialogue, _ in _read(path, Dialogue):
        if job:
            vars(dialogue).update(job=job, swept=dict(swept))
        yield dialogue


def read_rejections(folder: Path) -> Iterator[Rejection]:
    return (rejection for rejection, _ in _read(folder / REJECTED, Rejection))


def find_stray_lines(folder: Path, run_id: str) -> Iterator[str]:
    """A warning for the lines of `dialogues.jsonl` that another run wrote, and one for those that repeat."""
    seen, strays = set(), defaultdict(list)
    with suppress(FileNotFoundError), (folder / DIALOGUES).open("rb") as file:
        for number, line in enumerate(file, 1):
            if found := _ID.search(line):
                if found[1].decode() != run_id:
                    strays["come from another run"].append(number)
                elif found[2] in seen:
                    strays["repeat an earlier dialogue"].append(number)
                seen.add(found[2])
    for problem, numbers in strays.items():
        yield (
            f"Warning: {len(numbers):,} of the lines in {folder / DIALOGUES} {problem}. "
            f"The first is line {numbers[0]}. Delete them, and run `rectalk generate` again."
        )


class RunDirectory:
    """Counts what the folder holds. Only `writing()` changes it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.kept: set[int] = set()
        self.endings: Counter[str] = Counter()
        self.reasons: Counter[str] = Counter()
        self.turns = self.first_tries = 0
        self._attempts: dict[int, int] = {}
        self._sizes = {DIALOGUES: 0, REJECTED: 0}

    def next_attempt(self, index: int) -> int:
        return self._attempts.get(index, 0)

    def is_finished(self, unit: str) -> bool:
        """Whether a unit of the journal has been stored, kept or rejected."""
        index, _, attempt = unit.partition(".")
        return index.isdigit() and (int(index) in self.kept or int(attempt) < self.next_attempt(int(index)))

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Take the folder, and read how far it got."""
        lock = FileLock(self.path / LOCK)
        with self._translating():
            is_new = not self.path.exists()
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise RunError(
                    f"Another process is writing to {self.path}.", "Wait for it, or choose another run_dir."
                ) from None
        try:
            if (
                any((self.path / name).exists() for name in self._sizes)
                and not (self.path / MANIFEST).exists()
            ):
                raise RunError(f"{self.path} holds dialogues but no {MANIFEST}.", "Choose another run_dir.")
            self._take_stock(REJECTED, Rejection)
            self._take_stock(DIALOGUES, Dialogue)
            yield
        finally:
            lock.release()
            if is_new and not (self.path / MANIFEST).exists():
                # A run that never began leaves no folder.
                with suppress(OSError):
                    (self.path / LOCK).unlink(missing_ok=True)
                    self.path.rmdir()

    def store(self, record: Dialogue | Rejection) -> None:
        line = record.model_dump_json().encode()
        for character, escape in _LINE_BREAKS.items():
            line = line.replace(character, escape)
        self._append(DIALOGUES if isinstance(record, Dialogue) else REJECTED, line + b"\n")
        self._count(record)

    def create_files(self) -> None:
        """A run that keeps nothing still has its files."""
        for name in self._sizes:
            self._append(name, b"")

    def _take_stock(self, name: str, kind: type[Dialogue | Rejection]) -> None:
        for record, end in _read(self.path / name, kind):
            self._count(record)
            self._sizes[name] = end
        if self._sizes[name]:
            with (self.path / name).open("rb") as file:
                file.seek(self._sizes[name] - 1)
                if file.read(1) != b"\n":
                    self._append(name, b"\n")

    def _append(self, name: str, line: bytes) -> None:
        with self._translating(), (self.path / name).open("ab") as file:
            # Anything past the last whole line was torn by a crash or a full disk.
            if file.tell() > self._sizes[name]:
                file.truncate(self._sizes[name])
            file.write(line)
        self._sizes[name] += len(line)

    def _count(self, record: Dialogue | Rejection) -> None:
        if isinstance(record, Rejection):
            self._attempts[record.index] = record.attempt + 1
            self.reasons[record.reason] += 1
        elif record.index not in self.kept:
            self.kept.add(record.index)
            self.endings[record.outcome.status or "unlabelled"] += 1
            self.turns += len(record.turns)
            self.first_tries += sum(not turn.failed for turn in record.turns)

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise unwritable(self.path, error) from error


def _read(path: Path, kind: type[Stored]) -> Iterator[tuple[Stored, int]]:
    """Each record, with the offset of its end. A last line that a crash tore is passed over."""
    if not path.exists():
        return
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            # An editor may add the mark, and a power cut the zeros.
            if not (text := line.removeprefix(codecs.BOM_UTF8).rstrip(b"\0")).strip():
                continue
            try:
                record = cast(Stored, kind.model_validate_json(text))
            except ValidationError as error:
                problem = describe_problems(error).partition("\n")[0]
                if not line.endswith(b"\n") and "EOF while parsing" in problem:
                    return
                raise RunError(
                    f"Line {number} of {path} is not a record that this rectalk can read ({problem}).",
                    "If it is damaged, delete that line: the same command then writes it again.",
                ) from error
            if record.schema_version > SCHEMA_VERSION:
                raise RunError(f"{path} was written by a newer rectalk.", "Upgrade to read it.")
            yield record, file.tell()
