# Asks what best splits the candidates, then suggests.
kind: entropy
questions: 2.5
