"""rectalk: labelled training dialogues for conversational recommenders.

The names in `__all__` are the public API. Everything else in the package may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api.assist import assist
    from generator.api.browse import browse
    from generator.api.evaluate import evaluate
    from generator.api.export import export
    from generator.api.functions import generate, index, sweep
    from generator.api.sitting import Run
    from generator.api.train import make_env, train
    from generator.errors import RectalkError
    from generator.records import Dialogue
    from generator.runs.directory import read_dialogues

__all__ = [
    "Dialogue",
    "RectalkError",
    "Run",
    "assist",
    "browse",
    "evaluate",
    "export",
    "generate",
    "index",
    "make_env",
    "read_dialogues",
    "sweep",
    "train",
]

_HOMES = {
    "Dialogue": "records",
    "RectalkError": "errors",
    "Run": "api.sitting",
    "assist": "api.assist",
    "browse": "api.browse",
    "evaluate": "api.evaluate",
    "export": "api.export",
    "generate": "api.functions",
    "index": "api.functions",
    "make_env": "api.train",
    "read_dialogues": "runs.directory",
    "sweep": "api.functions",
    "train": "api.train",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that `rectalk --help` starts at once."""
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute {name!r}")
    return getattr(import_module(f"generator.{_HOMES[name]}"), name)
