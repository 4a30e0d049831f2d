"""Trains UNICORN, in environments that any other learner can use too."""
