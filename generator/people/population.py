"""Draws the person of each dialogue."""

from dataclasses import dataclass, replace

import numpy as np

from generator.catalog.constraints import Constraint
from generator.catalog.domain import Domain
from generator.catalog.facets import Facet, Facets, Scores
from generator.people.character import in_character
from generator.people.context import Contexts
from generator.people.given import GivenPerson, GivenTaste
from generator.people.needs import Need, NeedSampler
from generator.people.needs_file import NeedsFile
from generator.people.person import History, Person
from generator.people.personas_file import PersonasFile
from generator.people.profiles import Profile
from generator.people.real_tastes import RealTastes
from generator.people.subtopics import Subtopics, Wish
from generator.people.taste import Taste, Tastes
from generator.people.traits import Personalities
from generator.records import Subtopic
from generator.seeds import Seed
from generator.tools.catalog_tools import Tools

# Of the items that meet a given need, its wish is taken to be after this share.
CLOSEST_TO_THE_WISH = 0.1


@dataclass(frozen=True)
class Population:
    facets: Facets
    domain: Domain
    tools: Tools
    personalities: Personalities
    subtopics: Subtopics
    contexts: Contexts
    tastes: Tastes | RealTastes
    needs: NeedSampler | NeedsFile
    file: PersonasFile | None

    def draw(self, seed: Seed) -> Person:
        tastes, needs, history = self.tastes, self.needs, None
        given = self.file.person(seed.index) if self.file else None
        own = given.taste if given else GivenTaste()
        profile = Profile(None, (), (), {}) if isinstance(tastes, Tastes) else tastes.profile(seed)
        wanted = None
        if isinstance(needs, NeedsFile):
            need = self._with_own_limits(needs.draw(seed), own)
            wish, wanted = self._wish_of(need), self._wanted(need)
        elif given:
            wish = self.subtopics.draw_for(seed.rng("subtopic"), own)
        else:
            wish = self.subtopics.draw(seed.rng("subtopic"), profile.likes, profile.dislikes)
        # Somebody from a file has the same age, gender and traits in each of their dialogues.
        who = Seed(seed.run, given.place, 0) if given else seed
        identity = self.contexts.draw_identity(who.rng("identity"), given.ages, given.gender) if given else ()
        contexts = self.contexts_for(given)
        situation = contexts.situation(contexts.draw(seed.rng("context"), wish.subtopic.topic, *identity))
        personality = self.personalities.draw(who.rng("traits"), given)
        if isinstance(tastes, Tastes):
            taste = tastes.draw(seed.rng("taste"), wish.facet, situation.context.age, wanted, own)
        else:
            assert profile.user is not None
            taste, real = tastes.draw(seed.rng("taste"), profile, wish.facet), tastes.profiles.histories
            habits = profile.habits_in_words(tastes.domain)
            history = History(profile, real.user_ids[profile.user], real.pseudonyms[profile.user], habits)
        if isinstance(needs, NeedSampler):
            if given:
                taste = in_character(seed.rng("character"), taste, own, wish, self.tools)
            length = situation.duration.length
            need = needs.draw(
                seed.rng("need"), f"sampled-{seed.index}", wish, taste, personality.leanings, length, own
            )
        elif wanted is not None:
            taste = self._yielding_to(need, wanted, taste, own)
        return Person(personality, wish, need, situation, taste, history, given)

    def contexts_for(self, given: GivenPerson | None) -> Contexts:
        return self.contexts.suiting(given.unlikely) if given and given.description else self.contexts

    def _with_own_limits(self, need: Need, own: GivenTaste) -> Need:
        """A described person keeps each firm limit that does not go against the given need."""
        limited, meeting = {each.attribute for each in need.constraints}, self.facets.matcher.meeting
        for limit in own.firm_limits(None):
            if limit.attribute not in limited and meeting((*need.constraints, limit)).any():
                need = replace(need, constraints=(*need.constraints, limit), firm=(*need.firm, limit))
        return need

    def _wish_of(self, need: Need) -> Wish:
        """The topic is the kind that the need asks for, if it asks for just one."""
        facets = self.facets
        kinds = [facet for facet in facets.rows if facet.attribute == facets.main_attribute]
        topics = (f for f in kinds if Constraint(f.attribute, "has", f.value) in need.constraints)
        facet = next(topics, None)
        is_said = any(facet and c.value == facet.value and c.reveal == "volunteer" for c in need.constraints)
        name = need.wish or self.domain.kind_words(facet if is_said else None)["a_one"]
        return Wish(Subtopic(topic=facet.value if facet else facets.catalog.noun, name=name), facet)

    def _wanted(self, need: Need) -> Scores:
        """One for the items that the need is after. Where nothing meets it, its last constraints give way."""
        masks = (
            self.facets.matcher.meeting(need.constraints[:n]) for n in range(len(need.constraints), -1, -1)
        )
        meeting = next((mask for mask in masks if mask.any()), np.ones(len(self.facets.items), bool))
        fit = self.tools.meaning(need.wish or "")[:]
        wanted: Scores = (meeting & (fit >= np.quantile(fit[meeting], 1 - CLOSEST_TO_THE_WISH))).astype(float)
        return wanted

    def _yielding_to(self, need: Need, wanted: Scores, taste: Taste, own: GivenTaste) -> Taste:
        """A given need comes first: no like or dislike may contradict it, or rule out what meets it."""
        rows, main = self.facets.rows, self.facets.main_attribute
        limited = {each.attribute for each in need.constraints} - {main}
        ruled_out = {
            word.casefold() for each in need.constraints if each.op == "lacks" for word in each.words
        }

        def is_free(facet: Facet) -> bool:
            return (
                facet.attribute not in limited
                and facet != taste.city
                and facet.value.casefold() not in ruled_out
            )

        named = {word.casefold() for each in need.constraints for word in each.words}
        dislikes = [f for f in taste.dislikes if is_free(f) and f.value.casefold() not in named]
        return replace(
            taste.drawn_to(self.tools.meaning(need.wish or "")),
            likes=tuple(filter(is_free, taste.likes)),
            dislikes=tuple(
                f for f in dislikes if f in own.disliked or wanted[rows[f]].sum() <= 0.15 * wanted.sum()
            ),
            city=None,
        )
