"""The one writer. A tap is decided, committed to disk, and only then becomes the state."""

import secrets
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, Generic, NamedTuple

from app.console.log import Log, as_signed
from app.console.scheduler import Scheduler
from app.storage.database import Database, DiskError
from app.storage.disk import Disk
from app.storage.journal import Journal
from app.storage.keys import Keys
from umpire.engine import again, confirming, entries, undo
from umpire.engine.clearance import Clearance
from umpire.engine.entries import Entry
from umpire.engine.fields import MAX_NAME, Model
from umpire.engine.game import Game
from umpire.engine.lines import Line
from umpire.engine.refusals import Malformed, Refusal
from umpire.engine.stations import CONSOLE, TABLES, Station, handed_over
from umpire.engine.tap import ID_NUMBER, Command, Die, S, Tap
from umpire.engine.undo import Undo
from umpire.engine.views import ViewCache

MAX_ID_LENGTH = 200
STATES_KEPT = 300
"""Undoing an entry older than this many folds the journal from its start."""
AMENDMENTS_KEPT = 20

Now = Callable[[], datetime]


class Amendment(NamedTuple):
    """An entry that changed the pack in play. No such entry is ever undone."""

    seq: int
    before: Model
    after: Model


def local_now() -> datetime:
    return datetime.now().astimezone()


def fair_die() -> int:
    return secrets.randbelow(6) + 1


def starting_state(game: Game[S], pack: Model) -> S:
    """For a question about a pack, with no game in play."""
    tap = Tap(game.blank(pack), CONSOLE, 1, local_now(), fair_die)
    tap.run(game.load_pack(pack))
    return tap.state


def signature(station: Station, name: object) -> str | None:
    """The name to sign an entry with. It need not be in the cast, which may have changed."""
    if name is None or station.role not in TABLES:
        return None
    if not isinstance(name, str) or len(name) > MAX_NAME:
        raise Malformed(f"“signed” must be a name of up to {MAX_NAME} characters.")
    return as_signed(name) or None


class Console(Generic[S]):
    def __init__(
        self,
        database: Database,
        game: Game[S],
        pack: Model,
        now: Now = local_now,
        die: Die = fair_die,
    ) -> None:
        """Resume the game in this database, or start one from the pack if it is empty."""
        self.database = database
        self.game = game
        self.now = now
        self.die = die
        self.journal = Journal(database, game)
        self.keys = Keys(database)
        self.disk = Disk(database)
        self.scheduler = Scheduler(game)
        self.listeners: list[Callable[[Entry[S]], None]] = []
        self.commands = undo.all_commands(game)
        self._blank = game.blank(pack)
        self._view_cache = ViewCache()
        self._unconfirmed_dice: dict[str, list[int]] = {}
        self._logs: dict[Station, Log] = {}
        self._recent_states: deque[tuple[int, S]] = deque(maxlen=STATES_KEPT)
        self.amendments: deque[Amendment] = deque(maxlen=AMENDMENTS_KEPT)
        self.seq = self.journal.last_seq()
        self.stations: Mapping[str, Station] = {}
        self.player_stations: Mapping[str, Station] = {}
        self._has_every_key = False
        self._set_state(self._fold_journal())
        self._id_offset = again.id_offset(self.journal.first_choices())
        if not self.seq:
            self.enter(CONSOLE, [game.load_pack(pack)])
        self.game_id = next(self.journal.rows("seq = 1")).at
        """Devices store taps under this id, so that they never send them to another game."""

    def submit(self, station: Station, request: Mapping[str, Any]) -> int:
        """Act on a request once, however often it is sent, and give its entry's number."""
        fields = dict(request)
        request_id = fields.pop("id", None)
        if not isinstance(request_id, str) or not 0 < len(request_id) <= MAX_ID_LENGTH:
            raise Malformed(f"A command needs an “id”: a text of 1 to {MAX_ID_LENGTH} characters.")
        if seq := self.journal.seq_of_request(station.id, request_id):
            return seq
        signed = signature(station, fields.pop("signed", None))
        asks_first = fields.pop(confirming.ASK_FIRST, False)
        if not isinstance(asks_first, bool):
            raise Malformed(f"“{confirming.ASK_FIRST}” must be true or false.")
        commands = entries.read(self.commands, station, fields)
        self._enter_scheduled()
        seq = self.enter(station, commands, request_id, signed, fields if asks_first else None)
        self.keep_time()
        return seq

    def enter(
        self,
        station: Station,
        commands: Sequence[Command[S]],
        request_id: str | None = None,
        signed: str | None = None,
        to_confirm: Mapping[str, Any] | None = None,
    ) -> int:
        """Decide and commit one entry.

        `to_confirm` is the request, if its sender wants to be asked before it ends the game.
        """
        die = confirming.RepeatingDie(self._unconfirmed_dice.get(station.id, []), self.die)
        tap = self._tap(station, die)
        if isinstance(commands[0], Undo):
            entry = self._take_back(tap, commands[0])
        else:
            entry = entries.decide(self.game, tap, commands)
        if to_confirm and (question := confirming.question(tap, commands)):
            self._unconfirmed_dice[station.id] = die.shown
            raise question.as_refusal(to_confirm)
        entry = replace(entry, signed=signed) if signed else entry
        try:
            self.journal.append(entry, request_id)
        except DiskError as error:
            self.disk.note_failure(error)
            raise
        self.seq, self.disk.error = entry.seq, None
        self._unconfirmed_dice.pop(station.id, None)
        while (
            entry.retracts
            and self._recent_states
            and self._recent_states[-1][0] >= min(entry.retracts)
        ):
            self._recent_states.pop()
        if not entry.retracts:
            self._note_amendment(entry.seq, self.state, tap.state)
        self._set_state(tap.state)
        for log in self._logs.values():
            log.on_entry(entry, self.state)
        for listener in tuple(self.listeners):
            listener(entry)
        self.scheduler.add_follow_ups(self.state, station, commands, signed)
        return entry.seq

    def preview(self, station: Station, command: Command[S]) -> list[Line]:
        """What the log would say of a command, which is not entered."""
        return list(entries.decide(self.game, self._tap(station, self.die), [command]).lines)

    def keep_time(self) -> None:
        """Do whatever has fallen due, such as ending a turn. If the disk refuses, do it later."""
        with suppress(DiskError):
            self._enter_scheduled()

    def resume(self, last_alive: datetime) -> None:
        """After a restart, enter what the stop cut short, and account for the time that passed."""
        # Follow-ups are entered before the next request, so only the last one's can be missing.
        if entry := self.journal.last_requested():
            with suppress(Refusal, KeyError):  # Its station or its command may no longer exist.
                by = self.stations[entry.station]
                sent = [entries.read(self.commands, by, each)[0] for each in entry.commands]
                self.scheduler.add_follow_ups(self.state, by, sent, entry.signed)
        self.scheduler.add_downtime(self.state, self.now(), last_alive)
        self.keep_time()

    def view(self, station: Station, now: datetime | None = None) -> Any:
        return self.game.view(self.state, station, now or self.now(), self._view_cache)

    def snapshot(self, station: Station) -> dict[str, Any]:
        """The whole of a station's view, up to date, as the API gives it."""
        self.keep_time()
        return {"seq": self.log(station).seq, **self.view(station).parts()}

    @property
    def chief(self) -> str:
        return self.stations["game"].chief

    def station(self, id: str | None) -> Station | None:
        """As it is now, whether it is one of the game's or a player's."""
        return self.stations.get(id or "") or self.player_stations.get(id or "")

    def log(self, station: Station) -> Log:
        station = station.reads_as
        if station not in self._logs:
            self._logs[station] = Log(self.journal, self.state, self.stations, station)
        return self._logs[station]

    def _tap(self, station: Station, die: Die) -> Tap[S]:
        seq = self.seq + 1
        choices = {ID_NUMBER: seq + self._id_offset} if self._id_offset else {}
        return Tap(self.state, station, seq, self.now(), die, choices)

    def _enter_scheduled(self) -> None:
        self.scheduler.check_clock(self.state, self.now())
        for station, command, signed in self.scheduler.pending():
            with suppress(Refusal):  # For example, an earlier one has ended the game.
                self.enter(station, [command], signed=signed)
        while due := self.game.due(self.state, self.now()):
            self.enter(CONSOLE, [due])

    def _fold_journal(self) -> S:
        state = self._blank
        for seq, events in self.journal.facts():
            before = state
            for event in events:
                state = event.apply(state)
            self._note_amendment(seq, before, state)
            self._recent_states.append((seq, state))
        return state

    def _note_amendment(self, seq: int, before: S, after: S) -> None:
        old, new = map(self.game.pack_in_play, (before, after))
        if seq > 1 and new is not old:
            self.amendments.append(Amendment(seq, old, new))

    def _set_state(self, state: S) -> None:
        self.state = state
        self._recent_states.append((self.seq, state))
        stations = self._view_cache.get("stations", self.game.stations, state)
        players = self._view_cache.get("player stations", self.game.player_stations, state)
        if stations is self.stations and players is self.player_stations and self._has_every_key:
            return
        before, self.stations, self.player_stations = self.stations, stations, players
        if stations is not before:
            self.keys.replace(*handed_over(before, stations) & stations.keys())
            self._logs.clear()
        self._has_every_key = False
        with suppress(DiskError):  # The entry is on disk already. The next one tries again.
            self.keys.issue([*stations, *players])
            self._has_every_key = True

    def _take_back(self, tap: Tap[S], command: Undo) -> Entry[S]:
        seq = command.target
        asker = Clearance.of(self.game, self.state, tap.station)
        target = undo.check_target(
            self.game, self.journal.entry(seq), self.journal.is_undone(seq), asker
        )
        start, state = next(
            (k for k in reversed(self._recent_states) if k[0] < seq), (0, self._blank)
        )
        since = self.journal.active_entries(after=start)
        tap.state = entries.fold(state, (entry for entry in since if entry.seq < seq))
        return undo.take_back(self.game, tap, command, target, [e for e in since if e.seq > seq])
