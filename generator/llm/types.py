"""What goes into the gateway and what comes out."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from generator.records import Role

Speaker = Role | Literal["judge", "reader"]
ReplyFault = Literal["empty", "cut_off", "reasoning", "filtered", "failed"]
"""`failed`: the server kept refusing this one request while it served others."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Source:
    """A text that the reply must keep close to."""

    text: str
    other_words: frozenset[str]
    """The only words that the reply may use beside the text's own."""
    copy_bias: float
    """Added to the logit of the token with which a copy would go on."""


@dataclass(frozen=True)
class Steering:
    """Added to the logits of the tokens that start a word."""

    words: tuple[tuple[str, float], ...]
    others: float = 0.0
    """For every word that is not listed."""
    always: tuple[tuple[str, float], ...] = ()
    """Added even for the words of the message, which the two above never hold back."""
    source: Source | None = None


@dataclass(frozen=True)
class Request:
    unit: str
    """The unit of work that asks, such as one attempt at one dialogue."""
    purpose: str
    """Unique within the unit. With the run's seed, the two give the sampling seed."""
    messages: tuple[Message, ...]
    max_tokens: int
    note: str | None = None
    """The reply of `llm=notes`. No other provider sees it."""
    temperature: float | None = None
    """None takes `llm.temperature`."""
    speaker: Speaker | None = None
    """Whose model answers, where they have different ones."""
    one_line: bool = False
    """The reply is over at its first line break, so the embedded model can stop there."""
    priority: float = 0.0
    """Among waiting calls, the highest goes first."""
    steering: Steering | None = None
    """Only the embedded model can follow it."""
    shape: type[BaseModel] | None = None
    """Asks for JSON of this shape, which `read_json` reads. The prompt still says what each field means."""


@dataclass(frozen=True)
class Completion:
    """What a model sent, before it is checked."""

    text: str
    finish_reason: str = "stop"
    prompt_tokens: int = 0
    """0 where the usage was not reported."""
    reply_tokens: int = 0
    cached_tokens: int = 0
    reasoned: bool = False


@dataclass(frozen=True)
class Reply:
    text: str
    fault: ReplyFault | None = None
    """Set when the text must not be used."""


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    usd: float = 0.0

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls,
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
            self.usd + other.usd,
        )

    def __neg__(self) -> "Usage":
        return Usage(-self.calls, -self.prompt_tokens, -self.completion_tokens, -self.usd)
