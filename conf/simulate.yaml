# The keys of `rectalk generate` apply too: catalog, needs, personas, seed, run_dir, budget and the rest.
defaults:
  - generate
  - _self_
  - override llm: notes # words the person's turns; a model makes them more varied

recommender:
  function: null # FILE.py:NAME or MODULE:NAME of respond(messages)
  url: null # or an OpenAI-compatible server
  model: null # its name there; alone, a model folder to run on this machine
  system: null # a text file with the model's system prompt
  tools: false # run its calls of search, lookup and reviews: true with url, or text for layout=text
  temperature: null # null leaves it to the server, and is 0.8 on this machine
  timeout: 60 # seconds for one call
  version: null # any label; change it to test a new deployment of the same url or function

num_dialogues: 100
need_split: null # train or test: draw only the needs of that split
trials: 1 # dialogues with each person; above 1 gives pass^k
style: assistant
writer: turns # the only one that a live talk allows
reader: local # or llm: what works out the meaning of each reply

at_least: {} # fail below this, as in at_least.success=0.7
at_most: {} # fail above this, as in at_most.wrong_facts=0.02
