"""Large catalogues are kept as they were read, so that a later command need not read and clean them again."""

import os
import shutil
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

import polars as pl
import pyarrow as pa
from pydantic import BaseModel, create_model

from generator.catalog.load import load_catalog
from generator.catalog.settings import CatalogSettings
from generator.catalog.types import Catalog
from generator.catalog.vocabulary import SHIPPED
from generator.fingerprints import digest, file_fingerprint
from generator.user_cache import VARIABLE, cache_folder

CACHE_VERSION = 1
# Smaller files are read in a fraction of a second.
SMALLEST_BYTES = 2**21
MOST_KEPT = 8

_ITEMS, _REVIEWS, _CHECKSUM = "catalog.json", "reviews.arrow", "checksum.txt"


def open_catalog(settings: CatalogSettings, say: Callable[[str], None]) -> Catalog:
    """`load_catalog`, from the cache if these very files were read with these settings by this code."""
    root = cache_folder("catalogues")
    if root is None or (key := _key(settings)) is None:
        return load_catalog(settings)
    with suppress(OSError, ValueError):
        return _read(root / key)
    catalog = load_catalog(settings)
    try:
        # A file may have changed while it was read.
        if key == _key(settings):
            _write(catalog, root / key)
    except (OSError, pl.exceptions.PolarsError) as error:
        say(
            f"The catalogue cannot be cached in {root}: {error}. Set {VARIABLE} to another folder, or to off."
        )
    return catalog


def source_files(settings: CatalogSettings) -> dict[str, list[Path]]:
    """By setting. Empty for a source that is not on disk, as a dataset on the Hub is not."""
    return {
        key: [path] if path.is_file() else sorted(filter(Path.is_file, path.rglob("*")))
        for key, path in settings
        if isinstance(path, Path)
    }


def _key(settings: CatalogSettings) -> str | None:
    """None if it is not to be cached. A file that cannot be opened is reported by the reader."""
    with suppress(OSError):
        sources = source_files(settings).values()
        files = [path for paths in sources for path in paths]
        if all(sources) and sum(path.stat().st_size for path in files) >= SMALLEST_BYTES:
            contents = [(str(path), file_fingerprint(path)) for path in files]
            return f"v{CACHE_VERSION}-{digest([repr(settings), contents, _reading_rules()])}"
    return None


@cache
def _reading_rules() -> list[str]:
    """The code itself, so that no change to it can leave an outdated reading in use."""
    package = Path(__file__).parents[1]
    files = [path for name in ("catalog", "text") for path in (package / name).rglob("*.*")]
    rules = sorted(path for path in files if path.suffix in (".py", ".yaml"))
    return [pl.__version__, *map(file_fingerprint, [SHIPPED, *rules])]


@cache
def _all_but_reviews() -> type[BaseModel]:
    hints: dict[str, Any] = {
        name: hint for name, hint in get_type_hints(Catalog).items() if name != "reviews"
    }
    return create_model("CachedCatalog", **hints)


def _read(folder: Path) -> Catalog:
    if (folder / _CHECKSUM).read_bytes() != _checksum(folder):
        raise ValueError("damaged")
    rest = _all_but_reviews().model_validate_json((folder / _ITEMS).read_bytes())
    # Mapped, so that only the texts that are used take memory.
    reviews = pl.from_arrow(pa.ipc.open_file(pa.memory_map(str(folder / _REVIEWS))).read_all(), rechunk=False)
    assert isinstance(reviews, pl.DataFrame)
    with suppress(OSError):
        folder.touch()
    return Catalog(reviews=reviews, **dict(rest))


def _write(catalog: Catalog, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    kept = sorted(folder.parent.glob("v[0-9]*-*"), key=os.path.getmtime, reverse=True)
    for outdated in (folder, *kept[MOST_KEPT - 1 :]):
        shutil.rmtree(outdated, ignore_errors=True)
    # Only its owner can open such a folder. One that a killed process leaves is removed in its turn.
    draft = Path(tempfile.mkdtemp(prefix=folder.name, dir=folder.parent))
    try:
        model = _all_but_reviews()
        rest = model.model_construct(**{name: getattr(catalog, name) for name in model.model_fields})
        (draft / _ITEMS).write_bytes(rest.model_dump_json().encode())
        with (draft / _REVIEWS).open("wb") as file:
            catalog.reviews.write_ipc(file, compat_level=pl.CompatLevel.oldest())
        (draft / _CHECKSUM).write_bytes(_checksum(draft))
        # Another process may have been quicker.
        with suppress(OSError):
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _checksum(folder: Path) -> bytes:
    checksum = 0
    for name in (_ITEMS, _REVIEWS):
        with (folder / name).open("rb") as file:
            while block := file.read(2**20):
                checksum = zlib.crc32(block, checksum)
    return b"%08x" % checksum
