"""Everything that one job of `browse` does."""

from generator.evaluation.scores import Scorecard
from generator.simulation.browsing.ab import compare_with_ab
from generator.simulation.browsing.causes import measure_causes
from generator.simulation.browsing.fidelity import (
    measure_ratings,
    measure_spread,
    measure_taste,
    rate_held_out,
)
from generator.simulation.browsing.records import Visit
from generator.simulation.browsing.settings import BrowseSettings
from generator.simulation.browsing.studies import grow_bubble, remove_traits, retrain
from generator.simulation.browsing.visits import score_visits, visit_all
from generator.simulation.context import SimulationContext


async def browse(
    stage: SimulationContext, settings: BrowseSettings, card: Scorecard, ab: dict[str, float]
) -> list[Visit]:
    visits = await visit_all(stage, settings, stage.ranker(settings.ranker))
    score_visits(visits, card)
    if size := settings.test_items:
        await measure_taste(stage, card, "taste", size, 1, matched=False)
        await measure_taste(stage, card, "matched", size, 1, matched=True)
        # The fitted judge is free, so it rates all of them.
        rated = await rate_held_out(stage, max(1, size // 2) if stage.questioner else len(stage.items))
        measure_ratings(stage, card, rated)
        if settings.study == "ratings":
            measure_spread(card, rated)
    else:
        card.left_out["taste_accuracy"] = "test_items=0 leaves out the tests on held-out ratings."
    if settings.study in ("retraining", "bubble", "ab"):
        outcome = "not been tried" if settings.study == "ab" else "shown no effect"
        card.cautions.append((f"study={settings.study} is experimental.", f"It has {outcome} on real data."))
    match settings.study:
        case "taste":
            for others in (3, 9):
                await measure_taste(stage, card, f"taste_1_to_{others}", size, others, matched=False)
        case "traits":
            await remove_traits(stage, settings, card, visits)
        case "retraining":
            await retrain(stage, settings, card, visits)
        case "bubble":
            await grow_bubble(stage, settings, card, visits)
        case "causes":
            measure_causes(stage, card, visits)
        case "ab":
            await compare_with_ab(stage, settings, card, ab)
    return visits
