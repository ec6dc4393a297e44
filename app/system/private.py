"""Making the files that hold keys readable only by their owner.

Only modes are set. Windows then keeps the access that a file inherits, so a stick still opens on
a second laptop. A FAT stick has no modes, and may refuse them.
"""

import os
import stat
from contextlib import suppress
from pathlib import Path

FILE_MODE = 0o600


def restrict(*paths: Path) -> None:
    """Take away the access of other accounts. A path that does not exist is skipped."""
    for path in paths:
        with suppress(OSError):
            path.chmod(path.stat().st_mode & stat.S_IRWXU)


def make_file(path: Path) -> None:
    """Create it empty, or restrict the one that exists, before any secret is written to it."""
    # An existing database must not be opened: closing it would release SQLite's locks.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, FILE_MODE))
    restrict(path)


def make_folder(path: Path) -> None:
    """An existing folder keeps its mode, since it may hold the user's other files."""
    if not path.is_dir():
        path.mkdir(parents=True, exist_ok=True)  # With a mode, Windows would set an ACL.
        restrict(path)
