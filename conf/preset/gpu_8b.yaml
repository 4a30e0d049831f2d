# @package _global_
# For one GPU of 40 GB or more. It has not been run: these are starting values.
model: Qwen/Qwen3-8B
device: cuda
rank: 16
examples: 20000
sft: {learning_rate: 0.0001, epochs: 1, batch_size: 16, layers: null}
