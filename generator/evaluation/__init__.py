"""Measures a corpus, beside human dialogue where there is some."""
