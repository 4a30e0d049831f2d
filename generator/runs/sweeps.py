"""The values that set one job of a sweep apart from the others."""

import re
from collections.abc import Sequence

from generator.config.base import leaves
from generator.config.overrides import Override
from generator.llm.settings import public_url
from generator.runs.manifest import Manifest

Level = str | int | float | bool
Swept = dict[str, Level]
"""By the key as it was typed."""


def swept_overrides(overrides: Sequence[Override]) -> Swept:
    """The shards of a job share its values."""
    return {
        each.key: _level(each.key, each.value)
        for each in overrides
        if each.swept and each.key not in ("shard.index", "run_dir")
    }


def swept_values(name: str, manifest: Manifest) -> Swept:
    """An older manifest lacks them. They are then read from the job's name, which garbles paths."""
    if manifest.swept:
        return manifest.swept
    settings = dict(leaves(manifest.settings))
    pairs = re.findall(r"(?:^|,)([\w.]+)=(.*?)(?=,[\w.]+=|(?:-[0-9a-f]{6})?$)", name.rpartition("/")[2])
    return {key: _level(key, settings.get(key, settings.get(f"{key}.file", text))) for key, text in pairs}


def _level(key: str, value: object) -> Level:
    if key.endswith("url"):
        return public_url(str(value))
    return value if isinstance(value, Level) else str(value)
