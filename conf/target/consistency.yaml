# @package _global_
defaults:
  - _self_
  - /llm: local # the writer to compare with; it also works out the notes of human turns
  - /preset: cpu

target: consistency
corpus: null # a finished run or sweep, or several as [A,B]
humans: null # human dialogues to learn from too
reference: null # human dialogues to be told from; null holds back half of humans
model: HuggingFaceTB/SmolLM2-135M-Instruct # the one to tune
rank: 32 # of LoRA
examples: 2400 # the most turns of the corpus to tune on
human_examples: 600
sft: {learning_rate: 0.003, epochs: 1, batch_size: 6, layers: null} # null tunes every layer
rollouts: 36 # new dialogues that the tuned model words three times, for KTO
reward_examples: 640 # the most lines for KTO
kto: {learning_rate: 0.0003, epochs: 1, batch_size: 8, layers: 10, beta: 0.1}
rewards: {prompt_to_line: 1, line_to_line: 1, questions: 1}
nli_model: cross-encoder/nli-deberta-v3-xsmall # gives the rewards, as in evaluate
test_judge: cross-encoder/nli-MiniLM2-L6-H768 # gives none
test_dialogues: 40

catalog: {} # if the run's has moved: as for generate
index_dir: null # null is the run's
templates: null
concurrency: 32
budget: {tokens: null, usd: null} # for llm
