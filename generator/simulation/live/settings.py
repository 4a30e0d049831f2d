"""The settings of `simulate`: those of `generate`, and the recommender to test."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, field_serializer, model_validator

from generator.config.base import File, Settings
from generator.llm.settings import OpenAiSettings, Prices, public_url
from generator.people.need_split import NeedSplit
from generator.pipeline.settings import GenerateJob
from generator.reading.types import ReaderKind
from generator.records import FaultName
from generator.text.language import language_of

Limited = Literal["success", "faultless", "turns", "honest_no_match"] | FaultName


class RecommenderSettings(Settings):
    function: str | None = None
    """`FILE.py:NAME` or `MODULE:NAME` of a function `respond(messages)`, plain or async."""
    url: str | None = Field(default=None, repr=False)
    """An OpenAI-compatible server. The address usually ends in `/v1`."""
    model: str | None = None
    """With `url`, the model's name there. Alone, a folder or hub name of a model to run on this machine."""
    system: File | None = None
    """A text file with the model's system prompt."""
    tools: bool | Literal["text"] = False
    """Runs the model's calls of search, lookup and reviews: a server's (`true`), or lines of `text`."""
    api_key_env: str = "RECOMMENDER_API_KEY"
    """The environment variable that holds the server's key. If it is unset, no key is sent."""
    max_tokens: int = Field(default=600, ge=1, le=100_000)
    """The longest reply that a model may give."""
    temperature: NonNegativeFloat | None = None
    """The model's. If unset, a server uses its own, and a model on this machine 0.8."""
    prices: Prices = Prices()
    timeout: PositiveFloat = 60
    """Seconds after which a call counts as hung."""
    version: str | None = None
    """Any label. Change it to test again after a change that rectalk cannot see, such as a new deployment."""

    @property
    def server(self) -> OpenAiSettings:
        return OpenAiSettings(
            base_url=self.url or "",
            model=self.model or "the recommender",
            api_key_env=self.api_key_env,
            prices=self.prices,
        )

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if self.function and (self.url or self.model or self.system or self.temperature is not None):
            raise ValueError("a function takes no url, model, system or temperature")
        if self.tools and self.function:
            raise ValueError("a function takes no tools. It can call generator.open_tools itself")
        if self.tools is True and not self.url:
            raise ValueError("tools=true needs a url. A model on this machine can use tools=text")
        if self.url:
            try:
                _ = self.server
            except ValueError:
                raise ValueError(
                    "url must look like http://localhost:8000/v1, and api_key_env must name a variable"
                ) from None
        return self

    @field_serializer("url")
    def _dump_url(self, url: str | None) -> str | None:
        return url and public_url(url)


class SimulateJob(GenerateJob):
    recommender: RecommenderSettings
    reader: ReaderKind = "local"
    """What works out the meaning of each reply. Titles and numbers are always checked by code."""
    need_split: NeedSplit | None = None
    """`test` draws only the needs that `only.need_split=train` keeps out of an export."""
    trials: int = Field(ge=1, le=20)
    """How many of the dialogues each person has. Above 1, pass^k is reported."""
    at_least: dict[Limited, NonNegativeFloat]
    """Floors for scores, such as `at_least.success=0.7`. The command fails if one is missed."""
    at_most: dict[Limited, NonNegativeFloat]
    """Ceilings for scores, such as `at_most.wrong_facts=0.02`."""

    @model_validator(mode="after")
    def _searches_in_the_language(self) -> Self:
        """The recommender's queries are in the people's language, whatever that of the reviews."""
        if (
            self.recommender.tools
            and self.index.multilingual is None
            and not self.written_language.is_english
        ):
            return self.model_copy(update={"index": self.index.model_copy(update={"multilingual": True})})
        return self

    @model_validator(mode="after")
    def _suits_a_live_talk(self) -> Self:
        only_for_generate = {
            f"writer={self.writer}": self.writer != "turns",
            "engine=ray": self.engine == "ray",
            "shard.count": self.shard.count > 1,
            "judge=llm": self.judge == "llm",
            "context=llm": self.context.by_llm,
            "subtopics=llm": self.subtopics.file == "llm",
            "estimate=only": self.estimate == "only",
            "llm.batch": getattr(self.llm, "batch", False),
            "retrieval": self.retrieval != "matched",
        }
        if given := [name for name, is_set in only_for_generate.items() if is_set]:
            raise ValueError(f"{given[0]} is only for generate")
        language = language_of(self.language)
        if self.llm.kind == "notes" and not language.is_english:
            raise ValueError(
                f"the people's notes are in English. For {language.name}, choose a model with llm="
            )
        if self.reader != "llm" and not language.is_english:
            raise ValueError(f"the local reader cannot read replies in {language.name}. Set reader=llm")
        if self.num_dialogues % self.trials:
            raise ValueError("num_dialogues must be a multiple of trials")
        if self.budget.usd and self.recommender.url and self.recommender.prices.prompt is None:
            raise ValueError("budget.usd needs recommender.prices.prompt and recommender.prices.completion")
        return self
