"""Which embedded models can write which languages."""

from generator.llm.settings import LlmSettings
from generator.text.language import Language

MULTILINGUAL_MODEL = "HuggingFaceTB/SmolLM3-3B"
_ITS_LANGUAGES = ("en", "de", "es", "fr", "it", "pt")
_ENGLISH_FAMILY = "HuggingFaceTB/SmolLM2-"


def require_a_model_for(language: Language, llm: LlmSettings) -> None:
    """A model that is not known here is trusted, since each of its turns is checked."""
    for role in () if language.is_english else ("recommender", "user"):
        side = llm.for_speaker(role)
        is_known = side.model.startswith(_ENGLISH_FAMILY) or side.model == MULTILINGUAL_MODEL
        can_write = language.base in _ITS_LANGUAGES
        if side.kind == "local" and is_known and not (side.model == MULTILINGUAL_MODEL and can_write):
            embedded = f"llm.model={MULTILINGUAL_MODEL}" if can_write else "llm.model=NAME for one that does"
            raise ValueError(
                f"{side.model} does not write {language.name}. Set {embedded}, or use a server "
                "with llm=openai llm.model=NAME"
            )
