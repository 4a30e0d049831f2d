"""One budget over resumes, shards and the jobs of a sweep."""

from collections.abc import Iterable
from pathlib import Path

from generator.llm.budget import Budget
from generator.llm.journal import Journal
from generator.llm.settings import BudgetSettings
from generator.runs.directory import JOB_FOLDERS, JOURNAL
from generator.runs.settings import Shard


class Spending:
    """Adds up the journals under a command's run folders. Each is read once."""

    def __init__(self, roots: Iterable[Path]) -> None:
        self._roots = set(roots)
        self._journals: dict[Path, Journal] = {}

    def budget(self, caps: BudgetSettings, shard: Shard, journal: Journal) -> Budget | None:
        """Shards run at once and cannot see each other spend, so each gets an equal part of the caps."""
        if not caps.is_set:
            return None
        self._journals[journal.path.resolve()] = journal
        others = {
            path.resolve()
            for root in self._roots
            for job in ("", JOB_FOLDERS)
            for path in root.glob(str(Path(job, shard.folder, JOURNAL)))
        } - {journal.path.resolve()}
        for path in others - self._journals.keys():
            self._journals[path] = Journal(path, finished=lambda unit: True)
        part = {
            "tokens": caps.tokens and caps.tokens // shard.count,
            "usd": caps.usd and caps.usd / shard.count,
        }
        return Budget(
            caps.model_copy(update=part), sum((self._journals[p].spent for p in others), journal.spent)
        )
