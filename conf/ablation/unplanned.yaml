# @package _global_
# The baseline: two models chat, with no plan, checks or labels.
writer: unplanned
