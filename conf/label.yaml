defaults:
  - _self_
  - llm: local # only reader=llm uses it

corpus: null # your chat logs: OpenAI messages, ShareGPT, utterances, PSCon, CRSArena, ReDial or INSPIRED
run_dir: null # null is outputs/label-<fingerprint>
reader: null # local or llm; null is llm on a server and local elsewhere
catalog: {} # optional, as for generate: ties titles to ids, and tastes to columns
added_strategies: null # as for generate: reader=llm looks for these too

seed: 0
templates: null # a folder whose files replace the shipped prompts
concurrency: 32
budget:
  tokens: null
  usd: null
