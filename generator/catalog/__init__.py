"""Items and their reviews."""
