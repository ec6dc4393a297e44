"""A game that is open, with what its folder knows besides the journal."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from app.console.folder.layout import ALIVE, note_alive
from app.console.folder.source import PackSource
from app.console.writer import Console
from app.storage.database import Settings
from app.storage.keys import Keyring
from app.system import locations, shell
from umpire.text.words import counted, listed

PLAYERS_NAMED = 5


@dataclass
class GameFolder:
    console: Console[Any]
    settings: Settings
    last_seq_before: int = 0
    """The last entry's number before this start. SQLite drops a damaged log without warning."""
    is_practice: bool = False
    """Never stored, so that no file in a real game's folder can turn off its keys."""
    keys_given_up: list[str] = field(default_factory=list)
    """The stations whose key, since this start, was found to be replaced in another copy."""

    def __post_init__(self) -> None:
        self.source = PackSource(self.console, self.settings)

    @property
    def path(self) -> Path:
        return self.console.database.file.parent

    def command(self, words: str) -> str:
        """The `urr` command to type for this game, with `--data` unless that is the default."""
        if self.is_practice or self.path == locations.GAME:
            return f"urr {words}"
        return shell.command_for(self.path, words)

    def merge_keys(self, in_a_copy: Keyring) -> list[str]:
        """Gives the stations that thereby get another key."""
        stations = list(filter(self.console.station, self.console.keys.merge(in_a_copy)))
        self.keys_given_up += [each for each in stations if each not in self.keys_given_up]
        return stations

    def replaced_elsewhere(self, stations: Iterable[str]) -> str:
        own, of_players = self.codes_of(stations)
        of_the_game = own and (
            "These codes were replaced in another copy of the game, and no longer work here: "
            f"{own}. The Join page has the new ones, and so does “{self.command('links')}”."
        )
        return f"{of_the_game} {of_players}".strip()

    def codes_of(self, replaced: Iterable[str]) -> tuple[str, str]:
        """The names of the game's own stations among these, and a notice about any players'."""
        stations = list(filter(None, map(self.console.station, replaced)))
        players = [station.name for station in stations if station.player]
        who = listed(players) if len(players) <= PLAYERS_NAMED else counted(len(players), "player")
        notice = (
            f"The slips of {who} no longer work here, since their codes were replaced in another "
            "copy of the game. Each new code is on its player’s sheet, on the Cast page."
        )
        return listed(s.name for s in stations if not s.player), notice if players else ""

    def note_alive(self) -> None:
        """Record the time and the last entry, so that a restart can tell the gap and any loss."""
        note_alive(self.path, max(self.console.seq, self.last_seq_before), self.console.now())

    @property
    def loss(self) -> str | None:
        if self.console.seq >= self.last_seq_before:
            return None
        return (
            f"Play had reached entry no. {self.last_seq_before}, and the game’s file has lost the "
            "latest entries. Enter them again, or close the game and tap “Open a copy” on Home, "
            "to find a copy that has them."
        )

    @property
    def last_entry_at(self) -> datetime:
        last = self.console.journal.entry(self.console.seq)
        assert last is not None
        return last.at

    def last_alive(self) -> datetime:
        """When the console last ran. A copied folder has only the time of the last entry."""
        with suppress(OSError):
            noted = datetime.fromtimestamp((self.path / ALIVE).stat().st_mtime, UTC)
            return max(self.last_entry_at, noted)
        return self.last_entry_at
