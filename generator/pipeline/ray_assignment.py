"""A job as it is sent to a Ray worker, which reads the job's files for itself."""

import os
import tempfile
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from pathlib import Path

from generator.errors import RectalkError, RunError
from generator.llm.gateway import Ask, Gateway, say_note
from generator.people.persona_reading import PersonaReading
from generator.pipeline.generate import GeneratePipeline
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import GenerateJob
from generator.progress import Progress
from generator.writing.dialogue_writer import DialogueWriter

# A worker lives for a whole sweep, whose jobs share catalogues and indexes.
_RESOURCES = ResourceCache(Progress())
_SAME_FILES = "Each machine needs the same version of rectalk, and the same files at the same paths."


@dataclass(frozen=True)
class JobAssignment:
    job: GenerateJob
    fingerprint: str
    run_id: str
    subtopics: str | None
    """The file that the LLM wrote, if it did."""
    persona_readings: dict[int, PersonaReading]
    launch_folder: Path = field(default_factory=Path.cwd)
    release: str = field(default_factory=partial(version, "rectalk"))

    def author(self, ask: Ask) -> DialogueWriter:
        if self.launch_folder.is_dir():
            os.chdir(self.launch_folder)
        try:
            if (own := version("rectalk")) != self.release:
                raise RunError(f"It has rectalk {own}, and the driver has {self.release}.", "")
            pipeline = GeneratePipeline(self.job, _RESOURCES)
            if pipeline.fingerprint != self.fingerprint:
                raise RunError("Its inputs differ from those that the run began with.", "")
            _RESOURCES.prepare(self.job, self.job.num_dialogues)
        except RectalkError as error:
            raise RunError(f"A Ray worker cannot do this job. {error.cause}", _SAME_FILES) from error
        if self.subtopics is not None:
            with tempfile.TemporaryDirectory() as scratch:
                path = Path(scratch, "subtopics.yaml")
                path.write_text(self.subtopics, encoding="utf-8")
                pipeline.planning.use_subtopics(path)
        if pipeline.planning.personas_file:
            pipeline.planning.personas_file.readings = self.persona_readings
        # Notes are free, so they need not travel to the driver and back.
        return pipeline.dialogue_writer(
            self.run_id, Gateway.through(say_note if self.job.llm.kind == "notes" else ask)
        )
