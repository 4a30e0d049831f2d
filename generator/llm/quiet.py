"""Keeps the model libraries' bars and notices off the terminal."""

import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module

from generator.errors import ModelError


@contextmanager
def quiet(with_transformers: bool = True) -> Iterator[None]:
    """Download bars stay on a terminal. TRL sends no usage report."""
    from huggingface_hub import constants
    from huggingface_hub.utils.tqdm import enable_progress_bars

    libraries = [sys.modules.get("datasets")]
    if with_transformers:
        libraries.append(import_module("transformers.utils.logging"))
    with ExitStack() as undo, warnings.catch_warnings(action="ignore"):
        undo.callback(logging.disable, logging.root.manager.disable)
        logging.disable(logging.WARNING)
        undo.callback(setattr, constants, "HF_HUB_DISABLE_TELEMETRY", constants.HF_HUB_DISABLE_TELEMETRY)
        constants.HF_HUB_DISABLE_TELEMETRY = True
        for library in filter(None, libraries):
            if library.is_progress_bar_enabled():
                library.disable_progress_bar()
                undo.callback(library.enable_progress_bar)
        if sys.stderr.isatty():
            enable_progress_bars()
        yield


@contextmanager
def loading(name: str, key: str = "its name", with_transformers: bool = True) -> Iterator[None]:
    """Load quietly, and translate the libraries' errors. `key` is the setting that named the model."""
    try:
        with quiet(with_transformers):
            yield
    except ModelError:
        raise
    except Exception as error:  # The hub, safetensors, tokenizers and torch share no base class.
        raise ModelError(
            f"The model {name} will not load: {first_line(error)}",
            f"Check that {key} is a Hugging Face name or a folder with a whole model in it. "
            "The first use of a name needs the network.",
        ) from error


def announce_fallback(message: str) -> None:
    # As an error, since `quiet` hides warnings.
    logging.getLogger("rectalk").error(message)


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:300] or type(error).__name__
