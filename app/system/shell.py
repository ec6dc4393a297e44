"""Commands as somebody would type them, for messages that say what to do next."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from subprocess import list2cmdline


def program() -> str:
    """In a clone, `urr` is not on the path."""
    called = sys.argv[0]
    return quote(called) if Path(called).stem == "urr" and not shutil.which("urr") else "urr"


def quote(name: str) -> str:
    return list2cmdline([name]) if os.name == "nt" else shlex.quote(name)


def command_for(data: Path, words: str) -> str:
    """A command for the game in that folder, from wherever it is typed."""
    return f"urr {words} --data {quote(str(data.absolute()))}"
