"""From what a model sent to text that may be used, or the reason that it may not."""

import re

from langchain_core.messages import AIMessage

from generator.llm.types import Reply

_TAGS = "think|thinking|thought|reasoning"
_REASONING_END = re.compile(rf"</({_TAGS})>|\[/think\]|<\|channel\|>final<\|message\|>", re.I)
_REASONING_START = re.compile(rf"<({_TAGS})>|\[think\]|<\|channel\|>", re.I)
_UNWRITABLE = re.compile("[\ud800-\udfff\x00-\x08\x0e-\x1f]")
_INVISIBLE = " \t\r\n\u200b\ufeff"

# Each provider has its own names for why a reply ended.
_REASON_KEYS = ("finish_reason", "stop_reason", "done_reason", "stopReason")
_OUT_OF_ROOM = {"length", "max_tokens", "model_length", "model_context_window_exceeded"}
_BROKEN_OFF = {"abort", "error", "insufficient_system_resource"}
_FILTERED = {
    *("content_filter", "content_filtered", "refusal", "guardrail_intervened"),
    *("safety", "recitation", "blocklist", "prohibited_content"),
}


def read_reply(message: AIMessage) -> Reply:
    raw = _UNWRITABLE.sub("", message.text)
    text = _REASONING_END.split(raw)[-1].strip().strip(_INVISIBLE)
    reason = _finish_reason(message)
    if reason in _FILTERED or message.additional_kwargs.get("refusal"):
        return Reply(text, "filtered")
    if _REASONING_START.search(text):
        return Reply("", "reasoning")
    if not text:
        return Reply("", "empty")
    if reason in _OUT_OF_ROOM or reason in _BROKEN_OFF:
        return Reply(text, "cut_off")
    return Reply(text)


def starved_by_reasoning(message: AIMessage, reply: Reply) -> bool:
    """Whether the length cap went on thinking, so that asking again with the same cap would not help."""
    if _finish_reason(message) not in _OUT_OF_ROOM:
        return False
    details = message.usage_metadata.get("output_token_details", {}) if message.usage_metadata else {}
    thought = details.get("reasoning") or message.additional_kwargs.get("reasoning_content")
    return bool(not reply.text or thought or _REASONING_END.search(message.text))


def _finish_reason(message: AIMessage) -> str:
    metadata = message.response_metadata
    return next((str(metadata[key]).lower() for key in _REASON_KEYS if metadata.get(key)), "stop")
