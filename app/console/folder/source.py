"""Where a game's pack came from, and how the game follows later edits of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from app.console import packs
from app.console.packs import offers, zips
from app.console.packs.watching import PackFiles, PackOrProblem
from app.console.writer import Console
from app.games import DEFAULT_EVENT
from app.storage.database import DiskError, Settings
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE, Station
from umpire.engine.tap import Command
from umpire.packs.comparing import differences
from umpire.packs.digest import Entry, digest

NO_FILES = ":none:"
"""The source of a game whose pack is only in its journal, such as one made from a zip."""


@dataclass
class PackSource:
    console: Console[Any]
    settings: Settings
    name: str = ""
    """A shipped pack's, or a folder's. The game remembers it only once it plays by that pack."""
    files: PackFiles | None = None
    """A practice game has none, nor has one whose pack is only in its journal."""
    edited: Model | None = None
    """The pack as its files now read, which may differ from the one that the game plays by."""
    problem: str | None = None
    taken_up: Sequence[str] = ()
    """The latest edits of the pack that the game has taken up since this start."""
    taken_up_at: int = 0
    """The entry that brought them in."""
    _is_shipped: bool = False
    _compared: tuple[Model, list[str]] | None = None
    _digested: tuple[list[str], dict[str, list[Entry]], str] | None = None

    @property
    def changes(self) -> list[str]:
        """An organiser's edits that the game lacks. A shipped pack makes an `offer` instead."""
        return [] if self._is_shipped else self._differences

    @property
    def offer(self) -> offers.Offer | None:
        if not (self._is_shipped and self.edited and (changes := self._differences)):
            return None
        game, state = self.console.game, self.console.state
        if self._digested is None or self._digested[0] is not changes:
            topics = digest(game.pack(state), self.edited)
            self._digested = changes, topics, offers.fingerprint(self.edited)
        _, topics, fingerprint = self._digested
        is_declined = self.settings.get(offers.DECLINED) == fingerprint
        return offers.Offer(topics, is_declined, game.begun(state)) if topics else None

    def decline_offer(self) -> None:
        """It can still be taken, and a later release's pack is offered afresh."""
        if not (self.offer and self.edited):
            raise Refusal("No other pack is on offer.")
        self.settings.set(offers.DECLINED, offers.fingerprint(self.edited))

    @property
    def _amendment(self) -> Command[Any]:
        game = self.console.game
        load = game.load_shipped_pack if self._is_shipped else None
        return (load or game.load_pack)(self.edited)

    @property
    def _differences(self) -> list[str]:
        """The game screen asks after every tap, so each stored pack is compared only once."""
        stored = self.console.game.pack(self.console.state)
        if self._compared is None or self._compared[0] is not stored:
            changes = differences(stored, self.edited) if self.edited else []
            self._compared = stored, changes
        return self._compared[1]

    @property
    def refusal(self) -> str | None:
        """Why the game cannot take up the edited pack, as things stand."""
        try:
            if self._differences:
                self.console.preview(CONSOLE, self._amendment)
        except Refusal as refusal:
            return str(refusal)
        return None

    def amend(self, station: Station) -> int:
        if self.problem:
            raise Refusal("The pack’s files cannot be used as they stand. Mend them first.")
        if not (changes := self._differences):
            raise Refusal("The game already plays by the pack as it stands.")
        seq = self.console.enter(station, [self._amendment])
        self.taken_up, self.taken_up_at = changes, seq
        self._remember_source()
        return seq

    def _remember_source(self) -> None:
        self.settings.set("event", remembered(self.name))

    @property
    def last_name(self) -> str:
        return last_source(self.settings)

    def note(self, reading: PackOrProblem) -> None:
        """Remember how the pack's files now read. The game itself does not change."""
        game = self.console.game
        self.edited = self.problem = self._compared = None
        self._is_shipped = packs.shipped_name(self.name) is not None
        if isinstance(reading, Problem):
            self.problem = str(reading)
        elif reading[0] is not game:
            self.problem = f"The pack is now for a game of {reading[0].id}, not of {game.id}."
        else:
            self.edited = reading[1]

    def take_up_edits(self) -> None:
        """Amend the game unasked, but only before play, and never to a shipped pack.

        Refused edits stay on offer.
        """
        with suppress(Refusal, DiskError):
            if self.edited and not self._differences:
                self._remember_source()
            elif not self._is_shipped and not self.console.game.begun(self.console.state):
                self.amend(CONSOLE)


def readable(source: str) -> str:
    """From any directory. If it is no pack, reading it says so."""
    with suppress(Problem):
        return packs.absolute_source(source)
    return source


def remembered(source: str) -> str:
    """A zip is read once, and may then be thrown away."""
    return NO_FILES if zips.is_a_zip(source) else source


def last_source(settings: Settings) -> str:
    """An earlier installation's pack is succeeded by this one's."""
    source = settings.get("event") or DEFAULT_EVENT
    return packs.shipped_name(source) or source
