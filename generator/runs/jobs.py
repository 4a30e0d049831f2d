"""The jobs under a `run_dir`: one for a run or a set of shards, several for a sweep."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from generator.errors import InputError
from generator.progress import Progress
from generator.records import Dialogue
from generator.runs.directory import DIALOGUES, find_stray_lines, job_folder
from generator.runs.manifest import MANIFEST, Manifest, StoredCatalog, read_manifest
from generator.runs.sweeps import Swept, swept_values


@dataclass(frozen=True, eq=False)
class Job:
    name: str
    """Its folder within the `run_dir`. Empty for a single run."""
    folders: tuple[Path, ...]
    """One for each shard."""
    manifest: Manifest

    @property
    def seed(self) -> int:
        return int(self.manifest.identity["seed"])

    @property
    def swept(self) -> Swept:
        return swept_values(self.name, self.manifest)

    def person(self, index: int) -> str:
        """Names the person of a dialogue. Jobs with the same seed share their people."""
        return f"{self.seed}:{index // self.manifest.settings.get('trials', 1)}"

    def person_of(self, dialogue: Dialogue) -> str:
        """Somebody from a file may have several dialogues. Otherwise a new attempt draws somebody else."""
        if dialogue.persona and dialogue.persona.id:
            return f"{self.seed}:{dialogue.persona.id}"
        return self.person(dialogue.index) + (f"/{dialogue.attempt}" if dialogue.attempt else "")

    @property
    def is_labelled(self) -> bool:
        """Whether `label` made it from someone's logs."""
        return self.manifest.command == "label"

    @property
    def has_catalog(self) -> bool:
        return not self.is_labelled or bool(self.catalog.content)

    @property
    def catalog(self) -> StoredCatalog:
        return self.manifest.catalog


def find_jobs(run_dir: Path, progress: Progress) -> list[Job]:
    folders = sorted(path.parent for path in run_dir.rglob(DIALOGUES))
    if not folders:
        raise InputError(
            f"There is no {DIALOGUES} under {run_dir}.", "Give the run_dir of `rectalk generate`."
        )
    if nesting := {parent for folder in folders for parent in folder.parents}.intersection(folders):
        raise InputError(f"{min(nesting)} is a run, and holds other runs too.", "Move those out of it.")
    shards = defaultdict(list)
    for folder in folders:
        shards["/".join(job_folder(folder.relative_to(run_dir)).parts)].append(folder)
        for problem in find_stray_lines(folder, _read_manifest(folder).run_id):
            progress.say(problem)
    return [_job(name, own) for name, own in shards.items()]


def _job(name: str, folders: list[Path]) -> Job:
    first, *others = map(_read_manifest, folders)
    if any(other.fingerprint != first.fingerprint for other in others):
        raise InputError(
            f"The shards in {folders[0].parent} were written with different settings.",
            "Move each run's shards into a folder of their own.",
        )
    return Job(name, tuple(folders), first)


def _read_manifest(folder: Path) -> Manifest:
    remedy = "Put back the one that `rectalk generate` wrote. It names the seed and the catalogue."
    if not (manifest := read_manifest(folder)):
        raise InputError(f"{folder} holds dialogues but no {MANIFEST}.", remedy)
    return manifest
