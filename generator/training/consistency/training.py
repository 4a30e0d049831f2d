"""One job of `train target=consistency`: tune on good turns, reinforce with KTO, and test."""

import json
from functools import cache, partial

from generator.errors import RunError
from generator.evaluation.judge import Judge
from generator.evaluation.scores import Scorecard
from generator.files import write_json
from generator.llm.questions import Questioner
from generator.llm.settings import LlmSettings
from generator.llm.templates import Templates
from generator.seeds import Seed
from generator.training.consistency.attempts import Attempt
from generator.training.consistency.human_notes import work_out_notes
from generator.training.consistency.material import Material, is_reserved
from generator.training.consistency.rewards import Rewards
from generator.training.consistency.scoring import score_writer
from generator.training.consistency.settings import WriterTraining
from generator.training.consistency.trials import Plan, Trials
from generator.training.lessons import Lesson
from generator.training.school import School

# A tuned writer needs no examples, and reading them would be most of the cost of training it.
LAST_REQUEST_ONLY = (
    '{%- set messages = [{"role": "system", "content": "Reword."}]'
    ' + messages[(-2 if messages[-1].role == "assistant" else -1):] -%}'
)
HUMAN_TONES = ("neutral", "casual")
SAMPLE_LINES, TRIES_A_ROLLOUT = 40, 3
STYLE_SLOWDOWN = 3


def train_writer(
    material: Material,
    trials: Trials,
    settings: WriterTraining,
    templates: Templates,
    encoder: str,
    school: School,
    card: Scorecard,
) -> None:
    progress, rng = school.progress, Seed(school.seed, 0, 0).rng("lessons")
    stored = [material.stored[at] for at in rng.permutation(len(material.stored))]
    supervised, judge = school.stage("sft"), Judge(settings.test_judge)
    rewards = Rewards(settings.rewards, Judge(settings.nli_model), progress)
    school.check(settings.model)
    for each in (rewards.judge, judge):
        each.support([("It loads.", "It loads.")])

    def lesson(attempt: Attempt, good: bool = True) -> Lesson:
        return Lesson(trials.briefs.for_note(attempt.note, attempt.formality), attempt.text, good)

    @cache
    def human_turns() -> list[Lesson]:
        if not (turns := material.human_turns):
            return []
        notes = school.ask(
            school.teacher,
            lambda gateway: work_out_notes(turns, Questioner(gateway, templates), encoder, progress),
        )
        notes = {turn: note for turn, note in notes.items() if rewards.follows(note, turn)}
        tally = f"{len(notes):,} of {len(turns):,} human turns got a note that says the same."
        if not notes:
            raise RunError(tally, "Give more dialogues as humans, use a stronger llm, or leave humans out.")
        progress.say(tally)
        return [
            Lesson(trials.briefs.for_note(note, HUMAN_TONES[number % 2]), turn)
            for number, (turn, note) in enumerate(notes.items())
        ]

    def good_turns() -> list[Lesson]:
        return [*map(lesson, rewards.good(stored, settings.examples)), *human_turns()]

    def rewarded_lines() -> list[Lesson]:
        plans = trials.plan("rollouts", settings.rollouts, lambda title: not is_reserved(title))
        plans *= TRIES_A_ROLLOUT
        own = _first_tries("rollouts", school.pupil(supervised), plans, trials, school)[0] if plans else []
        # The model's own faults teach it more than its teacher's.
        attempts = [*(own[at] for at in rng.permutation(len(own))), *stored]
        return [lesson(*each) for each in rewards.label(attempts, settings.reward_examples)]

    school.tune("sft", settings.model, supervised, settings.sft, good_turns, card, LAST_REQUEST_ONLY)
    reinforced = school.stage("kto") if material.human_turns else school.folder
    school.tune("kto", supervised, reinforced, settings.kto, rewarded_lines, card)
    if material.human_turns:
        # KTO sees only model-written lines, and wears off the human manner that SFT taught.
        rate = settings.sft.learning_rate / STYLE_SLOWDOWN
        gentle = settings.sft.model_copy(update={"learning_rate": rate})
        school.tune("style", reinforced, school.folder, gentle, human_turns, card)

    plans = trials.plan("test", settings.test_dialogues, is_reserved)
    writers = {
        "tuned": school.pupil(school.folder),
        "sft": school.pupil(supervised),
        "base": school.pupil(settings.model),
        "default": school.teacher,
    }
    for name, llm in writers.items():
        attempts, speed = _first_tries(name, llm, plans, trials, school)
        progress.stage(f"Scoring {name}")
        score_writer(name, attempts, speed, material, judge, card)
        shown = [
            {"note": each.note, "text": each.text, "passed": each.passed} for each in attempts[:SAMPLE_LINES]
        ]
        card.tables.setdefault("first_tries", {})[name] = shown


def _first_tries(
    name: str, llm: LlmSettings, plans: list[Plan], trials: Trials, school: School
) -> tuple[list[Attempt], float | None]:
    """With the lines worded a second, which are kept because a replay cannot be timed."""
    timing = school.stage(f"speed-{name}.json")
    replies, speed = school.ask(llm, partial(trials.word, plans, name, progress=school.progress))
    if speed and not timing.exists():
        write_json(timing, {"version": 1, "lines_per_second": speed})
    school.progress.stage("Checking the lines")
    return trials.check(plans, replies), json.loads(timing.read_bytes())[
        "lines_per_second"
    ] if timing.exists() else None
