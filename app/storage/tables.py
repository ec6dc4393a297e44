"""The tables of a game's file. They are used in plain SQL: a session costs more than a commit."""

from functools import cache

from sqlalchemy import Index
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import BaseDDLElement, CreateIndex, CreateTable
from sqlmodel import Field, SQLModel


class EntryRow(SQLModel, table=True):
    """The journal. Rows are added, and never changed or removed."""

    __tablename__ = "entry"
    __table_args__ = (
        Index("entry_by_request", "station", "request_id", unique=True),
        Index("entry_by_station", "station", "seq"),
    )

    seq: int = Field(primary_key=True)
    request_id: str | None
    station: str
    signed: str | None
    at: str
    """In UTC, by ISO 8601."""
    turn: int
    at_table: int | None
    undoable: bool
    # These five are JSON.
    commands: str
    choices: str
    events: str
    lines: str
    retracts: str
    seal: int
    """A checksum of the rest, since SQLite cannot tell when a value has been damaged."""


class Retraction(SQLModel, table=True):
    """An index of the journal: which entries are undone, and by which."""

    seq: int = Field(primary_key=True)
    undone_by: int


class Readership(SQLModel, table=True):
    """An index of the journal: who may read some line of which entry."""

    __table_args__ = ({"sqlite_with_rowid": False},)

    seq: int = Field(primary_key=True)
    reader: str = Field(primary_key=True)


class Posting(SQLModel, table=True):
    """An index of the journal: one side of a movement, for the statements."""

    __table_args__ = ({"sqlite_with_rowid": False},)

    account: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    """Its place within the entry."""
    turn: int
    other: str
    resource: str
    change: int
    reason: str


class StationKey(SQLModel, table=True):
    station: str = Field(primary_key=True)
    key: str = Field(unique=True)
    code: str = Field(unique=True)


class Setting(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: str


@cache
def statements() -> tuple[str, ...]:
    """The SQL that creates the tables and their indexes."""
    tables = SQLModel.metadata.sorted_tables
    indexes = (index for table in tables for index in table.indexes)
    steps: list[BaseDDLElement] = [*map(CreateTable, tables), *map(CreateIndex, indexes)]
    return tuple(str(step.compile(dialect=sqlite.dialect())) for step in steps)
