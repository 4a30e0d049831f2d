"""Which language a text is in."""

import re
from functools import cache
from typing import Any

# Words that an English review seldom lacks, and that other languages do not have.
_ENGLISH = re.compile(
    r"\b(?:the|and|this|that|with|very|you|not|it|its|are|they|great|good|love[ds]?|nice|well|works?|too)\b",
    re.IGNORECASE,
)
_DETECTED_AS = {"nb": "no", "fil": "tl"}
_CHARACTERS_READ = 600
_SURELY_NOT_ENGLISH = 30


def looks_english(text: str) -> bool:
    """A quick test that loads no model. Terse English may fail it."""
    return bool(_ENGLISH.search(text, 0, _CHARACTERS_READ))


def is_foreign(text: str) -> bool:
    """Not English. A text too short to tell, such as "Perfect fit", counts as English."""
    return odds_against(text, "en")[1] > _SURELY_NOT_ENGLISH


def detectable(code: str) -> bool:
    return _DETECTED_AS.get(code, code) in _chances("a")


def likeliest_language(text: str) -> str:
    return next(iter(_chances(text)))


def odds_against(text: str, code: str) -> tuple[float, float]:
    """How many times as likely as this language English is, and the likeliest of all."""
    chances = _chances(text)
    own = max(chances[_DETECTED_AS.get(code, code)], 1e-30)
    return chances["en"] / own, max(chances.values()) / own


def _chances(text: str) -> dict[str, float]:
    """The likeliest first. `zxx` is the detector's name for numbers and markup."""
    ranked = _identifier().rank(text[:_CHARACTERS_READ].encode(errors="ignore"))
    return {code: float(chance) for code, chance in ranked if code != "zxx"}


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
