"""A game that is made to be thrown away."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from app.console import folder
from app.console.folder import DATABASE, GameFolder
from app.console.writer import Console, Now
from app.features.copies.files import PRACTICE
from app.storage import database
from app.storage.database import Settings
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.engine.tap import Die


@contextmanager
def throwaway(game: Game[Any], pack: Model, now: Now, die: Die) -> Iterator[GameFolder]:
    with (
        TemporaryDirectory(prefix=PRACTICE, ignore_cleanup_errors=True) as name,
        folder.locked(Path(name)),
        database.connected(Path(name, DATABASE)) as stored_in,
    ):
        # The game need not survive a power cut, and no tap should wait for a bot's disk write.
        stored_in.sql.execute("PRAGMA synchronous = OFF")
        console = Console(stored_in, game, pack, now, die)
        yield GameFolder(console, Settings(stored_in), is_practice=True)
