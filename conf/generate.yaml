defaults:
  - _self_
  - catalog: sample
  - llm: local
  - strategies: inspired
  - policy: entropy
  - ablation: full

num_dialogues: 10 # kept dialogues
seed: 0
run_dir: null # null is outputs/generate-<fingerprint>
concurrency: 32 # model calls in flight

language: en # of the turns, such as es, ja or pt-BR
writer: null # turns, script (one call a dialogue) or unplanned (a baseline); null is script on a server
brief: null # note or open; null is note for llm=local and open elsewhere
copy_bias: 1.0 # how closely an embedded model keeps to its note; 0 lets it reword freely
checks: strict # or none, which also turns the reader off
reader: null # local or llm: what confirms the labels; null is llm on a server and local elsewhere
style: peer # or assistant: a shop's chat, which the person opens, with little small talk
added_strategies: null # persuasion, or the path of a YAML file of your own strategies
rules: {} # such as rules.always_give=[price]
voice: first_person # or attributed: the recommender credits reviewers
templates: null # a folder whose files replace the shipped prompts and phrases
examples: null # a human corpus whose manner the writer follows
retrieval: matched # the ablations are random, opposite and none

personas:
  file: human # personas=NAME or personas=PATH sets this; a JSONL file holds your own people
subtopics:
  file: catalog # or llm, none, or a path
needs:
  file: sampled # or none, or the path of a JSONL file
context:
  file: sampled # or llm, none, or a path
tastes: sampled # or histories: each person has a real user's ratings
min_ratings: 20 # with histories, a user with fewer is not used
profiles: null # with histories, the lists that `rectalk assist` wrote
judge: taste # or llm: the model decides whether to take a suggestion

index_dir: reviews_index
index: {}

engine: local # or ray
ray:
  address: null # HOST:PORT or auto joins a cluster; null starts Ray on this machine
  workers: 2
  cpus: 1 # for each worker, as are gpus
  gpus: 0
shard:
  index: 0
  count: 1
budget:
  tokens: null
  usd: null
estimate: paid # show the expected cost before a run on a server; only: show it and stop; none
