"""The people and the recommender of one job: all that plans need, short of wording them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.catalog.domain import Domain
from generator.catalog.settings import CatalogSettings, OwnCatalog, catalog_name
from generator.errors import InputError
from generator.llm.templates import Templates
from generator.people.context import Contexts
from generator.people.files import SHIPPED, find_file
from generator.people.limits import LimitTypes
from generator.people.lists import read_lists
from generator.people.needs import NeedSampler
from generator.people.needs_file import NeedsFile
from generator.people.personas_file import PersonasFile
from generator.people.population import Population
from generator.people.real_tastes import RealTastes
from generator.people.subtopics import Subtopics
from generator.people.taste import Tastes
from generator.people.traits import Personalities
from generator.pipeline.resources import ResourceCache
from generator.pipeline.settings import PlanJob
from generator.planning.added_strategies import StrategyFile
from generator.planning.move_builder import Sources
from generator.planning.person.speaker import PersonSpeaker
from generator.planning.planner import Planner
from generator.planning.policies import Entropy, Greedy, Policy, prior_scores
from generator.planning.recommender.speaker import Recommender
from generator.runs.manifest import read_manifest
from generator.runs.migrations.pseudonyms import earlier_fingerprints
from generator.tools.catalog_tools import Tools


def catalog_for_policy(job: PlanJob, resources: ResourceCache) -> CatalogSettings:
    """A stored policy knows only the attributes that it was trained on, so the catalogue must give those."""
    folder, settings = job.policy.checkpoint, job.catalog
    if not folder:
        return settings
    from generator.planning.unicorn.checkpoint import read_checkpoint

    def readings() -> Iterator[CatalogSettings]:
        yield settings
        if isinstance(settings, OwnCatalog):
            yield settings.model_copy(update={"rules": 1})
        if trained := read_manifest(folder):
            yield resources.as_stored(settings, trained.catalog.model_copy(update={"noun": ""}))

    for reading in readings():
        with suppress(InputError):
            read_checkpoint(folder, resources.facets(resources.catalog(reading)), catalog_name(reading))
            return reading
    # `PlanningSetup` says what is wrong.
    return settings


class PlanningSetup:
    def __init__(self, job: PlanJob, resources: ResourceCache) -> None:
        self._job = job
        self.templates = Templates(job.templates)
        self._personalities = Personalities(job.personas)
        self.contexts = Contexts.read(job.context)
        self.strategy_file = StrategyFile(job.added_strategies)
        self._progress = resources.progress
        self.catalog = resources.catalog(job.catalog)
        self._index = resources.index(job)
        self.facets = resources.facets(self.catalog)
        self.domain = Domain(self.catalog, self.templates.path("vocabulary.yaml"))
        self._added = self.strategy_file.strategies(job.strategies.weight, self.facets.matcher, self.domain)
        self.personas_file = self._read_personas()
        self._tastes: Tastes | RealTastes = Tastes(self.facets, self.domain.is_pastime)
        self._lists = {}
        if job.tastes == "histories":
            histories = resources.histories(self.catalog, job.min_ratings)
            if job.profiles:
                self._lists = read_lists(
                    job.profiles, histories, earlier_fingerprints(job.profiles, job.catalog)
                )
            profiles = resources.profiles(histories, histories.training)
            self._tastes = RealTastes(profiles, self.domain, job.seed, self._lists)
            if unused := self._tastes.unused_phrases:
                resources.progress.say(
                    f"{len(unused):,} phrases in the profiles are no value of an attribute, "
                    f"and are not used, such as {unused[0]!r}."
                )
        # Until the LLM has written them, the catalogue's subtopics stand in for the estimate of cost.
        name = "catalog" if job.subtopics.file == "llm" else job.subtopics.file
        self.use_subtopics(find_file("subtopics", name, SHIPPED / "subtopics", ("llm",)))
        self.prior = prior_scores(job.policy, self.facets)
        self.tools = Tools(self.facets, self._index, self.prior)
        self.limits = LimitTypes(self.templates.path("limits.yaml"), self.facets, self.domain)
        self._needs = self._read_needs()
        if unknown := set(job.rules.always_give) - self.catalog.attributes.keys():
            raise InputError(
                f"rules.always_give names {min(unknown)!r}, which is no spoken attribute.",
                f"Choose from: {', '.join(self.catalog.attributes)}.",
            )
        self._checkpoint = None
        if job.policy.checkpoint:
            # It imports torch, which the other policies do without.
            from generator.planning.unicorn.checkpoint import read_checkpoint

            self._checkpoint = read_checkpoint(job.policy.checkpoint, self.facets, catalog_name(job.catalog))

    def use_subtopics(self, path: Path) -> None:
        self._subtopics = Subtopics(path, self.facets, self.domain)
        if limits := self._subtopics.file.limits():
            self._progress.say(
                f"The subtopic {limits[0]!r} states a limit. A subtopic steers the search, but its limits "
                "are not enforced. Give them as constraints in needs=FILE."
            )

    def descriptions_to_read(self, indexes: Iterable[int]) -> dict[int, str]:
        """Those that a model is to read for these dialogues, by the place of their line."""
        file = self.personas_file
        return file.to_read(indexes) if file and self._job.reads_personas else {}

    def _read_personas(self) -> PersonasFile | None:
        if not (path := self._job.personas.people_file):
            return None
        file = PersonasFile(path, self.facets, self.domain)
        if file.unknown:
            listed = ", ".join(f"{text!r} (line {n})" for text, n in list(file.unknown.items())[:5])
            self._progress.say(
                f"{path} has likes or dislikes that are neither a title nor a value that several items "
                f"share, and that are ignored: {listed}{', and more' * (len(file.unknown) > 5)}."
            )
        unread = [line for line in file.lines if line.description and line.missing]
        if unread and not self._job.reads_personas:
            missing = dict.fromkeys(key for line in unread for key in line.missing)
            self._progress.say(
                f"No model reads the descriptions in {path}, so what they say of {', '.join(missing)} is "
                f"ignored, and drawn at random, for {len(unread):,} of {len(file.lines):,} people. "
                "Give those keys on each line. `generate` and `simulate` can also have an llm read them."
            )
        return file

    def _read_needs(self) -> NeedSampler | NeedsFile:
        settings = self._job.needs
        if settings.file in ("sampled", "none"):
            return NeedSampler(self.facets, self.limits, settings.unsolvable, settings.file == "sampled")
        return NeedsFile(Path(settings.file).expanduser(), self.facets)

    @property
    def population(self) -> Population:
        contexts = self.contexts if self._job.style == "peer" else self.contexts.between_strangers()
        layers = self._personalities, self._subtopics, contexts, self._tastes, self._needs
        return Population(self.facets, self.domain, self.tools, *layers, self.personas_file)

    def _policy(self) -> Policy:
        settings = self._job.policy
        if self._checkpoint:
            return self._checkpoint.policy(self.facets)
        return Greedy(self.facets) if settings.kind == "greedy" else Entropy(self.facets, settings.questions)

    def planner(self) -> Planner:
        job = self._job
        sources = Sources(self.facets, self.domain, self.limits, self._index, self.tools)
        recommender = Recommender(
            sources, self._policy(), job.strategies, job.chosen_voice, job.style, job.rules, self._added
        )
        return Planner(PersonSpeaker(sources, job.strategies, job.style), recommender)
