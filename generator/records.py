"""The stored types: one `Dialogue` is one line of `dialogues.jsonl`."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from generator.display import chat_html

SCHEMA_VERSION = 2

Role = Literal["user", "recommender"]
Polarity = Literal["positive", "negative"]
Stance = Literal["positive", "negative", "neutral"]
Status = Literal["accepted", "declined", "left"]
Operator = Literal["<=", ">=", "has", "lacks"]
Reveal = Literal["volunteer", "on_ask", "hidden"]
Trait = Literal["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"]
InspiredStrategy = Literal[
    "credibility",
    "personal_opinion",
    "encouragement",
    "similarity",
    "offer_help",
    "preference_confirmation",
    "personal_experience",
    "self_modeling",
    "opinion_inquiry",
    "experience_inquiry",
    "acknowledgment",
    "rephrase_preference",
    "transparency",
    "no_strategy",
]
Strategy = str
"""One of INSPIRED's, or the name of one in `added_strategies`."""
Act = Literal[
    # Either speaker
    "greet",
    "close",
    # The recommender
    "ask",
    "recommend",
    "inform",
    "persuade",
    "chat",
    "no_match",
    # The person
    "request",
    "answer",
    "share",
    "inquire",
    "compare",
    "relax",
    "accept",
    "reject",
    "decline",
    "leave",
    # The person's four detours
    "hedge",
    "change_mind",
    "already_seen",
    "drift",
]
FaultName = Literal[
    "violations",
    "invented_items",
    "wrong_facts",
    "repeats",
    "ignored_questions",
    "sold_out",
    "false_no_match",
    "long_lists",
    "errors",
]

POLARITIES: tuple[Polarity, ...] = get_args(Polarity)
TRAITS: tuple[Trait, ...] = get_args(Trait)
STRATEGIES: tuple[Strategy, ...] = get_args(InspiredStrategy)
SOCIABLE_STRATEGIES = STRATEGIES[:8]


def with_added_strategies(labels: Iterable[Strategy]) -> tuple[Strategy, ...]:
    """INSPIRED's strategies, and then any others among `labels`."""
    return (*STRATEGIES, *sorted(set(labels).difference(STRATEGIES)))


class Record(BaseModel):
    """Unknown keys are ignored, so a newer file still opens."""

    model_config = ConfigDict(frozen=True, extra="ignore", populate_by_name=True, serialize_by_alias=True)


class BigFive(Record):
    openness: float
    conscientiousness: float
    extraversion: float
    agreeableness: float
    neuroticism: float


class Persona(Record):
    big_five: BigFive
    description: str
    likes: list[str]
    dislikes: list[str]
    source_user: str | None = None
    id: str | None = None
    """Their id in a personas file."""


class Subtopic(Record):
    topic: str
    name: str


class StoredConstraint(Record):
    attribute: str
    op: Operator
    value: str
    """JSON text, so that numbers, words and lists fit in one column."""
    reveal: Reveal | None = None


class StoredNeed(Record):
    id: str
    wish: str | None
    constraints: list[StoredConstraint]
    """As they were at the start."""
    solvable: bool
    """Whether any item meets them all."""


class ToolCall(Record):
    """`arguments` and `result` are JSON text."""

    name: str
    arguments: str
    result: str


class Context(Record):
    age: int | None
    """None under `context=none`."""
    gender: str
    familiarity: str
    emotion: str
    formality: str
    duration: str
    medium: str
    topic: str
    location: str
    agreement: str
    natural_features: list[str]
    reasoning: str | None = None


class ItemMention(Record):
    item_id: str
    title: str
    mention: str | None
    """The text's own name for the item, or None where it says "it"."""
    stance: Stance
    seen: bool | None
    """Whether the speaker says that they have tried it. None when they do not say."""
    suggested: bool = False
    """Whether the turn offers the item. Offered items come last."""


class Preference(Record):
    attribute: str
    value: str
    stance: Stance


class Evidence(Record):
    review_id: str
    item_id: str
    polarity: Polarity
    text: str


class FailedWording(Record):
    text: str
    check: str


class TurnFault(Record):
    name: FaultName
    detail: str


class Turn(Record):
    role: Role
    act: Act
    text: str
    strategies: list[Strategy]
    spans: list[tuple[int, int]]
    items: list[ItemMention]
    preferences: list[Preference]
    evidence: list[Evidence]
    note: str
    failed: list[FailedWording]
    constraints: list[StoredConstraint] = Field(default_factory=list)
    """Those that the person states in this turn."""
    dropped: list[StoredConstraint] = Field(default_factory=list)
    """Those that the person gives up. One that is only loosened has its new form in `constraints`."""
    unmet: list[StoredConstraint] = Field(default_factory=list)
    """The constraints and liked names that the recommender says it cannot honour."""
    tool_calls: list[ToolCall] = Field(default_factory=list)
    """What the recommender did before speaking."""
    faults: list[TurnFault] = Field(default_factory=list)
    """What `simulate` found wrong with a live recommender's turn."""

    @property
    def offers(self) -> list[ItemMention]:
        """Records of version 1 mark none: there, a `recommend` turn offers its last item."""
        marked = [item for item in self.items if item.suggested]
        return marked or (self.items[-1:] if self.act == "recommend" else [])


class Outcome(Record):
    """All None under `writer=unplanned`, which labels nothing."""

    status: Status | None
    item_id: str | None
    satisfaction: int | None
    reason: str | None = None
    """Why it ended so."""


class FirstPlan(Record):
    """The dialogue as planned before any check could simplify or reject it."""

    turns: int
    status: Status | None
    strategies: list[Strategy]
    stances: list[Stance]


class Writer(Record):
    mode: Literal["turns", "script", "unplanned"]
    model: str
    user_model: str
    brief: Literal["note", "open"]


class JudgeReplies(Record):
    """Both are zero unless `judge=llm`."""

    replies: int = 0
    unreadable: int = 0


class Source(Record):
    """Where a dialogue with inferred labels came from, and what read it."""

    id: str
    """Its id in the file of logs, or else its line number."""
    reader: str
    model: str | None


class Dialogue(Record):
    """One that `label` read from a log has no persona, subtopic, context or writer."""

    schema_version: int = Field(default=SCHEMA_VERSION, alias="schema")
    id: str
    index: int
    attempt: int
    persona: Persona | None
    subtopic: Subtopic | None
    context: Context | None
    need: StoredNeed | None = None
    turns: list[Turn]
    outcome: Outcome
    writer: Writer | None
    judge: JudgeReplies = JudgeReplies()
    planned: FirstPlan | None = None
    labels: Literal["planned", "inferred"] = "planned"
    source: Source | None = None
    language: str = "en"
    """As the run was given it."""

    @property
    def text_language(self) -> str:
        """The notes of a dry run are in English."""
        return "en" if self.writer and self.writer.user_model == "notes" else self.language

    # `read_dialogues` fills these two in. They are not stored, and do not count when records are compared.
    @cached_property
    def job(self) -> str:
        """The folder of its job in a sweep. Empty in a single run."""
        return ""

    @cached_property
    def swept(self) -> dict[str, str | int | float | bool]:
        """That job's value of each swept key."""
        return {}

    def _repr_html_(self) -> str:
        wish = self.subtopic.name if self.subtopic else None
        return chat_html(
            " · ".join(filter(None, [f"Dialogue {self.index}", self.job, wish, self.outcome.status])),
            self.persona.description if self.persona else "",
            (
                (turn.role, turn.text, " · ".join([turn.role, turn.act, *turn.strategies]))
                for turn in self.turns
            ),
        )


class TasteLists(Record):
    """One line of `profiles.jsonl`."""

    schema_version: Literal[1] = Field(default=1, alias="schema")
    user: str
    likes: list[str]
    dislikes: list[str]
    asked: list[str] = Field(default_factory=list)
    """The phrases that the person was asked to settle."""


class Rejection(Record):
    """One line of `rejected.jsonl`: an attempt that could not be mended."""

    schema_version: int = Field(default=SCHEMA_VERSION, alias="schema")
    id: str
    index: int
    attempt: int
    reason: str
    """The check that the last wording failed."""
    detail: str
    turns: list[Turn]
    """The turns that passed before it."""
    note: str
    failed: list[FailedWording]
    big_five: BigFive | None = None
    planned: FirstPlan | None = None
