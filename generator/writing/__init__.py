"""From a planned move to checked text."""
