# @package _global_
# The defaults, which two cores finish within an hour.
