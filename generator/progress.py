"""How long work tells its caller what it is doing."""


class Progress:
    """Hears about the work and shows nothing. The command line overrides it."""

    def stage(self, name: str, total: int | None = None, done: int = 0) -> None:
        """A new stretch of work began, of `total` steps if that is known."""

    def advance(self, steps: float = 1) -> None:
        """The current stage moved on."""

    def say(self, message: str) -> None:
        """Something that the user should know."""
