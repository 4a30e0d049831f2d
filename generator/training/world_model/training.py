"""One job of `train target=world_model`: learn what actions do, then why people chose theirs, and test."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from generator.browsing.records import Step, Visit
from generator.concurrency import run_async
from generator.errors import RunError
from generator.evaluation.scores import Scorecard
from generator.llm.gateway import Gateway
from generator.llm.questions import Question, Questioner
from generator.people.llm_judge import LlmJudge
from generator.people.readings import ANSWER
from generator.seeds import Seed, pick
from generator.training.lessons import Lesson
from generator.training.school import School
from generator.training.world_model import scoring
from generator.training.world_model.manners import other_questions
from generator.training.world_model.people import SKIP_ONE_IN, People
from generator.training.world_model.reflections import reflect
from generator.training.world_model.rollouts import Tutor, next_page_question, roll_out
from generator.training.world_model.settings import WorldModelTraining

# Real actions for each lesson in another question, and transitions for each that is taught again.
OTHERS_ONE_IN, REPLAYED_ONE_IN = 35, 4


def train_simulator(
    people: People, stored: Sequence[Visit], settings: WorldModelTraining, school: School, card: Scorecard
) -> None:
    school.check(settings.model)
    training = _Training(people, stored, settings, school)
    world, plain = school.stage("world"), school.stage("sft")
    school.tune("world", settings.model, world, settings.sft, training.transitions, card)
    school.tune("aligned", world, school.folder, settings.sft, training.reasoned_actions, card)
    school.tune("sft", settings.model, plain, settings.sft, training.bare_actions, card)
    training.test({"aligned": school.folder, "sft": plain, "base": settings.model}, card)


class _Training:
    def __init__(
        self, people: People, stored: Sequence[Visit], settings: WorldModelTraining, school: School
    ) -> None:
        self._people, self._stored, self._settings, self._school = people, stored, settings, school
        self._seed = Seed(school.seed, 0, 0)
        self._moments = moments = people.moments(False, school.progress)
        self._real = people.real_actions(moments, False, settings.examples)
        tutor = Tutor(moments.stage.judge, moments.questions)
        self._visits = roll_out(moments.stage, tutor, settings.transitions)
        few = 1 + len(self._real) // OTHERS_ONE_IN
        # Logs do not teach the question about one item, which site=pages asks.
        rated = people.ratings(moments, False, 4 * few) if people.has_logs else []
        self._actions = [*self._real, *rated, *people.skips(moments, len(rated or self._real) // SKIP_ONE_IN)]
        others = other_questions(
            moments, tutor, [] if people.has_logs else self._visits, few, self._seed.rng("others")
        )
        self._others = [self._lesson(*each) for each in others]

    def transitions(self) -> list[Lesson]:
        steps = self._steps(self._visits, False, self._settings.transitions)
        return [self._lesson(next_page_question(step), step.next_page) for step in steps]

    def bare_actions(self) -> list[Lesson]:
        return [self._lesson(moment.question, moment.answer) for moment in self._actions] + self._others

    def reasoned_actions(self) -> list[Lesson]:
        school, settings, rng = self._school, self._settings, self._seed.rng("doubts")
        reasons = school.ask(
            school.teacher,
            lambda gateway: reflect(
                self._actions,
                settings.counterfactuals,
                Questioner(gateway, self._people.templates),
                school.progress,
            ),
        )
        reasoned = [(moment, reason) for moment, reason in zip(self._actions, reasons, strict=True) if reason]
        summary = f"{len(reasoned):,} of {len(reasons):,} actions got a usable reflection."
        if 2 * len(reasoned) < len(reasons):
            raise RunError(f"Only {summary}", "Choose a stronger llm, and another run_dir.")
        school.progress.say(summary)
        lessons = [
            self._lesson(moment.question, f"{reason} {ANSWER} {moment.answer}") for moment, reason in reasoned
        ]
        # So that the plain model, which it is compared with, learns no action that this one lacks.
        bare = [moment for moment, reason in zip(self._actions, reasons, strict=True) if not reason]
        lessons += [self._lesson(moment.question, f"{ANSWER} {moment.answer}") for moment in bare]
        for moment, reason in reasoned[::2] if settings.self_questions else ():
            first = moment.answer if rng.random() < 0.5 else pick(rng, moment.others)[0]
            holds = "Yes" if first == moment.answer else "No"
            doubts = f"What suits me? {reason} Does my first answer fit that? {holds}."
            question = self._moments.questions.reconsidered(moment.question, first)
            lessons.append(self._lesson(question, f"{doubts} {ANSWER} {moment.answer}"))
        return lessons + self._others + self.transitions()[::REPLAYED_ONE_IN]

    def test(self, models: dict[str, Path | str], card: Scorecard) -> None:
        people, settings, school = self._people, self._settings, self._school
        moments = people.moments(True, school.progress)
        stage, tested = moments.stage, people.real_actions(moments, True, settings.test_actions)
        steps = self._steps(
            roll_out(stage, stage.judge, settings.test_transitions), True, settings.test_transitions
        )
        guesses = scoring.trivial_guesses(self._real, tested, people.has_logs)
        scoring.score_pages("copy", [step.page for step in steps], steps, card)

        async def examine(name: str, gateway: Gateway) -> None:
            questioner = Questioner(gateway, people.templates)
            doubts = settings.self_questions and name == "aligned"
            judge = LlmJudge(questioner, moments.questions, self_questions=doubts)
            guesses[name] = await scoring.guess_actions(name, tested, judge, school.progress)
            if name != "sft":
                scoring.score_pages(name, await scoring.guess_pages(steps, questioner), steps, card)
            if name != "base":
                await scoring.score_taste(name, stage, judge, settings.test_people, card)

        for name, model in models.items():
            school.ask(school.pupil(model), partial(examine, name))
        run_async(scoring.score_taste("fast", stage, stage.judge, settings.test_people, card))
        scoring.score_actions(guesses, self._real, tested, card)
        scoring.score_personas(stage, card)

    def _steps(self, own: Sequence[Visit], held_out: bool, most: int) -> list[Step]:
        """From the runs in `corpus`, if there are any."""
        histories = self._people.histories
        tested = {
            p
            for p, user in zip(histories.pseudonyms, histories.user_ids, strict=True)
            if self._people.is_held_out(user)
        }
        visits = (
            [each for each in self._stored if (each.source_user in tested) == held_out]
            if self._stored
            else own
        )
        steps = [step for visit in visits for step in visit.steps]
        if not (steps or held_out):
            raise RunError("The runs in corpus hold no step to learn from.", "Browse with more num_users.")
        return [steps[at] for at in self._seed.rng(f"steps/{held_out}").permutation(len(steps))[:most]]

    def _lesson(self, question: Question, reply: str) -> Lesson:
        return Lesson(question.messages(self._people.templates), reply)
