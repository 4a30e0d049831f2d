"""The dataset card. Its header is what makes `load_dataset(folder)` work."""

import hashlib
import json
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml
from datasets import DatasetInfo
from datasets.info import DatasetInfosDict
from huggingface_hub import DatasetCardData

from generator.exporting.folder import CARD, checksums
from generator.exporting.formats import row_type
from generator.exporting.parquet import JobDialogue
from generator.exporting.settings import ExportSettings
from generator.exporting.summary import ALL_JOBS, Summary
from generator.exporting.tool_use import card_features
from generator.llm.templates import Templates
from generator.runs.features import features_of
from generator.runs.jobs import Job

SIZES = {10**3: "n<1K", 10**4: "1K<n<10K", 10**5: "10K<n<100K", 10**6: "100K<n<1M", 10**7: "1M<n<10M"}
SHOWN_SETTINGS = (
    "seed",
    "language",
    "writer",
    "reader",
    "checks",
    "style",
    "voice",
    "tastes",
    "judge",
    "retrieval",
    "policy",
)
SHOWN_FILES = ("personas", "subtopics", "needs", "context")


def write_card(
    folder: Path,
    jobs: Sequence[Job],
    settings: ExportSettings,
    summary: Summary,
    commands: Sequence[str],
    templates: Templates,
) -> None:
    nouns = " and ".join(dict.fromkeys(job.catalog.noun for job in jobs if job.catalog.noun))
    title = " ".join(
        f"{'Labelled' if summary.readers else 'Synthetic'} {nouns} recommendation dialogues".split()
    )
    turns = summary.example.turns if summary.example else []
    added = {k: v for job in jobs for k, v in getattr(job.manifest, "added_strategies", {}).items()}
    body = templates.render(
        "card.j2",
        title=title,
        version=version("rectalk"),
        settings=settings,
        summary=summary,
        added_strategies=_fenced("yaml", _as_yaml(added)) if added else "",
        example=_fenced("text", "\n".join(f"{turn.role}: {turn.text}" for turn in turns)),
        runs=_fenced("yaml", _as_yaml({job.name or "run": _main_settings(job) for job in jobs})),
        commands=_fenced("sh", "\n".join(commands)),
    )
    header = _as_yaml(_header(title, folder, settings, summary))
    (folder / CARD).write_text(
        f"---\n{header}\n---\n\n{body}\n", encoding="utf-8", errors="backslashreplace", newline="\n"
    )


def _header(title: str, folder: Path, settings: ExportSettings, summary: Summary) -> dict[str, Any]:
    rows = summary.rows.total()
    card = DatasetCardData(
        pretty_name=title,
        # The Hub takes no region here.
        language=sorted({code.partition("-")[0] for code in summary.languages}),
        task_categories=["text-ranking" if settings.format == "rec" else "text-generation"],
        size_categories=[next((name for limit, name in SIZES.items() if rows < limit), "10M<n<100M")],
        tags=[*["synthetic"] * bool(summary.models), "conversational-recommendation", "rectalk"],
    )
    shape = row_type(settings)
    if shape or settings.format in ("tools", "table"):
        # `datasets` keys its cache of a folder on this header, so new data must change it.
        content = hashlib.sha256(json.dumps(checksums(folder)).encode()).hexdigest()[:16]
        card["configs"] = [
            {
                "config_name": config,
                "description": f"Content {content}",
                **({"default": True} if config == summary.configs[0] else {}),
                # Exact names, since a pattern would also pick up files that the user has put there.
                "data_files": [
                    {"split": p.split, "path": p.file} for p in summary.parts if p.config == config
                ],
            }
            for config in summary.configs
        ]
    if settings.format == "tools":
        card["dataset_info"] = {"features": card_features(settings.layout)}
    elif shape:
        infos = {
            config: DatasetInfo(features=features_of(JobDialogue if config == ALL_JOBS else shape))
            for config in summary.configs
        }
        DatasetInfosDict(infos).to_dataset_card_data(card)
    return dict(card.to_dict())  # type: ignore[no-untyped-call]


def _main_settings(job: Job) -> dict[str, Any]:
    # A null in the settings leaves the choice of reader to rectalk.
    settings = job.manifest.settings | {
        key: value for key, value in job.manifest.identity.items() if key == "reader"
    }
    llm = {} if job.is_labelled and settings["reader"] == "local" else settings.get("llm", {})
    return {
        "fingerprint": job.manifest.fingerprint,
        "catalog": {"kind": settings.get("catalog", {}).get("kind"), "fingerprint": job.catalog.content},
        "llm": {key: value for key, value in llm.items() if key in ("kind", "model")},
        **{key: settings[key] for key in SHOWN_SETTINGS if key in settings},
        # The setting is null where it left the choice to rectalk.
        "writer": settings.get("writer") or job.manifest.identity.get("writer"),
        **{key: settings[key].get("file") for key in SHOWN_FILES if key in settings},
    }


def _as_yaml(tree: dict[str, Any]) -> str:
    return yaml.safe_dump(tree, sort_keys=False, allow_unicode=True).strip()


def _fenced(language: str, text: str) -> str:
    """A code block that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
