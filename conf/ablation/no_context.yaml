# @package _global_
# No age, mood, place, medium or habits of speech.
context: {file: none}
