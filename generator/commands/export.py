"""Running the jobs of `export`."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from generator.catalog.types import Catalog
from generator.commands.notebook import default_progress
from generator.config.base import Folder
from generator.config.compose import Invocation, compose_jobs
from generator.errors import InputError
from generator.exporting.card import write_card
from generator.exporting.corpus import NO_CATALOG, Corpus
from generator.exporting.folder import publishing, seal
from generator.exporting.formats import DataWriter
from generator.exporting.hub import push, require_pushable
from generator.exporting.repeat_commands import repeating_commands
from generator.exporting.settings import SHIPPED_TEMPLATES, ExportSettings
from generator.exporting.summary import Summary
from generator.fingerprints import digest, file_fingerprint
from generator.llm.templates import Templates
from generator.progress import Progress
from generator.runs.catalogs import CatalogCache, stored_catalog
from generator.runs.jobs import Job, find_jobs
from generator.runs.layout import OUTPUTS, job_name
from generator.runs.runner import run_each


class ExportJob(ExportSettings):
    run_dir: Folder | None
    """The run, sweep or set of shards to export."""
    out: Folder | None
    """The folder to write. Unset, it is named by a fingerprint, under `outputs/`."""
    templates: Folder | None
    """A folder whose files replace the shipped templates of the same name."""
    catalog: dict[str, Any]
    """Keys that replace those in the run's manifest."""
    catalog_may_differ: bool
    """Accepts a catalogue that was edited after the run."""
    push_to: str | None
    """`OWNER/NAME` of a dataset on the Hugging Face Hub to upload to."""
    private: bool
    """Whether that dataset must be private."""

    @property
    def content(self) -> dict[str, Any]:
        # Without these two when unused, an export keeps the default folder that it always had.
        unused = {
            key for key, is_used in (("only", self.only), ("layout", self.format == "tools")) if not is_used
        }
        return self.model_dump(mode="json", include=set(ExportSettings.model_fields) - unused)


@dataclass(frozen=True)
class Export:
    job: ExportJob
    path: Path
    summary: Summary
    url: str | None


def export(*overrides: str, config_dir: str | Path | None = None, **settings: Any) -> Path:
    """Write a run, a sweep or a set of shards as a dataset, and return its folder.

    Settings are given as for `generate`: `export(run_dir=run.path, format="sft", out="chats")`.
    """
    [done] = run_exports(
        compose_jobs("export", ExportJob, overrides, settings, config_dir), default_progress()
    )
    return done.path


def run_exports(jobs: list[tuple[Invocation, ExportJob]], progress: Progress) -> Iterator[Export]:
    if len(jobs) > 1 and any(job.push_to for _, job in jobs):
        raise InputError("push_to takes one export, and this sweep has several.", "Push them one at a time.")
    sources = [_find_sources(job, progress) for _, job in jobs]
    outs = [
        job.out / job_name(invocation.overrides) if job.out else _default_out(job, runs)
        for (invocation, job), runs in zip(jobs, sources, strict=True)
    ]
    if len(set(outs)) < len(outs):
        raise InputError(
            "Two jobs of this sweep would write the same folder.",
            "To export several runs as one, give the folder that holds them as run_dir.",
        )
    cache, each = CatalogCache(progress), zip(jobs, sources, outs, strict=True)
    return run_each(
        [(str(out), partial(_export, job, runs, out, cache)) for (_, job), runs, out in each], progress
    )


def _export(job: ExportJob, runs: list[Job], out: Path, cache: CatalogCache) -> Export:
    progress = cache.progress
    if job.push_to:
        require_pushable(job.push_to)
    templates = _open_templates(job, runs)
    with publishing(out) as draft, tempfile.TemporaryFile(dir=draft.parent) as spool:
        by_catalog = {run.catalog.content: run for run in runs if job.needs_catalog}
        catalogs = {key: _open_catalog(job, run, cache) for key, run in by_catalog.items()}
        progress.stage("Reading the dialogues")
        corpus = Corpus(runs, job, spool)
        for key in {run.catalog.content for run in runs if run.is_labelled} & catalogs.keys():
            catalogs[key] = corpus.item_use[key].added_to(catalogs[key])
        sizes = _count_dialogues(corpus, runs, progress)
        progress.stage("Exporting", sum(sizes))
        summary = DataWriter(corpus, catalogs, job, templates, progress).write(runs, draft)
        if summary.filtered_out == sum(sizes) > 0:
            raise InputError(
                f"None of the {sum(sizes):,} dialogues in {job.run_dir} has the values of only: {job.only}.",
                "Check the values against a line of dialogues.jsonl.",
            )
        if not summary.parts:
            raise InputError(
                f"The {sum(sizes):,} dialogues in {job.run_dir} give no row for format={job.format}.",
                "Label more logs, with their catalogue."
                if runs[0].is_labelled
                else "Run `rectalk generate` again with a larger num_dialogues, which extends the run.",
            )
        lengths = {run: indexes[-1] + 1 for run in runs if (indexes := corpus.indexes(run))}
        write_card(draft, runs, job, summary, repeating_commands(lengths, job.content), templates)
        counts = {"dialogues": summary.dialogues, "near_duplicates": summary.near_duplicates}
        files = seal(draft, {"settings": job.content, **counts, "rows": summary.rows})
    if not job.push_to:
        return Export(job, out, summary, None)
    progress.stage(f"Uploading to {job.push_to}")
    return Export(job, out, summary, push(out, files, job.push_to, job.private))


def _open_catalog(job: ExportJob, run: Job, cache: CatalogCache) -> Catalog:
    if run.has_catalog:
        return cache.catalog(stored_catalog(run, job.catalog, job.catalog_may_differ, cache))
    if job.catalog:
        raise InputError(
            f"{run.folders[0]} was labelled without a catalogue, so its items have no ids to look up.",
            "Run `rectalk label` again with the catalogue, or export without one.",
        )
    return NO_CATALOG


def _open_templates(job: ExportJob, runs: list[Job]) -> Templates:
    """`generate` reads a `recommender.j2` too, so a folder for both commands has export's in `export/`."""
    folder = (
        job.templates / "export" if job.templates and (job.templates / "export").is_dir() else job.templates
    )
    templates = Templates(folder, SHIPPED_TEMPLATES)
    path = templates.path("recommender.j2")
    if job.format in ("sft", "dpo", "tools") and job.side == "recommender":
        remedy = f"Put the templates for export in {path.parent / 'export'}, or leave templates out."
        if file_fingerprint(path) in (run.manifest.identity.get("templates.recommender.j2") for run in runs):
            raise InputError(
                f"{path} is a prompt of `rectalk generate`, and not export's system message.", remedy
            )
        if job.candidates and b"candidates" not in path.read_bytes():
            raise InputError(f"{path} does not show the candidates.", f"Add them to it. Or: {remedy}")
    return templates


def _find_sources(job: ExportJob, progress: Progress) -> list[Job]:
    if job.run_dir is None:
        raise InputError(
            "run_dir is not set.", "Add run_dir=FOLDER, the folder that `rectalk generate` named."
        )
    found = find_jobs(job.run_dir, progress)
    runs = [
        run for run in found if job.format == "table" or run.manifest.settings.get("writer") != "unplanned"
    ]
    if not runs:
        raise InputError(
            f"{job.run_dir} was written with writer=unplanned, so it has no labels to export.",
            "It is a baseline for `rectalk evaluate`. Export a run of another writer.",
        )
    if len(runs) < len(found):
        progress.say("The jobs with writer=unplanned have no labels, so they are left out.")
    if job.format in ("rec", "redial") and len({run.catalog.content for run in runs}) > 1:
        raise InputError(
            f"The jobs in {job.run_dir} use different catalogues, and format={job.format} takes only one.",
            f"Export them one at a time, starting with run_dir={job.run_dir / runs[0].name}.",
        )
    if job.format == "tools" and (bare := [run for run in runs if not hasattr(run.manifest, "tools")]):
        raise InputError(
            f"{bare[0].folders[0]} was written without tools, so it has no tool calls to export.",
            "Run `rectalk generate` with a new run_dir, or export this one with format=sft.",
        )
    return runs


def _default_out(job: ExportJob, runs: Sequence[Job]) -> Path:
    content = [[(run.name, run.manifest.fingerprint) for run in runs], job.content]
    return OUTPUTS / f"export-{job.format}-{digest(content)}"


def _count_dialogues(corpus: Corpus, runs: Sequence[Job], progress: Progress) -> list[int]:
    sizes = [len(corpus.indexes(run)) for run in runs]
    for run, size in zip(runs, sizes, strict=True):
        if size < (wanted := run.manifest.settings.get("num_dialogues", 0)):
            progress.say(
                f"{run.name or 'The run'} has {size:,} of its {wanted:,} dialogues: "
                "it is unfinished, or a shard is missing."
            )
    return sizes
