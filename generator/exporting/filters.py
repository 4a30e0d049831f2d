"""`only.<field>=VALUE`: keeps the dialogues whose record has that value."""

import difflib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args

from generator.config.base import leaves
from generator.people.need_split import split_of
from generator.records import Dialogue, Record

_SHORT_NAMES = {"outcome": "outcome.status", "status": "outcome.status"}


class DialogueFilter:
    def __init__(self, only: Mapping[str, Any]) -> None:
        """Raises `ValueError` for a field that records do not have. A list of values means any of them."""
        self._wanted = [
            (_full_name(name).split("."), set(map(_as_text, value if isinstance(value, list) else [value])))
            for name, value in leaves(only)
        ]

    def keeps(self, dialogue: Dialogue, job: str) -> bool:
        if not self._wanted:
            return True
        record = dialogue.model_dump() | {"job": job, "need_split": dialogue.need and split_of(dialogue.need)}
        return all(not wanted.isdisjoint(map(_as_text, _at(record, path))) for path, wanted in self._wanted)


def _full_name(name: str) -> str:
    """A field may go by the end of its name, such as `status`, where the nearest such field is unique."""
    known = _fields()
    if (name := _SHORT_NAMES.get(name, name)) in known:
        return name
    ending = [each for each in known if each.endswith(f".{name}")]
    nearest = [each for each in ending if each.count(".") == min(other.count(".") for other in ending)]
    if len(nearest) == 1:
        return nearest[0]
    inner = [each for each in known if each.startswith(f"{name}.")]
    close = nearest or inner or difflib.get_close_matches(name, known, 3, 0.5) or ["outcome.status"]
    raise ValueError(f"only.{name} names no single field of a record. Try {' or '.join(close[:3])}")


@cache
def _fields() -> list[str]:
    return ["job", "need_split", *_names(Dialogue)]


def _names(shape: type[Record]) -> Iterator[str]:
    for name, field in shape.model_fields.items():
        options = (field.annotation, *get_args(field.annotation))
        inner = [each for each in options if isinstance(each, type) and issubclass(each, Record)]
        yield from (f"{name}.{each}" for each in _names(inner[0])) if inner else [field.alias or name]


def _at(value: Any, path: list[str]) -> Iterator[object]:
    """Every value there. A list, such as that of the turns, gives one for each of its entries."""
    if isinstance(value, list | tuple):
        for each in value:
            yield from _at(each, path)
    elif path and value is not None:
        yield from _at(value[path[0]], path[1:])
    else:
        yield value


def _as_text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value).casefold()
