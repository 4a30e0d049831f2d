"""The shipped persona files."""
