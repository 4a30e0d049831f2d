"""Runs a model's tool calls. A bad call gets its error as the result, so that the model can correct it."""

import json

from generator.errors import InputError
from generator.records import ToolCall
from generator.simulation.live.types import storable
from generator.tools.catalog_tools import Json, Tools
from generator.tools.text_calls import read_call, result_text

MOST_TOOL_ROUNDS = 12
STILL_CALLING = f"It was still calling tools after {MOST_TOOL_ROUNDS} rounds."


def run_call(tools: Tools, name: str, arguments: str) -> ToolCall:
    known = {each: getattr(tools, each) for each in ("search", "lookup", "reviews")}
    try:
        result = known[name](**json.loads(arguments or "{}"))
    except InputError as error:
        result = {"error": f"{error.cause} {error.remedy}"}
    except (KeyError, TypeError, ValueError):
        result = {"error": "There is no such tool, or the arguments do not fit its definition."}
    return ToolCall(name=name, arguments=arguments, result=_as_json(result))


def run_text_call(tools: Tools, text: str) -> tuple[ToolCall, str]:
    """The call as it is stored, and its result as the model reads it."""
    try:
        name, arguments = read_call(text)
        call = run_call(tools, name, _as_json(arguments))
    except ValueError as error:
        call = ToolCall(
            name="unreadable", arguments=_as_json({"text": text}), result=_as_json({"error": str(error)})
        )
    return call, result_text(json.loads(call.result))


def _as_json(value: Json) -> str:
    return storable(json.dumps(value, ensure_ascii=False))
