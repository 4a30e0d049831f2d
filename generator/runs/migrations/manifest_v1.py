"""Version 1 of `manifest.json`, as commit fb53b2e wrote it.

Its identity mixed the user's settings with hashes of shipped files and of Python objects. Here the
user's part is worked out from the stored settings and that release's defaults. No hash is computed
with code from elsewhere in rectalk, since that code may change.
"""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from generator.config.base import leaves
from generator.fingerprints import CONTENT

OLD = "version 1 "
"""Starts a value of the identity that stands for a file. JSON of what was stored about the file follows."""
LATER_SETTINGS = {"reader": "local"}
"""What a run of `generate` did, in the words of settings that came later."""
_NOT_IDENTITY = re.compile(
    r"(run_dir|index_dir|concurrency|engine|ray|shard|budget|estimate|device|num_dialogues|num_users|llm"
    r"|templates|index\.upfront_items|catalog\.(items|reviews|ratings))(\..*)?"
)
_FILES = ("examples", "profiles", "ab_results", "corpus", "logs", "humans", "reference", "policy.checkpoint")
_SHIPPED_NAME = re.compile(r"\w+")
_TABLES = ("strategies.by_position.", "strategies.after.")


def upgrade_manifest(old: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The same manifest in version 2."""
    was, settings, command = old["identity"], old["settings"], old["command"]
    plans, known = was.get("plans", was), was.get("catalog", {})
    identity, chosen = _identity(command, was, plans, settings)
    release = {
        "rectalk": old.get("versions", {}).get("rectalk", "0.1.0"),
        "planner": plans.get("planner_version", 1),
        "templates": "fb53b2e",
    }
    catalog = {
        "content": known.get("content", ""),
        "noun": known.get("noun", ""),
        "attributes": list(known["attributes"]) if "attributes" in known else None,
        # The sample catalogue has no files of the user's.
        "files": _digest({}) if settings.get("catalog", {}).get("kind") == "sample" else None,
    }
    return old | {
        "version": 2,
        "run_id": _run_id(old["fingerprint"], folder),
        "written_by": [{"release": release}],
        "catalog": catalog,
        "identity": identity,
        "chosen": chosen,
        **({"facets": known["facets"]} if "facets" in known else {}),
    }


def check_old_hashes(
    stored: dict[str, Any], identity: dict[str, Any], settings: dict[str, Any]
) -> tuple[dict[str, Any], list[str]]:
    """The stored identity with today's hash for each unchanged file, and the keys that cannot be checked."""
    stored, unchecked, paths = dict(stored), [], dict(leaves(settings))
    if old_templates := stored.pop("templates in version 1", None):
        # Version 1 hashed the file that was in use under each shipped name, the user's or not.
        own = [key for key in identity if key.startswith("templates.")]
        stored |= {key: old_templates.get(key.partition(".")[2], identity[key]) for key in own}
    for key, now in identity.items():
        before = stored.get(key)
        if isinstance(before, str) and before.startswith(OLD):
            same: bool | None = False
            if CONTENT in str(now):
                same = None
                with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, yaml.YAMLError):
                    path, facts = Path(paths[key]).expanduser(), json.loads(before.removeprefix(OLD))
                    same = _CHECKS[key](path, facts, settings)
            stored[key] = "another file" if same is False else now
            unchecked += [key] * (same is None)
        elif old_templates is not None and str(now).startswith(CONTENT) and before == paths.get(key):
            # A model's folder, or a file whose name has no ending, was stored by name.
            stored[key] = now
    return stored, unchecked


def could_be_sweep(root: Path, stored: Mapping[str, Any], names: Collection[str]) -> bool:
    """A default folder was named after all of its jobs, which shows whether more were to come."""
    fingerprints = sorted({manifest.fingerprint for manifest in stored.values()})
    return len(stored) == len(names) or not root.name.endswith(_digest(fingerprints))


def _identity(
    command: str, was: dict[str, Any], plans: dict[str, Any], settings: dict[str, Any]
) -> tuple[dict[str, Any], list[str]]:
    release = _release()
    identity = {key: value for key, value in leaves(settings) if not _NOT_IDENTITY.fullmatch(key)}
    llm = was.get("llm") or {}
    identity |= dict(leaves({"llm": llm}))
    defaults = dict(release["commands"][settings.get("target", command)])
    defaults |= release["catalog"].get(identity.get("catalog.kind"), {}) | release["llm"].get(
        llm.get("kind"), {}
    )
    if plans.get("strategies", {}).get("tables", release["tables"]) == release["tables"]:
        defaults |= {key: value for key, value in identity.items() if key.startswith(_TABLES)}
    chosen = {key for key, value in identity.items() if key not in defaults or value != defaults[key]}
    facts = {
        "personas.file": plans.get("personas"),
        "subtopics.file": plans.get("subtopics"),
        "policy.checkpoint": plans.get("policy", {}).get("checkpoint"),
    }
    for key, value in identity.items():
        is_own = key.endswith(".file") and not _SHIPPED_NAME.fullmatch(value)
        if is_own or (key in _FILES and value):
            identity[key] = OLD + json.dumps(facts.get(key))
    if isinstance(was.get("model"), dict):
        identity["model"] = CONTENT + _digest(was["model"])
    if "noun" in was.get("catalog", {}):
        identity["catalog.noun"] = was["catalog"]["noun"]
    if command == "generate":
        identity |= {"brief": was["brief"], **LATER_SETTINGS}
    if (command, settings.get("judge")) == ("browse", "llm") or settings.get("target") == "world_model":
        identity["hints"] = False
    hashes = plans.get("templates", {})
    own = {
        f"templates.{name}": each for name, each in hashes.items() if each != release["templates"].get(name)
    }
    return identity | own | {"templates in version 1": hashes}, sorted(chosen | own.keys())


def _run_id(fingerprint: str, folder: Path) -> str:
    """That of the first dialogue, since the folder may have been renamed."""
    with suppress(OSError), (folder / "dialogues.jsonl").open("rb") as file:
        if found := re.search(rb'"id": ?"(\w+)-\d+"', file.readline()):
            return found[1].decode()
    name = (folder.parent if folder.name.startswith("shard-") else folder).name
    return _digest([fingerprint, name if "=" in name else ""])


def _has_personas(path: Path, stored: dict[str, Any], settings: dict[str, Any]) -> bool:
    """The stored numbers are the shipped ones, with the file's and then the command's put over them."""
    own, given, human = _read_yaml(path), settings["personas"], _release()["human"]
    effect = next(each for each in (given["effect"], own.get("effect"), human["effect"]) if each is not None)
    traits = list(stored["mean"])
    return (
        all(stored[key] == human[key] | own.get(key, {}) | given[key] for key in ("mean", "sd"))
        and stored["effect"] == effect
        and stored["description"] == str(own.get("description", "")).strip()
        and all(
            stored["wording"][trait][end] == str(text).strip()
            for trait, ends in own.get("wording", {}).items()
            for end, text in ends.items()
        )
        and all(
            abs(stored["correlation"][traits.index(first)][traits.index(second)] - value) < 1e-5
            for first, row in own.get("correlation", {}).items()
            for second, value in row.items()
        )
    )


def _has_subtopics(path: Path, stored: str, settings: dict[str, Any]) -> bool:
    def texts(entries: list[object]) -> list[str]:
        return [str(entry).strip() for entry in entries]

    own = _read_yaml(path)
    lists = {key: texts(own.get(key, [])) for key in ("occasions", "pastimes")}
    topics = {str(topic): texts(names) for topic, names in own.get("topics", {}).items()}
    return stored == _digest({"version": 1, **lists, "topics": topics})


def _has_policy(folder: Path, stored: str, settings: dict[str, Any]) -> bool:
    about = json.loads((folder / "policy.json").read_bytes())
    del about["catalog"]
    return stored == _digest(
        [about, hashlib.sha256((folder / "policy.safetensors").read_bytes()).hexdigest()]
    )


_CHECKS: dict[str, Callable[[Path, Any, dict[str, Any]], bool]] = {
    "personas.file": _has_personas,
    "subtopics.file": _has_subtopics,
    "policy.checkpoint": _has_policy,
}


@cache
def _release() -> dict[str, Any]:
    return _read_yaml(Path(__file__).with_name("fb53b2e.yaml"))


def _read_yaml(path: Path) -> dict[str, Any]:
    return dict(yaml.safe_load(path.read_text(encoding="utf-8-sig")))


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
