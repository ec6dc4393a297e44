"""What stops the console itself, as opposed to a command that the rules refuse."""


class Problem(Exception):
    """Its message names the cause and what to do, and is shown without a traceback."""
