"""`rectalk evaluate`."""

from generator.cli.terminal import Terminal
from generator.commands.evaluate import EvaluateJob, Evaluation, run_evaluations
from generator.config.compose import Invocation
from generator.evaluation.glossary import describe, describe_score
from generator.evaluation.report import HEADLINES
from generator.evaluation.study.summary import summarise
from generator.files import METRICS, REPORT

JOB = EvaluateJob


def run(jobs: list[tuple[Invocation, EvaluateJob]], terminal: Terminal) -> None:
    for done in run_evaluations(jobs, terminal):
        terminal.out.print(_summary(done), soft_wrap=True)


def _summary(done: Evaluation) -> str:
    comparison, lines = done.comparison, []
    for result in comparison.results:
        scores = result.card.scores
        lines.append(f"{result.name or 'The corpus'}: {scores['dialogues'].n:,} dialogues")
        for name in [name for name in HEADLINES if name in scores]:
            term, verdict = describe(name), comparison.verdict(result, name)
            mark = f" [{verdict.text}]" if verdict else ""
            lines.append(f"  {term.name}: {describe_score(scores[name], term)}{mark}")
    lines += [f"! {each.problem} {each.remedy} {where}".rstrip() for each, where in comparison.findings]
    lines += summarise(comparison.study) if comparison.study else []
    return "\n".join([*lines, f"Open {done.path / REPORT}. Every score is in {METRICS} beside it."])
