"""Context chosen by the LLM, which first reasons about how the characteristics bear on each other."""

import re
from collections.abc import Iterable

from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.llm.types import Message, Request
from generator.people.context import Contexts
from generator.records import Context

TRIES = 4


class UnreadableContext(Exception):
    """The model never gave all the characteristics. Holds its last reply."""


async def reason_context(
    drawn: Context,
    about: dict[str, str],
    contexts: Contexts,
    templates: Templates,
    gateway: Gateway,
    unit: str,
) -> Context:
    """Left alone, a model picks the same person every time, so the drawn age and gender are given to it."""
    options = {
        "medium": contexts.options["medium"],
        "location": contexts.options["location"],
        "familiarity": list(contexts.familiarity),
        "formality": ["casual", "neutral", "formal"],
        "emotion": list(contexts.emotions),
        "duration": list(contexts.durations),
        "agreement": list(contexts.agreements),
    }
    habits = list(contexts.natural_features)
    prompt = templates.render(
        "context.j2", age=drawn.age, gender=drawn.gender, options=options, habits=habits, **about
    )
    text = ""
    for attempt in range(TRIES):
        reply = await gateway.ask(Request(unit, f"context/{attempt}", (Message("user", prompt),), 400))
        text = reply.text
        chosen = {key: _named(_field(text, key), names) for key, names in options.items()}
        reasoning = _field(text, "reasoning")
        if reply.fault is None and reasoning and all(len(names) == 1 for names in chosen.values()):
            values = {key: names[0] for key, names in chosen.items()}
            features = _named(_field(text, "natural[_ ]features"), habits)
            return drawn.model_copy(update={**values, "natural_features": features, "reasoning": reasoning})
    raise UnreadableContext(text)


def _field(text: str, key: str) -> str:
    """The value on a `key: value` line, whatever bullets, quotes or bold type surround the key."""
    values = re.findall(rf"^[\W\d]*{key}\W*?:[\s*\"]*(.+)$", text, re.IGNORECASE | re.MULTILINE)
    return str(values[-1]).strip(' *",') if values else ""


def _named(value: str, names: Iterable[str]) -> list[str]:
    plain = value.lower().replace("-", " ")
    return [name for name in names if re.search(rf"\b{re.escape(name.lower().replace('-', ' '))}\b", plain)]
