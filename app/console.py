"""The one writer. A tap is decided, committed to disk, and only then becomes the state."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Generic

from sqlalchemy import Engine

from app.journal import Journal
from app.keys import Keys
from app.log import Log, as_signed
from umpire import entries, undo
from umpire.entries import Entry
from umpire.fields import MAX_NAME, Model
from umpire.game import Game
from umpire.lines import Line
from umpire.refusals import Malformed
from umpire.stations import CONSOLE, TABLES, Station
from umpire.tap import Command, Die, S, Tap
from umpire.undo import Undo

MAX_ID_LENGTH = 200
STATES_KEPT = 300
"""Undoing an entry older than this many folds the journal from its start."""

Now = Callable[[], datetime]


def local_now() -> datetime:
    return datetime.now().astimezone()


def fair_die() -> int:
    return secrets.randbelow(6) + 1


def signature(station: Station, name: object) -> str | None:
    """Any name will do: a tap is never refused because the cast list has changed since."""
    if name is None or station.role not in TABLES:
        return None
    if not isinstance(name, str) or len(name) > MAX_NAME:
        raise Malformed(f"“signed” must be a name of up to {MAX_NAME} characters.")
    return as_signed(name) or None


class Console(Generic[S]):
    def __init__(
        self, engine: Engine, game: Game[S], pack: Model, now: Now = local_now, die: Die = fair_die
    ) -> None:
        """Resume the game in this database, or start one from the pack if it is empty."""
        self.game = game
        self.now = now
        self.die = die
        self.journal = Journal(engine, game)
        self.keys = Keys(engine)
        self.listeners: list[Callable[[Entry[S]], None]] = []
        self._engine = engine
        self._commands: Mapping[str, type[Command[S]]] = {**game.commands, Undo.tag: Undo}
        self._blank = game.blank(pack)
        self._states: dict[int, S] = {}
        self.seq = self.journal.last_seq()
        self._become(entries.fold(self._blank, self.journal.standing()))
        if not self.seq:
            self.enter(CONSOLE, [game.load_pack(pack)])

    def submit(self, station: Station, request: object) -> int:
        """Act on a request once, however often it is sent, and give its entry's number."""
        if not isinstance(request, dict):
            raise Malformed("A command is a JSON object with an “id” and a “type”.")
        fields = dict(request)
        request_id = fields.pop("id", None)
        if not isinstance(request_id, str) or not 0 < len(request_id) <= MAX_ID_LENGTH:
            raise Malformed(f"A command needs an “id”: a text of 1 to {MAX_ID_LENGTH} characters.")
        if seq := self.journal.answer_to(station.id, request_id):
            return seq
        signed = signature(station, fields.pop("signed", None))
        commands = entries.read(self._commands, station, fields)
        self.keep_time()
        seq = self.enter(station, commands, request_id, signed)
        self.keep_time()
        return seq

    def enter(
        self,
        station: Station,
        commands: Sequence[Command[S]],
        request_id: str | None = None,
        signed: str | None = None,
    ) -> int:
        tap = Tap(self.state, station, self.seq + 1, self.now(), self.die)
        if isinstance(commands[0], Undo):
            entry = self._take_back(tap, commands[0])
        else:
            entry = entries.decide(self.game, tap, commands)
        entry = replace(entry, signed=signed)
        self.journal.append(entry, request_id)
        self.seq = entry.seq
        self._become(tap.state, outdated_from=min(entry.retracts, default=entry.seq))
        for listener in self.listeners:
            listener(entry)
        follow_ups = (then for command in commands for then in command.follow_ups(self.state))
        for follow_up in dict.fromkeys(follow_ups):
            self.enter(station, [follow_up], signed=signed)
        return entry.seq

    def preview(self, station: Station, command: Command[S]) -> list[Line]:
        """What the log would say of a command, which is not entered."""
        tap = Tap(self.state, station, self.seq + 1, self.now(), self.die)
        return list(entries.decide(self.game, tap, [command]).lines)

    def keep_time(self) -> None:
        """Do whatever has fallen due, such as ending a turn."""
        while command := self.game.due(self.state, self.now()):
            self.enter(CONSOLE, [command])

    def wake(self) -> None:
        if command := self.game.on_waking(self.state, self.now()):
            self.enter(CONSOLE, [command])

    def view(self, station: Station) -> Any:
        return self.game.view(self.state, station, self.now())

    def log(self, station: Station) -> Log:
        return Log(self._engine, station, self.stations)

    def _become(self, state: S, outdated_from: int = 0) -> None:
        self.state = state
        self.stations = self.game.stations(state)
        self.keys.issue(self.stations)
        recent = range(self.seq - STATES_KEPT, outdated_from)
        self._states = {seq: kept for seq, kept in self._states.items() if seq in recent}
        self._states[self.seq] = state

    def _take_back(self, tap: Tap[S], command: Undo) -> Entry[S]:
        seq = command.target
        target = undo.check_target(
            self.journal.entry(seq), self.journal.is_undone(seq), tap.station
        )
        start = max((kept for kept in self._states if kept < seq), default=0)
        since = self.journal.standing(after=start)
        earlier = (entry for entry in since if entry.seq < seq)
        tap.state = entries.fold(self._states.get(start, self._blank), earlier)
        return undo.take_back(self.game, tap, command, target, [e for e in since if e.seq > seq])
