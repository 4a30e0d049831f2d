"""From what a model sent to text that may be used, or the reason that it may not."""

import re

from generator.llm.types import Completion, Reply

_TAGS = "think|thinking|thought|reasoning"
# gpt-oss writes in named channels. Some servers drop its special tokens, and run the names into the text.
_REASONING_END = re.compile(
    rf"(?i:</(?:{_TAGS})>|\[/think\])|<\|channel\|>final.{{0,40}}?<\|message\|>|<channel\|>|assistantfinal"
    r'|\A\s*final(?=[A-Z{"])'
)
_REASONING_START = re.compile(
    rf"(?i:</?(?:{_TAGS})>|\[think\])|<\|channel\|?>|\A\s*(?:assistant)?(?:analysis|commentary)(?=[A-Z])"
)
_THOUGHT = re.compile(
    r"\W*(?:ok(?:ay)?|alright|hm+|so|first|wait|thinking|thought|let(?: me|'s)|(?:we|I) need|the user|step 1"
    r"|here(?:'s| is) (?:a|my) th(?:inking|ought))\b"
    # A plan in numbered steps, whose first is a heading or an order to itself.
    r"|\W*1[.)]\s+\*\*[^*\n]*(?::\*\*|\*\*:)"
    r"|\W*(?:1[.)]\W+)?(?:analy[sz]|understand|identify|determin|deconstruct|evaluat|assess)(?:e|ing)? the\b",
    re.IGNORECASE,
)
_TURN_START = re.compile(
    r"\A\s*(?:<\|(?:im_start|start|start_header_id|turn)\|?>|<start_of_turn>)(?:assistant|model)"
)
_TURN_END = re.compile(
    r"<\|(?:eo\w+|end|endoftext|end_of_\w*(?:text|turn)|im_end|im_start|start|start_header_id|return|call|user)\|>"
    r"|<｜(?:end▁of▁sentence|User)｜>|<(?:end|start)_of_turn>|<turn\|>|<eos>|</s>|###STOP###",
    re.I,
)
_CONTROL_TOKEN = re.compile(r"<[|｜][\w▁]{1,40}[|｜]>")
_UNWRITABLE = re.compile("[\ud800-\udfff\x00-\x08\x0e-\x1f]")
_INVISIBLE = " \t\r\n\u200b\ufeff"

# Each provider has its own names for why a reply ended.
_OUT_OF_ROOM = {"length", "max_tokens", "model_length", "model_context_window_exceeded"}
_BROKEN_OFF = {"abort", "error", "insufficient_system_resource"}
_FILTERED = {
    *("content_filter", "content_filtered", "refusal", "guardrail_intervened"),
    *("safety", "recitation", "blocklist", "prohibited_content"),
}


def read_reply(completion: Completion) -> Reply:
    answer = _REASONING_END.split(_UNWRITABLE.sub("", completion.text))[-1]
    # Past the end of its turn, a model that was not stopped goes on as someone else.
    turn, *after_end = _TURN_END.split(_TURN_START.sub("", answer), maxsplit=1)
    text = _CONTROL_TOKEN.sub("", turn).strip().strip(_INVISIBLE)
    reason = completion.finish_reason.lower()
    if reason in _FILTERED:
        return Reply(text, "filtered")
    if _REASONING_START.search(turn) or _REASONING_START.search(text):
        return Reply("", "reasoning")
    if not text:
        return Reply("", "empty")
    if not after_end and (reason in _OUT_OF_ROOM or reason in _BROKEN_OFF):
        return Reply(text, "cut_off")
    return Reply(text)


def opens_like_a_thought(text: str) -> bool:
    """The only sign of reasoning in a reply that was cut off, where the chat template opened the thought."""
    return bool(_THOUGHT.match(text))


def starved_by_reasoning(completion: Completion, reply: Reply) -> bool:
    """Whether the length cap went on thinking, so that asking again with the same cap would not help."""
    thought = not reply.text or completion.reasoned or _REASONING_END.search(completion.text)
    return bool(thought and reply.fault) and completion.finish_reason.lower() in _OUT_OF_ROOM
