"""The journal as each station may read it: the log, the undo button, and the statements."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any

from pydantic_core import from_json

from app.storage.journal import IS_ACTIVE, Journal, Row
from umpire.engine.clearance import ANY_TABLE, Clearance
from umpire.engine.entries import Entry
from umpire.engine.game import Subjects
from umpire.engine.lines import EVERYBODY, Line, Weight
from umpire.engine.stations import CONSOLE, Station, table_station, team_station
from umpire.text.words import headed_once, plain, run_together

MAX_SEARCH = 200
ALL = -1
"""A `limit` that lets every row through."""

_IS_READER = """EXISTS (
    SELECT 1 FROM readership
    WHERE readership.seq = entry.seq AND (reader = :all OR reader GLOB :us))"""


@dataclass(frozen=True, slots=True)
class LogEntry:
    seq: int
    at: datetime
    turn: int
    by: str
    text: str
    brief: str
    """The text, unless it is a secret that must not lie open on an umpire's screen."""
    details: tuple[str, ...]
    covered: tuple[str, ...]
    undone: bool
    undoable: bool
    """Whether the station that reads it may undo it."""


@dataclass(frozen=True, slots=True)
class StatementLine:
    seq: int
    turn: int
    other: str
    resource: str
    change: int
    balance: int
    reason: str


@dataclass(frozen=True, slots=True)
class Search:
    """An entry must match all that is given."""

    words: str = ""
    team: str | None = None
    table: int | None = None
    turn: int | None = None


def as_signed(name: str) -> str:
    """On one line, and without the invisible marks that come along from a spreadsheet."""
    return "".join(filter(str.isprintable, " ".join(name.split())))


def _holds(text: str, words: list[str]) -> bool:
    """Whether the text has every word, in any order.

    “Field 1” does not match “Field 3, round 1”, and “oneill” matches “o'neill”.
    """
    text, words = text.replace("'", ""), [word.replace("'", "") for word in words]
    for word, number in pairwise(words):
        theirs = re.findall(rf"{re.escape(word)} (\d+)", text) if number.isdecimal() else []
        if theirs and number not in theirs:
            return False
    return all(word in text for word in words)


def _all_that_hold(conditions: Mapping[str, bool]) -> str:
    return " AND ".join(condition for condition, holds in conditions.items() if holds)


class Log:
    """Screens ask after every tap, so each answer is cached until an entry affects it."""

    def __init__(
        self, journal: Journal[Any], state: Any, stations: Mapping[str, Station], station: Station
    ) -> None:
        self.station = station
        self.stations = stations
        self._journal = journal
        self._game = journal.game
        self._sql = journal.database.sql
        self._state = state
        self._recent: dict[object, list[LogEntry]] = {}
        self._to_undo: dict[object, LogEntry | None] = {}
        self._statements: dict[tuple[str, int], list[StatementLine]] = {}
        self._entry = lru_cache(maxsize=100)(self._read)
        self._clearance = Clearance.of(self._game, state, station)
        self.seq = journal.last_seq() if station.sees_all else self._last_seen()
        """The last entry that this station has read or made. A later number would leak a secret."""

    def on_entry(self, entry: Entry[Any], state: Any) -> None:
        self._state, before = state, self._clearance
        self._clearance = Clearance.of(self._game, self._state, self.station)
        if self._clearance != before:
            self._entry.cache_clear()
            self._recent.clear()
            self._to_undo.clear()
        is_ours = self.station.sees_all or entry.station == self.station.id
        if is_ours or self._readable(entry.seq, entry.lines):
            self.seq = entry.seq
            self._recent.clear()
        if is_ours or entry.retracts:
            self._to_undo.clear()
        if self._statements:
            movements = (each for event in entry.events for each in event.movements())
            moved = {account for m in movements for account in (m.source, m.destination)}
            for key in [key for key in self._statements if entry.retracts or key[0] in moved]:
                del self._statements[key]

    def recent(
        self, limit: int, before: int | None = None, search: Search | None = None
    ) -> list[LogEntry]:
        if (key := (limit, before, search)) not in self._recent:
            self._recent[key] = self.latest(*key)
        return self._recent[key]

    def latest(
        self, limit: int | None = None, before: int | None = None, search: Search | None = None
    ) -> list[LogEntry]:
        """Newest first."""
        search = search or Search()
        conditions = {
            "lines != '[]'": True,  # An entry with nothing to tell, such as a change of slide.
            "turn = :turn": search.turn is not None,
            "seq < :before": before is not None,
            _IS_READER: not self.station.sees_all,
        }
        where = _all_that_hold(conditions)
        # A fight's entries follow it to another table, so a table looks through those of all.
        us = f"{ANY_TABLE}*" if self.station.table else self.station.id
        values = {"turn": search.turn, "before": before, "all": EVERYBODY, "us": us}
        query = f"SELECT seq, NOT {IS_ACTIVE} FROM entry WHERE {where} ORDER BY seq DESC"
        with closing(self._sql.execute(query, values)) as found:
            matching = (each for each in found if self._matches(each[0], search))
            return [self._entry(seq, bool(is_undone)) for seq, is_undone in islice(matching, limit)]

    def to_undo(
        self, table: int | None = None, signed: str | None = None, about: Subjects | None = None
    ) -> LogEntry | None:
        """The entry that the Undo button offers, which is normally this station's last.

        On the umpires' shared station it is the last by whoever has `signed`. With `about`, it is
        the last about those subjects. With `table`, it is this turn's last at that table, if this
        station made it.
        """
        about = self._clearance.scope if about is None and table is None else about
        by_one = signed and table is None and self.station.role == "umpire"
        who = as_signed(str(signed)) if by_one else None
        if (key := (table, who, about)) not in self._to_undo:
            found = self._last_of_ours(table, who) if about is None else self._last_about(about)
            self._to_undo[key] = found
        return self._to_undo[key]

    def statement(self, account: str, limit: int = ALL) -> list[StatementLine]:
        """Newest first, each line with the balance after it. Empty for another team's account."""
        if not self.station.knows_team(account):
            return []
        if (account, limit) not in self._statements:
            held = Counter(self._game.balances(self._state).get(account, {}))
            query = f"""
                SELECT seq, turn, other, resource, change, reason FROM posting AS entry
                WHERE account = ? AND {IS_ACTIVE} ORDER BY seq DESC, number DESC LIMIT ?"""
            lines = []
            rows = self._sql.execute(query, (account, limit))
            for seq, turn, other, resource, change, reason in rows:
                line = StatementLine(seq, turn, other, resource, change, held[resource], reason)
                lines.append(line)
                held[resource] -= change
            self._statements[account, limit] = lines
        return self._statements[account, limit]

    def _last_about(self, subjects: Subjects) -> LogEntry | None:
        journal = self._journal
        entries = (self._entry(seq, journal.is_undone(seq)) for seq in journal.about(subjects))
        return next((entry for entry in entries if entry.undoable), None)

    def _last_of_ours(self, table: int | None, signed: str | None) -> LogEntry | None:
        game, state = self._game, self._state
        # The console's only entry of the last turn that can be undone is its running out.
        ran_out = " OR (station = :console AND turn = :turn)"
        has_ended = self.station.role == "game" and game.over(state)
        last_at_table = f"SELECT max(seq) FROM entry WHERE at_table = :table AND {IS_ACTIVE}"
        conditions = {
            f"(station = :us{ran_out if has_ended else ''})": True,
            f"undoable AND {IS_ACTIVE} AND seq >= :first": True,
            f"turn = :turn AND seq = ({last_at_table})": table is not None,
            "signed = :signed": signed is not None,
        }
        values = {
            "us": self.station.id,
            "console": CONSOLE.id,
            "first": self._clearance.undoes_from,
            "turn": game.turn(state),
            "table": table,
            "signed": signed,
        }
        query = f"SELECT seq FROM entry WHERE {_all_that_hold(conditions)} ORDER BY seq DESC"
        found = self._sql.execute(f"{query} LIMIT 1", values).fetchall()
        entry = self._entry(found[0][0], False) if found else None
        return entry if entry and entry.undoable else None

    def _last_seen(self) -> int:
        own = "SELECT max(seq) FROM entry WHERE station = ?"
        (made,) = self._sql.execute(own, (self.station.id,)).fetchone()
        return max([made or 0, *(entry.seq for entry in self.latest(1))])

    def _readable(self, seq: int, lines: Iterable[Line]) -> list[Line]:
        return self._clearance.readable(lines, self._journal.subjects(seq))

    def _row(self, seq: int) -> Row:
        (row,) = self._journal.rows("seq = ?", seq)
        return row

    def _matches(self, seq: int, search: Search) -> bool:
        """Searches only the lines that this station may read, so that it gives nothing away."""
        is_search = search.words or search.team is not None or search.table is not None
        if not is_search and self._clearance.scope is None:
            return True  # The SQL query has already checked that this station may read it.
        row = self._row(seq)
        if not (lines := self._readable(seq, row.log_lines())):
            return False
        text = plain(" ".join([*(line.text for line in lines), row.signed or ""]))

        def concerns(station_id: str) -> bool:
            station = self.stations.get(station_id)
            readers = {row.station, *(reader for line in lines for reader in line.readers)}
            if station is None:  # Such as a Realm that the gamemaster plays.
                return self.station.sees_all and station_id in readers
            may_know = self.station.sees_all or station_id == self.station.id
            # By name too: a public line has no list of teams, and its events may hold secrets.
            named = re.search(rf"(?<!\w){re.escape(plain(station.name))}(?!\w)", text)
            return bool(named) or (may_know and station_id in readers)

        def is_of(table: int) -> bool:
            return row.at_table == table or concerns(table_station(table)) or has_come_to(table)

        def has_come_to(table: int) -> bool:
            """Whether the entry belongs to a fight that has since moved to that table."""
            game, state = self._game, self._state
            there = self.stations.get(table_station(table))
            return bool(
                there
                and row.at_table
                and self.station.knows_table(table)
                and Clearance.of(game, state, there).covers(self._journal.subjects(seq))
            )

        return (
            _holds(text, plain(search.words).split())
            and (search.team is None or concerns(team_station(search.team)))
            and (search.table is None or is_of(search.table))
        )

    def _read(self, seq: int, is_undone: bool) -> LogEntry:
        row = self._row(seq)
        lines = self._readable(seq, row.log_lines())

        def texts(weight: Weight) -> tuple[str, ...]:
            return tuple(line.text for line in lines if line.weight == weight)

        is_an_undo = bool(from_json(row.retracts))  # Each of its lines must say “Taken back”.
        text = run_together(texts("headline") if is_an_undo else headed_once(texts("headline")))
        station = self.stations.get(row.station, CONSOLE).name
        return LogEntry(
            seq=row.seq,
            at=datetime.fromisoformat(row.at),
            turn=row.turn,
            by=f"{row.signed} ({station})" if row.signed else station,
            text=text,
            brief=next((line.gist for line in lines if line.gist), text),
            details=texts("detail"),
            covered=texts("covered"),
            undone=is_undone,
            undoable=bool(row.undoable)
            and not is_undone
            and self.station.role in self._game.undoers
            and self._clearance.may_take_back(seq, row.station, self._journal.subjects(seq)),
        )
