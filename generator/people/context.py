"""The eleven characteristics of a talk, drawn so that they fit together."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import Field, PositiveFloat, PrivateAttr, field_validator, model_validator

from generator.config.base import Settings, Share, Text, read_yaml
from generator.errors import InputError
from generator.people.files import SHIPPED, find_file
from generator.people.settings import OLDEST, AgeBands, ContextSettings
from generator.records import Context
from generator.seeds import Rng, pick, pick_weighted

T = TypeVar("T")
Formality = Literal["casual", "neutral", "formal"]
Weights = Annotated[dict[str, PositiveFloat], Field(min_length=1)]
# In these, a number alone is the weight of an option that is otherwise as shipped.
_WEIGHTED = ("genders", "emotions", "durations", "agreements")


class Option(Settings):
    weight: PositiveFloat = 1


class Remark(Settings):
    """Small talk, with an answer that suits it."""

    says: Text
    reply: Text


class Gender(Option):
    called: Text | None = None
    """Unused, but older context files have it."""


class Scene(Option):
    medium: str
    locations: Weights
    familiarity: Weights
    formality: dict[Formality, PositiveFloat] = Field(min_length=1)


class Medium(Settings):
    spoken: bool
    together: bool = False


class Emotion(Option):
    patience: PositiveFloat = 1
    says: tuple[Remark, ...] = Field(min_length=1)


class Duration(Option):
    length: float = Field(gt=0, le=3)
    says: Text | None = None


class Agreement(Option):
    odds: Share


class Habit(Settings):
    chance: Share
    hint: Text
    before: tuple[Text, ...] = Field(min_length=1)
    spoken: bool | None = None
    formality: tuple[Formality, ...] = ("casual", "neutral", "formal")
    oldest: int = OLDEST


class Aside(Remark):
    locations: tuple[str, ...] = ()
    genders: tuple[str, ...] = ()
    youngest: int = 0
    oldest: int = OLDEST
    personal: bool = False
    """It tells of their household, work or habits, so nobody with a description says it."""


@dataclass(frozen=True)
class Situation:
    """A stored context, with what each of its values means for the plan and the wording."""

    context: Context
    medium: Medium
    emotion: Emotion
    duration: Duration
    agreement: Agreement
    trust: float
    habits: tuple[Habit, ...]
    asides: tuple[Aside, ...]


class Contexts(Settings):
    """A context file."""

    ages: AgeBands
    """Empty leaves the age out."""
    genders: dict[str, Gender] = Field(min_length=1)
    scenes: tuple[Scene, ...] = Field(min_length=1)
    media: dict[str, Medium]
    youngest_at: dict[str, int] = Field(default_factory=dict)
    oldest_at: dict[str, int]
    familiarity: dict[str, float]
    emotions: dict[str, Emotion] = Field(min_length=1)
    durations: dict[str, Duration] = Field(min_length=1)
    agreements: dict[str, Agreement] = Field(min_length=1)
    natural_features: dict[str, Habit]
    asides: tuple[Aside, ...]
    _has_own_ages: bool = PrivateAttr(False)

    @classmethod
    def read(cls, settings: ContextSettings) -> Self:
        name = "sampled" if settings.file == "llm" else settings.file
        shipped = read_yaml(SHIPPED / "context/sampled.yaml", cls)
        path = find_file("context", name, SHIPPED / "context", ("llm",))
        own = read_yaml(path, cls, shipped._completed)
        if settings.ages and not any(settings.ages.values()):
            raise InputError("context.ages gives no band a weight.", "Write it as {18:3,30:1}.")
        mixes = {"ages": settings.ages, "genders": {g: Gender(weight=w) for g, w in settings.genders.items()}}
        own = own.model_copy(update={key: mix for key, mix in mixes.items() if mix})
        keys = {"ages", "scenes", "youngest_at", "oldest_at"}
        own._has_own_ages = own.model_dump(include=keys) != shipped.model_dump(include=keys)
        return own

    def _completed(self, own: Any) -> Any:
        """A file's content, with these values for the keys that it leaves out."""
        if not isinstance(own, dict):
            return own
        whole = dict(self) | own
        for key in _WEIGHTED:
            if isinstance(own.get(key), dict):
                usual = self.model_dump()[key]
                whole[key] = {
                    name: usual.get(name, {}) | {"weight": value} if isinstance(value, int | float) else value
                    for name, value in own[key].items()
                }
        return whole

    @field_validator("ages")
    @classmethod
    def _has_somebody(cls, ages: dict[int, float]) -> dict[int, float]:
        if ages and not any(ages.values()):
            raise ValueError("no band has a weight")
        return ages

    @model_validator(mode="after")
    def _scenes_use_known_names(self) -> Self:
        for scene in self.scenes:
            if scene.medium not in self.media:
                raise ValueError(f"a scene's medium, {scene.medium!r}, is not under media")
            if unknown := scene.familiarity.keys() - self.familiarity.keys():
                raise ValueError(f"a scene's familiarity, {min(unknown)!r}, is not under familiarity")
        return self

    def between_strangers(self) -> Self:
        """For a shop's chat: the scenes in which the two can be strangers, if the file has any."""
        update = {"familiarity": {"strangers": 1.0}}
        scenes = tuple(s.model_copy(update=update) for s in self.scenes if "strangers" in s.familiarity)
        return self.model_copy(update={"scenes": scenes or self.scenes})

    @property
    def options(self) -> dict[str, list[str]]:
        """The circumstances that may not suit somebody."""
        return {
            "location": list(dict.fromkeys(name for scene in self.scenes for name in scene.locations)),
            "medium": list(self.media),
            "formality": list(get_args(Formality)),
            "emotion": list(self.emotions),
            "duration": list(self.durations),
            "habit of speech": list(self.natural_features),
        }

    def suiting(self, unlikely: Collection[str]) -> Self:
        """For somebody with a description. Where no option of a kind would be left, they all stay."""

        def suits(name: str) -> bool:
            return name.casefold() not in unlikely

        contexts = self._in_scenes(suits)
        update = {
            "emotions": _those(self.emotions, suits) or self.emotions,
            "durations": _those(self.durations, suits) or self.durations,
            "natural_features": _those(self.natural_features, suits),
            "asides": tuple(aside for aside in self.asides if not aside.personal),
        }
        return contexts.model_copy(update=update)

    def at_age(self, age: int) -> Self:
        """With only the locations where somebody of that age would be."""
        return self._in_scenes(lambda at: self.youngest_at.get(at, 0) <= age <= self.oldest_at.get(at, age))

    def _in_scenes(self, suits: Callable[[str], bool]) -> Self:
        narrowed = (
            scene.model_copy(
                update={
                    "locations": _those(scene.locations, suits),
                    "formality": _those(scene.formality, suits),
                }
            )
            for scene in self.scenes
        )
        scenes = tuple(each for each in narrowed if each.locations and each.formality and suits(each.medium))
        return self.model_copy(update={"scenes": scenes or self.scenes})

    def draw_identity(self, rng: Rng, ages: range | None, gender: str | None) -> tuple[int | None, str]:
        """The age and gender of somebody of whom this much is given. A file with no ages leaves both out."""
        age, drawn = self._draw_age(rng, OLDEST), _draw(rng, self.genders)
        if age is None:
            return None, drawn
        known = {name.casefold(): name for name in self.genders}
        return pick(rng, ages) if ages else age, known.get(gender.casefold(), gender) if gender else drawn

    def draw(self, rng: Rng, topic: str, age: int | None = None, gender: str | None = None) -> Context:
        """The age fits the location, unless it is given or the mix is the user's, which must not be bent."""
        age = age or (self._draw_age(rng, OLDEST) if self._has_own_ages else None)
        scenes = self.at_age(age).scenes if age else self.scenes
        scene = scenes[pick_weighted(rng, {n: scene.weight for n, scene in enumerate(scenes)})]
        location = pick_weighted(rng, scene.locations)
        age = age or self._draw_age(rng, self.oldest_at.get(location, OLDEST))
        formality = pick_weighted(rng, scene.formality)
        spoken = self.media[scene.medium].spoken
        return Context(
            age=age,
            gender=gender or _draw(rng, self.genders),
            familiarity=pick_weighted(rng, scene.familiarity),
            emotion=_draw(rng, self.emotions),
            formality=formality,
            duration=_draw(rng, self.durations),
            medium=scene.medium,
            topic=topic,
            location=location,
            agreement=_draw(rng, self.agreements),
            natural_features=[
                name
                for name, habit in self.natural_features.items()
                if rng.random() < habit.chance
                and habit.spoken in (None, spoken)
                and formality in habit.formality
                and min(age or 0, OLDEST) <= habit.oldest
            ],
        )

    def situation(self, context: Context) -> Situation:
        return Situation(
            context=context,
            medium=self.media[context.medium],
            emotion=self.emotions[context.emotion],
            duration=self.durations[context.duration],
            agreement=self.agreements[context.agreement],
            trust=self.familiarity[context.familiarity],
            habits=tuple(self.natural_features[name] for name in context.natural_features),
            asides=tuple(
                aside
                for aside in self.asides
                if aside.youngest <= min(context.age or 0, OLDEST) <= aside.oldest
                and (not aside.locations or context.location in aside.locations)
                and (not aside.genders or context.gender in aside.genders)
            ),
        )

    def _draw_age(self, rng: Rng, oldest: int) -> int | None:
        if not self.ages:
            return None
        start = pick_weighted(rng, {age: weight for age, weight in self.ages.items() if age <= oldest})
        end = min([oldest + 1, *(age for age in self.ages if age > start)])
        return int(rng.integers(start, end))


def _those(options: Mapping[Any, T], suits: Callable[[str], bool]) -> dict[Any, T]:
    return {name: option for name, option in options.items() if suits(name)}


def _draw(rng: Rng, options: Mapping[str, Option]) -> str:
    return pick_weighted(rng, {name: option.weight for name, option in options.items()})
