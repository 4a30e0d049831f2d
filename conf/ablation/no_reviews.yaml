# @package _global_
# Opinions are bare verdicts.
retrieval: none
