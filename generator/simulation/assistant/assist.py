"""Everything that one job of `assist` does."""

from collections.abc import Mapping

from generator.catalog.facets import Facet
from generator.evaluation.scores import Scorecard, mean
from generator.records import TasteLists
from generator.simulation.assistant.feedback import Feedback, give_feedback
from generator.simulation.assistant.learning import Assistant
from generator.simulation.assistant.perception import Perception
from generator.simulation.assistant.roles import Lists, LlmRoles, PhraseRoles, Roles
from generator.simulation.assistant.settings import AssistSettings
from generator.simulation.assistant.studies import (
    cross_domains,
    guess_held_out,
    mask_tastes,
    measure_lists,
    remove_roles,
    teach_ranker,
)
from generator.simulation.context import SimulationContext


async def assist(
    stage: SimulationContext,
    settings: AssistSettings,
    card: Scorecard,
    given: Mapping[int, TasteLists],
    private: Facet | None,
) -> tuple[list[TasteLists], list[Feedback]]:
    """`given` are lists to use as they are."""
    roles: Roles = PhraseRoles(Perception(stage.profiles, stage.domain))
    if stage.questioner:
        roles = LlmRoles(stage.questioner, stage.domain, stage.histories.facets.catalog)
    elif given and isinstance(roles, PhraseRoles):
        phrases = (phrase for lists in given.values() for phrase in lists.likes + lists.dislikes)
        if unknown := roles.unknown(phrases, stage.items):
            stage.progress.say(
                f"No item has {len(unknown):,} of the phrases, such as {unknown[0]!r}. judge=llm reads any."
            )
    assistant = Assistant(stage, settings, roles)

    async def learn(user: int) -> TasteLists:
        if user in given:
            return given[user]
        person = stage.profiles.of(user)
        lists, answers = await assistant.learn(person, person.rated)
        return TasteLists(
            user=stage.histories.pseudonyms[user],
            likes=[*lists.likes],
            dislikes=[*lists.dislikes],
            asked=[*answers],
        )

    profiles = await stage.for_everyone("Learning", learn)
    lists = {
        user: Lists(tuple(p.likes), tuple(p.dislikes)) for user, p in zip(stage.users, profiles, strict=True)
    }
    guesses = await guess_held_out(assistant, lists)
    measure_lists(stage, card, guesses)
    card["phrases"] = mean([len(each.likes + each.dislikes) for each in profiles], "people")
    card["questions_asked"] = mean([len(each.asked) for each in profiles], "people")
    feedback = await stage.for_everyone(
        "Giving feedback", lambda user: give_feedback(assistant, user, lists[user], private)
    )
    match settings.study:
        case "roles":
            await remove_roles(assistant, card)
        case "domains":
            await cross_domains(assistant, card, guesses)
        case "masking":
            mask_tastes(assistant, card)
        case "feedback":
            await teach_ranker(assistant, card, lists)
    if settings.feedback_items or settings.study == "feedback":
        card.cautions.append(
            ("The feedback is experimental.", "On real data it has not beaten its own verdicts, shuffled.")
        )
    return profiles, [each for own in feedback for each in own]
