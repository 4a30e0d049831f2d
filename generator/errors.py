"""Failures that a user can act on. The command line prints them without a traceback."""


class RectalkError(Exception):
    """Says what went wrong and what to do about it."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause}\n{self.remedy}"


class InputError(RectalkError):
    """A setting or a file cannot be used as it is."""


class ModelError(RectalkError):
    """A model will not load, or its server will not serve."""


class RunError(RectalkError):
    """A run cannot start or go on."""
