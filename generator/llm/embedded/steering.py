"""Turns biases on words into biases on one model's tokens."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Any

import torch
from torch import Tensor

from generator.llm.types import Source, Steering

_WORD = re.compile(r" [A-Za-z]+|[A-Z][a-z]+|'[a-z]+")
_BANNED = -20.0


class TokenBiases:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._table = lru_cache(maxsize=8)(self._make_table)

    def of(self, steering: Steering, message: str) -> Tensor:
        """One number for each token."""
        biases = self._table(steering.words, steering.others).clone()
        given = self._tokenizer.encode(f"{message} {' '.join(message.split())}", add_special_tokens=False)
        biases[given] = biases[given].clamp(min=0)
        biases += self._table(steering.always, 0.0)
        return biases + self._bans(steering.source) if steering.source else biases

    def _bans(self, source: Source) -> Tensor:
        bans, text = self._table((), _BANNED).clone(), source.text
        own = self._tokenizer.encode(f"{text} {text} {text.lower()}", add_special_tokens=False)
        bans[own + [token for word in source.other_words for token in self._tokens.get(word, ())]] = 0
        return bans

    @cached_property
    def _tokens(self) -> dict[str | None, list[int]]:
        tokens = defaultdict(list)
        for token, word in enumerate(self._words):
            tokens[word].append(token)
        return tokens

    @cached_property
    def _words(self) -> list[str | None]:
        """For each token, the word that it starts. Some tokenizers drop the space of a lone token."""
        tokenizer = self._tokenizer
        lead = tokenizer.encode("a", add_special_tokens=False)
        texts = tokenizer.batch_decode([[*lead, token] for token in range(len(tokenizer))])
        pieces = (text[len(tokenizer.decode(lead)) :] for text in texts)
        return [piece.strip().lower() if _WORD.fullmatch(piece) else None for piece in pieces]

    def _make_table(self, words: tuple[tuple[str, float], ...], others: float) -> Tensor:
        listed = dict(words)
        return torch.tensor([listed.get(word, others) if word else 0.0 for word in self._words])
