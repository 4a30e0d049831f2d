"""How often a judge that never sees the prompt picks the chosen side of an export's DPO pairs.

    python benchmarks/dpo_shortcuts.py EXPORT_FOLDER

A coin gets 50%, and ties count half. Far below 50% is a shortcut too, since the judge can be turned round.
"""

import argparse

import numpy as np
import polars as pl
import torch
from rich.console import Console
from rich.table import Table
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from transformers import AutoModelForCausalLM, AutoTokenizer


def read_pairs(folder, *splits):
    pairs = pl.concat(pl.read_parquet(f"{folder}/data/{split}-*.parquet") for split in splits)
    texts = {side: pl.col(side).list.first().struct.field("content") for side in ("chosen", "rejected")}
    return pairs.select("fault", **texts)


def fit_word_judge(pairs):
    """Learns which words mark the chosen side."""
    words = CountVectorizer(ngram_range=(1, 2)).fit([*pairs["chosen"], *pairs["rejected"]])
    lead = words.transform(pairs["chosen"]) - words.transform(pairs["rejected"])
    signs = np.resize([1, -1], len(pairs))
    model = LogisticRegression(fit_intercept=False, max_iter=1000).fit(lead.multiply(signs[:, None]), signs)
    return lambda text: model.decision_function(words.transform([text]))[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--pairs", type=int, default=1000, help="most held-out pairs to judge")
    arguments = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(arguments.model)
    model = AutoModelForCausalLM.from_pretrained(arguments.model, dtype=torch.float32)

    @torch.inference_mode()
    def fluency(text):
        tokens = tokenizer(f"\n{text}", return_tensors="pt").input_ids
        return -model(tokens, labels=tokens).loss.item()

    judges = {
        "More characters": len,
        "More tokens": lambda text: len(tokenizer(text).input_ids),
        "Lower perplexity": fluency,
        "Words, fitted on train": fit_word_judge(read_pairs(arguments.folder, "train")),
    }
    pairs = read_pairs(arguments.folder, "validation", "test")
    pairs = pairs.sample(min(arguments.pairs, len(pairs)), seed=0)
    for name, score in judges.items():
        leads = [score(chosen) - score(rejected) for _, chosen, rejected, *_ in pairs.iter_rows()]
        pairs = pairs.with_columns(pl.Series(name, (np.sign(leads) + 1) / 2))
    table = Table("Fault", "Pairs", *judges)
    for (fault,), group in [*sorted(pairs.partition_by("fault", as_dict=True).items()), (("all",), pairs)]:
        table.add_row(fault, str(len(group)), *(f"{group[name].mean():.0%}" for name in judges))
    Console().print(table)


if __name__ == "__main__":
    main()
