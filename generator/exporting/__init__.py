"""Turns runs into datasets that other tools load as they are."""
