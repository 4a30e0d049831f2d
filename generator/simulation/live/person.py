"""The simulated person before a live recommender: they notice its faults, grow curt, and leave."""

from dataclasses import dataclass, field, replace

from generator.people.person import Person
from generator.planning.kinds import Kind
from generator.planning.moves import Move, Part
from generator.planning.person.disclosure import Disclosure
from generator.planning.person.speaker import PersonSpeaker
from generator.planning.person.turn import PersonTurn
from generator.planning.recommender.searches import find_nearest
from generator.planning.state import DialogueState
from generator.records import Act
from generator.seeds import Seed, chance
from generator.simulation.live.review import MOST_OFFERS_READ, ReplyReview
from generator.tools.types import Search

# The average person's chance of leaving after their first, second... wasted turn. Nobody stays for more.
LEAVING = (0.33, 0.28, 0.39, 0.45)
# A person who writes to a chatbot mostly comes straight to the point.
GREETING, BRIEF = 0.36, 0.75
MOST_LIVE_TURNS = 30
_GIVES_NOTHING = (Kind.NO_PREFERENCE, Kind.NUDGE, Kind.NOTHING, Kind.LIMIT_NONE, Kind.LIMIT_UNSURE)


@dataclass
class LivePerson:
    """They can open the page of any item that is suggested, so no false claim makes them take a wrong one."""

    speaker: PersonSpeaker
    person: Person
    seed: Seed
    wasted: int = field(default=0, init=False)
    was_ignored: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        """They bring up no item that they could want. A film that they have seen is not one."""
        person, sources = self.person, self.speaker.sources
        if not sources.domain.is_pastime:
            own = person.taste.tried if person.taste.volunteered is None else person.taste.volunteered
            unwanted = own & ~sources.facets.matcher.meeting(person.need.constraints)[person.taste.shelf.rows]
            self.person = replace(person, taste=replace(person.taste, volunteered=unwanted))

    @property
    def is_brief(self) -> bool:
        """Most are from the start, and everyone is once a turn has been wasted."""
        pull = -4 * self.person.personality.leanings.extraversion
        return bool(self.wasted or self.seed.rng("brief").random() < chance(BRIEF, pull))

    def open(self) -> Move:
        move = self.speaker.move(self.person, DialogueState(), self.seed)
        pull = 3 * self.person.personality.leanings.agreeableness
        if self.seed.rng("greeting").random() < chance(GREETING, pull):
            return move
        return replace(move, parts=tuple(part for part in move.parts if part.kind != Kind.HI))

    def glance(self, review: ReplyReview) -> Move:
        """The recommender's move, without the offers that they pass over at once."""
        move, taste, need = review.move, self.person.taste, self.person.need.constraints
        matcher = self.speaker.sources.facets.matcher
        if not (kept := [item for item in move.offers if item.available]):
            return move
        kept = [item for item in kept if not review.broken(item)] or kept[:1]
        kept = [item for item in kept if not taste.has_tried(item)] or kept[:1]
        if self.was_ignored or review.has("ignored_questions"):
            kept = [max(kept, key=lambda i: (all(matcher.meets(i, c) for c in need), taste.appeal(i)))]
        return replace(move, parts=tuple(p for p in move.parts if not p.offered or p.item in kept))

    def answer(self, talk: DialogueState, review: ReplyReview) -> Move:
        """`talk` ends on the reviewed reply."""
        if review.has("ignored_questions") and not self.was_ignored:
            # Nobody goes on asking a partner who does not answer.
            self.was_ignored, strategies = True, self.speaker.strategies
            mute = {"weight": strategies.weight | {"credibility": 0, "personal_opinion": 0}}
            self.speaker = replace(self.speaker, strategies=strategies.model_copy(update=mute))
        noticed = self._noticed(review)
        turn = self.speaker.turn(self.person, talk, self.seed, int(bool(self.wasted or noticed)))
        move = self._plan(turn, review)
        if (
            len({*review.offers, *review.reading.named, *review.talk.pending}) + len(review.reading.invented)
            > 1
        ):
            move = _with_its_item_named(move)
        is_empty = all(part.kind in _GIVES_NOTHING for part in move.parts)
        is_doubted = move.act != "accept" or review.has("wrong_facts")
        is_over = move.act in ("accept", "decline", "leave")
        if (review.faults and is_doubted) or (is_empty and (self.wasted or talk.has(*_GIVES_NOTHING))):
            self.wasted += 1
            if move.act != "decline" and self._has_had_enough(turn):
                return Move("user", "leave", (*noticed[:1], Part(Kind.LEAVE_ANNOYED)))
        if len(talk.moves) >= MOST_LIVE_TURNS and not is_over:
            return Move("user", "leave", (Part(Kind.LEAVE_TIRED),))
        parts = [part for part in move.parts if not (part.optional and self.wasted)] or list(move.parts)
        return replace(move, parts=(*noticed[: int(is_doubted)], *parts))

    def _noticed(self, review: ReplyReview) -> list[Part]:
        kinds = {
            Kind.NOT_FOUND: review.has("invented_items"),
            Kind.NOT_SO: review.has("wrong_facts"),
            Kind.UNANSWERED: review.has("ignored_questions"),
            Kind.SAID_BEFORE: review.is_asking_again,
        }
        return [Part(kind) for kind, is_noticed in kinds.items() if is_noticed]

    def _has_had_enough(self, turn: PersonTurn) -> bool:
        pull = 3 * turn.lean.neuroticism - 2 * turn.lean.agreeableness
        return self.wasted > len(LEAVING) or turn.happens(LEAVING[self.wasted - 1], pull)

    def _plan(self, turn: PersonTurn, review: ReplyReview) -> Move:
        talk = turn.talk
        if review.says_nothing_fits and not review.offers and (review.is_exhausted or not talk.pending):
            return turn.draft.finish(_after_no_match(turn, review))
        if talk.last.offers and (act := _refuse_the_useless(turn, review)):
            return turn.draft.finish(act)
        if _tell_limits(turn, [part for part in review.questions if part.attribute]):
            return turn.draft.finish("answer")
        if talk.pending and not (review.reading.invented and not review.offers):
            return self.speaker.move(self.person, talk, self.seed, int(bool(self.wasted or review.faults)))
        if review.reading.invented and not review.offers:
            turn.draft.add(Part(Kind.ANOTHER))
            return turn.draft.finish("reject")
        return turn.draft.finish(_answer_questions(turn, review))


def _with_its_item_named(move: Move) -> Move:
    """After a list, "it" could be any of them."""
    first = next((part for part in move.parts if part.item), None)
    return replace(move, parts=tuple(replace(p, named=True) if p is first else p for p in move.parts))


def _after_no_match(turn: PersonTurn, review: ReplyReview) -> Act:
    """They may bend a limit if there is something to gain by it, and otherwise give up."""
    talk, limits, add = turn.talk, turn.sources.limits, turn.draft.add
    if not review.is_exhausted and talk.count("no_match") == 1:
        add(Part(Kind.NOTHING_AT_ALL))
        return "request"
    search = Search(filters=talk.filters, exclude=tuple(item.item_id for item in talk.items))
    nearest = find_nearest(search, talk, turn.sources) if review.is_exhausted and review.questions else None
    give = min((limits.give(each, nearest.item) for each in nearest.unmet), default=0) if nearest else 0
    if not (nearest and give and turn.happens(give, 3 * turn.lean.agreeableness + 3 * turn.lean.openness)):
        add(Part(Kind.GIVE_UP))
        return "decline"
    for each in nearest.unmet:
        looser = limits.loosened(each, nearest.item)
        add(Part(Kind.LOOSEN if looser else Kind.DROP, stated=looser, dropped=each))
    return "relax"


def _refuse_the_useless(turn: PersonTurn, review: ReplyReview) -> Act | None:
    """Where every offer is one that the recommender could have known to be no good."""
    offers, add = review.offers[:MOST_OFFERS_READ], turn.draft.add
    admitted = turn.talk.last.unmet
    usable = [item for item in offers if item.available and (admitted or not review.broken(item))]
    item, is_single = offers[0], len(offers) == 1
    if review.has("repeats") and not review.is_asking_again:
        add(Part(Kind.REPEATED, None, item, "negative"))
        add(Part(Kind.ANOTHER))
    elif usable:
        return None
    elif broken := [each for item in offers for each in review.broken(item) if each not in admitted]:
        add(Part(Kind.NOT_AS_ASKED, None, item, "negative") if is_single else Part(Kind.REJECT_ALL))
        # They have said it before, so they do not bring it up as something that they forgot.
        Disclosure(turn).limit(Kind.LIMIT, max(broken, key=broken.count))
    else:
        add(Part(Kind.SOLD_OUT, None, item, "negative"))
        add(Part(Kind.ANOTHER))
    return "reject"


def _tell_limits(turn: PersonTurn, questions: list[Part]) -> bool:
    """State each limit that is asked for and is not hidden. False if there is none."""
    asked = {part.attribute for part in questions}
    for each in turn.unstated:
        if each.reveal != "hidden" and (each.attribute in asked or None in asked):
            Disclosure(turn).limit(Kind.LIMIT_ANSWER, each)
    return bool(turn.draft.parts)


def _answer_questions(turn: PersonTurn, review: ReplyReview) -> Act:
    tell, parts, sources = Disclosure(turn), turn.draft.parts, turn.sources
    for question in review.questions[:3]:
        name = question.attribute
        if stated := [each for each in turn.talk.constraints if each.attribute == name]:
            tell.limit(Kind.LIMIT_ANSWER, stated[0])
        elif name and sources.limits.of(name).none:
            tell.answer(question, explain=False)
        elif name and tell.untold(tuple(f for f in turn.person.taste.likes if f.attribute == name)):
            tell.answer(replace(question, kind=Kind.ASK_NAME), explain=False)
        elif not name and question.kind != Kind.ASK_MUSTS:
            tell.answer(question, explain=False)
    if not parts and review.questions:
        is_open = review.questions[0].kind == Kind.ASK_MUSTS
        if not (is_open and _tell_limits(turn, review.questions)):
            turn.draft.add(Part(Kind.NO_PREFERENCE))
    if not parts or (parts[0].kind == Kind.NO_PREFERENCE and turn.talk.has(Kind.NO_PREFERENCE)):
        turn.draft.add(Part(Kind.NUDGE))
        return "request"
    return "share" if any(part.item for part in parts) else "answer"
