"""The journal as each station may read it: the log, the undo button, and the statements."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Engine
from sqlmodel import Session, col, select

from app.database import EntryRow, Posting, Readership
from app.journal import lines_of, undone
from umpire.lines import EVERYBODY, Weight
from umpire.stations import CONSOLE, Station
from umpire.undo import may_take_back


@dataclass(frozen=True, slots=True)
class LogEntry:
    seq: int
    at: datetime
    turn: int
    by: str
    text: str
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


@dataclass(frozen=True)
class Log:
    engine: Engine
    station: Station
    stations: Mapping[str, Station]

    def latest(self, limit: int | None = None, before: int | None = None) -> list[LogEntry]:
        """Newest first."""
        rows = select(EntryRow, undone(EntryRow.seq))
        if not self.station.sees_all:
            readers = col(Readership.reader).in_([EVERYBODY, self.station.id])
            rows = rows.where(col(EntryRow.seq).in_(select(Readership.seq).where(readers)))
        if before is not None:
            rows = rows.where(EntryRow.seq < before)
        with Session(self.engine) as session:
            found = session.exec(rows.order_by(col(EntryRow.seq).desc()).limit(limit))
            return [self._entry(row, is_undone) for row, is_undone in found]

    def to_undo(self, table: int | None = None) -> LogEntry | None:
        """This station's last entry that still stands, at one table or anywhere."""
        rows = select(EntryRow).filter_by(station=self.station.id, undoable=True)
        rows = rows.where(~undone(EntryRow.seq))
        if table is not None:
            rows = rows.filter_by(at_table=table)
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

    def _entry(self, row: EntryRow, is_undone: bool) -> LogEntry:
        lines = [line for line in lines_of(row) if line.is_for(self.station)]

        def texts(weight: Weight) -> tuple[str, ...]:
            return tuple(line.text for line in lines if line.weight == weight)

        return LogEntry(
            seq=row.seq,
            at=row.at,
            turn=row.turn,
            by=self.stations.get(row.station, CONSOLE).name,
            text=" ".join(texts("headline")),
            details=texts("detail"),
            covered=texts("covered"),
            undone=is_undone,
            undoable=row.undoable and not is_undone and may_take_back(self.station, row.station),
        )
