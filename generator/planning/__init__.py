"""What each turn does, decided on ids by seeded code."""
