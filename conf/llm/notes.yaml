# No model: each turn is its note as it stands. A free dry run.
kind: notes
