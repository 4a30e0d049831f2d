# Only suggests.
kind: greedy
