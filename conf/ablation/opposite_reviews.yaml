# @package _global_
# A passage of the other polarity backs an opinion.
retrieval: opposite
