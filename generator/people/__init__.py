"""Simulated people: traits, subtopic, context and taste."""
