"""Finds a run's catalogue again, and tells a change by the user from a change in how rectalk reads it."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from generator.catalog.cache import open_catalog, source_files
from generator.catalog.settings import CatalogSettings, OwnCatalog
from generator.catalog.types import Catalog
from generator.config.base import describe_problems, leaves, merged
from generator.errors import InputError
from generator.fingerprints import digest, file_fingerprint
from generator.progress import Progress
from generator.runs.identity import CATALOG_FILES
from generator.runs.jobs import Job
from generator.runs.manifest import Manifest, StoredCatalog, current_release
from generator.runs.migrations.catalog_v1 import contradicts_dialogues, fingerprint_v1


@dataclass
class CatalogCache:
    """Reads each catalogue once, however many jobs of a sweep use it."""

    progress: Progress
    _catalogs: dict[str, Catalog] = field(default_factory=dict)
    _described: set[Catalog] = field(default_factory=set)

    def catalog(self, settings: CatalogSettings) -> Catalog:
        catalog = self._read(settings)
        if catalog not in self._described:
            self._described.add(catalog)
            for remark in catalog.remarks:
                self.progress.say(remark)
        return catalog

    def _read(self, settings: CatalogSettings) -> Catalog:
        key = repr(settings)
        if key not in self._catalogs:
            self.progress.stage("Reading the catalogue")
            self._catalogs[key] = open_catalog(settings, self.progress.say)
        return self._catalogs[key]

    def as_stored(self, settings: CatalogSettings, stored: StoredCatalog) -> CatalogSettings:
        """The settings, with the noun and attributes of the stored run where today's would be others."""
        catalog = self.catalog(settings)
        if isinstance(settings, OwnCatalog) and catalog.fingerprint != stored.content:
            first = settings.model_copy(update={"rules": 1})
            with suppress(InputError):
                if self._read(first).fingerprint == stored.content:
                    settings, catalog = first, self.catalog(first)
        inferred = getattr(settings, "attributes", ()) is None
        if inferred and stored.attributes is not None and stored.attributes != list(catalog.attributes):
            kept = settings.model_copy(update={"attributes": tuple(stored.attributes)})
            try:
                self.catalog(kept)
                settings = kept
            except InputError as error:
                self.progress.say(f"The attributes of the stored run cannot all be kept. {error.cause}")
        if settings.noun is None and stored.noun not in ("", catalog.noun):
            settings = settings.model_copy(update={"noun": stored.noun})
        return settings

    def compare(
        self, settings: CatalogSettings, stored: Manifest, folder: Path
    ) -> Literal["same content", "same files", "changed", "unknown"]:
        catalog, known = self.catalog(settings), stored.catalog
        if catalog.fingerprint in (known.content, known.latest):
            return "same content"
        if known.files:
            return "same files" if known.files == files_fingerprint(settings) else "changed"
        if stored.written_by[-1].release == current_release():
            return "changed"
        if fingerprint_v1(catalog) == known.content:
            return "same content"
        return (
            "changed"
            if contradicts_dialogues(catalog, _paths(settings), stored.settings, folder)
            else "unknown"
        )


def files_fingerprint(settings: CatalogSettings) -> str | None:
    """None where a source is not on disk, as a dataset on the Hub is not."""
    found = source_files(settings)
    if not all(found.values()):
        return None
    return digest({key: list(map(file_fingerprint, paths)) for key, paths in found.items()})


def stored_catalog(
    job: Job, changes: dict[str, Any], may_differ: bool, cache: CatalogCache
) -> CatalogSettings:
    """`changes` replace keys of the run's settings, or all of them if they name a `kind`."""
    folder, stored = job.folders[0], job.manifest.settings.get("catalog", {})
    settings = validate_catalog(merged({} if "kind" in changes else stored, changes))
    paths = _paths(settings)
    pointers = " ".join(f"catalog.{key}=PATH" for key in paths) or "catalog=KIND and its keys"
    try:
        settings = cache.as_stored(settings, job.catalog)
    except InputError as error:
        raise InputError(
            f"This needs the catalogue that {folder} was written from. {error.cause}",
            f"If it has moved, say where it is now: {pointers}.",
        ) from error
    verdict, before = cache.compare(settings, job.manifest, folder), dict(leaves(stored))
    is_read_otherwise = any(
        value not in (None, before.get(key, value)) and f"catalog.{key}" not in CATALOG_FILES
        for key, value in leaves(changes)
    )
    if not may_differ and (verdict == "changed" or (verdict != "same content" and is_read_otherwise)):
        raise InputError(
            f"The catalogue ({', '.join(map(str, paths.values())) or settings.kind}) has changed since "
            f"{folder} was written.",
            f"Point at the old one with {pointers}. Or add catalog_may_differ=true, "
            "if the facts in the dialogues still hold.",
        )
    if verdict == "unknown":
        cache.progress.say(cannot_check(folder, "the catalogue"))
    return settings


def cannot_check(folder: Path, inputs: str) -> str:
    return (
        f"Warning: an earlier rectalk made {folder}, and this one cannot check {inputs} against it. "
        "It assumes that you have changed nothing there."
    )


def _paths(settings: CatalogSettings) -> dict[str, Path]:
    return {key: value for key, value in settings if isinstance(value, Path)}


def validate_catalog(keys: dict[str, Any]) -> CatalogSettings:
    try:
        return TypeAdapter(CatalogSettings).validate_python(keys)
    except ValidationError as error:
        raise InputError(
            f"In the catalogue's settings:\n{describe_problems(error)}",
            "Correct them, or give all of them afresh after catalog=KIND, as for `rectalk generate`.",
        ) from None
