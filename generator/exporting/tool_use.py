"""`format=tools`: chats in which the recommender calls its tools before it speaks."""

import itertools
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from generator.exporting.chat import Chats
from generator.exporting.corpus import CorpusEntry
from generator.records import ToolCall, Turn
from generator.tools.text_calls import call_text, result_text

Json = dict[str, Any]

# Messages differ in their keys, so `datasets` must keep each as JSON and not as a struct with nulls.
_IDS = [{"name": name, "dtype": "string"} for name in ("id", "job")]
_CHAT = [{"name": name, "list": "json"} for name in ("messages", "tools")]


def card_features(layout: str) -> list[dict[str, str]]:
    return {"trl": [*_IDS, *_CHAT], "openai": _CHAT, "text": [*_IDS, _CHAT[0]]}[layout]


def write_tool_rows(path: Path, entries: Iterable[CorpusEntry], chats: Chats) -> int:
    """The number of rows. With none there is no file, because an empty split does not load."""
    rows, count = (row for entry in entries if (row := _row(entry, chats))), 0
    if first := next(rows, None):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="ascii", newline="\n") as file:
            for row in itertools.chain([first], rows):
                file.write(f"{json.dumps(row)}\n")
                count += 1
    return count


def _row(entry: CorpusEntry, chats: Chats) -> Json | None:
    chat, layout, turns = chats.of(entry), chats.settings.layout, entry.dialogue.turns
    spoken = [number for number, turn in chat.own_turns if turn.text]
    if not spoken:
        return None
    messages, ids = [each.model_dump() for each in chat.before(0)], (f"call_{n}" for n in itertools.count(1))
    for number, turn in enumerate(turns[: spoken[-1] + 1]):
        for call in turn.tool_calls:
            if layout == "text":
                messages += _as_chat(call, turn, " ".join(each.text for each in turns[number:]))
            else:
                messages += _exchange(call, next(ids) if layout == "openai" else None)
        messages.append(chat.message(turn, turn.text).model_dump())
    row: Json = {"messages": messages}
    if layout != "text":
        row["tools"] = getattr(entry.job.manifest, "tools", [])
    # OpenAI refuses keys that it does not know.
    return row if layout == "openai" else {"id": entry.dialogue.id, "job": entry.job.name, **row}


def _as_chat(call: ToolCall, turn: Turn, said_later: str) -> list[Json]:
    result = json.loads(call.result)
    if "error" in result:  # A live recommender's malformed call may have no form as a line.
        return []
    return [
        {"role": "assistant", "content": call_text(call.name, json.loads(call.arguments or "{}"))},
        {"role": "user", "content": result_text(result, [item.item_id for item in turn.items], said_later)},
    ]


def _exchange(call: ToolCall, call_id: str | None) -> Iterator[Json]:
    """One call a message: a call may use the result of the one before, and some templates take only one."""
    if call_id:
        function = {"name": call.name, "arguments": call.arguments}
        yield {"role": "assistant", "tool_calls": [{"id": call_id, "type": "function", "function": function}]}
        yield {"role": "tool", "tool_call_id": call_id, "content": call.result}
        return
    try:
        arguments = json.loads(call.arguments)
    except ValueError:  # A live recommender's call may be malformed.
        return
    own = {"type": "function", "function": {"name": call.name, "arguments": arguments}}
    # Many chat templates join `content` to a string without checking that it is there.
    yield {"role": "assistant", "content": "", "tool_calls": [own]}
    yield {"role": "tool", "name": call.name, "content": call.result}
