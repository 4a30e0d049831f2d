"""What a reader understood and skipped."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    remarks: list[str] = field(default_factory=list)
    skipped: dict[str, Counter[str]] = field(default_factory=dict)
    """For each source, the number of rows skipped by reason."""

    def skip(self, source: str, reason: str, rows: int = 1) -> None:
        if rows:
            self.skipped.setdefault(source, Counter())[reason] += rows

    def describe_skipped(self) -> list[str]:
        return [
            f"Rows skipped in the {source}: {', '.join(f'{n:,} {why}' for why, n in reasons.most_common())}."
            for source, reasons in self.skipped.items()
        ]
