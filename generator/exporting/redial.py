"""Dialogues in ReDial's layout, for the research code that reads it."""

import csv
import itertools
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jsonlines

from generator.exporting.corpus import CorpusEntry
from generator.exporting.labels import find_mention, items_of_person
from generator.records import Dialogue, Turn

# The reference loader knows only ids of five or six digits.
FIRST_NUMBER = 100_000
NO, YES, NOT_SAID = 0, 1, 2


class RedialWriter:
    def __init__(self, folder: Path, titles: Mapping[str, str]) -> None:
        self._folder = folder
        self._titles = titles
        self._numbers = {item_id: str(n) for n, item_id in enumerate(sorted(titles), FIRST_NUMBER)}
        self._mentions: Counter[str] = Counter()
        self._conversations, self._messages = itertools.count(1), itertools.count(1)

    def write_split(self, name: str, entries: Iterable[CorpusEntry]) -> int:
        count = 0
        # json.dumps escapes U+2028, at which some loaders would split the line.
        with jsonlines.open(self._folder / f"{name}_data.jsonl", "w", dumps=json.dumps) as file:
            for entry in entries:
                file.write(self._conversation(entry.dialogue))
                count += 1
        return count

    def write_items(self) -> None:
        item_ids = {number: item_id for item_id, number in self._numbers.items()}
        (self._folder / "item_ids.json").write_text(json.dumps(item_ids, indent=0), encoding="ascii")
        with (self._folder / "movies_with_mentions.csv").open("w", encoding="utf-8", newline="") as file:
            table = csv.writer(file)
            table.writerow(["movieId", "movieName", "nbMentions"])
            for number, item_id in item_ids.items():
                # A spreadsheet would run such a title as a formula. `movieMentions` has it unchanged.
                name = re.sub(r"^(?=[=+@-])", "'", self._titles[item_id])
                table.writerow([number, name, self._mentions[item_id]])

    def _conversation(self, dialogue: Dialogue) -> dict[str, Any]:
        number = next(self._conversations)
        workers = {"user": 2 * number - 1, "recommender": 2 * number}
        questions = self._questions(dialogue)
        return {
            "conversationId": number,
            "initiatorWorkerId": workers["user"],
            "respondentWorkerId": workers["recommender"],
            "messages": [
                {
                    "messageId": next(self._messages),
                    "text": self._text(turn),
                    "timeOffset": place,
                    "senderWorkerId": workers[turn.role],
                }
                for place, turn in enumerate(dialogue.turns)
            ],
            "movieMentions": {self._numbers[item_id]: self._titles[item_id] for item_id in questions},
            "initiatorQuestions": {self._numbers[item_id]: form for item_id, form in questions.items()},
            "respondentQuestions": {self._numbers[item_id]: form for item_id, form in questions.items()},
            "rectalkId": dialogue.id,
            **({} if dialogue.text_language == "en" else {"language": dialogue.text_language}),
        }

    def _questions(self, dialogue: Dialogue) -> dict[str, dict[str, int]]:
        forms: dict[str, dict[str, int]] = {}
        for turn in dialogue.turns:
            for item in turn.items:
                suggested = YES if turn.role == "recommender" else NO
                forms.setdefault(item.item_id, {"suggested": suggested, "seen": NOT_SAID, "liked": NOT_SAID})
        for item in items_of_person(dialogue.turns):
            if item.seen is not None:
                forms[item.item_id]["seen"] = YES if item.seen else NO
            if item.stance != "neutral":
                forms[item.item_id]["liked"] = YES if item.stance == "positive" else NO
        return forms

    def _text(self, turn: Turn) -> str:
        found = [(span, item.item_id) for item in turn.items for span in find_mention(item, turn.text)]
        pieces, place = [], 0
        # Where two start together the longer wins, so "Toy Story" does not take the front of "Toy Story 2".
        for (start, end), item_id in sorted(found, key=lambda mention: (mention[0][0], -mention[0][1])):
            if start >= place:
                # Loaders find a mention among words, and some scripts put no space around it.
                before, after = (
                    " " * turn.text[a:b].isalnum() for a, b in ((start - 1, start), (end, end + 1))
                )
                pieces += [_plain(turn.text[place:start]), f"{before}@{self._numbers[item_id]}{after}"]
                self._mentions[item_id] += 1
                place = end
        return "".join([*pieces, _plain(turn.text[place:])])


def _plain(text: str) -> str:
    """Someone's own "@123456" must not read as a mention."""
    return re.sub(r"@(?=\d)", "@ ", text)
