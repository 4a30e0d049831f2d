# @package _global_
defaults:
  - _self_
  - /catalog: table # it needs ratings with a user_id, or logs
  - /llm: local # writes the reflections
  - /preset: cpu

target: world_model
logs: null # a click log, whose actions are then learnt in place of ratings
corpus: null # runs of browse, as rollouts; null makes some with the fitted judge
model: HuggingFaceTB/SmolLM2-135M-Instruct # the one to tune
rank: 32 # of LoRA
transitions: 240 # steps of the rollouts, for the next page
examples: 640 # real actions
counterfactuals: 3 # for each
sft: {learning_rate: 0.001, epochs: 1, batch_size: 4, layers: 10} # the top ones; null is all
persona_candidates: 5 # tastes tried for a person; the best fit is kept
hints: true # the model is told what the fitted judge expects; set it in browse too
graph_memory: false # these two are AlignUSER+; set them in browse too
self_questions: false
min_ratings: 10 # a user with fewer gets no persona
test_actions: 500
test_transitions: 50
test_people: 20 # of the taste test

encoder: sentence-transformers/all-MiniLM-L6-v2 # searches the memory
templates: null
concurrency: 32
budget: {tokens: null, usd: null} # for llm
