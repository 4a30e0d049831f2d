"""Has the personas' descriptions read once, for all the jobs, shards and later commands of a run."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import Field

from generator.concurrency import gather_all
from generator.corpora.files import read_records
from generator.errors import ModelError
from generator.files import write_whole
from generator.fingerprints import digest
from generator.llm.gateway import Gateway
from generator.people.persona_reading import PersonaReader, PersonaReading
from generator.pipeline.planning import PlanningSetup
from generator.progress import Progress
from generator.records import Record

READINGS = "persona_readings.jsonl"


class StoredReading(Record):
    schema_version: Literal[1] = Field(default=1, alias="schema")
    description: str
    catalog: str
    """The fingerprint of the catalogue in whose words the tastes are."""
    reading: PersonaReading


async def read_personas(
    planning: PlanningSetup, indexes: Iterable[int], folder: Path, gateway: Gateway, progress: Progress
) -> dict[int, PersonaReading]:
    """Gives the people of these dialogues their readings, and returns those by the place of their line."""
    file, catalog = planning.personas_file, planning.catalog.fingerprint
    if not (file and (wanted := planning.descriptions_to_read(indexes))):
        return {}
    path, reader = folder / READINGS, PersonaReader(planning.facets, planning.contexts, planning.templates)

    async def read(description: str) -> StoredReading | None:
        reading = await reader.read(description, digest(description), gateway)
        progress.advance()
        return StoredReading(description=description, catalog=catalog, reading=reading) if reading else None

    with FileLock(folder / ".persona_readings.lock"):
        remedy = "Correct that line, or delete it to have the description read again."
        stored = list(read_records(path, "run_dir", StoredReading, remedy)) if path.exists() else []
        known = {each.description for each in stored if each.catalog == catalog}
        if unread := [text for text in dict.fromkeys(wanted.values()) if text not in known]:
            progress.stage("Reading the personas", len(unread))
            if new := [each for each in await gather_all(map(read, unread)) if each]:
                stored += new
                write_whole(path, "".join(f"{each.model_dump_json()}\n" for each in stored))
    readings = {each.description: each.reading for each in stored if each.catalog == catalog}
    if lost := [file.lines[place].id for place, text in wanted.items() if text not in readings]:
        raise ModelError(
            f"The model gave no usable reading of {len(lost):,} of {len(wanted):,} personas, "
            f"such as {lost[0]!r} in {file.path}.",
            "Use a stronger model, or personas.read=false to draw whatever the lines do not give.",
        )
    file.readings = {place: readings[text] for place, text in wanted.items()}
    ignored = [f"{each!r} ({file.lines[place].id})" for place in wanted for each in file.ignored(place)]
    if ignored:
        progress.say(
            "The model read tastes or limits that match nothing in the catalogue, and that are ignored: "
            f"{', '.join(ignored[:5])}{', and more' * (len(ignored) > 5)}."
        )
    return file.readings
