"""The range in which each score is good, and what to try when it is not."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from generator.runs.identity import Identity


@dataclass(frozen=True)
class Advice:
    text: str
    helps: Callable[[Identity], object] | None = None
    """Whether it can help a run with these settings. None for advice that holds for anyone's dialogues."""

    def applies(self, settings: Identity | None) -> bool:
        return self.helps is None or (settings is not None and bool(self.helps(settings)))


@dataclass(frozen=True)
class Limit:
    score: str
    least: float
    most: float
    problem: str
    advice: tuple[Advice, ...]
    enough: int = 0
    """In a smaller sample, noise alone can pass the limit."""
    follows: tuple[str, ...] = ()
    """The starts of keys that are meant to move the score. A sweep of one studies it, so it is no problem."""

    def holds(self, value: float) -> bool:
        return self.least <= value <= self.most

    def is_studied(self, varied: Collection[str]) -> bool:
        return any(key.startswith(self.follows) for key in varied)


def _for_any_run(text: str) -> Advice:
    return Advice(text, lambda settings: True)


def _use(key: str, value: str, stored_as: str = "") -> Advice:
    return Advice(f"Use {key}={value}.", lambda settings: settings.get(stored_as or key) != value)


def _has_model(settings: Identity) -> bool:
    return settings.get("llm.kind") != "notes"


def _weighs_strategies(settings: Identity) -> bool:
    return any(key.startswith("strategies.weight.") for key in settings)


INF = float("inf")
PEOPLE = ("personas.", "needs.", "context.", "subtopics.", "tastes")
PLANS = (*PEOPLE, "strategies.", "policy.", "style", "rules.")
READ_FAULTS = Advice('Choose the label "fault" under Dialogues to read them.')
READ_WORST = Advice("Read the worst dialogues below.")
USE_A_MODEL = Advice("These turns are bare notes: leave out llm=notes.", lambda s: not _has_model(s))
BETTER_MODEL = (
    USE_A_MODEL,
    Advice("Write with a stronger model: llm=openai llm.model=NAME.", lambda s: s.get("llm.kind") == "local"),
    Advice("Try a stronger llm.model.", lambda s: s.get("llm.kind") not in ("local", "notes")),
)
STRICTER = (_use("checks", "strict"), *BETTER_MODEL)
HUMAN_MIX = Advice("Use strategies=inspired, with no weights.", _weighs_strategies)
MORE_HUMAN = (
    USE_A_MODEL,
    Advice(
        "Add examples=FILE, with other human dialogues than the reference.",
        lambda s: _has_model(s) and not s.get("examples"),
    ),
    Advice("Put the overused words into worn.yaml (templates=DIR).", _has_model),
)
WORN = (
    USE_A_MODEL,
    Advice("Add other ways to say it to phrases.yaml (templates=DIR).", lambda s: s.get("brief") != "open"),
    Advice("Or use brief=open.", lambda s: _has_model(s) and s.get("brief") != "open"),
    Advice("Put it into worn.yaml (templates=DIR).", lambda s: s.get("brief") == "open"),
)
NO_BETTER_THAN_POPULARITY = (
    _for_any_run("Raise num_dialogues, and give the catalogue real people's ratings for tastes to follow."),
)
# The gravest first.
LIMITS = (
    Limit(
        "coherence.usable",
        0.85,
        1,
        "Only {:.0%} of dialogues are free of glaring faults.",
        (READ_FAULTS, *BETTER_MODEL),
    ),
    Limit(
        "faults.dialogues",
        0,
        0.05,
        "In {:.0%} of dialogues, a turn ignores something that was said.",
        (READ_FAULTS, _for_any_run("If the run is old, generate it again.")),
    ),
    Limit("truth.items", 0.8, 1, "Only {:.0%} of named items are found in their turns.", STRICTER),
    Limit("truth.stance", 0.8, 1, "Only {:.0%} of stances are found in their turns.", STRICTER),
    Limit(
        "truth.evidence_fits_stance",
        0.8,
        1,
        "Only {:.0%} of passages fit the speaker's stance.",
        (_use("retrieval", "matched"), _for_any_run("Check catalog.rating_scale.")),
        follows=("retrieval",),
    ),
    Limit("truth.evidence_in_text", 0.85, 1, "Only {:.0%} of passages are found in their turns.", STRICTER),
    Limit(
        "consistency.prompt_to_line", 0.95, 1, "Only {:.0%} of lines keep to the person's tastes.", STRICTER
    ),
    Limit(
        "consistency.line_to_line",
        0.95,
        1,
        "Only {:.0%} of lines keep to the person's earlier words.",
        STRICTER,
    ),
    Limit(
        "bias.kept",
        0.75,
        1,
        "Only {:.0%} of dialogues pass the checks, so the rest may be skewed.",
        (Advice("Read rejected.jsonl."), *BETTER_MODEL[1:]),
    ),
    Limit(
        "tell_apart_auc",
        0,
        0.85,
        "Single turns are easily told from human ones: the AUC is {:.2f}.",
        MORE_HUMAN,
    ),
    Limit(
        "realism.dialogue_auc",
        0,
        0.95,
        "Whole dialogues are easily told from human ones: the AUC is {:.2f}.",
        MORE_HUMAN,
    ),
    Limit(
        "realism.raters_right",
        0,
        0.75,
        "Your raters guess the author of {:.0%} of the dialogues.",
        MORE_HUMAN,
    ),
    *(
        Limit(
            f"realism.{name}_distance",
            0,
            0.25,
            f"By {name}, the mix of turns is {{:.2f}} away from the human one.",
            (Advice("Check that the reference is about the same kind of item."),),
            enough=300,
        )
        for name in ("intent", "topic", "sentiment")
    ),
    Limit(
        "words_per_turn.recommender",
        0,
        19,
        "The recommender makes speeches, of {:.0f} words a turn.",
        (_use("brief", "note"), Advice("Lower llm.temperature.", _has_model)),
        follows=("strategies.", "style", "rules."),
    ),
    Limit(
        "words_per_turn.recommender",
        11,
        INF,
        "The recommender is curt, at {:.1f} words a turn.",
        (HUMAN_MIX, _use("retrieval", "matched"), _for_any_run("Check that the items have reviews.")),
        follows=("strategies.", "style", "retrieval"),
    ),
    Limit(
        "strategy_distance",
        0,
        0.12,
        "The mix of strategies is {:.2f} away from the human one.",
        (HUMAN_MIX, _use("style", "peer"), _for_any_run("Tune strategies.weight.LABEL.")),
        enough=1500,
        follows=PLANS,
    ),
    Limit(
        "endings.accepted",
        0.55,
        1,
        "Only {:.0%} of people take a suggestion.",
        (
            _use("policy", "entropy", "policy.kind"),
            _for_any_run("Make the people more agreeable, or their needs easier."),
        ),
        follows=PLANS,
    ),
    Limit(
        "endings.accepted",
        0,
        0.92,
        "{:.0%} of people take a suggestion, so a model will learn little about failure.",
        (_use("personas", "sceptics", "personas.file"),),
        follows=PLANS,
    ),
    Limit(
        "catalogue.popularity_rank",
        0,
        0.8,
        "The items named are on average more popular than {:.0%} of the catalogue.",
        (Advice("Lower policy.popularity.", lambda s: s.get("policy.popularity")),),
        follows=("policy.",),
    ),
    # The scores of `simulate`.
    Limit("errors", 0, 0.01, "The recommender failed in {:.0%} of dialogues.", (READ_WORST,)),
    Limit("success", 0.5, 1, "Only {:.0%} of dialogues succeed.", (READ_WORST,), follows=PEOPLE),
    Limit(
        "invented_items",
        0,
        0.05,
        "{:.0%} of dialogues have an item that is not in the catalogue.",
        (READ_WORST,),
    ),
    Limit("wrong_facts", 0, 0.05, "{:.0%} of dialogues have a wrong fact.", (READ_WORST,)),
    Limit(
        "violations",
        0,
        0.05,
        "In {:.0%} of dialogues, a suggestion breaks a stated constraint.",
        (READ_WORST,),
    ),
)
