"""The mirror on a stick that was chosen on Ready, which is found again wherever it is mounted."""

import json
import re
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from app.features.copies import files
from app.features.copies.mirror import Mirror, noted_in
from app.features.copies.replica import Replica
from app.storage.journal import Row
from app.system import private, sticks, waiting
from app.system.sticks import MIRRORS, Stick

CHOICE_FILE = "stick.json"
"""In the game's folder. It is outside the database, so that no copy inherits it."""
MARK_FILE = "mirror-id.txt"
"""In the mirror's folder. Another stick may get the same letter, and must not get the game."""


class Choice(BaseModel):
    name: str
    mark: str
    trials: list[str] = []
    """The marks of earlier trials. A stick that has one gets `folder`, for this game."""
    folder: str = ""


def folder_name(first: Row) -> str:
    """The same on every laptop, and different for each game of one event."""
    event = json.loads(first.commands)[0]["pack"]["name"]
    words = " ".join(re.findall(r"\w+", event))[:40]
    return f"{words} {datetime.fromisoformat(first.at):%Y-%m-%d %H.%M} {first.seal:08x}".strip()


def forget(game: Path) -> None:
    with suppress(OSError):
        (game / CHOICE_FILE).unlink()


def last_used(game: Path) -> Path | None:
    """The mirror's folder, even if its stick now has another letter.

    None too if the stick does not answer, so that it cannot keep a game from starting.
    """

    def find() -> Path | None:
        choice = _choice_in(game)
        found = (
            (_marked_folder(each, choice.mark) for each in sticks.plugged_in()) if choice else ()
        )
        if path := next(filter(None, found), None) or noted_in(game):
            files.summary(path)
        return path

    with suppress(TimeoutError):
        return waiting.within(sticks.PATIENCE_S, game, find)
    return None


def adopt(game: Path, stick: Stick, path: Path) -> None:
    """Makes this folder the mirror of a game that is not open."""
    choice = Choice(name=stick.name, mark=secrets.token_hex(8))
    _add_mark(path, choice.mark)
    _remember(game, choice)


def hand_on(trial: Path, game: Path, folder: str) -> None:
    """Chooses the trial's stick for the game too, although it may not be plugged in now."""
    if old := _choice_in(trial):
        mark, trials = secrets.token_hex(8), [old.mark, *old.trials]
        with suppress(OSError):  # The game is made, and Ready still offers the stick.
            _remember(game, Choice(name=old.name, mark=mark, trials=trials, folder=folder))


def _remember(game: Path, choice: Choice) -> None:
    (game / CHOICE_FILE).write_text(choice.model_dump_json(), encoding="utf-8")


def _choice_in(game: Path) -> Choice | None:
    with suppress(OSError, ValueError):
        return Choice.model_validate_json((game / CHOICE_FILE).read_bytes())
    return None


def _add_mark(path: Path, mark: str) -> None:
    """Earlier marks stay, so that after a takeover the first laptop still finds the folder."""
    private.make_folder(path)
    with (path / MARK_FILE).open("a", encoding="utf-8") as marks:
        marks.write(f"\n{mark}\n")  # A full stick may have cut the last line short.


def _marked_folder(stick: Stick, mark: str) -> Path | None:
    with suppress(OSError):
        return next((p for p in (stick.path / MIRRORS).iterdir() if _has_mark(p, mark)), None)
    return None


def _has_mark(path: Path, mark: str) -> bool:
    with suppress(OSError):
        return mark.encode() in (path / MARK_FILE).read_bytes().split()
    return False


class StickMirror(Mirror):
    def __init__(self, game: Path, choice: Choice) -> None:
        super().__init__(game / MIRRORS, game)  # A placeholder, until the stick is found.
        self.name, self._mark, self._choice = choice.name, choice.mark, choice
        self.stick: Stick | None = None
        """None while it is not plugged in."""
        self._to_make: tuple[str, bool] | None = None
        """The folder's name, and whether it must be a new one, until the stick has its mark."""

    @classmethod
    def remembered(cls, game: Path) -> "StickMirror | None":
        return cls(game, choice) if (choice := _choice_in(game)) else None

    @classmethod
    def chosen(cls, game: Path, stick: Stick, folder: str, afresh: bool) -> "StickMirror":
        """It carries on in this game's latest folder on the stick, unless `afresh`."""
        choice = Choice(name=stick.name, mark=secrets.token_hex(8))
        with suppress(OSError):  # A laptop whose disk is full needs a mirror all the more.
            _remember(game, choice)
        mirror = cls(game, choice)
        mirror.stick, mirror._to_make = stick, (folder, afresh)
        return mirror

    def is_reachable(self) -> bool:
        if self.stick and _has_mark(self.path, self._mark):
            return True
        for stick in sticks.plugged_in():
            had_a_trial = any(_marked_folder(stick, mark) for mark in self._choice.trials)
            if had_a_trial and not _marked_folder(stick, self._mark):
                self.stick, self._to_make = stick, (self._choice.folder, False)
            if path := self._make_folder_on(stick) or _marked_folder(stick, self._mark):
                self.stick, self.name, self._to_make = stick, stick.name, None
                if path != self.path:
                    self.path, self._was_used = path, False
                    self.replica = Replica(path, self.keys_found.append)
                return True
        self.stick = self._to_make = None
        return False

    def _is_on_own_disk(self, place: Path) -> bool:
        return False  # The laptop's own disk is never listed as a stick.

    def _make_folder_on(self, stick: Stick) -> Path | None:
        """Only on the stick that was tapped, and only until it is pulled out."""
        if not (self._to_make and self.stick and stick.path == self.stick.path):
            return None
        name, afresh = self._to_make
        first = stick.path / MIRRORS / name
        found = [] if afresh else first.parent.glob(f"{name}*")
        path = max(found, key=lambda p: (len(p.name), p), default=files.unused_name(first))
        self._to_make = path.name, False  # If the stick is full, each retry must not add a folder.
        _add_mark(path, self._mark)
        return path
