"""The games on this laptop: each is a folder, which `--data` could also name."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from app.console import about, folder, packs
from app.console.about import About, BegunFrom
from app.console.folder import ALIVE, DATABASE, LOCKS
from app.console.packs import copying
from app.console.writer import local_now
from app.features.copies import backups, discovery, files, mirror, stick_mirror
from app.features.copies.files import Summary
from app.features.editing import draft
from app.storage.database import Damaged
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game

NOTES = ALIVE, draft.FILE, mirror.PATH_FILE, stick_mirror.CHOICE_FILE, stick_mirror.MARK_FILE


@dataclass(frozen=True, slots=True)
class StoredGame:
    path: Path
    about: About | None
    """None if its file cannot be read."""
    last_used: datetime
    summary: Summary | None
    source: BegunFrom | None

    @classmethod
    def at(cls, path: Path) -> "StoredGame":
        """Reads a game or a copy, wherever it is, without loading or changing it."""
        times = [0.0]
        for name in ALIVE, DATABASE:
            with suppress(OSError):
                times.append((path / name).stat().st_mtime)
        found = source = None
        with suppress(*files.FAILURES, ValueError), files.reading(path / DATABASE) as sql:
            found, source = about.read(sql), about.source(sql)
        last_used = datetime.fromtimestamp(max(times)).astimezone()
        return cls(path, found, last_used, files.summary(path), source)

    @property
    def id(self) -> str:
        return self.path.name

    @property
    def name(self) -> str:
        return self.about.name if self.about else self.id

    @property
    def game_id(self) -> str | None:
        return _game_id(self.path, self.summary)

    @property
    def made(self) -> datetime | None:
        with suppress(ValueError):
            return datetime.fromisoformat(self.summary.game_id if self.summary else "").astimezone()
        return None

    def sources_among(self, games: Iterable["StoredGame"]) -> list[BegunFrom]:
        """What those games say of this one, if they were begun again from it."""
        id = self.summary and self.summary.game_id
        return [each.source for each in games if each.source and each.source.game_id == id]

    @property
    def has_its_file(self) -> bool:
        return (self.path / DATABASE).is_file()

    @property
    def furthest_entry(self) -> int:
        """How far play is known to have gone, whatever the file has lost since."""
        return max(folder.furthest_entry(self.path), self.summary.last.seq if self.summary else 0)

    def rules_and_pack(self) -> tuple[Game[Any], Model]:
        """The pack as the game plays by it, Setup included. This loads the game."""
        file = files.game_file(self.path)
        if self.about is None:  # Reading an emptied file would make a new game in it.
            raise Damaged(file, "cannot be read as a game.")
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

    def folders_of(self, game_id: str | None) -> list[StoredGame]:
        """Each folder that holds this one game, as after opening a copy. The latest is first."""
        return [game for game in self.games() if game_id and game.game_id == game_id]

    def twins_of(self, game: StoredGame) -> list[Path]:
        return [each.path for each in self.folders_of(game.game_id) if each.path != game.path]

    def new_folder(self, stem: str = "game") -> Path:
        """A name that is not in use. The folder itself is not made."""
        return files.unused_name(self.path / f"{stem}-{local_now():%Y-%m-%d}")

    def create(self, event: str, players: int | None = None, variant: str | None = None) -> Path:
        """From a shipped pack. With `players`, on a map that is made for so many."""
        if players is None:
            with folder.opened_for_command(path := self.new_folder(event), event):
                return path
        world = copying.new_world(event, players, randrange(1, 100_000), variant)
        with TemporaryDirectory(prefix="urr-pack-") as made:
            copying.copy(event, Path(made), world)
            return self.create_from(*packs.read(made))

    def create_from(self, game: Game[Any], pack: Model) -> Path:
        folder.create(path := self.new_folder(game.id), game, pack)
        return path

    def delete(self, game: StoredGame) -> None:
        """A key that was replaced in it stays dead in each game that shares its keys."""
        if ring := files.keyring_in(game.path):
            for path, _ in discovery.sharing_keys(ring, [self.path]):
                files.change_keys(path, lambda theirs: theirs.merged(ring))
        erase(game.path)
        files.erase_scratch()
        # A crash in the middle of “Start afresh” leaves the cast in a folder that is not listed.
        unfinished = {file.parent for file in self.path.glob(f"*/{files.UNFINISHED}")}
        for path in unfinished.difference(self._folders()):
            with suppress(folder.AlreadyRunning):
                erase(path)

    def _folders(self) -> list[Path]:
        """A game whose file is lost is listed too, since its backups can bring it back."""
        inside = (path for path in self.path.glob("*") if path.is_dir())
        return [path for path in inside if files.has_game_files(path) or files.was_served(path)]


def address_of(game: Path) -> str:
    """Where a game's own pages and forms are on Home."""
    return f"/games/{quote(game.name, '')}"


def _game_id(path: Path, summary: Summary | None) -> str | None:
    """If the file cannot be read, the latest backup that can says which game it was."""
    kept = () if summary else reversed(backups.list_in(path))
    found = summary or next(filter(None, (files.summary(each.path) for each in kept)), None)
    return found.game_id if found else None


def erase(path: Path) -> None:
    """Only what the console has put in a game's or a mirror's folder. Anything else stays."""
    with folder.locked(path):
        kept = (each.path for each in backups.list_in(path))
        leftovers = *path.glob(f"{files.SET_ASIDE}*"), *path.glob(f"{backups.BACKUPS}/*.part")
        for inside in filter(Path.is_dir, (*kept, *leftovers)):
            erase(inside)
        for file in *path.glob(f"{DATABASE}*"), *(path / name for name in NOTES):
            file.unlink(missing_ok=True)
    for name in LOCKS:
        (path / name).unlink(missing_ok=True)
    for emptied in path / backups.BACKUPS, path:
        with suppress(OSError):
            emptied.rmdir()
