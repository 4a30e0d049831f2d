"""What a report is made from: the scores of each job, and what sets the jobs apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from generator.evaluation.findings import Finding, Verdict, describe_aim, find_problems, judge, merge_findings
from generator.evaluation.scores import Scorecard
from generator.evaluation.study.design import Design
from generator.evaluation.study.effects import Study
from generator.evaluation.study.outcomes import differing_keys
from generator.runs.identity import Identity
from generator.runs.jobs import Job


@dataclass(frozen=True)
class Result:
    job: Job | None
    """None for a corpus that is no run."""
    card: Scorecard
    shown: list[dict[str, Any]]

    @property
    def name(self) -> str:
        return self.job.name if self.job else ""

    @property
    def settings(self) -> Identity | None:
        """Those that wrote the dialogues."""
        return self.job.manifest.identity if self.job and not self.job.is_labelled else None


@dataclass(frozen=True)
class Comparison:
    """One job, or the jobs of a sweep."""

    results: Sequence[Result]
    study: Study | None = None

    @cached_property
    def design(self) -> Design:
        return Design.of({each.name: each.job.swept if each.job else {} for each in self.results})

    @cached_property
    def findings(self) -> list[tuple[Finding, str]]:
        """Each with the jobs that have it."""
        by_job = {
            self.design.label(each.name): list(find_problems(each.card, each.settings, self._varied))
            for each in self.results
        }
        return list(merge_findings(by_job))

    def verdict(self, result: Result, name: str) -> Verdict | None:
        return judge(name, result.card, self._varied)

    def aim(self, name: str) -> str:
        return describe_aim(name, [each.card for each in self.results], self._varied)

    @cached_property
    def _varied(self) -> set[str]:
        return differing_keys([each.settings or {} for each in self.results])
