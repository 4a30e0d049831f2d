"""What all settings and user-edited YAML files have in common."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)

from generator.errors import InputError

T = TypeVar("T")
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Share = Annotated[float, Field(ge=0, le=1)]
Effect = Annotated[float, Field(ge=0, le=100)]
"""A multiple of the usual effect. The odds that come of a much larger one would overflow."""

MOST_PROBLEMS = 20
# `${price}` is somebody's prose, not a slot.
SLOT = re.compile(r"(?<!\$)\{(\w+)\}")


def _as_path(value: object) -> Path:
    # An unset shell variable leaves `run_dir=`, which would mean the current folder.
    if not str(value).strip() or not isinstance(value, str | int | Path):
        raise ValueError("must be a path")
    return Path(str(value)).expanduser()


Folder = Annotated[Path, BeforeValidator(_as_path)]
File = Folder


class Settings(BaseModel):
    """Validated once, frozen, and intolerant of unknown keys."""

    # Hydra reads `llm.model=7` or a column named 2020 as a number.
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class _OneValueAKey(yaml.SafeLoader):
    """PyYAML would keep the last of two values without a word."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.YAMLError(f"{key.value} is set twice, again on line {key.start_mark.line + 1}.")
            seen.add(str(key.value))
        return node


Problem = tuple[tuple[str | int, ...], str]
"""The keys that lead to a fault, and its cause."""


def _problems(error: ValidationError) -> Iterator[Problem]:
    for problem in error.errors():
        message = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
        yield tuple(step for step in problem["loc"] if step != "[key]"), message.replace("Value error, ", "")


def _described(problem: Problem) -> str:
    return f"{'.'.join(map(str, problem[0]))}: {problem[1]}".removeprefix(": ")


def describe_problems(error: ValidationError) -> str:
    """One line for each fault, led by its dotted key."""
    return "\n".join(map(_described, _problems(error)))


def yaml_fault(path: Path, problems: Iterable[Problem]) -> InputError:
    """The refusal of a YAML file, with the line of each fault."""
    root = yaml.compose(path.read_text(encoding="utf-8-sig"), yaml.SafeLoader)
    lines = []
    for problem in problems:
        node, line = root, None
        for step in map(str, problem[0]):
            if isinstance(node, yaml.MappingNode):
                inner = {str(key.value): (key, value) for key, value in node.value}
            else:
                listed = node.value if isinstance(node, yaml.SequenceNode) else ()
                inner = {str(at): (value, value) for at, value in enumerate(listed)}
            if step in inner:
                line, node = inner[step][0].start_mark.line + 1, inner[step][1]
        lines.append(f"line {line}, {_described(problem)}" if line else _described(problem))
    return InputError("\n".join([f"In {path}:", *lines[:MOST_PROBLEMS]]), "Correct the file.")


@lru_cache(64)
def _parse(text: str) -> Any:
    """Every job of a sweep reads the same files, and parsing them is most of its start."""
    return yaml.load(text, _OneValueAKey)


def read_yaml(path: Path, shape: type[T], complete: Callable[[Any], Any] = lambda content: content) -> T:
    """Read a file that users edit. It bypasses OmegaConf, so `${price}` stays text.

    `complete` fills in what the file may leave out.
    """
    try:
        content = deepcopy(_parse(path.read_text(encoding="utf-8-sig")))
        if content is None:
            raise InputError(f"{path} is empty.", "Fill it in, or leave the setting out.")
        return TypeAdapter(shape).validate_python(complete(content))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text.", "Save it as UTF-8.") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}", "Correct the line named above.") from error
    except ValidationError as error:
        raise yaml_fault(path, _problems(error)) from error


def leaves(tree: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The values of nested settings, by dotted key."""
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{inner}", leaf) for inner, leaf in leaves(value))
        else:
            yield key, value


def merged(old: Any, new: Any) -> Any:
    """Nested settings, with the values of `new` put over those of `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


def fill(text: str, words: Mapping[str, str]) -> str:
    """Replace each `{slot}` in one pass, so that braces inside the words stay text."""
    try:
        return SLOT.sub(lambda slot: words[slot[1]], text)
    except KeyError as error:
        raise InputError(
            f"{text!r} uses the unknown slot {{{error.args[0]}}}.", f"It may use {', '.join(words)}."
        ) from error
