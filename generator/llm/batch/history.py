"""What the batches of earlier processes brought besides replies, so that a resumed run goes on from there."""

from dataclasses import dataclass, replace
from typing import Any

from generator.llm.failures import CallFailed
from generator.llm.types import Reply


@dataclass(frozen=True)
class Unfinished:
    """A reply that ran into its length cap. It is paid for, and may call for a try with more room."""

    reply: Reply
    starved: bool


@dataclass(frozen=True)
class Setback:
    """The last outcome of a request that is not settled, and how it had been sent."""

    outcome: Unfinished | CallFailed
    quirks: dict[str, Any]
    room: int
    tries: int = 0
    """How often it had failed before."""


@dataclass
class Lessons:
    """What one model's batches have shown of its ways."""

    quirks: dict[str, Any]
    room: int = 0
    """The most that was added to the length cap of a whole reply."""
    cut_offs: int = 0
    """Since the last whole reply."""
    futile_room: int = 0
    """The most with which a reply was still cut off."""
    room_refusal: CallFailed | None = None
    """What the server said to more than that."""


class BatchHistory:
    """Setbacks go by the request's key, and lessons by the batch's owner."""

    def __init__(self) -> None:
        self.lessons: dict[str, Lessons] = {}
        self._paid: dict[str, Setback] = {}
        self._failed: dict[str, Setback] = {}

    def note_batch(self, owner: str, quirks: dict[str, Any]) -> None:
        self.lessons.setdefault(owner, Lessons(quirks)).quirks = quirks

    def learn(self, owner: str, room: int, outcome: Reply | Unfinished | CallFailed | None) -> None:
        lessons = self.lessons[owner]
        match outcome:
            case Reply(fault=None):
                lessons.room, lessons.cut_offs = max(lessons.room, room), 0
            case Unfinished(starved=False):
                lessons.futile_room = max(lessons.futile_room, room)
                lessons.cut_offs += 1
            case CallFailed() if outcome.diagnose() in ("refused", "too_large"):
                if lessons.cut_offs and room > lessons.futile_room:
                    lessons.room_refusal = outcome

    def hold(self, key: str, setback: Setback) -> None:
        before = self._failed.pop(key, None)
        if isinstance(setback.outcome, Unfinished):
            self._paid[key] = setback
            return
        if before and isinstance(before.outcome, CallFailed):
            setback.outcome.is_lone |= before.outcome.is_lone
            setback = replace(setback, tries=before.tries + (not before.outcome.is_final))
        self._failed[key] = setback

    def take(self, key: str, with_failures: bool = False) -> Setback | None:
        paid, failed = self._paid.pop(key, None), self._failed.pop(key, None)
        return failed if failed and with_failures else paid

    def forget(self, everything: bool) -> None:
        """The failures, or also all that concerns the length cap."""
        self._failed.clear()
        if everything:
            self._paid.clear()
            self.lessons = {owner: Lessons(each.quirks) for owner, each in self.lessons.items()}


def outcome_from_json(fields: dict[str, Any]) -> Unfinished | CallFailed:
    if "reply" in fields:
        return Unfinished(Reply(**fields["reply"]), fields["starved"])
    return replace(CallFailed(**fields), codes=tuple(fields["codes"]))
