"""The tools as short lines of plain chat, for a model whose chat template has no tool calls.

    /search a warm coat; sizes has M; price <= 80; exclude 17, 42
    Result: 2 found; 31 Amber Row Jacket; 58 Kite Row Jacket

They take a fifth of the tokens that JSON does, which is what lets a small model be tuned on a CPU.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

Json = dict[str, Any]

RESULT = "Result: "
ITEMS_SHOWN = 5
_CALL = re.compile(r"\s*/(search|lookup|reviews)\b(.*)")
_QUOTED = r'"(?:\\.|[^"\\])*"'
_FILTER = re.compile(rf"({_QUOTED}|.+?) (<=|>=|has|lacks) (.+)")
_IDS = re.compile(r"(like|exclude) (.+)")
_NO_WORD = re.compile(r"true|false|-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")


def call_text(name: str, arguments: Mapping[str, Any]) -> str:
    """A search's `limit` is left out, since a result shows only its first few items."""
    if name == "search":
        parts = [_quoted(arguments.get("query") or "")]
        for each in arguments.get("filters") or ():
            parts.append(f"{_quoted(each['attribute'], ' ')} {each['op']} {_value_text(each['value'])}")
        for key in ("like", "exclude"):
            if ids := [_quoted(each, ",") for each in arguments.get(key) or ()]:
                parts.append(f"{key} {', '.join(ids)}")
    else:
        parts = [_quoted(arguments[key]) for key in ("item_id", "question") if arguments.get(key)]
    return f"/{name} {'; '.join(parts)}".strip()


def is_call(text: str) -> bool:
    return bool(_CALL.match(text))


def read_call(text: str) -> tuple[str, Json]:
    """The tool and the arguments on the first line of a call. Raises `ValueError` for a malformed one."""
    if not (call := _CALL.match(text)):
        raise ValueError("A call starts with /search, /lookup or /reviews.")
    name, (first, *rest) = call[1], _split(call[2], ";")
    if name != "search":
        question = {"question": _unquoted("; ".join(rest))} if name == "reviews" else {}
        return name, {"item_id": _unquoted(first), **question}
    arguments: Json = {"query": _unquoted(first)} if first else {}
    for part in filter(None, rest):
        limit, ids = _FILTER.fullmatch(part), _IDS.fullmatch(part)
        if ids and not (limit and limit[1] == ids[1]):
            arguments.setdefault(ids[1], []).extend(map(_unquoted, _split(ids[2], ",")))
        elif limit:
            own = {"attribute": _unquoted(limit[1]), "op": limit[2], "value": _read_value(limit[3])}
            arguments.setdefault("filters", []).append(own)
        else:
            raise ValueError(f"{part[:80]!r} is no filter, such as: price <= 50.")
    return name, arguments


def result_text(result: Mapping[str, Any], used_ids: Collection[str] = (), said: str = "") -> str:
    """For training, what the recommender went on to use or say is among the little that is shown."""
    if "error" in result:
        parts = [result["error"]]
    elif "matches" in result:
        kept = sorted(result["items"], key=lambda item: item["item_id"] not in used_ids)[:ITEMS_SHOWN]
        parts = [f"{result['matches']} found"]
        parts += [f"{item['item_id']} {item['title']}" for item in result["items"] if item in kept]
    elif "passages" in result:
        parts = list(_sides(result, said))
    else:
        facts = result.get("attributes", {}).items()
        parts = [result["title"], *(f"{name} {_fact_text(value)}" for name, value in facts)]
        parts += ["sold out"] * (not result["available"]) + [result.get("description", "")]
    return RESULT + "; ".join(filter(None, parts))


def _sides(result: Mapping[str, Any], said: str) -> Iterator[str]:
    for polarity, side in (("positive", "for"), ("negative", "against")):
        texts = [each["text"] for each in result["passages"] if each["polarity"] == polarity and each["text"]]
        shown = [text for text in texts if text.rstrip(".!") in said] or texts[:1]
        yield " ".join([f"{result[polarity]} {side}", *(f'"{text}"' for text in shown)])


def _fact_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, list) else str(value)


def _value_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_value_text, value))
    if isinstance(value, str) and not _NO_WORD.fullmatch(value):
        return _quoted(value, ",")
    return json.dumps(value)


def _read_value(text: str) -> object:
    if len(values := _split(text, ",")) > 1:
        return list(map(_unquoted, values))
    return json.loads(text) if _NO_WORD.fullmatch(text) and not re.match(r"-?0\d", text) else _unquoted(text)


def _quoted(value: object, also: str = "") -> str:
    text = str(value)
    is_plain = text == text.strip() and text.isprintable() and not set(text) & set(f'";{also}')
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _unquoted(text: str) -> str:
    return str(json.loads(text)) if re.fullmatch(_QUOTED, text) else text


def _split(text: str, separator: str) -> list[str]:
    """At each separator that is not within quotes."""
    parts = [""]
    for piece in re.findall(rf"{_QUOTED}|.", text):
        if piece == separator:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts]
