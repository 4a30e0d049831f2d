"""One job of `train target=consistency`: tune on good turns, reinforce with KTO, and test."""

import json
from functools import cache, partial

from generator.errors import RunError
from generator.evaluation.scores import Scorecard
from generator.evaluation.support_judge import SupportJudge
from generator.files import write_json
from generator.llm.questions import Questioner
from generator.llm.settings import LlmSettings
from generator.llm.templates import Templates
from generator.seeds import Seed
from generator.training.examples import TrainingExample
from generator.training.stages import TuningStages
from generator.training.writer.attempts import Attempt
from generator.training.writer.data import TrainingData, is_reserved
from generator.training.writer.human_notes import work_out_notes
from generator.training.writer.rewards import WriterRewards
from generator.training.writer.scoring import score_writer
from generator.training.writer.settings import WriterTraining
from generator.training.writer.writer_test import Plan, WriterTest

# A tuned writer needs no examples, and reading them would be most of the cost of training it.
LAST_REQUEST_ONLY = (
    '{%- set messages = [{"role": "system", "content": "Reword."}]'
    ' + messages[(-2 if messages[-1].role == "assistant" else -1):] -%}'
)
HUMAN_TONES = ("neutral", "casual")
SAMPLE_LINES, TRIES_A_ROLLOUT = 40, 3
STYLE_SLOWDOWN = 3


def train_writer(
    data: TrainingData,
    writer_test: WriterTest,
    settings: WriterTraining,
    templates: Templates,
    encoder: str,
    stages: TuningStages,
    card: Scorecard,
) -> None:
    progress, rng = stages.progress, Seed(stages.seed, 0, 0).rng("lessons")
    stored = [data.stored[at] for at in rng.permutation(len(data.stored))]
    supervised, judge = stages.stage("sft"), SupportJudge(settings.test_judge)
    rewards = WriterRewards(settings.rewards, SupportJudge(settings.nli_model), progress)
    stages.check(settings.model)
    for each in (rewards.judge, judge):
        each.support([("It loads.", "It loads.")])

    def example(attempt: Attempt, good: bool = True) -> TrainingExample:
        return TrainingExample(
            writer_test.prompts.for_note(attempt.note, attempt.formality), attempt.text, good
        )

    @cache
    def human_turns() -> list[TrainingExample]:
        if not (turns := data.human_turns):
            return []
        notes = stages.ask(
            stages.teacher,
            lambda gateway: work_out_notes(turns, Questioner(gateway, templates), encoder, progress),
        )
        notes = {turn: note for turn, note in notes.items() if rewards.follows(note, turn)}
        report = f"{len(notes):,} of {len(turns):,} human turns got a note that says the same."
        if not notes:
            raise RunError(report, "Give more dialogues as humans, use a stronger llm, or leave humans out.")
        progress.say(report)
        return [
            TrainingExample(writer_test.prompts.for_note(note, HUMAN_TONES[number % 2]), turn)
            for number, (turn, note) in enumerate(notes.items())
        ]

    def good_turns() -> list[TrainingExample]:
        # These may fail, and scoring the corpus takes long.
        of_humans = human_turns()
        return [*map(example, rewards.good(stored, settings.examples)), *of_humans]

    def rewarded_lines() -> list[TrainingExample]:
        plans = writer_test.plan("rollouts", settings.rollouts, lambda title: not is_reserved(title))
        plans *= TRIES_A_ROLLOUT
        own = (
            _first_tries("rollouts", stages.pupil(supervised), plans, writer_test, stages)[0] if plans else []
        )
        # The model's own faults teach it more than its teacher's.
        attempts = [*(own[at] for at in rng.permutation(len(own))), *stored]
        return [example(*each) for each in rewards.label(attempts, settings.reward_examples)]

    stages.tune("sft", settings.model, supervised, settings.sft, good_turns, card, LAST_REQUEST_ONLY)
    reinforced = stages.stage("kto") if data.human_turns else stages.folder
    stages.tune("kto", supervised, reinforced, settings.kto, rewarded_lines, card)
    if data.human_turns:
        # KTO sees only model-written lines, and wears off the human manner that SFT taught.
        rate = settings.sft.learning_rate / STYLE_SLOWDOWN
        gentle = settings.sft.model_copy(update={"learning_rate": rate})
        stages.tune("style", reinforced, stages.folder, gentle, human_turns, card)

    plans = writer_test.plan("test", settings.test_dialogues, is_reserved)
    writers = {
        "tuned": stages.pupil(stages.folder),
        "sft": stages.pupil(supervised),
        "base": stages.pupil(settings.model),
        "default": stages.teacher,
    }
    for name, llm in writers.items():
        attempts, speed = _first_tries(name, llm, plans, writer_test, stages)
        progress.stage(f"Scoring {name}")
        score_writer(name, attempts, speed, data, judge, card)
        shown = [
            {"note": each.note, "text": each.text, "passed": each.passed} for each in attempts[:SAMPLE_LINES]
        ]
        card.tables.setdefault("first_tries", {})[name] = shown


def _first_tries(
    name: str, llm: LlmSettings, plans: list[Plan], writer_test: WriterTest, stages: TuningStages
) -> tuple[list[Attempt], float | None]:
    """With the lines worded a second, which are kept because a replay cannot be timed."""
    timing = stages.stage(f"speed-{name}.json")
    replies, speed = stages.ask(llm, partial(writer_test.word, plans, name, progress=stages.progress))
    if speed and not timing.exists():
        write_json(timing, {"version": 1, "lines_per_second": speed})
    stages.progress.stage("Checking the lines")
    return writer_test.check(plans, replies), json.loads(timing.read_bytes())[
        "lines_per_second"
    ] if timing.exists() else None
