"""Assembles the parts that one job of `generate` needs. All its files are read and checked here."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from generator.api.settings import GenerateJob, IndexJob
from generator.catalog.domain import Domain
from generator.catalog.facets import Facets
from generator.catalog.load import load_catalog
from generator.catalog.settings import CatalogSettings
from generator.catalog.types import Catalog
from generator.llm.gateway import Gateway
from generator.llm.templates import Templates
from generator.people.context import Contexts
from generator.people.files import SHIPPED, find_file
from generator.people.lists import read_lists
from generator.people.person import Population
from generator.people.profiles import Profiles
from generator.people.ratings import Histories, Ratings
from generator.people.real_tastes import RealTastes
from generator.people.subtopics import Subtopics
from generator.people.taste import Tastes
from generator.people.traits import Personalities
from generator.planning.draft import Sources
from generator.planning.planner import PLANNER_VERSION, Planner
from generator.planning.policies import make_policy
from generator.planning.recommender import Recommender
from generator.progress import Progress
from generator.records import Role, Writer
from generator.retrieval.index import ReviewIndex
from generator.writing.author import Author
from generator.writing.briefs import Briefs
from generator.writing.checks.checker import Checker
from generator.writing.checks.fidelity import Fidelity
from generator.writing.examples import Examples
from generator.writing.inspector import Inspector
from generator.writing.lines import LinePlanner
from generator.writing.notes import PhraseBook


@dataclass
class Library:
    """Catalogues and indexes, each opened once however many jobs of a sweep use it."""

    progress: Progress
    _catalogs: dict[str, Catalog] = field(default_factory=dict)
    _indexes: dict[str, ReviewIndex] = field(default_factory=dict)
    _prepared: set[Path] = field(default_factory=set)
    _facets: dict[Catalog, Facets] = field(default_factory=dict)
    _checkers: dict[tuple[Catalog, str], Checker] = field(default_factory=dict)
    _histories: dict[tuple[Catalog, int], Histories] = field(default_factory=dict)
    _profiles: dict[Ratings, Profiles] = field(default_factory=dict)

    def catalog(self, settings: CatalogSettings) -> Catalog:
        key = repr(settings)
        if key not in self._catalogs:
            self.progress.stage("Reading the catalogue")
            self._catalogs[key] = load_catalog(settings)
            for remark in self._catalogs[key].remarks:
                self.progress.say(remark)
        return self._catalogs[key]

    def facets(self, catalog: Catalog) -> Facets:
        if catalog not in self._facets:
            self._facets[catalog] = Facets(catalog)
        return self._facets[catalog]

    def histories(self, catalog: Catalog, min_ratings: int) -> Histories:
        if (key := (catalog, min_ratings)) not in self._histories:
            self._histories[key] = Histories(self.facets(catalog), min_ratings)
        return self._histories[key]

    def profiles(self, histories: Histories, ratings: Ratings) -> Profiles:
        if ratings not in self._profiles:
            self._profiles[ratings] = Profiles(histories, ratings)
        return self._profiles[ratings]

    def checker(self, catalog: Catalog, sentiment_model: str) -> Checker:
        if (key := (catalog, sentiment_model)) not in self._checkers:
            self._checkers[key] = Checker(*key)
        return self._checkers[key]

    def index(self, job: IndexJob) -> ReviewIndex:
        """Named by its content, but not built until `prepare`."""
        key = repr((job.catalog, job.index, job.index_dir))
        if key not in self._indexes:
            self._indexes[key] = ReviewIndex(self.catalog(job.catalog), job.index, job.index_dir)
        return self._indexes[key]

    def prepare(self, job: IndexJob) -> ReviewIndex:
        index = self.index(job)
        if index.path not in self._prepared:
            index.prepare(self.progress)
            self._prepared.add(index.path)
            for line in index.summary():
                self.progress.say(line)
        return index


class Workshop:
    def __init__(self, job: GenerateJob, library: Library) -> None:
        self.job = job
        self._library = library
        self.templates = Templates(job.templates)
        self._personalities = Personalities(job.personas)
        self._contexts = Contexts.read(job.context)
        self._catalog = library.catalog(job.catalog)
        self._index = library.index(job)
        self.facets = library.facets(self._catalog)
        self.domain = Domain(self._catalog, self.templates.path("vocabulary.yaml"))
        self._tastes: Tastes | RealTastes = Tastes(self.facets)
        self._lists = {}
        if job.tastes == "histories":
            histories = library.histories(self._catalog, job.min_ratings)
            self._lists = read_lists(job.profiles, histories) if job.profiles else {}
            profiles = library.profiles(histories, histories.training)
            self._tastes = RealTastes(profiles, self.domain, job.seed, self._lists)
            if unused := self._tastes.unused_phrases:
                library.progress.say(
                    f"{len(unused):,} phrases in the profiles are no value of an attribute, "
                    f"and are not used, such as {unused[0]!r}."
                )
        self._phrases = PhraseBook(self.templates.path("phrases.yaml"), self.domain, job.voice)
        self._examples = Examples(job.examples) if job.examples else None
        self._briefs = Briefs(job.chosen_brief, job.voice, self.domain, self.templates, self._examples)
        # Until the LLM has written them, the catalogue's subtopics stand in for the estimate of cost.
        name = "catalog" if job.subtopics.file == "llm" else job.subtopics.file
        self.use_subtopics(find_file("subtopics", name, SHIPPED / "subtopics", ("llm",)))
        self.identity = self._identity()
        self.fingerprint = digest(self.identity)

    def use_subtopics(self, path: Path) -> None:
        self._subtopics = Subtopics(path, self.facets, self.domain)

    def author(self, run_id: str, gateway: Gateway) -> Author:
        job, catalog = self.job, self._catalog
        recommender = Recommender(
            self.facets, make_policy(job.policy, self.facets), job.strategies, job.voice
        )
        checker = self._library.checker(catalog, job.index.sentiment_model)
        return Author(
            run_id=run_id,
            population=Population(self._personalities, self._subtopics, self._contexts, self._tastes),
            lines=LinePlanner(
                Planner(Sources(catalog, self._index), self.domain, recommender), self._phrases, job.retrieval
            ),
            briefs=self._briefs,
            inspector=Inspector(
                checker,
                Fidelity(job.chosen_brief, job.index.encoder),
                job.voice == "first_person",
                self._examples,
            ),
            templates=self.templates,
            gateway=gateway,
            writer=Writer(
                mode=job.writer,
                model=job.llm.model,
                user_model=job.llm.for_speaker("user").model,
                brief=job.chosen_brief,
            ),
            strict=job.checks == "strict",
            reasons_context=job.context.by_llm,
            judge_encoder=job.index.encoder if job.judge == "llm" else None,
            steered=frozenset(role for role in get_args(Role) if job.llm.for_speaker(role).kind == "local"),
        )

    def _identity(self) -> dict[str, Any]:
        """All that decides the corpus: contents, never paths, concurrency, budget or size."""
        job, catalog = self.job, self._catalog
        written = job.subtopics.file == "llm"
        return {
            **job.model_dump(
                mode="json", include={"seed", "writer", "checks", "voice", "tastes", "judge", "retrieval"}
            ),
            "brief": job.chosen_brief,
            "histories": [job.min_ratings, digest(repr(self._lists))] if job.tastes == "histories" else None,
            "examples": self._examples.fingerprint if self._examples else None,
            "llm": job.llm.identity(),
            "catalog": {
                "content": catalog.fingerprint,
                "noun": catalog.noun,
                "attributes": dict(catalog.attributes),
            },
            "index": self._index.fingerprint,
            "personas": self._personalities.content(),
            "subtopics": job.subtopics.model_dump() if written else digest(self._subtopics.file.model_dump()),
            "context": {"options": digest(self._contexts.model_dump()), "reasoned": job.context.by_llm},
            "strategies": {
                **job.strategies.model_dump(include={"weight", "effect"}),
                "tables": digest(job.strategies.model_dump(include={"by_position", "after"})),
            },
            "policy": job.policy.model_dump(),
            "planner_version": PLANNER_VERSION,
            "templates": self.templates.hashes(),
        }


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
