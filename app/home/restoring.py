"""Comparing a copy with the games on this laptop, and bringing it in to be played on."""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

from app.console import folder
from app.console.folder import ALIVE, DATABASE
from app.features.copies import discovery, divergence, files, stick_mirror
from app.features.copies.verifying import Verification, verify_folder
from app.home.finder import Copy, Finder, examined
from app.home.host import Host
from app.home.library import Library, StoredGame
from app.home.sources import Source
from app.storage import keys
from app.storage.journal import COLUMNS, Row
from app.storage.keys import Keyring
from app.system import private
from app.system.problems import Problem
from app.system.sticks import MIRRORS, Stick

Relation = Literal["same", "behind", "damaged", "ahead", "diverged", "new"]
RELATIONS: tuple[Relation, ...] = "same", "behind", "damaged", "ahead", "diverged", "new"
"""If this laptop has the game in several folders, the first of these that holds decides."""


class Comparison(NamedTuple):
    relation: Relation
    """Of the copy to the game on this laptop."""
    game: StoredGame | None = None

    def game_to_open(self, apart: bool) -> StoredGame | None:
        """The laptop's own, if it has all of the copy. `apart` asks for one that is behind."""
        has_it_all = self.relation == "same" or (self.relation == "behind" and not apart)
        return self.game if has_it_all else None


class Restorer:
    def __init__(self, library: Library, host: Host, finder: Finder) -> None:
        self._library, self._host, self._finder = library, host, finder
        self._lock = Lock()
        self._verdicts: dict[Path, tuple[object, Verification]] = {}

    def compare(self, copy: Copy) -> Comparison:
        found = [Comparison("new")]
        for game in self._library.folders_of(copy.game_id):
            with suppress(*files.FAILURES):  # It is of a newer format, and is left alone.
                found.append(Comparison(self._relation(copy, game), game))
        return min(found, key=lambda each: RELATIONS.index(each.relation))

    def bring_in(self, source: Source, apart: bool = False, over: StoredGame | None = None) -> Path:
        """Gives the folder to serve, which is a new one unless the laptop has all of the copy.

        With `apart`, a copy that is behind gets its own folder too. A damaged game, such as the
        one named `over`, is set aside inside its folder, and the copy takes its place.
        """
        with self._lock, source.copied() as scratch:
            copy = examined(source, scratch)
            if copy.fault:
                raise Problem(copy.fault)
            comparison = self.compare(copy) if over is None else self._over(over, copy)
            if ours := comparison.game_to_open(apart):
                path = ours.path
                self._revoke_keys(path, scratch, *source.folders)
            else:
                damaged = comparison.game if comparison.relation == "damaged" else None
                path = damaged.path if damaged else self._library.new_folder("copy")
                self._host.release(path)
                self._revoke_keys(scratch, path, *source.folders)
                self._put_in(path, scratch)
                self._note_what_it_lacks(path)
            if source.stick and source.is_folder:
                with suppress(OSError):  # It is locked or full. Ready then asks for a stick.
                    self._go_on_mirroring(path, source.stick, source.path)
            return path

    def _revoke_keys(self, game: Path, *copies: Path) -> None:
        """Revoke in a game every key that any copy of it, here or elsewhere, has revoked."""
        stored = StoredGame.at(game)
        with self._finder.folders_of(stored.game_id) as elsewhere:
            others = [*copies, *self._library.twins_of(stored), *elsewhere]
            if _last_seq(game) > max(map(_last_seq, filter(files.was_served, others)), default=0):
                # A station that is missing from the newest served file counts as revoked.
                _mark_as_served(game)
            found = discovery.keyring(game, *others)
        with files.reading(game / DATABASE) as sql:
            if found.revoked <= Keyring.read(sql).revoked:
                return
        self._host.release(game)
        with folder.locked(game), closing(files.connect(game / DATABASE, "rw")) as sql:
            keys.change(sql, lambda ring: ring.merged(found))

    def _over(self, game: StoredGame, copy: Copy) -> Comparison:
        """The page may be an old one, and the game restored and played on since."""
        if game.game_id not in (None, copy.game_id):
            raise Problem("That copy is of another game. Find it under “Open a copy”.")
        relation = self._relation(copy, game)
        return Comparison("damaged" if relation == "ahead" else relation, game)

    def _relation(self, copy: Copy, game: StoredGame) -> Relation:
        """A game that has only lost its latest entries gives way to no copy that has fewer."""
        assert copy.summary
        result = None if self._host.is_serving(game.path) else self._verified(game.path)
        if not game.summary or (result and not result.is_readable):
            return "damaged"
        if game.summary.last == copy.summary.last:
            return "same"
        if game.summary.last in copy.positions:
            return "damaged" if result and result.damage else "ahead"
        with files.reading(game.path / DATABASE) as sql:
            return "behind" if files.contains(sql, copy.summary.last) else "diverged"

    def _verified(self, path: Path) -> Verification:
        stamp = files.stamp(path), folder.furthest_entry(path)
        if path not in self._verdicts or self._verdicts[path][0] != stamp:
            self._verdicts[path] = stamp, verify_folder(path)
        return self._verdicts[path][1]

    def _put_in(self, path: Path, scratch: Path) -> None:
        """Nothing is moved until the copy is safely on the laptop's disk."""
        is_new, unfinished = not path.exists(), path / files.UNFINISHED
        try:
            with folder.locked(path):
                private.make_file(unfinished)
                with (scratch / DATABASE).open("rb") as copy, unfinished.open("wb") as written:
                    shutil.copyfileobj(copy, written)
                    written.flush()
                    os.fsync(written.fileno())
                if files.has_game_files(path) or files.was_served(path):
                    files.set_aside(path)
                files.put_in_place(unfinished, path / DATABASE)
                if files.was_served(scratch):
                    _mark_as_served(path)
        except OSError:
            unfinished.unlink(missing_ok=True)
            if is_new:
                shutil.rmtree(path, ignore_errors=True)
            raise

    def _go_on_mirroring(self, game: Path, stick: Stick, mirror: Path) -> None:
        if mirror.parent != stick.path / MIRRORS:  # Version 1.0's, which is left as it is.
            with files.reading(game / DATABASE) as sql:
                first = Row._make(sql.execute(f"SELECT {COLUMNS} FROM entry LIMIT 1").fetchone())
            mirror = stick.path / MIRRORS / stick_mirror.folder_name(first)
        if stick_mirror.last_used(game) != mirror or not (game / stick_mirror.CHOICE_FILE).exists():
            self._host.release(game)
            stick_mirror.adopt(game, stick, mirror)

    def _note_what_it_lacks(self, path: Path) -> None:
        """The game screen then lists what only the damaged file has, to be entered again."""
        divergence.note_in(path, discovery.divergences(path, path.glob(f"{files.SET_ASIDE}*")))


def _mark_as_served(path: Path) -> None:
    """Long ago, so that the clock is taken to have stopped at the last entry."""
    if not files.was_served(path):
        (path / ALIVE).touch()
        os.utime(path / ALIVE, (0, 0))


def _last_seq(path: Path) -> int:
    return found.last.seq if (found := files.summary(path)) else 0
