"""Commands as somebody would type them, for messages that say what to do next."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from subprocess import list2cmdline


def program() -> str:
    """How to call `urr`: by the path that was typed, if it is not on the PATH."""
    called = sys.argv[0]
    return quote(called) if Path(called).stem == "urr" and not shutil.which("urr") else "urr"


def quote(name: str) -> str:
    return list2cmdline([name]) if os.name == "nt" else shlex.quote(name)


def command_for(data: Path, words: str) -> str:
    """An `urr` command for the game in `data`, which works from any directory."""
    return f"urr {words} --data {quote(str(data.absolute()))}"
