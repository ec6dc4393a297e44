"""The record of the game: every accepted tap, in order. State is the fold of it."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC
from typing import Generic

from sqlalchemy import ColumnElement, Engine, Exists
from sqlmodel import Session, SQLModel, col, func, select

from app.database import EntryRow, Posting, Readership, Retraction
from app.problems import Problem
from umpire.entries import Entry
from umpire.game import Game
from umpire.lines import Line
from umpire.tap import S


class Journal(Generic[S]):
    def __init__(self, engine: Engine, game: Game[S]) -> None:
        self._engine = engine
        self._game = game

    def append(self, entry: Entry[S], request_id: str | None) -> None:
        """On disk, with all its indexes, when this returns."""
        with Session(self._engine) as session:
            session.add_all([_row(entry, request_id), *_indexes(entry)])
            session.commit()

    def last_seq(self) -> int:
        with Session(self._engine) as session:
            return session.exec(select(func.max(EntryRow.seq))).one() or 0

    def answer_to(self, station: str, request_id: str) -> int | None:
        """The entry that this request made, if it has been seen before."""
        seen = select(EntryRow.seq).filter_by(station=station, request_id=request_id)
        with Session(self._engine) as session:
            return session.exec(seen).first()

    def entry(self, seq: int) -> Entry[S] | None:
        return next(iter(self._entries(EntryRow.seq == seq)), None)

    def is_undone(self, seq: int) -> bool:
        with Session(self._engine) as session:
            return session.get(Retraction, seq) is not None

    def standing(self, after: int = 0) -> list[Entry[S]]:
        """The entries that have not been undone."""
        return self._entries(EntryRow.seq > after, ~undone(EntryRow.seq))

    def _entries(self, *conditions: ColumnElement[bool] | bool) -> list[Entry[S]]:
        rows = select(EntryRow).where(*conditions).order_by(col(EntryRow.seq))
        try:
            with Session(self._engine) as session:
                return [self._entry(row) for row in session.exec(rows)]
        except (KeyError, ValueError) as error:
            raise Problem(
                f"{self._engine.url.database} has an entry that cannot be read. It is damaged, or "
                "was made by a newer Urr Console."
            ) from error

    def _entry(self, row: EntryRow) -> Entry[S]:
        return Entry(
            seq=row.seq,
            station=row.station,
            at=row.at,
            turn=row.turn,
            table=row.at_table,
            undoable=row.undoable,
            commands=row.commands,
            choices=row.choices,
            events=[self._game.events[e["tag"]].model_validate(e["data"]) for e in row.events],
            lines=lines_of(row),
            retracts=row.retracts,
            signed=row.signed,
        )


def undone(seq: int) -> Exists:
    """In a query, whether the entry in this column has been undone."""
    return select(Retraction).where(Retraction.seq == seq).exists()


def lines_of(row: EntryRow) -> list[Line]:
    return [
        Line(line["text"], tuple(line["readers"]), line["weight"], line["gist"])
        for line in row.lines
    ]


def _row(entry: Entry[S], request_id: str | None) -> EntryRow:
    return EntryRow(
        seq=entry.seq,
        request_id=request_id,
        station=entry.station,
        signed=entry.signed,
        at=entry.at.astimezone(UTC),
        turn=entry.turn,
        at_table=entry.table,
        undoable=entry.undoable,
        commands=[dict(command) for command in entry.commands],
        choices=dict(entry.choices),
        events=[
            {"tag": event.tag, "data": event.model_dump(mode="json")} for event in entry.events
        ],
        lines=[asdict(line) for line in entry.lines],
        retracts=list(entry.retracts),
    )


def _indexes(entry: Entry[S]) -> Iterator[SQLModel]:
    yield from (Retraction(seq=seq) for seq in entry.retracts)
    readers = {reader for line in entry.lines for reader in line.readers}
    yield from (Readership(reader=reader, seq=entry.seq) for reader in readers)
    for movement in (movement for event in entry.events for movement in event.movements()):
        source, destination = movement.source, movement.destination
        for account, other, sign in (source, destination, -1), (destination, source, 1):
            yield Posting(
                seq=entry.seq,
                turn=entry.turn,
                account=account,
                other=other,
                resource=movement.resource,
                change=sign * movement.amount,
                reason=movement.reason,
            )
