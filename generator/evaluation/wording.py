"""DiaSynth's test of the wording: tune copies of a small language model, and test each on human replies."""

import copy
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from generator.corpora.types import Conversation, Utterance
from generator.evaluation.inputs import EvaluationInputs
from generator.evaluation.scores import NotComputable, Numbers, Scorecard, ratio
from generator.llm.quiet import loading

LEARNING_RATE, BATCH, MOST_TOKENS, MOST_TESTED = 1e-4, 8, 64, 300
IGNORED = -100


class Exchange(NamedTuple):
    dialogue: int
    prompt: str
    reply: str


def measure_wording(inputs: EvaluationInputs, card: Scorecard) -> None:
    with card.attempt("wording"):
        settings = inputs.settings.wording
        if not settings.turns:
            raise NotComputable("It is slow, so optional: set wording.turns=300.")
        inputs.require_english("the notes and the tuned model are English.")
        learnt, tested = inputs.human_split()
        sources = {"corpus": inputs.ours, "human": learnt}
        if notes := [_as_notes(talk) for talk in inputs.ours[: settings.turns] if _is_planned(talk)]:
            sources["notes"] = notes
        examples = {name: _exchanges(inputs, talks, settings.turns) for name, talks in sources.items()}
        # Like lengths together, since padding costs as much as text.
        test = sorted(_exchanges(inputs, tested, MOST_TESTED), key=lambda each: len(each.prompt + each.reply))
        size = min(map(len, examples.values()))
        if not (test and size):
            raise NotComputable("There are no replies to learn from, or none to test on.")
        with loading(settings.model):
            from transformers import AutoModelForCausalLM, AutoTokenizer

            tokenizer = AutoTokenizer.from_pretrained(settings.model)
            base = AutoModelForCausalLM.from_pretrained(settings.model, dtype="float32")
        untuned = ratio(*_losses(base, tokenizer, test), "tokens of human replies")
        for name, exchanges in examples.items():
            losses = _losses(_tuned(base, tokenizer, exchanges[:size]), tokenizer, test)
            card[f"wording.loss.{name}"] = ratio(*losses, untuned.unit).beside(untuned, "untuned")
        card.tables["wording"] = {"turns_tuned_on": size, "model": settings.model}


def _is_planned(talk: Conversation) -> bool:
    return talk.record is not None and talk.record.labels == "planned"


def _as_notes(talk: Conversation) -> Conversation:
    turns = talk.record.turns if talk.record else []
    return Conversation(talk.id, tuple(Utterance.of(t.model_copy(update={"text": t.note})) for t in turns))


def _exchanges(inputs: EvaluationInputs, talks: Sequence[Conversation], most: int) -> list[Exchange]:
    pairs = [(place, *pair) for place, talk in enumerate(talks[:most]) for pair in pairwise(talk.turns)]
    masked = inputs.titles.masked
    drawn = (pairs[at] for at in inputs.rng("wording").permutation(len(pairs))[:most])
    return [
        Exchange(place, f"{masked(turn)}\n{reply.role}:", f" {masked(reply)}\n")
        for place, turn, reply in drawn
    ]


def _tuned(base: Any, tokenizer: Any, exchanges: list[Exchange]) -> Any:
    """One pass, with a rate that falls to zero."""
    import torch

    model = copy.deepcopy(base).to("cuda" if torch.cuda.is_available() else "cpu")
    optimiser = torch.optim.AdamW(model.parameters(), LEARNING_RATE, fused=True)
    starts = range(0, len(exchanges), BATCH)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(starts))
    for start in starts:
        losses, tokens = _batch_losses(model, tokenizer, exchanges[start : start + BATCH])
        (losses.sum() / tokens.sum()).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return model


def _losses(model: Any, tokenizer: Any, exchanges: list[Exchange]) -> tuple[Numbers, Numbers]:
    """For each dialogue, the summed loss of its replies and their length in tokens."""
    import torch

    with torch.inference_mode():
        batches = [
            _batch_losses(model, tokenizer, exchanges[at : at + BATCH])
            for at in range(0, len(exchanges), BATCH)
        ]
    places = [exchange.dialogue for exchange in exchanges]
    losses, tokens = (np.bincount(places, torch.cat(each).tolist()) for each in zip(*batches, strict=True))
    return losses.astype(float), tokens.astype(float)


def _batch_losses(model: Any, tokenizer: Any, exchanges: list[Exchange]) -> tuple[Any, Any]:
    """For each reply, its summed loss and its length in tokens."""
    import torch
    from torch.nn.utils.rnn import pad_sequence

    sources, targets = [], []
    for _, prompt, reply in exchanges:
        before = tokenizer.encode(prompt)[-MOST_TOKENS:]
        after = tokenizer.encode(reply, add_special_tokens=False)[:MOST_TOKENS]
        sources.append(torch.tensor([*before, *after][:-1]))
        targets.append(torch.tensor([*[IGNORED] * (len(before) - 1), *after]))
    # Padding comes last, where a causal model cannot see it.
    wanted = pad_sequence(targets, batch_first=True, padding_value=IGNORED).to(model.device)
    logits = model(pad_sequence(sources, batch_first=True).to(model.device), use_cache=False).logits
    losses = torch.nn.functional.cross_entropy(logits.flatten(0, 1), wanted.flatten(), reduction="none")
    return losses.view(wanted.shape).sum(1), (wanted != IGNORED).sum(1)
