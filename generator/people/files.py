"""Finding the files that describe people."""

from importlib.resources import files
from pathlib import Path

from generator.errors import InputError

SHIPPED = Path(str(files("generator.personas")))


def find_file(key: str, name: str, folder: Path, keywords: tuple[str, ...] = ()) -> Path:
    """A shipped file by its bare name, or the user's own by its path."""
    for path in (folder / f"{name}.yaml", Path(name).expanduser()):
        if path.is_file():
            return path
    names = [*sorted(path.stem for path in folder.glob("*.yaml")), *keywords]
    raise InputError(
        f"{key}={name} is neither a shipped name nor a file.",
        f"Choose from {', '.join(names)}, or give the path of your own YAML file.",
    )
