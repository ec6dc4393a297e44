"""The journal as each station may read it: the log, the undo button, and the statements."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from sqlalchemy import Engine
from sqlmodel import Session, col, select

from app.database import EntryRow, Posting, Readership
from app.journal import lines_of, undone
from umpire.lines import EVERYBODY, Weight
from umpire.stations import CONSOLE, Station, table_station, team_station
from umpire.undo import may_take_back
from umpire.words import plain, run_together

MAX_SEARCH = 200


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
    """By the station that is reading."""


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


@dataclass(frozen=True)
class Log:
    engine: Engine
    station: Station
    stations: Mapping[str, Station]

    def latest(
        self, limit: int | None = None, before: int | None = None, search: Search | None = None
    ) -> list[LogEntry]:
        """Newest first."""
        search = search or Search()
        rows = select(EntryRow, undone(EntryRow.seq))
        if search.turn is not None:
            rows = rows.where(EntryRow.turn == search.turn)
        if not self.station.sees_all:
            readers = col(Readership.reader).in_([EVERYBODY, self.station.id])
            rows = rows.where(col(EntryRow.seq).in_(select(Readership.seq).where(readers)))
        if before is not None:
            rows = rows.where(EntryRow.seq < before)
        with Session(self.engine) as session:
            rows = rows.order_by(col(EntryRow.seq).desc()).execution_options(yield_per=50)
            with session.exec(rows) as found:
                matching = (each for each in found if self._matches(each[0], search))
                return [self._entry(row, is_undone) for row, is_undone in islice(matching, limit)]

    def to_undo(self, table: int | None = None, signed: str | None = None) -> LogEntry | None:
        """This station's last entry that still stands: at one table, or by one person, or any."""
        rows = select(EntryRow).filter_by(station=self.station.id, undoable=True)
        rows = rows.where(~undone(EntryRow.seq))
        if table is not None:
            rows = rows.filter_by(at_table=table)
        elif signed and self.station.role == "umpire":
            rows = rows.filter_by(signed=as_signed(signed))
        with Session(self.engine) as session:
            row = session.exec(rows.order_by(col(EntryRow.seq).desc()).limit(1)).first()
            return self._entry(row, is_undone=False) if row else None

    def statement(self, account: str) -> list[StatementLine]:
        """Newest first, each line with the balance after it. Empty for another team's account."""
        if not self.station.knows_team(account):
            return []
        postings = select(Posting).filter_by(account=account).where(~undone(Posting.seq))
        totals: Counter[str] = Counter()
        lines = []
        with Session(self.engine) as session:
            for p in session.exec(postings.order_by(col(Posting.id))):
                totals[p.resource] += p.change
                total = totals[p.resource]
                lines.append(
                    StatementLine(p.seq, p.turn, p.other, p.resource, p.change, total, p.reason)
                )
        return lines[::-1]

    def _matches(self, row: EntryRow, search: Search) -> bool:
        """Only by the lines that this station may read, so that a search gives nothing away."""
        if not search.words and search.team is None and search.table is None:
            return True
        lines = [line for line in lines_of(row) if line.is_for(self.station)]
        text = plain(" ".join([*(line.text for line in lines), row.signed or ""]))

        def concerns(station_id: str) -> bool:
            station = self.stations.get(station_id)
            if station is None:
                return False
            may_know = self.station.sees_all or station == self.station
            readers = {row.station, *(reader for line in lines for reader in line.readers)}
            named = re.search(rf"(?<!\w){re.escape(plain(station.name))}(?!\w)", text)
            return bool(named) or (may_know and station_id in readers)

        return (
            all(word in text for word in plain(search.words).split())
            and (search.team is None or concerns(team_station(search.team)))
            and (search.table in (None, row.at_table) or concerns(table_station(search.table or 0)))
        )

    def _entry(self, row: EntryRow, is_undone: bool) -> LogEntry:
        lines = [line for line in lines_of(row) if line.is_for(self.station)]

        def texts(weight: Weight) -> tuple[str, ...]:
            return tuple(line.text for line in lines if line.weight == weight)

        text = run_together(texts("headline"))
        station = self.stations.get(row.station, CONSOLE).name
        return LogEntry(
            seq=row.seq,
            at=row.at,
            turn=row.turn,
            by=f"{row.signed} ({station})" if row.signed else station,
            text=text,
            brief=next((line.gist for line in lines if line.gist), text),
            details=texts("detail"),
            covered=texts("covered"),
            undone=is_undone,
            undoable=row.undoable and not is_undone and may_take_back(self.station, row.station),
        )
