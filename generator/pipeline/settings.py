"""The validated settings of each command."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, model_validator

from generator.catalog.settings import CatalogSettings
from generator.config.base import File, Folder, Settings
from generator.llm.settings import BudgetSettings, LlmSettings, RemoteSettings
from generator.people.settings import ContextSettings, NeedSettings, PersonaSettings, SubtopicSettings
from generator.pipeline.language import require_a_model_for
from generator.planning.settings import HouseRules, PolicySettings, Retrieval, StrategySettings, Style, Voice
from generator.reading.types import ReaderKind
from generator.retrieval.settings import IndexSettings
from generator.runs.settings import RaySettings, Shard
from generator.text.language import ENGLISH, Language, LanguageCode, language_of
from generator.writing.settings import (
    LINE_SCRIPT_TEMPLATES,
    TURN_TEMPLATES,
    Brief,
    Checks,
    WriterMode,
    holds_any,
)

MOST_DIALOGUES = 10_000_000


# With fewer, a fifth of them could not be held out.
MinRatings = Annotated[int, Field(ge=5)]


class IndexJob(Settings):
    catalog: CatalogSettings
    index_dir: Folder
    """The folder of review indexes."""
    index: IndexSettings


class PlanJob(IndexJob):
    """All that decides a plan: the people and the recommender."""

    seed: NonNegativeInt
    """Every random choice derives from it."""
    voice: Voice
    """With `attributed`, the recommender credits reviewers and claims no experience."""
    templates: Folder | None
    """A folder whose files replace the shipped templates of the same name."""
    personas: PersonaSettings
    subtopics: SubtopicSettings
    context: ContextSettings
    needs: NeedSettings
    style: Style
    """`peer` is a sociable partner. `assistant` is a shop's chat, which credits its opinions to reviewers."""
    rules: HouseRules
    tastes: Literal["sampled", "histories"]
    """Whether tastes are drawn at random, or come from real users' ratings."""
    min_ratings: MinRatings
    """A real user with fewer ratings is not used."""
    profiles: File | None
    """With `tastes=histories`: the likes and dislikes that `rectalk assist` wrote."""
    strategies: StrategySettings
    added_strategies: str | None = None
    """More strategies for the recommender: `persuasion`, or the path of your own YAML file."""
    policy: PolicySettings

    @property
    def chosen_voice(self) -> Voice:
        return "attributed" if self.style == "assistant" else self.voice

    @property
    def reads_personas(self) -> bool:
        """Plans alone have no model to read with."""
        return False

    @model_validator(mode="after")
    def _has_real_users(self) -> Self:
        if self.personas.people_file and self.tastes == "histories":
            raise ValueError("a JSONL file of personas and tastes=histories both say who the people are")
        if self.profiles and self.tastes != "histories":
            raise ValueError("profiles are those of real users, so they need tastes=histories")
        return self


class GenerateJob(PlanJob):
    num_dialogues: int = Field(ge=1, le=MOST_DIALOGUES)
    """How many dialogues to keep. Raising it extends a run."""
    run_dir: Folder | None
    """The folder to write. Unset, it is named by a fingerprint, under `outputs/`."""
    concurrency: int = Field(ge=1, le=4096)
    """The most model calls in flight at once."""
    llm: LlmSettings
    language: LanguageCode = "en"
    """The language of the turns, as a code such as `es` or `pt-BR`. It changes no plan."""
    writer: WriterMode | None
    """One call a turn, one call a dialogue, or a chat with no plan. Unset, a server writes scripts."""
    brief: Brief | None
    """Whether the model rewords a note or composes the turn. Unset, only `llm=local` rewords."""
    copy_bias: NonNegativeFloat = 1.0
    """How hard an embedded model is pulled towards its note's own words. 0 lets it reword freely."""
    checks: Checks
    """`none` keeps the text without comparing it with the plan."""
    reader: ReaderKind | None
    """What confirms a turn's labels from its text. Unset, it is `llm` on a server and `local` elsewhere."""
    examples: File | None
    """A file of human dialogues whose style the writer follows."""
    retrieval: Retrieval
    """How review passages are matched to opinions. The other values are ablations."""
    judge: Literal["taste", "llm"]
    """What decides whether the person takes a suggestion: their taste, or the model."""
    engine: Literal["local", "ray"]
    """Whether dialogues are planned and checked in this process, or by Ray workers."""
    ray: RaySettings
    shard: Shard
    budget: BudgetSettings
    estimate: Literal["paid", "only", "none"]
    """`paid` shows the expected cost before a run on a server. `only` shows it and stops."""

    @property
    def reads_personas(self) -> bool:
        return self.personas.read and self.llm.kind != "notes"

    @property
    def written_language(self) -> Language:
        return ENGLISH if self.llm.kind == "notes" else language_of(self.language)

    @property
    def chosen_writer(self) -> WriterMode:
        composes = isinstance(self.llm, RemoteSettings) and self.chosen_brief == "open"
        needs_turns = getattr(self.llm, "user", None) or holds_any(self.templates, TURN_TEMPLATES)
        return self.writer or ("script" if composes and not needs_turns else "turns")

    @property
    def writes_from_outline(self) -> bool:
        """Any other script is of numbered lines, which a small model can keep to and a judge can stop."""
        return (
            (self.chosen_writer, self.chosen_brief) == ("script", "open")
            and self.llm.kind != "local"
            and self.judge != "llm"
            and not holds_any(self.templates, LINE_SCRIPT_TEMPLATES)
        )

    @property
    def chosen_brief(self) -> Brief:
        return self.brief or ("note" if self.llm.kind in ("local", "notes") else "open")

    @property
    def chosen_reader(self) -> ReaderKind | None:
        """None where nothing is read: with no checks, or with no plan to hold a reading against."""
        if self.checks == "none" or self.writer == "unplanned":
            return None
        return self.reader or (
            "local" if self.llm.for_speaker("reader").kind in ("local", "notes") else "llm"
        )

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        require_a_model_for(self.written_language, self.llm)
        if self.llm.kind == "notes" and self.reader == "llm":
            raise ValueError("reader=llm needs a model, and llm=notes has none")
        is_used = self.chosen_reader == "llm" or (self.reads_personas and self.personas.people_file)
        if "reader" in self.llm.identity() and not is_used:
            raise ValueError("llm.reader answers only with reader=llm and checks=strict")
        if self.llm.kind == "notes" and (self.subtopics.file == "llm" or self.context.by_llm):
            raise ValueError("subtopics=llm and context=llm need a model, and llm=notes has none")
        if self.llm.kind == "notes" and self.writer == "unplanned":
            raise ValueError("writer=unplanned has no notes, so it needs a model and not llm=notes")
        if self.llm.kind == "notes" and self.judge == "llm":
            raise ValueError("judge=llm needs a model, and llm=notes has none")
        if "judge" in self.llm.identity() and self.judge != "llm":
            raise ValueError("llm.judge answers only with judge=llm")
        if self.writer == "script" and "user" in self.llm.identity():
            raise ValueError(
                "writer=script has one model write both speakers, so llm.user needs writer=turns"
            )
        return self
