"""Takes the reviews' own words out of a dialogue, wherever they have ended up."""

import itertools
import json
import re
from collections.abc import Iterator, Sequence

from generator.records import Dialogue, ToolCall, Turn
from generator.text.scripts import UNSPACED

# Fewer words in a row are a turn of phrase, not a quotation.
QUOTED_WORDS = 5
MARK = "[review "
# Where a script has no spaces, each character counts as a word.
_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")

Phrase = tuple[str, ...]


def without_review_text(dialogue: Dialogue) -> Dialogue:
    """A quotation in a turn becomes `[review ID]`.

    Evidence, the passages in tool results, notes and failed wordings lose their text.
    """
    sources = {
        phrase: evidence.review_id
        for turn in dialogue.turns
        for evidence in turn.evidence
        for phrase in _phrases(_words(evidence.text), QUOTED_WORDS)
    }
    for title in {item.title for turn in dialogue.turns for item in turn.items}:
        for phrase in _phrases(_words(title), QUOTED_WORDS):
            sources.pop(phrase, None)
    return dialogue.model_copy(update={"turns": [_strip(turn, sources) for turn in dialogue.turns]})


def _strip(turn: Turn, sources: dict[Phrase, str]) -> Turn:
    whole = {words: evidence.review_id for evidence in turn.evidence if (words := _words(evidence.text))}
    text, edges = turn.text, [edge for span in turn.spans for edge in span]
    for start, end, review_id in reversed(list(_quotations(text, sources | whole))):
        mark = f"{MARK}{review_id}]"
        text = text[:start] + mark + text[end:]
        if any(start < edge < end for edge in edges):
            edges = []
        edges = [edge + len(mark) - (end - start) if edge >= end else edge for edge in edges]
    items = [
        item.model_copy(update={"mention": None}) if item.mention and item.mention not in text else item
        for item in turn.items
    ]
    return turn.model_copy(
        update={
            "text": text,
            "spans": list(zip(edges[::2], edges[1::2], strict=True)),
            "items": items,
            "evidence": [evidence.model_copy(update={"text": ""}) for evidence in turn.evidence],
            "tool_calls": list(map(_without_passages, turn.tool_calls)),
            "note": "",
            # Even with no evidence: a failed wording may quote a passage that a simpler plan then dropped.
            "failed": [failed.model_copy(update={"text": ""}) for failed in turn.failed],
        }
    )


def _without_passages(call: ToolCall) -> ToolCall:
    if '"review_id"' not in call.result:
        return call
    result = json.loads(
        call.result, object_hook=lambda own: own | {"text": ""} if "review_id" in own else own
    )
    return call.model_copy(update={"result": json.dumps(result, ensure_ascii=False)})


def _quotations(text: str, sources: dict[Phrase, str]) -> Iterator[tuple[int, int, str]]:
    places, words = list(_WORD.finditer(text)), _words(text)
    quoted: list[str | None] = [None] * len(words)
    for length in sorted(set(map(len, sources))):
        for first, phrase in enumerate(_phrases(words, length)):
            if phrase in sources:
                quoted[first : first + length] = [sources[phrase]] * length
    for review_id, run in itertools.groupby(zip(quoted, places, strict=True), key=lambda word: word[0]):
        if review_id is not None:
            matches = [match for _, match in run]
            yield matches[0].start(), matches[-1].end(), review_id


def _words(text: str) -> Phrase:
    return tuple(word.casefold() for word in _WORD.findall(text))


def _phrases(words: Sequence[str], length: int) -> Iterator[Phrase]:
    return (tuple(words[first : first + length]) for first in range(len(words) - length + 1))
