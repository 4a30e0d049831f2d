"""A language, by its code. Babel's data loads only for one that is not English."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from generator.text.detection import detectable

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    code: str
    """A BCP 47 tag, such as `pt-BR`."""
    name: str
    """In English: "Portuguese (Brazil)"."""
    sample_number: str = "12,345.5"

    @property
    def base(self) -> str:
        return self.code.partition("-")[0]

    @property
    def is_english(self) -> bool:
        return self.base == "en"


ENGLISH = Language("en", "English")


@cache
def language_of(code: str) -> Language:
    """Takes any letter case, and `pt_BR`. Raises `ValueError` for what is no language's code."""
    if code == ENGLISH.code:
        return ENGLISH
    from babel import Locale, UnknownLocaleError
    from babel.numbers import format_decimal

    try:
        locale = Locale.parse(code.replace("-", "_")) if (match := _CODE.fullmatch(code)) else None
    except (UnknownLocaleError, ValueError):
        locale = None
    if not (match and locale):
        named = {name.casefold(): known for known, name in Locale("en").languages.items()}
        example = named.get(code.casefold(), "es, ja or pt-BR").replace("_", "-")
        raise ValueError(f"{code[:40]!r} is not a language's code, such as {example}")
    parts = (locale.language, match[2] and match[2].title(), match[3] and match[3].upper())
    name = name_of(locale.language)
    name = locale.get_display_name("en") or name if match[2] or match[3] else name
    return Language("-".join(filter(None, parts)), name, format_decimal(12345.5, locale=locale))


def name_of(code: str) -> str:
    """In English. The code itself for one that has no name."""
    from babel import Locale

    return str(Locale("en").languages.get(code, code))


def _checked(code: str) -> str:
    language = language_of(code.strip())
    if not (language.is_english or detectable(language.base)):
        raise ValueError(f"rectalk cannot tell whether a turn is in {language.name}, so it does not write it")
    return language.code


# YAML reads Norwegian's code as false.
LanguageCode = Annotated[
    str, BeforeValidator(lambda code: "no" if code is False else code), AfterValidator(_checked)
]
