"""What stops the console itself, as opposed to a command that the rules refuse."""


class Problem(Exception):
    """Its message names the cause and what to do, and is shown without a traceback."""

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".rstrip())
        self.cause = cause
        """For a screen: the message without `advice`, which is for somebody at a terminal."""
