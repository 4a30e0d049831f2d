# @package _global_
# Any passage about the item backs an opinion.
retrieval: random
