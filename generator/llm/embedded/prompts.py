"""Turns chat messages into the embedded model's tokens, and its tokens back into text."""

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import Any

from jinja2 import TemplateError

from generator.errors import ModelError

Messages = list[dict[str, Any]]

# Some templates print today's date, so a seed would give other text tomorrow.
_CLOCK = re.compile(r"""strftime_now\(\s*["'](.*?)["']\s*\)""")
_FIXED_DATE = datetime(2025, 7, 1)
# SmolLM3's template obeys these wherever they stand in the system message.
_TEMPLATE_SWITCHES = ("/think", "/no_think", "/system_override")
# A Unicode noncharacter. The text on each side of it is tokenised apart.
_CUT = "\ufdd0"


class ChatFormat:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._template = _CLOCK.sub(
            lambda call: repr(_FIXED_DATE.strftime(call[1])), tokenizer.get_chat_template()
        )
        added = tokenizer.added_tokens_decoder.values()
        controls = [token.content for token in added if token.special or token.content.startswith("<")]
        any_control = "|".join(map(re.escape, [*controls, *_TEMPLATE_SWITCHES]))
        self._control_start = re.compile(f"(?={any_control}).")

    def encode(self, messages: Messages) -> tuple[list[int], list[int]]:
        """Return the tokens that other prompts may share, and the rest."""
        # A control token that is cut in two is read as plain text.
        plain = [
            {**message, "content": self._control_start.sub(rf"\g<0>{_CUT}", message["content"])}
            for message in messages
        ]
        tokens = self._tokenise(plain)
        # Where examples are shown, the last request opens on the same words as theirs.
        *earlier, last = [m["content"] for m in plain[:-1] if m["role"] == "user"] + [plain[-1]["content"]]
        opening = last[: min((count_shared(request, last) for request in earlier), default=0)]
        without_last = self._tokenise([*plain[:-1], {**plain[-1], "content": opening + _CUT}])
        shared = count_shared(tokens[:-1], without_last)
        return tokens[:shared], tokens[shared:]

    def encode_reply(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def decode(self, tokens: list[int]) -> str:
        return str(
            self._tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
        )

    def _tokenise(self, messages: Messages) -> list[int]:
        pieces = self._render(messages).split(_CUT)
        return [
            token for piece in pieces for token in self._tokenizer.encode(piece, add_special_tokens=False)
        ]

    def _render(self, messages: Messages) -> str:
        try:
            return str(
                self._tokenizer.apply_chat_template(
                    messages,
                    chat_template=self._template,
                    tokenize=False,
                    add_generation_prompt=True,
                    enable_thinking=False,
                    thinking=False,
                )
            )
        except TemplateError as error:
            if [message["role"] for message in messages[:2]] == ["system", "user"]:
                # Some templates have no system role.
                system, user, *rest = messages
                return self._render([{**user, "content": f"{system['content']}\n\n{user['content']}"}, *rest])
            raise ModelError(
                cause=f"The chat template of {self._tokenizer.name_or_path} refused the prompt: {error}",
                remedy="Set llm.model to another instruction model.",
            ) from error


def count_shared(first: Sequence[object], second: Sequence[object]) -> int:
    """Count the tokens or letters that both begin with."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))
