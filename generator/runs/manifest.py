"""`manifest.json`: which run a folder holds, how to repeat it, and what it cost."""

import json
import platform
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from generator.config.base import describe_problems
from generator.errors import RunError
from generator.fingerprints import digest
from generator.llm.templates import SHIPPED
from generator.planning.planner import PLANNER_VERSION
from generator.runs.identity import Identity, template_fingerprints
from generator.runs.migrations.manifest_v1 import upgrade_manifest

MANIFEST, MANIFEST_VERSION = "manifest.json", 2
LIBRARIES = (
    "rectalk",
    "numpy",
    "torch",
    "transformers",
    "sentence-transformers",
    "faiss-cpu",
    "langchain-core",
)


class StoredCatalog(BaseModel):
    content: str
    """The fingerprint of the items and reviews as they were read when the run began."""
    latest: str = ""
    """The same when it was last continued."""
    files: str | None = None
    """The fingerprint of the files themselves. None where that is not known."""
    noun: str = ""
    attributes: list[str] | None = None


class Writing(BaseModel):
    """The dialogues that one version of rectalk wrote."""

    release: dict[str, Any]
    dialogues: list[list[int]] = []
    """The first and last index of each stretch. A shard has only its own indexes between them."""


class Manifest(BaseModel, extra="allow"):
    """A command may add keys of its own. Settings are not validated, so that an old run still opens."""

    version: int = MANIFEST_VERSION
    command: str
    fingerprint: str
    run_id: str
    """What the id of each dialogue starts with."""
    sweep: str | None = None
    """The fingerprint of the names of all the jobs that were run with this one."""
    swept: dict[str, str | int | float | bool] = {}
    """This job's value of each swept key."""
    place: int = 0
    """This job's place in the sweep that began it."""
    usage: dict[str, Any] = {}
    unanswered: dict[str, Any] = {}
    versions: dict[str, str] = {}
    written_by: list[Writing] = []
    catalog: StoredCatalog = StoredCatalog(content="")
    chosen: list[str]
    """The keys of `identity` that the user set. The others were defaults."""
    identity: Identity
    settings: dict[str, Any]


def read_manifest(folder: Path) -> Manifest | None:
    """In today's format, whichever release wrote it. None for a new run."""
    path = folder / MANIFEST
    try:
        stored = json.loads(path.read_bytes())
        if isinstance(stored, dict) and stored.get("version") in (1, MANIFEST_VERSION):
            return Manifest.model_validate(
                upgrade_manifest(stored, folder) if stored["version"] == 1 else stored
            )
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        problem = describe_problems(error) if isinstance(error, ValidationError) else error
        raise RunError(f"Cannot read {path}: {problem}.", "Restore it, or choose another run_dir.") from error
    raise RunError(
        f"{path} was not written by this version of rectalk.", "Upgrade, or choose another run_dir."
    )


def current_release() -> dict[str, Any]:
    templates = digest(dict(template_fingerprints(SHIPPED)))
    return {"rectalk": version("rectalk"), "planner": PLANNER_VERSION, "templates": templates}


@cache
def library_versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in LIBRARIES:
        # conda's builds of some go by other names.
        with suppress(PackageNotFoundError):
            versions[name] = version(name)
    return versions
