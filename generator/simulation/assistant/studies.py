"""How well the lists work, on ratings that they were not learnt from."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.sparse import csr_array

from generator.catalog.facets import Facet
from generator.catalog.types import Item
from generator.evaluation.scores import NotComputable, Numbers, Score, Scorecard, bootstrap, mean
from generator.people.ratings import LIKED, Rows
from generator.simulation.assistant.feedback import choose_decoys, liked_rows, predict_all
from generator.simulation.assistant.learning import Assistant
from generator.simulation.assistant.roles import Lists
from generator.simulation.browsing.rankers import Ranker, fit_neighbours
from generator.simulation.context import SimulationContext

Everyone = Mapping[int, Lists]
Guesses = list[dict[int, bool]]
"""For each of the stage's users, by item row."""

MOST_DOMAINS = 3


async def learn_all(assistant: Assistant, uses: Callable[[Item], bool] = lambda item: True) -> Everyone:
    stage = assistant.stage

    async def learn(user: int) -> Lists:
        person = stage.profiles.of(user)
        return (await assistant.learn(person, [entry for entry in person.rated if uses(entry[0])]))[0]

    return dict(zip(stage.users, await stage.for_everyone("Learning again", learn), strict=True))


async def guess_held_out(assistant: Assistant, lists: Everyone) -> Guesses:
    stage, most = assistant.stage, assistant.settings.test_items
    return await stage.for_everyone(
        "Testing the lists",
        lambda user: predict_all(assistant, lists[user], stage.histories.test.of(user)[0][:most]),
    )


def balanced_accuracy(
    stage: SimulationContext, guesses: Guesses, counts: Callable[[int], bool] = lambda row: True
) -> Score:
    """The mean of the hit rates on liked items and on the others, over all the people."""
    tables = _tables(stage, guesses, counts)
    score = bootstrap(partial(_hit_rate, tables), len(tables), int(tables.sum()), "held-out ratings")
    return score.beside(0.5, "always like")


def _tables(stage: SimulationContext, guesses: Guesses, counts: Callable[[int], bool]) -> Numbers:
    tables = np.zeros((len(guesses), 2, 2))
    for table, user, guessed in zip(tables, stage.users, guesses, strict=True):
        for row, value in zip(*stage.histories.test.of(user), strict=True):
            if row in guessed and counts(row):
                table[int(value >= LIKED), int(guessed[row])] += 1
    return tables


def _hit_rate(tables: Numbers, weights: Numbers, rival: Numbers | None = None) -> float:
    table = np.tensordot(weights, tables, 1)
    rate = float(np.mean(table.diagonal() / table.sum(axis=1)))
    return rate if rival is None else rate - _hit_rate(rival, weights)


def measure_lists(stage: SimulationContext, card: Scorecard, guesses: Guesses) -> None:
    ratings = stage.profiles.ratings
    median, usual = np.median(ratings.counts[stage.histories.test.rows]), ratings.values.mean()
    crowd = [{row: bool(ratings.item_means[row] > usual) for row in guessed} for guessed in guesses]
    with card.attempt("balanced_accuracy"):
        card["balanced_accuracy"] = balanced_accuracy(stage, guesses)
        card["balanced_accuracy_of_item_means"] = balanced_accuracy(stage, crowd)
    with card.attempt("balanced_accuracy_unpopular"):
        card["balanced_accuracy_unpopular"] = balanced_accuracy(
            stage, guesses, lambda row: ratings.counts[row] <= median
        )


async def remove_roles(assistant: Assistant, card: Scorecard) -> None:
    tables = {}
    for name, critic, reflect in (
        ("all", True, True),
        ("no_critic", False, True),
        ("no_reflect", True, False),
        ("neither", False, False),
    ):
        other = replace(
            assistant, settings=assistant.settings.model_copy(update={"critic": critic, "reflect": reflect})
        )
        guesses = await guess_held_out(other, await learn_all(other))
        with card.attempt(f"roles.{name}"):
            card[f"roles.{name}"] = balanced_accuracy(assistant.stage, guesses)
        tables[name] = _tables(assistant.stage, guesses, lambda row: True)
    for name, own, rival in (("with_reflect", "all", "no_critic"), ("alone", "no_reflect", "neither")):
        with card.attempt(key := f"critic_gain.{name}"):
            gain, size = partial(_hit_rate, tables[own], rival=tables[rival]), int(tables[own].sum())
            card[key] = bootstrap(gain, len(guesses), size, "held-out ratings").beside(0, "no Critic")


async def cross_domains(assistant: Assistant, card: Scorecard, guesses: Guesses) -> None:
    """Learn from everything outside one of the largest domains, and test inside it."""
    stage = assistant.stage
    facets = stage.histories.facets
    column = assistant.settings.domain or facets.main_attribute
    domains = sorted((f for f in facets.rows if f.attribute == column), key=lambda f: -len(facets.rows[f]))
    if not domains:
        card.left_out["domains"] = "No column sorts the items into domains: name one with domain=COLUMN."
    for domain in domains[:MOST_DOMAINS]:
        inside = set(facets.rows[domain].tolist()).__contains__
        lists = await learn_all(assistant, lambda item, inside=inside: not inside(facets.row[item.item_id]))  # type: ignore[misc]
        from_outside = await guess_held_out(assistant, lists)
        with card.attempt(name := f"domains.{domain.value.replace('.', '_')}"):
            card[name] = balanced_accuracy(stage, from_outside, inside).beside(
                balanced_accuracy(stage, guesses, inside), "learnt from every domain"
            )


def mask_tastes(assistant: Assistant, card: Scorecard) -> None:
    """Each person hides the kind that an onlooker would otherwise name as their favourite."""
    stage = assistant.stage
    facets = stage.histories.facets
    kinds = [facet for facet in facets.rows if facet.attribute == facets.main_attribute]
    with card.attempt("masking"):
        if len(kinds) < 2:
            raise NotComputable("The items have no attribute that sorts them into kinds.")
        members, counts = np.array([facets.mask(kind) for kind in kinds]), stage.profiles.ratings.counts

        def inferred(rows: list[int]) -> Facet:
            expected = members @ counts / counts.sum() * len(rows)
            return kinds[int(np.argmax((members[:, rows].sum(axis=1) - expected) / np.sqrt(expected + 1)))]

        private = {user: inferred(liked_rows(stage, user)) for user in stage.users}
        decoys = {user: choose_decoys(stage, user, private[user]) for user in stage.users}
        sent = {user: [row for rows in own.values() for row in rows] for user, own in decoys.items()}
        found = [inferred(liked_rows(stage, user) + sent[user]) == private[user] for user in stage.users]
        card["masking.still_inferred"] = mean(found, "people").beside(1, "with no decoys")

        name = assistant.settings.ranker
        plain, misled = (
            stage.ranker(name),
            stage.ranker(name, ((u, row) for u, rows in sent.items() for row in rows)),
        )

        def filtered(ranker: Ranker, user: int) -> np.ndarray:
            """Down go the decoys, and the items of a decoy's kind that are of none that the person likes."""
            liked = sum(
                (facets.mask(f) for f in (private[user], *stage.profiles.of(user).likes) if f in kinds),
                0 * counts,
            )
            unwanted = (sum((facets.mask(kind) for kind in decoys[user]), 0 * counts) > 0) & (liked == 0)
            unwanted[sent[user]] = True
            return np.where(unwanted, -np.inf, ranker(user))

        def unfiltered(user: int) -> np.ndarray:
            """No recommender offers what it was told that someone has."""
            return np.where(np.isin(np.arange(len(counts)), sent[user]), -np.inf, misled(user))

        card["masking.ndcg_with_decoys"] = stage.ndcg(unfiltered).beside(stage.ndcg(plain), "with no decoys")
        card["masking.ndcg_filtered"] = stage.ndcg(partial(filtered, misled)).beside(
            stage.ndcg(partial(filtered, plain)), "with no decoys, and the same filter"
        )


async def teach_ranker(assistant: Assistant, card: Scorecard, lists: Everyone) -> None:
    """RAH's two tests. Feedback on the items that a person chose helps whatever it says."""
    stage, name, ratings = assistant.stage, assistant.settings.ranker, assistant.stage.profiles.ratings
    rare = np.flatnonzero(ratings.counts <= np.median(ratings.counts))

    def unpopular(user: int) -> Rows:
        unrated = np.setdiff1d(rare, stage.histories.everything.of(user)[0])
        return stage.rng(user, "unpopular").permutation(unrated)[: assistant.settings.feedback_items]

    async def sources(items: Callable[[int], Rows]) -> dict[str, list[tuple[int, int, bool]]]:
        told = await stage.for_everyone(
            "Giving feedback", lambda u: predict_all(assistant, lists[u], items(u))
        )
        found: dict[str, list[tuple[int, int, bool]]] = {
            "assistant": [],
            "random": [],
            "coin": [],
            "none": [],
        }
        for user, guesses in zip(stage.users, told, strict=True):
            rng, likes = stage.rng(user, "feedback"), list(guesses.values())
            shuffled, tossed = rng.permutation(likes).tolist(), (rng.random(len(likes)) < 0.5).tolist()
            for source, own in {"assistant": likes, "random": shuffled, "coin": tossed}.items():
                found[source] += [(user, row, bool(like)) for row, like in zip(guesses, own, strict=True)]
        return found

    def taught(verdicts: list[tuple[int, int, bool]]) -> Ranker:
        own = ratings.matrix(np.where(ratings.values >= LIKED, 1.0, -1.0))
        users, rows, likes = np.array(verdicts, np.intp).reshape(-1, 3).T
        return fit_neighbours(own + csr_array((2.0 * likes - 1, (users, rows)), shape=own.shape))

    def compare(test: str, scores: dict[str, Numbers]) -> None:
        unit, ours = "people with held-out likes", scores["assistant"]
        for source in [each for each in scores if each != "none"]:
            score = mean(scores[source], unit)
            card[f"{test}.ndcg_with_{source}"] = score.beside(scores["none"].mean(), "with no feedback")
        for source in [each for each in scores if each != "assistant"]:
            card[f"{test}.gain_over_{source}"] = mean(ours - scores[source], unit).beside(0, "no gain")

    proxy, debiasing = await sources(lambda u: stage.histories.feedback.of(u)[0]), await sources(unpopular)
    with card.attempt("feedback"):
        liked = {source: [(user, row) for user, row, like in own if like] for source, own in proxy.items()}
        compare("feedback", {source: stage.ndcgs(stage.ranker(name, own)) for source, own in liked.items()})
        compare("with_dislikes", {source: stage.ndcgs(taught(own)) for source, own in proxy.items()})
        compare("unpopular", {source: stage.ndcgs(taught(own), True) for source, own in debiasing.items()})
