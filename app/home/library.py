"""The games on this laptop: each is a folder, which `--data` could also name."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import randrange
from typing import Any

from app.console import about, folder
from app.console.about import About
from app.console.folder import ALIVE, DATABASE, LOCKS
from app.console.packs import copying
from app.console.writer import local_now
from app.features.copies import backups, files, mirror
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game

OWN_PACK = "pack"


@dataclass(frozen=True, slots=True)
class StoredGame:
    path: Path
    about: About | None
    """None if its file cannot be read."""
    last_used: datetime

    @classmethod
    def at(cls, path: Path) -> "StoredGame":
        """Reads a game or a copy, wherever it is, without loading or changing it."""
        times = [0.0]
        for name in ALIVE, DATABASE:
            with suppress(OSError):
                times.append((path / name).stat().st_mtime)
        found = None
        with suppress(*files.FAILURES, ValueError), files.reading(path / DATABASE) as sql:
            found = about.read(sql)
        return cls(path, found, datetime.fromtimestamp(max(times)).astimezone())

    @property
    def id(self) -> str:
        return self.path.name

    @property
    def name(self) -> str:
        return self.about.name if self.about else self.id

    def rules_and_pack(self) -> tuple[Game[Any], Model]:
        """The pack as the game plays by it, Setup included. This loads the game."""
        files.game_file(self.path)
        with folder.for_reading(self.path) as stored:
            game = stored.console.game
            return game, game.pack_in_play(stored.console.state)


class Library:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()

    def games(self) -> list[StoredGame]:
        """The one that was used last comes first."""
        return sorted(map(StoredGame.at, self._folders()), key=lambda it: it.last_used)[::-1]

    def game(self, id: str) -> StoredGame:
        for path in self._folders():
            if path.name == id:
                return StoredGame.at(path)
        raise Problem("That game is no longer on this laptop.")

    def new_folder(self, stem: str = "game") -> Path:
        """A name that is not in use. The folder itself is not made."""
        return files.unused_name(self.path / f"{stem}-{local_now():%Y-%m-%d}")

    def create(self, event: str, players: int | None = None, variant: str | None = None) -> Path:
        """From a shipped pack. With `players`, on a map that is made for so many."""
        path = self.new_folder(event)
        if players is not None:
            world = copying.new_world(event, players, randrange(1, 100_000), variant)
            copying.copy(event, path / OWN_PACK, world)
            event = str(path / OWN_PACK)
        with folder.opened_for_command(path, event):
            return path

    def delete(self, game: StoredGame) -> None:
        """Only what the console has put there. The folder stays if it holds anything else."""
        with folder.locked(game.path):
            for name in backups.BACKUPS, OWN_PACK:
                with suppress(FileNotFoundError):
                    shutil.rmtree(game.path / name)
            for file in *game.path.glob(f"{DATABASE}*"), game.path / mirror.PATH_FILE:
                file.unlink(missing_ok=True)
        for name in ALIVE, *LOCKS:
            (game.path / name).unlink(missing_ok=True)
        with suppress(OSError):
            game.path.rmdir()

    def _folders(self) -> list[Path]:
        """A game whose file is lost is listed too, since its backups can bring it back."""
        inside = (path for path in self.path.glob("*") if path.is_dir())
        return [path for path in inside if files.has_game_files(path) or files.was_served(path)]
