"""Opens a reader by its name in the settings."""

from collections.abc import Mapping

from generator.catalog.types import Catalog
from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.reading.llm_reader import LlmReader
from generator.reading.local_reader import LocalReader
from generator.reading.mentions import MentionFinder
from generator.reading.types import Reader, ReaderKind


def open_reader(
    kind: ReaderKind,
    catalog: Catalog | None,
    gateway: Gateway | None,
    templates: Templates,
    added_strategies: Mapping[str, str] | None = None,
) -> Reader:
    """With no catalogue, items are known only by their titles. Only `llm` needs the gateway.

    Opening indexes the catalogue's titles, so open one reader for all the dialogues of a run.
    """
    if kind == "local":
        return LocalReader(MentionFinder(catalog))
    if gateway is None:
        raise ValueError("reader=llm needs a gateway")
    return LlmReader(MentionFinder(catalog), gateway, templates, added_strategies or {})
