# @package _global_
# Traits are drawn, but change nothing.
personas: {effect: 0}
