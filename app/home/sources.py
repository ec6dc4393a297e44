"""Reading a copy of a game from a folder or a zip. The source itself is never changed."""

import io
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from app.console.folder import DATABASE
from app.console.packs.sources import MAIN_FILE
from app.console.packs.zips import DAMAGED, SIGNS_OF_DAMAGE
from app.features.copies import files
from app.storage.database import FORMAT_VERSION, is_damage
from app.system import waiting
from app.system.problems import Problem
from app.system.sticks import Stick

MAX_ZIP_BYTES = 50_000_000
MAX_GAME_BYTES = 250_000_000
LONGEST_COPY_S = 30
ZIP_TOO_LARGE = f"That file is larger than {MAX_ZIP_BYTES // 10**6} MB, which no backup is."
GAME_TOO_LARGE = f"Its game would fill more than {MAX_GAME_BYTES // 10**6} MB, which no game does."


@dataclass(frozen=True, slots=True)
class Source:
    path: Path
    place: str
    """Where it is, as a phrase for the organiser."""
    stick: Stick | None = field(default=None, compare=False)
    sent: bytes | None = field(default=None, repr=False)
    """A zip from the browser. It stays in memory, so that looking at it leaves no names behind."""

    @property
    def is_folder(self) -> bool:
        return self.sent is None and self.path.is_dir()

    @property
    def folders(self) -> list[Path]:
        return [self.path] if self.is_folder else []

    def stamp(self) -> object:
        """It changes whenever the copy does."""
        if self.sent is not None:
            return self.sent
        if self.is_folder:
            return files.stamp(self.path)
        return (found := self.path.stat()).st_size, found.st_mtime_ns

    @contextmanager
    def copied(self) -> Iterator[Path]:
        """A scratch folder in which the game is one file, of a format that can be read."""
        with files.scratch_folder() as scratch, self.as_folder() as source:
            self._patiently(lambda: _copy_game(source / DATABASE, scratch / DATABASE))
            yield scratch

    @contextmanager
    def as_folder(self) -> Iterator[Path]:
        if self.is_folder:
            yield self.path
            return
        with files.scratch_folder() as scratch:
            self._patiently(lambda: self._unzip(scratch))
            yield scratch

    def _patiently(self, read: Callable[[], None]) -> None:
        """A stick that fails in mid-read is not asked for anything more until it answers."""
        waiting.within(LONGEST_COPY_S, self.stick.path if self.stick else self.path, read)

    def _unzip(self, into: Path) -> None:
        if self.sent is None and self.path.stat().st_size > MAX_ZIP_BYTES:
            raise Problem(ZIP_TOO_LARGE)
        try:
            with ZipFile(self.path if self.sent is None else io.BytesIO(self.sent)) as archive:
                for name, member in _game_in(archive).items():
                    # `name` is one of ours. Reading stops at the size that the zip declares.
                    with archive.open(member) as packed, (into / name).open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
        except SIGNS_OF_DAMAGE:
            raise Problem(DAMAGED) from None


def _game_in(archive: ZipFile) -> dict[str, ZipInfo]:
    """The files of the game nearest the top. A zip of a game's whole folder has its backups too."""
    members = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
    games = sorted((path for path in members if path.name == DATABASE), key=lambda p: len(p.parts))
    if not games and any(path.name == MAIN_FILE for path in members):
        raise Problem("That zip is an exported event. Open it on Home, under “Open an event”.")
    if not games:
        raise Problem("That zip holds no game. A backup’s name begins with “urr-backup”.")
    if games[1:] and len(games[0].parts) == len(games[1].parts):
        raise Problem("That zip holds several games. Unzip it, and give its folder.")
    paths = map(games[0].with_name, (DATABASE, *files.SIDE_FILES))
    found = {path.name: members[path] for path in paths if path in members}
    if sum(each.file_size for each in found.values()) > MAX_GAME_BYTES:
        raise Problem(GAME_TOO_LARGE)
    for each in found.values():
        has_a_password = each.flag_bits & 1
        if has_a_password or each.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Problem(
                "That zip has a password, or is packed in an unusual way. "
                "Unzip it, and give its folder."
            )
    return found


def _copy_game(source: Path, target: Path) -> None:
    """Through SQLite, which takes in the latest entries and waits for a mirror's write to end."""
    with suppress(FileNotFoundError):
        if source.stat().st_size > MAX_GAME_BYTES:
            raise Problem(GAME_TOO_LARGE)
    try:
        with files.reading(source) as sql, closing(sqlite3.connect(target)) as copy:
            # This read gives up if the file stays locked. `backup` alone would wait for ever.
            sql.execute("BEGIN")
            if sql.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
                raise Problem("A newer Urr Console made this copy. Upgrade to open it.")
            sql.backup(copy)
    except sqlite3.Error as error:
        if is_damage(error):
            raise Problem("This copy is damaged, and cannot be read.") from None
        raise Problem(f"This copy cannot be read: {files.reason(error)}.") from None
