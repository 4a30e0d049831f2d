"""The public functions, and the only code that composes the configuration."""
