"""One budget over resumes, shards and the jobs of a sweep."""

from collections.abc import Iterable
from pathlib import Path

from generator.llm.budget import Budget
from generator.llm.journal import Journal
from generator.llm.settings import BudgetSettings
from generator.llm.types import Usage
from generator.runs.directory import JOB_FOLDERS, JOURNAL
from generator.runs.manifest import MANIFEST, Manifest, read_manifest
from generator.runs.settings import Shard


class Spending:
    """Adds up what was spent in a command's run folders. Each is read once."""

    def __init__(self, roots: Iterable[Path]) -> None:
        self._roots = set(roots)
        self._open: dict[Path, Journal] = {}
        self._stored: dict[Path, Usage] = {}

    def budget(self, caps: BudgetSettings, shard: Shard, journal: Journal) -> Budget | None:
        """Shards run at once and cannot see each other spend, so each gets an equal part of the caps."""
        if not caps.is_set:
            return None
        self._open[journal.path.parent.resolve()] = journal
        others = {
            path.parent.resolve()
            for root in self._roots
            for job in ("", JOB_FOLDERS)
            for path in root.glob(str(Path(job, shard.folder, MANIFEST)))
        } - self._open.keys()
        for folder in others - self._stored.keys():
            stored = Journal(folder / JOURNAL, finished=lambda unit: True)
            self._stored[folder] = sum(missing_from(stored, read_manifest(folder)), stored.spent)
        part = {
            "tokens": caps.tokens and caps.tokens // shard.count,
            "usd": caps.usd and caps.usd / shard.count,
        }
        spent = [*(each.spent for each in self._open.values()), *(self._stored[each] for each in others)]
        return Budget(caps.model_copy(update=part), sum(spent, Usage()))


def missing_from(journal: Journal, manifest: Manifest | None) -> tuple[Usage, Usage]:
    """The answered and the unanswered calls that the manifest counts and a deleted journal no longer does."""
    if not manifest:
        return Usage(), Usage()
    # Only counts that cannot fall: since the manifest was saved, an open call may have proved free.
    ended, open_calls = manifest.usage.get("calls", 0), manifest.unanswered.get("calls", 0)
    if journal.usage.calls >= ended and journal.begun >= ended + open_calls:
        return Usage(), Usage()
    answered, unanswered = (
        Usage(**{key: max(0, count - getattr(left, key)) for key, count in recorded.items()})
        for recorded, left in ((manifest.usage, journal.usage), (manifest.unanswered, journal.lost))
    )
    return answered, unanswered
