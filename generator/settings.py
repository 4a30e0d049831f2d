"""What all settings and user-edited YAML files have in common."""

from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from generator.errors import InputError

T = TypeVar("T")


class Settings(BaseModel):
    """Validated once, frozen, and intolerant of unknown keys."""

    # Hydra reads `llm.model=7` or a column named 2020 as a number.
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


def describe_problems(error: ValidationError) -> str:
    """One line for each fault, led by its dotted key."""
    lines = []
    for problem in error.errors():
        key = ".".join(str(step) for step in problem["loc"])
        message = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
        lines.append(f"{key}: {message}".removeprefix(": ").replace("Value error, ", ""))
    return "\n".join(lines)


def read_yaml(path: Path | Traversable, shape: type[T]) -> T:
    """Read a file that users edit. It bypasses OmegaConf, so `${price}` stays text."""
    try:
        return TypeAdapter(shape).validate_python(yaml.safe_load(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text.", "Save it as UTF-8.") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}", "Correct the line named above.") from error
    except ValidationError as error:
        raise InputError(f"In {path}:\n{describe_problems(error)}", "Correct the file.") from error
