"""Numbers as a language writes them: "1.299,50", "50 ribu", "2万5千" and "cincuenta"."""

import re
import unicodedata
from functools import cache

from generator.text.language import Language
from generator.text.scripts import needs_segmenting

_DIGITS = r"\d+(?:[.,٫٬]\d+|[ '’]\d{3}(?!\d))*"
# In everyday use, though no locale's data has them.
_EVERYDAY_SCALES = {"k": 1e3, "K": 1e3, "百": 1e2, "千": 1e3, "천": 1e3}
# As people type them, though no locale's data does.
_EVERYDAY_CURRENCIES = "円 元 块 원 ドル บาท रुपये руб доллара долларов đ tl rp. dolar dolares dollar dollars"
_ALSO_THINGS = {"livre", "livres", "libra", "libras"}


def prices_in(plain: str, language: Language) -> list[float]:
    """The amounts beside a currency, in a text from `with_plain_numbers`."""
    return [float(before or after) for before, after in _price(language.code).findall(plain)]


def with_plain_numbers(text: str, language: Language) -> str:
    """The text with each number in digits rewritten as "1299.5", with a space on each side."""
    scales, term = _scales(language.code), _term(language.code)

    def plain(match: re.Match[str]) -> str:
        totals, ceiling = list[float](), 0.0
        for digits, word in re.findall(term, match[0]):
            scale = scales.get(word, 1)
            value = _value(digits, language) * scale
            # "1 juta 200 ribu" is one number.
            totals.append(value + (totals.pop() if value < ceiling else 0))
            ceiling = scale if word else 0
        return f" {' '.join(f'{total:.12g}' for total in totals)} "

    return re.sub(f"{term}(?: ?{term})*", plain, unicodedata.normalize("NFKC", text))


def spells_out(text: str, number: float, language: Language) -> bool:
    from icu4py.messageformat import MessageFormat

    spelt = MessageFormat("{n, spellout}", language.base).format({"n": number}).replace("\u00ad", "")
    edge = "" if needs_segmenting(spelt) else r"\b"
    return bool(re.search(f"{edge}{re.escape(spelt)}{edge}", text, re.IGNORECASE))


def _value(digits: str, language: Language) -> float:
    """A last mark before three digits groups thousands, unless it is the language's decimal mark."""
    *groups, last = re.split(r"\D", digits)
    mark = digits[-len(last) - 1] if groups else ""
    is_decimal = groups and (len(last) != 3 or (mark == language.sample_number[-2] and len(groups) == 1))
    return float(f"{''.join(groups)}.{last}" if is_decimal else "".join([*groups, last]))


@cache
def _term(code: str) -> str:
    words = sorted(_scales(code), key=lambda word: (-len(word), word))
    # "50k" has a scale, and "50kg" has none.
    options = (re.escape(word) + ("" if needs_segmenting(word) else r"(?![^\W\d])") for word in words)
    return f"({_DIGITS})(?: ?({'|'.join(options)}))?"


@cache
def _scales(code: str) -> dict[str, float]:
    """The language's words for a thousand, ten thousand, a million and so on, long and short."""
    from icu4py.messageformat import MessageFormat

    scales = dict(_EVERYDAY_SCALES)
    for length in ("long", "short"):
        compact = MessageFormat(f"{{n, number, ::compact-{length}}}", code.replace("-", "_"))
        for number in (first * 10**power for power in range(3, 10) for first in (1, 2, 5)):
            written = unicodedata.normalize("NFKC", compact.format({"n": number}))
            if match := re.fullmatch(r"(\d+) ?(\D+?)\.?", written):
                scales[match[2]] = number / int(match[1])
    return scales


@cache
def _price(code: str) -> re.Pattern[str]:
    """With the signs, codes and names of the currencies where the language is spoken, and of the big ones."""
    from babel import Locale
    from babel.core import get_global
    from babel.numbers import get_currency_name, get_currency_symbol, get_territory_currencies

    locale = Locale.parse(code.replace("-", "_"))
    lands = [
        land
        for land, spoken in get_global("territory_languages").items()
        if spoken.get(locale.language, {}).get("official_status") in ("official", "de_facto_official")
    ]
    codes = {"USD", "EUR", "GBP", "JPY", *(each for land in lands for each in get_territory_currencies(land))}
    signs = {*"$£€¥₹₩₽₫", *codes, *(get_currency_symbol(each, locale) for each in codes)}
    # The names of two kinds of dollar show whether the noun comes first, as in "pesos mexicanos".
    first, second = (get_currency_name(each, locale=locale).split()[0] for each in ("AUD", "CAD"))
    names = {
        get_currency_name(each, count, locale).split()[0 if first == second else -1]
        for each in codes
        for count in (1, 2, 5)
    }

    def longest_first(options: set[str]) -> str:
        return "|".join(
            map(re.escape, sorted({*options, *_EVERYDAY_CURRENCIES.split()}, key=lambda o: (-len(o), o)))
        )

    before = rf"(?:(?<![a-z])|(?=\$))(?:{longest_first(signs)}) *(\d[\d.]*) "
    after = rf"(\d[\d.]*) +(?:{longest_first(signs | (names - _ALSO_THINGS))})(?!(?<=[a-zß-ӿ])[a-zß-ӿ])"
    return re.compile(f"{before}|{after}", re.IGNORECASE)
