"""The `dpo` rows. Pairs enter two at a time, so chosen that neither length nor tone favours a side."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator

from generator.exporting import faults
from generator.exporting.chat import Chat, Chats, Message, Row
from generator.exporting.corpus import Entry
from generator.exporting.faults import Opinion, Spoiled
from generator.exporting.labels import items_of_person
from generator.exporting.quotes import MARK

RIVALS_TRIED = 60
# A side this many times longer than the other differs in more than its fault.
MOST_LENGTH_RATIO = 2
MOST_WAITING_PAIRS, MOST_WAITING_OPINIONS = 500, 8


class PairRow(Row):
    turn: int
    fault: str
    prompt: list[Message]
    chosen: list[Message]
    rejected: list[Message]


def pair_rows(entries: Iterable[Entry], chats: Chats, counts: Counter[str]) -> Iterator[PairRow]:
    """`entries` must be of one split, since a pair may borrow words from another of them."""
    pairing = _Pairing()
    for entry in entries:
        for row in pairing.add(chats.of(entry), chats):
            counts[row.fault] += 1
            yield row


class _Pairing:
    def __init__(self) -> None:
        self._pairs: dict[Hashable, deque[PairRow]] = defaultdict(lambda: deque(maxlen=MOST_WAITING_PAIRS))
        self._opinions: dict[Hashable, deque[tuple[Chat, int, str]]] = defaultdict(
            lambda: deque(maxlen=MOST_WAITING_OPINIONS)
        )

    def add(self, chat: Chat, chats: Chats) -> Iterator[PairRow]:
        entry, turns = chat.entry, chat.entry.dialogue.turns
        rivals = chats.rivals.get(entry.job.catalog.content)
        others = chat.candidates
        # With a list in the prompt, an item from outside it would stand out for that alone.
        if rivals and not others:
            others = rivals.draw(entry, RIVALS_TRIED, "wrong")
            others += [rivals.catalog.items[item.item_id] for item in items_of_person(turns)]
        for number, turn in chat.own_turns:
            if number == 0:
                continue
            spoiled = list(faults.failed_wordings(turn))
            if turn.role == "user":
                opinion = faults.taste_answer(turn, turns[number - 1], entry.dialogue.persona)
            else:
                opinion = faults.agreement(turn, turns[number - 1])
                if rivals:
                    spoiled += faults.wrong_items(turn, turns[:number], others, rivals)
                    spoiled += faults.wrong_facts(turn, others, rivals)
            for option in spoiled:
                yield from self._balance(chat, number, option)
            if opinion and MARK not in opinion.text:
                yield from self._mirror(chat, number, opinion)

    def _balance(self, chat: Chat, number: int, spoiled: Spoiled) -> list[PairRow]:
        """A pair waits for one with the same fault whose lengths lean the other way."""
        options: dict[tuple[int, int], str] = {}
        for text in spoiled.rejected:
            if _are_comparable(spoiled.chosen, text) and MARK not in spoiled.chosen:
                options.setdefault(_lean(spoiled.chosen, text), text)
        for (characters, words), text in options.items():
            if waiting := self._pairs[spoiled.fault, -characters, -words]:
                return [waiting.popleft(), _row(chat, number, spoiled.fault, spoiled.chosen, text)]
        for lean, text in list(options.items())[:1]:
            row = _row(chat, number, spoiled.fault, spoiled.chosen, text)
            if lean == (0, 0):
                return [row]
            self._pairs[spoiled.fault, *lean].append(row)
        return []

    def _mirror(self, chat: Chat, number: int, opinion: Opinion) -> Iterator[PairRow]:
        """Two opposite opinions swap places, so each text is chosen once and rejected once."""
        subject = (chat.entry.job, opinion.subject)
        opposite = self._opinions[subject, opinion.stance != "positive"]
        for waiting in opposite:
            other_chat, other_number, other_text = waiting
            if _are_comparable(opinion.text, other_text):
                opposite.remove(waiting)
                yield _row(other_chat, other_number, "wrong_stance", other_text, opinion.text)
                yield _row(chat, number, "wrong_stance", opinion.text, other_text)
                return
        self._opinions[subject, opinion.stance == "positive"].append((chat, number, opinion.text))


def _row(chat: Chat, number: int, fault: str, chosen: str, rejected: str) -> PairRow:
    entry, turn = chat.entry, chat.entry.dialogue.turns[number]
    # A side may stop short of the turn's end, and its tags with it.
    kept = sum(start < len(chosen) for start, _ in turn.spans) or len(turn.strategies)
    turn = turn.model_copy(update={"strategies": turn.strategies[:kept]})
    return PairRow(
        id=entry.dialogue.id,
        job=entry.job.name,
        turn=number,
        fault=fault,
        prompt=chat.before(number),
        chosen=[chat.message(turn, chosen)],
        rejected=[chat.message(turn, rejected)],
    )


def _are_comparable(first: str, second: str) -> bool:
    shorter, longer = sorted((len(first), len(second)))
    return first != second and longer <= MOST_LENGTH_RATIO * shorter


def _lean(chosen: str, rejected: str) -> tuple[int, int]:
    """Which side is longer, in characters and in words."""
    characters, words = len(chosen) - len(rejected), len(chosen.split()) - len(rejected.split())
    return (characters > 0) - (characters < 0), (words > 0) - (words < 0)
