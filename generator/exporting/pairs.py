"""The `dpo` rows. Pairs enter two at a time, so chosen that no length, word or tone favours a side."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator

from generator.exporting import corruptions
from generator.exporting.chat import Chat, ChatMessage, Chats, Row
from generator.exporting.corpus import CorpusEntry
from generator.exporting.corruptions import CorruptedTurn, Opinion
from generator.exporting.labels import items_of_person
from generator.exporting.quotes import MARK
from generator.text.scripts import count_words
from generator.text.words import lower_words

RIVALS_TRIED = 60
# A side this many times longer than the other differs in more than its fault.
MOST_LENGTH_RATIO = 2
MOST_WAITING_PAIRS, MOST_WAITING_OPINIONS = 500, 8


class PairRow(Row):
    turn: int
    fault: str
    prompt: list[ChatMessage]
    chosen: list[ChatMessage]
    rejected: list[ChatMessage]


def pair_rows(entries: Iterable[CorpusEntry], chats: Chats, counts: Counter[str]) -> Iterator[PairRow]:
    """`entries` must be of one split, since a pair may borrow words from another of them."""
    pairing = _Pairing()
    for entry in entries:
        for row in pairing.add(chats.of(entry), chats):
            counts[row.fault] += 1
            yield row


class _Pairing:
    def __init__(self) -> None:
        self._pairs: dict[Hashable, deque[PairRow]] = defaultdict(lambda: deque(maxlen=MOST_WAITING_PAIRS))
        self._surplus: dict[str, Counter[str]] = defaultdict(Counter)
        """For each fault, how much more often each word has been chosen than rejected."""
        self._opinions: dict[Hashable, deque[tuple[Chat, int, str]]] = defaultdict(
            lambda: deque(maxlen=MOST_WAITING_OPINIONS)
        )

    def add(self, chat: Chat, chats: Chats) -> Iterator[PairRow]:
        entry, turns = chat.entry, chat.entry.dialogue.turns
        negatives = chats.negatives.get(entry.job.catalog.content)
        others = chat.candidates
        # With a list in the prompt, an item from outside it would stand out for that alone.
        if negatives and not others:
            others = negatives.draw(entry, RIVALS_TRIED, "wrong")
            others += [negatives.catalog.items[item.item_id] for item in items_of_person(turns)]
        for number, turn in chat.own_turns:
            if number == 0:
                continue
            corrupted = list(corruptions.failed_wordings(turn))
            if turn.role == "user":
                persona = entry.dialogue.persona
                opinion = corruptions.taste_answer(turn, turns[number - 1], persona) if persona else None
            else:
                opinion = corruptions.agreement(turn, turns[number - 1])
                if negatives:
                    corrupted += corruptions.wrong_items(turn, turns[:number], others, negatives)
                    corrupted += corruptions.wrong_facts(turn, others, negatives)
            for option in corrupted:
                for row in self._balance(chat, number, option):
                    self._surplus[row.fault].update(_words(row.chosen[0].content))
                    self._surplus[row.fault].subtract(_words(row.rejected[0].content))
                    yield row
            if opinion and MARK not in opinion.text:
                yield from self._mirror(chat, number, opinion)

    def _balance(self, chat: Chat, number: int, corrupted: CorruptedTurn) -> list[PairRow]:
        """A pair waits for one with the same fault whose lengths lean the other way."""
        options: dict[tuple[int, int], str] = {}
        # Budgets make the true price a low one, so the words that have been chosen most are rejected first.
        surplus, own = self._surplus[corrupted.fault], _words(corrupted.chosen)
        for text in sorted(corrupted.rejected, key=lambda t: -sum(surplus[w] for w in _words(t) - own)):
            if _are_comparable(corrupted.chosen, text) and MARK not in corrupted.chosen:
                options.setdefault(_lean(corrupted.chosen, text), text)
        for (characters, words), text in options.items():
            if waiting := self._pairs[corrupted.fault, -characters, -words]:
                return [waiting.popleft(), _row(chat, number, corrupted.fault, corrupted.chosen, text)]
        for lean, text in list(options.items())[:1]:
            row = _row(chat, number, corrupted.fault, corrupted.chosen, text)
            if lean == (0, 0):
                return [row]
            self._pairs[corrupted.fault, *lean].append(row)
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


def _words(text: str) -> set[str]:
    return set(lower_words(text))


def _are_comparable(first: str, second: str) -> bool:
    shorter, longer = sorted((len(first), len(second)))
    return first != second and longer <= MOST_LENGTH_RATIO * shorter


def _lean(chosen: str, rejected: str) -> tuple[int, int]:
    """Which side is longer, in characters and in words."""
    characters, words = len(chosen) - len(rejected), count_words(chosen) - count_words(rejected)
    return (characters > 0) - (characters < 0), (words > 0) - (words < 0)
