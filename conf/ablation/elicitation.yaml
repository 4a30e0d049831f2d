# @package _global_
# The recommender only asks and suggests.
defaults:
  - override /strategies: elicitation
