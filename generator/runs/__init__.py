"""The run directory and the scheduler."""
