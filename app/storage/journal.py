"""The record of the game: every accepted tap, in order. State is the fold of it."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from pydantic_core import from_json, to_json

from app.storage.database import Damaged, Database, raise_format
from app.system.problems import Problem
from umpire.engine.clearance import subjects_of
from umpire.engine.entries import Entry
from umpire.engine.fields import AS_STORED, Model
from umpire.engine.game import Game, Subjects
from umpire.engine.lines import Line
from umpire.engine.stations import CONSOLE
from umpire.engine.tap import Event, S

T = TypeVar("T")

IS_ACTIVE = "NOT EXISTS (SELECT 1 FROM retraction WHERE retraction.seq = entry.seq)"


class Row(NamedTuple):
    """An `EntryRow`, as SQLite gives it."""

    seq: int
    request_id: str | None
    station: str
    signed: str | None
    at: str
    turn: int
    at_table: int | None
    undoable: int
    commands: str
    choices: str
    events: str
    lines: str
    retracts: str
    seal: int = 0

    def checksum(self) -> int:
        return crc32(to_json(self[:-1]))

    def log_lines(self) -> list[Line]:
        return [
            Line(line["text"], tuple(line["readers"]), line["weight"], line["gist"])
            for line in from_json(self.lines)
        ]


COLUMNS = ", ".join(Row._fields)


class Journal(Generic[S]):
    def __init__(self, database: Database, game: Game[S]) -> None:
        self._file, self._sql = database.file, database.sql
        self.database, self.game = database, game
        self._subjects: dict[int, Subjects] = {}
        self._by_subject: dict[str, set[int]] = {}

    def append(self, entry: Entry[S], request_id: str | None) -> None:
        """The entry and its index rows are on disk when this returns."""
        tables = indexes(entry) | {"entry": [tuple(_row(entry, request_id))]}
        with self._sql as sql:
            for table, rows in tables.items():
                if rows:
                    placeholders = ", ".join("?" * len(rows[0]))
                    sql.executemany(f"INSERT INTO {table} VALUES ({placeholders})", rows)
            raise_format(sql)
        self._index_subjects(entry.seq, entry.events, entry.retracts)

    def last_seq(self) -> int:
        return self._sql.execute("SELECT max(seq) FROM entry").fetchone()[0] or 0

    def first_choices(self) -> dict[str, Any]:
        """Without reading the rest of the first entry, which holds the whole pack."""
        found = self._sql.execute("SELECT choices FROM entry WHERE seq = 1").fetchall()
        return dict(from_json(found[0][0])) if found else {}

    def seq_of_request(self, station: str, request_id: str) -> int | None:
        """The entry that this request made, if it has been seen before."""
        seen = "SELECT max(seq) FROM entry WHERE station = ? AND request_id = ?"
        seq: int | None = self._sql.execute(seen, (station, request_id)).fetchone()[0]
        return seq

    def entry(self, seq: int) -> Entry[S] | None:
        return next(map(self.read, list(self.rows("seq = ?", seq))), None)

    def time_of(self, seq: int) -> datetime:
        (at,) = self._sql.execute("SELECT at FROM entry WHERE seq = ?", (seq,)).fetchone()
        return datetime.fromisoformat(at)

    def subjects(self, seq: int) -> Subjects:
        """An entry's subjects. An undo has those of the entries that it took back."""
        if seq not in self._subjects:
            (entry,) = map(self.read, list(self.rows("seq = ?", seq)))
            self._index_subjects(seq, entry.events, entry.retracts)
        return self._subjects[seq]

    def about(self, subjects: Subjects) -> list[int]:
        """Entries whose subjects are all among these, newest first. Undone ones may be missing."""
        touched = {seq for subject in subjects for seq in self._by_subject.get(subject, ())}
        return sorted((seq for seq in touched if self._subjects[seq] <= subjects), reverse=True)

    def last_requested(self) -> Entry[S] | None:
        """The latest entry that a station sent, ignoring those that the console made itself."""
        last = "seq = (SELECT max(seq) FROM entry WHERE request_id IS NOT NULL)"
        return next(map(self.read, list(self.rows(last))), None)

    def has_entry_from_a_screen(self) -> bool:
        query = "SELECT 1 FROM entry WHERE station != ? LIMIT 1"
        return self._sql.execute(query, (CONSOLE.id,)).fetchone() is not None

    def is_undone(self, seq: int) -> bool:
        return bool(self._sql.execute("SELECT 1 FROM retraction WHERE seq = ?", (seq,)).fetchall())

    def active_entries(self, after: int = 0) -> list[Entry[S]]:
        """The entries that have not been undone."""
        return list(map(self.read, self.rows(f"seq > ? AND {IS_ACTIVE}", after)))

    def facts(self) -> Iterator[tuple[int, list[Event[S]]]]:
        """Each active entry's number and events, which is all that a restart needs."""
        for row in self.rows(IS_ACTIVE):
            events = self._checked(row, self._events)
            if row.retracts == "[]":
                self._index_subjects(row.seq, events)
            yield row.seq, events

    def rows(self, where: str = "1", *values: object) -> Iterator[Row]:
        query = f"SELECT {COLUMNS} FROM entry WHERE {where} ORDER BY seq"
        return map(Row._make, self._sql.execute(query, values))

    def read(self, row: Row) -> Entry[S]:
        return self._checked(row, self._entry)

    def _index_subjects(
        self, seq: int, events: Iterable[Event[S]], retracts: Iterable[int] = ()
    ) -> None:
        """This index is not stored, since the events of any format are enough to rebuild it."""
        self._subjects[seq] = subjects_of(self.game, events).union(*map(self.subjects, retracts))
        for subject in self._subjects[seq]:
            self._by_subject.setdefault(subject, set()).add(seq)

    def _entry(self, row: Row) -> Entry[S]:
        return Entry(
            seq=row.seq,
            station=row.station,
            at=datetime.fromisoformat(row.at),
            turn=row.turn,
            table=row.at_table,
            undoable=bool(row.undoable),
            commands=from_json(row.commands),
            choices=from_json(row.choices),
            events=self._events(row),
            lines=row.log_lines(),
            retracts=from_json(row.retracts),
            signed=row.signed,
        )

    def _events(self, row: Row) -> list[Event[S]]:
        events = []
        for stored in from_json(row.events):
            if (kind := self.game.events.get(stored["tag"])) is None:
                raise Problem(
                    f"The game in {self._file.parent} uses a rule that this console lacks: entry "
                    f"no. {row.seq} holds “{stored['tag']}”. It is not damaged. Open it with the "
                    "console that it was played on, or give this one the same house rules."
                )
            events.append(kind.model_validate(stored["data"], context=AS_STORED))
        return events

    def _checked(self, row: Row, read: Callable[[Row], T]) -> T:
        if row.seal != row.checksum():
            raise Damaged(self._file, f"is damaged: entry no. {row.seq} cannot be read.")
        try:
            return read(row)
        except (KeyError, ValueError) as error:
            how = f"has an entry, no. {row.seq}, that cannot be read. A newer Urr Console made it."
            raise Damaged(self._file, how) from error


def pack_in(game: Game[S], first: Entry[S]) -> Model:
    """The pack that a game's first entry loaded."""
    return game.pack_model.model_validate(first.commands[0]["pack"], context=AS_STORED)


def _json(value: object) -> str:
    return to_json(value, by_alias=False).decode()


def _row(entry: Entry[S], request_id: str | None) -> Row:
    row = Row(
        seq=entry.seq,
        request_id=request_id,
        station=entry.station,
        signed=entry.signed,
        at=entry.at.astimezone(UTC).isoformat(),
        turn=entry.turn,
        at_table=entry.table,
        undoable=int(entry.undoable),
        commands=_json(entry.commands),
        choices=_json(entry.choices),
        events=_json([{"tag": event.tag, "data": event} for event in entry.events]),
        lines=_json(entry.lines),
        retracts=_json(entry.retracts),
    )
    return row._replace(seal=row.checksum())


def indexes(entry: Entry[S]) -> dict[str, list[tuple[Any, ...]]]:
    """An entry's rows in each of the other tables, in the order of their columns."""
    readers = {reader for line in entry.lines for reader in line.readers}
    sides = (
        (account, other, movement.resource, sign * movement.amount, movement.reason)
        for event in entry.events
        for movement in event.movements()
        for account, other, sign in (
            (movement.source, movement.destination, -1),
            (movement.destination, movement.source, 1),
        )
    )
    return {
        "retraction": [(seq, entry.seq) for seq in entry.retracts],
        "readership": [(entry.seq, reader) for reader in sorted(readers)],
        "posting": [
            (account, entry.seq, number, entry.turn, *rest)
            for number, (account, *rest) in enumerate(sides)
        ],
    }
