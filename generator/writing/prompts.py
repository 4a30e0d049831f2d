"""The messages that ask a model for a turn, a script of lines or an outline's script."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.catalog.domain import Domain
from generator.config.base import Settings, Text, fill, read_yaml
from generator.llm.templates import Templates
from generator.llm.types import Message
from generator.people.context import Formality
from generator.people.person import Person
from generator.planning.settings import Voice
from generator.records import Role, Turn
from generator.seeds import Seed
from generator.text.language import ENGLISH, Language
from generator.text.words import word_set
from generator.writing.examples import Examples
from generator.writing.manners import Manners
from generator.writing.outline import Outline
from generator.writing.overused_words import OverusedWords, steering
from generator.writing.planned_turns import PlannedTurn
from generator.writing.replies import SPEAKERS, joined_titles
from generator.writing.settings import Brief


@dataclass(frozen=True)
class Refusal:
    text: str
    detail: str
    reply: str = ""
    """The next turn, where that is already written."""


class RewordingExample(Settings):
    formality: Formality
    note: Text
    reworded: Text


class Tones(Settings):
    casual: Text
    neutral: Text
    formal: Text


class Rewording(Settings):
    instruction: Text
    request: Text
    tones: Tones
    examples: tuple[RewordingExample, ...]


class Prompts:
    def __init__(
        self,
        brief: Brief,
        voice: Voice,
        domain: Domain,
        templates: Templates,
        examples: Examples | None,
        language: Language = ENGLISH,
    ) -> None:
        self.brief, self.language = brief, language
        self._examples = examples
        overused = read_yaml(templates.path("worn.yaml"), OverusedWords)
        self.steering = steering(overused, examples.word_counts if examples else None)
        self._templates = templates
        self._words = domain.words
        self._attributed = voice == "attributed"
        self._rewording = read_yaml(templates.path("rewording.yaml"), Rewording)
        self._prefix = self._read_prefix()
        self._manners = read_yaml(templates.path("manners.yaml"), Manners)
        worn, rules = overused.phrases, ""
        if not language.is_english:
            worn, rules = (), f"\n\n{templates.render('language.j2', language=language)}"
            self._manners = self._manners.for_any_language()
        self._system, self._outline_system = (
            Message("system", templates.render(name, worn=worn, **domain.words) + rules)
            for name in ("open_system.j2", "outline_system.j2")
        )

    @property
    def example_names(self) -> frozenset[str]:
        """The names in the examples that the writer sees, word by word. A small model copies them."""
        shown = self._rewording.examples if self.brief == "note" else ()
        texts = " ".join(text for example in shown for text in (example.note, example.reworded))
        return word_set(" ".join(re.findall(r"(?<=[\w,}] )[A-Z][a-z]+", texts)))

    def manners(self, person: Person, seed: Seed) -> dict[Role, str]:
        """A recommender that only reports reviews has no manner of its own."""
        drawn = {role: self._manners.draw(role, person, seed.rng(f"manner/{role}")) for role in SPEAKERS}
        return drawn | {"recommender": ""} if self._attributed else drawn

    def for_turn(
        self,
        line: PlannedTurn,
        person: Person,
        transcript: Sequence[Turn],
        refused: Refusal | None,
        manner: str = "",
    ) -> tuple[Message, ...]:
        role = line.move.role
        if self.brief == "note" and not self.language.is_english:
            return self._for_translation(line, person.situation.context.formality)
        if self.brief == "note":
            return self.for_note(line.note.text, person.situation.context.formality)
        prompt = self._templates.render(
            "open_turn.j2",
            role=role,
            line=_describe_line(line),
            # Withheld here, so that not even a user's own template can show it to the recommender.
            person=_describe_person(person) if role == "user" else None,
            manner=manner,
            refused=refused,
            examples=self._examples.like(line) if self._examples else (),
            **self._shared(person, transcript),
        )
        return self._system, Message("user", prompt)

    def for_note(self, note: str, formality: str) -> tuple[Message, ...]:
        return (*self._prefix, self._request(note, formality))

    def for_script(
        self, lines: Sequence[PlannedTurn], person: Person, transcript: Sequence[Turn]
    ) -> tuple[Message, ...]:
        prompt = self._templates.render(
            "script.j2",
            open=self.brief == "open",
            lines=[_describe_line(line) for line in lines],
            person=_describe_person(person),
            speakers=SPEAKERS,
            examples=self._one_example_each(lines),
            **self._shared(person, transcript),
        )
        if self.brief == "open":
            return self._system, Message("user", prompt)
        language = "" if self.language.is_english else f" Write what is said in {self.language.name}."
        return (Message("user", prompt + language),)

    def for_outline(
        self, outline: Outline, person: Person, manners: Mapping[Role, str], may_refuse: bool
    ) -> tuple[Message, ...]:
        prompt = self._templates.render(
            "outline.j2",
            events=outline.events(),
            sheets=outline.sheets(),
            may_refuse=may_refuse,
            person=_describe_person(person),
            manners=manners,
            examples=self._one_example_each(outline.plan),
            **self._shared(person, ()),
        )
        return self._outline_system, Message("user", prompt)

    def _for_translation(self, line: PlannedTurn, formality: str) -> tuple[Message, ...]:
        about = {"language": self.language, "tone": getattr(self._rewording.tones, formality), **self._words}
        note, titles = line.note.text, joined_titles(line)
        for title, joined in titles.items():
            note = note.replace(title, joined)
        names = [titles.get(name, name) for name in line.names]
        request = self._templates.render("translation_request.j2", note=note, names=names, **about)
        return Message("system", self._templates.render("translation.j2", **about)), Message("user", request)

    def _one_example_each(self, lines: Sequence[PlannedTurn]) -> list[str]:
        shown = (text for line in lines if self._examples for text in self._examples.like(line)[:1])
        return list(dict.fromkeys(shown))

    def _shared(self, person: Person, transcript: Sequence[Turn]) -> dict[str, object]:
        context = person.situation.context
        setting = context.model_dump(include={"medium", "familiarity", "formality", "duration"})
        return {
            **self._words,
            "setting": {**setting, "spoken": person.situation.medium.spoken} if context.age else None,
            "attributed": self._attributed,
            "transcript": [{"role": turn.role, "text": turn.text} for turn in transcript],
        }

    def _read_prefix(self) -> tuple[Message, ...]:
        messages = [Message("system", fill(self._rewording.instruction, self._words))]
        for example in self._rewording.examples:
            messages.append(self._request(fill(example.note, self._words), example.formality))
            messages.append(Message("assistant", fill(example.reworded, self._words)))
        return tuple(messages)

    def _request(self, note: str, formality: str) -> Message:
        tone = getattr(self._rewording.tones, formality)
        return Message("user", fill(self._rewording.request, {"note": note, "tone": tone}))


def _describe_line(line: PlannedTurn) -> dict[str, object]:
    return {
        "number": line.number,
        "role": line.move.role,
        "note": line.note.text,
        "goals": line.note.goals,
        "words": line.words,
        "names": line.names,
    }


def _describe_person(person: Person) -> dict[str, object]:
    """The hidden taste is left out even here: a model that knew it would let unlabelled tastes slip."""
    return {
        **person.situation.context.model_dump(include={"age", "gender", "location", "emotion", "reasoning"}),
        "description": person.personality.description,
        "is_described": bool(person.given and person.given.description),
        "habits": [habit.hint for habit in person.situation.habits],
    }
