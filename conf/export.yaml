defaults:
  - _self_

run_dir: null # a run, a sweep or a set of shards
out: null # null is outputs/export-<format>-<fingerprint>
format: hf # or sft, dpo, rec, redial, tools, table
only: {} # keep only some dialogues, as in only.outcome.status=accepted

splits: # train gets the rest
  validation: 0.1
  test: 0.1
evidence: text # or ids: leave out the reviews' own words
near_duplicate: 0.8 # drop a dialogue this like an earlier one; null keeps all

side: recommender # sft, dpo: the speaker to train; user makes a simulator
tags: false # sft, dpo: start each of its turns with [strategy, ...]
candidates: 0 # sft, dpo: list this many items in the prompt, with facts and evidence
rows: dialogues # sft: or turns, as prompt and completion
negatives: 20 # rec: items to rank each suggestion against
layout: trl # tools: or openai, for OpenAI's fine-tuning
templates: null # a folder whose files replace the shipped system prompts and card

catalog: {} # only if the run's has moved: catalog.items=FILE catalog.reviews=FILE
catalog_may_differ: false # true accepts a catalogue that was edited after the run

push_to: null # OWNER/NAME on the Hugging Face Hub
private: true
