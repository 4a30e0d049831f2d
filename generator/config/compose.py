"""From `conf/` and a job's overrides to validated settings."""

import difflib
import os
import pickle
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial, reduce
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

import yaml
from hydra import compose, initialize_config_module
from hydra.core.global_hydra import GlobalHydra
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException
from pydantic import ValidationError

from generator.config.base import Settings, leaves, merged
from generator.config.overrides import Override, from_keywords, read_overrides
from generator.errors import InputError

Job = TypeVar("Job", bound=Settings)
Choices = tuple[tuple[str, str], ...]
Compose = Callable[[str, Choices], DictConfig]

SHIPPED = Path(str(files("generator.conf")))
GROUPS = ("catalog", "llm", "strategies", "policy")
TRAINING_GROUPS = ("target", "preset")
# These hold prose, so they are files read outside OmegaConf, and `personas=NAME` only names one.
FILE_KEYS = ("personas", "subtopics", "context", "needs")


@dataclass(frozen=True)
class Invocation:
    """How the user asked for one job."""

    command: str
    overrides: list[Override]
    tree: dict[str, Any]
    """The settings before validation."""

    def changed_keys(self) -> set[str]:
        """The dotted keys whose values are not the shipped defaults for this kind of model and catalogue."""
        values = dict(leaves(self.tree))
        kinds = {"catalog": "catalog.kind", "llm": "llm.kind", "target": "target"}
        choices = [
            Override(each.key, values[kinds[each.key]])
            for each in self.overrides
            if kinds.get(each.key) in values
        ]
        defaults = dict(leaves(_tree(self.command, choices, None, _compose_shipped, unfinished=True)))
        return {
            *kinds.values(),
            *(key for key in values if key not in defaults or values[key] != defaults[key]),
        }

    def with_values(self, shape: type[Job], values: Mapping[str, Any]) -> Job:
        nested = (
            reduce(lambda inner, step: {step: inner}, key.split(".")[::-1], value)
            for key, value in values.items()
        )
        return _validate(self.command, shape, reduce(merged, nested, self.tree))


def compose_jobs(
    command: str,
    shape: type[Job],
    overrides: Iterable[str],
    keywords: Mapping[str, Any],
    config_dir: str | Path | None,
    multirun: bool = False,
    unfinished: bool = False,
) -> list[tuple[Invocation, Job]]:
    """Each job's settings, beside the overrides that made them. With `unfinished`, a value may stay `???`."""
    folder = None if config_dir is None else Path(config_dir)
    jobs = [[*job, *from_keywords(keywords, GROUPS)] for job in read_overrides(overrides, multirun)]
    # Composing takes a large part of a second, and a sweep's jobs mostly choose the same options.
    compose_once = _compose_shipped if folder is None else cache(partial(_compose, config_dir=folder))
    invocations = (
        Invocation(command, job, _tree(command, job, folder, compose_once, unfinished)) for job in jobs
    )
    return [(each, _validate(command, shape, each.tree)) for each in invocations]


def _tree(
    command: str, overrides: list[Override], config_dir: Path | None, compose_once: Compose, unfinished: bool
) -> dict[str, Any]:
    if config_dir is not None and not config_dir.is_dir():
        raise InputError(f"The config folder {config_dir} does not exist.", "Check --config-dir.")
    folders = [SHIPPED] if config_dir is None else [SHIPPED, config_dir]
    choices, values = {}, []
    for override in overrides:
        key, value = override.key, override.value
        if key in FILE_KEYS and not isinstance(value, dict):
            own = config_dir / key / f"{value}.yaml" if config_dir else None
            values.append(Override(f"{key}.file", own if own and own.is_file() else value, literal=True))
        elif key in TRAINING_GROUPS and command != "train":
            raise InputError(f"{key} is not a setting of {command}.", "It belongs to `rectalk train`.")
        elif key.isidentifier() and any(any((folder / key).glob("*.yaml")) for folder in folders):
            choices[key] = _require_option(key, str(value), folders)
        elif key != "hydra.job.chdir":  # Nothing here changes folder, so paths never move.
            values.append(override)
    # A copy, in a third of the time that deepcopy takes.
    config = pickle.loads(pickle.dumps(compose_once(command, tuple(choices.items()))))
    return _resolve(config, values, unfinished)


def _validate(command: str, shape: type[Job], tree: dict[str, Any]) -> Job:
    try:
        return shape.model_validate(tree)
    except ValidationError as error:
        raise InputError(
            "\n".join(_problems(error, tree)), f"`rectalk {command} --cfg job` lists the settings."
        ) from None


def _require_option(group: str, name: str, folders: list[Path]) -> str:
    options = sorted({path.stem for folder in folders for path in (folder / group).glob("*.yaml")})
    if name not in options:
        hint = " To add more strategies, use added_strategies=persuasion or added_strategies=FILE."
        remedy = f"Choose from {', '.join(options)}.{hint * (group == 'strategies')}"
        raise InputError(f"{group} has no option {name!r}.", remedy)
    return name


@cache
def _compose_shipped(command: str, choices: Choices) -> DictConfig:
    return _compose(command, choices, None)


def _compose(command: str, choices: Choices, config_dir: Path | None) -> DictConfig:
    # A target of `train` brings groups of its own.
    paths = [
        SHIPPED / f"{command}.yaml",
        SHIPPED / "target" / f"{dict(choices).get('target', 'policy')}.yaml",
    ]
    trees = [yaml.safe_load(path.read_bytes()) for path in paths[: 1 + (command == "train")] if path.exists()]
    if trees and "generate" in trees[0]["defaults"]:
        trees.append(yaml.safe_load((SHIPPED / "generate.yaml").read_bytes()))
    entries = [entry for tree in trees for entry in tree["defaults"] if isinstance(entry, dict)]
    present = {group.lstrip("/") for entry in entries for group in entry}
    overrides = [f"{'' if group in present else '+'}{group}='{name}'" for group, name in choices]
    if config_dir:
        escaped = config_dir.resolve().as_posix().replace("'", r"\'")
        overrides.append(f"hydra.searchpath=['file://{escaped}']")
    # The caller may be a Hydra application itself, whose state must be there again afterwards.
    state = GlobalHydra.instance()
    callers, state.hydra = state.hydra, None
    try:
        with initialize_config_module("generator.conf", version_base="1.3"):
            return compose(command, overrides)
    except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
        raise InputError(
            f"The configuration does not compose: {error}", "Correct the file it names."
        ) from None
    finally:
        GlobalHydra.instance().hydra = callers


def _resolve(config: DictConfig, overrides: list[Override], unfinished: bool) -> dict[str, Any]:
    OmegaConf.set_struct(config, False)
    key = ""
    try:
        for override in overrides:
            key = override.key
            OmegaConf.update(config, key, as_text(override.value) if override.literal else override.value)
        key = ""
        tree: dict[str, Any] = OmegaConf.to_container(config, resolve=True, throw_on_missing=not unfinished)  # type: ignore[assignment]
    except MissingMandatoryValue as error:
        raise InputError(
            f"{error.full_key} is not set.", f"Add {error.full_key}=... to the command."
        ) from None
    except (OmegaConfBaseException, ValueError) as error:
        raise InputError(
            f"Cannot read {key or getattr(error, 'full_key', 'a setting')}: {str(error).splitlines()[0]}",
            r"If its value holds ${ as plain text, write \${.",
        ) from None
    return tree


def as_text(value: Any) -> Any:
    """Escape what OmegaConf would read as an interpolation."""
    if isinstance(value, dict):
        return {name: as_text(inner) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(inner) for inner in value]
    if isinstance(value, str | os.PathLike):
        return re.sub(r"(\\*)\$\{", r"\1\1\\${", os.fspath(value))
    return value


def _problems(error: ValidationError, tree: dict[str, Any]) -> Iterator[str]:
    for problem in error.errors():
        steps = [str(step) for step in problem["loc"] if step != "[key]"]
        if len(steps) > 1 and isinstance(tree.get(steps[0]), dict) and tree[steps[0]].get("kind") == steps[1]:
            chosen = f" for {steps[0]}={steps.pop(1)}"
        else:
            chosen = ""
        key = ".".join(steps)
        if problem["type"] == "extra_forbidden":
            close = difflib.get_close_matches(
                key, [name for name in _keys(tree) if not f"{name}.".startswith(f"{key}.")], 1, 0.7
            )
            yield f"{key} is not a setting{chosen}." + (f" Did you mean {close[0]}?" if close else "")
        else:
            yield f"{key}: {problem['msg'].removeprefix('Value error, ')}.".removeprefix(": ")


def _keys(tree: dict[str, Any]) -> Iterator[str]:
    for name, value in tree.items():
        yield name
        if isinstance(value, dict):
            yield from (f"{name}.{inner}" for inner in _keys(value))
