"""Finding and reading the files that describe people."""

import json
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from generator.config.base import Settings, describe_problems
from generator.errors import InputError

T = TypeVar("T")
Line = TypeVar("Line", bound=Settings)

MOST_BYTES = 100 * 2**20
SHIPPED = Path(str(files("generator.personas")))


def find_file(key: str, name: str, folder: Path, keywords: tuple[str, ...] = ()) -> Path:
    """A shipped file by its bare name, or the user's own by its path."""
    for path in (folder / f"{name}.yaml", Path(name).expanduser()):
        if path.is_file():
            return path
    names = [*sorted(path.stem for path in folder.glob("*.yaml")), *keywords]
    raise InputError(
        f"{key}={name} is neither a shipped name nor a file.",
        f"Choose from {', '.join(names)}, or give the path of your own file.",
    )


def read_jsonl(
    path: Path, noun: str, shape: type[Line], convert: Callable[[Line, int], T], remedy: str
) -> list[T]:
    """One `noun` from each line that is not empty. `convert` gets its number, and may raise `ValueError`."""
    found = []
    for number, text in enumerate(_lines(path, noun), 1):
        if not text.strip():
            continue
        try:
            if not isinstance(content := json.loads(text, object_pairs_hook=_one_value_a_key), dict):
                raise ValueError("it is not a JSON object")
            found.append(convert(shape.model_validate(content), number))
        except (ValueError, RecursionError) as error:
            problem = describe_problems(error) if isinstance(error, ValidationError) else str(error)
            if isinstance(error, json.JSONDecodeError):
                problem = f"it is not JSON ({error.msg.lower()}, at character {error.colno})"
            raise InputError(f"In line {number} of {path}: {problem}.", remedy) from None
    if not found:
        raise InputError(f"{path} holds no {noun}.", remedy)
    return found


def _one_value_a_key(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """`json` would keep the last of two values without a word."""
    seen = set()
    for key, _ in pairs:
        if key.lower() in seen:
            raise ValueError(f"{key} is set twice")
        seen.add(key.lower())
    return dict(pairs)


def _lines(path: Path, noun: str) -> list[str]:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"{path} is over {MOST_BYTES >> 20} MB.", f"Use a sample of its {noun}s.")
        return path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}.",
            f"{noun}s is a shipped name or the path of a JSONL file.",
        ) from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text.", "Save it as UTF-8.") from error
