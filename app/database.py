"""The one SQLite file of a game: its tables, and connections that never lose a commit."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, URL, Engine, Index, event
from sqlalchemy.exc import DatabaseError
from sqlmodel import Field, Session, SQLModel, create_engine

from app.problems import Problem

FORMAT_VERSION = 1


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
    at: datetime
    turn: int
    at_table: int | None
    undoable: bool
    commands: list[dict[str, Any]] = Field(sa_type=JSON)
    choices: dict[str, Any] = Field(sa_type=JSON)
    events: list[dict[str, Any]] = Field(sa_type=JSON)
    lines: list[dict[str, Any]] = Field(sa_type=JSON)
    retracts: list[int] = Field(sa_type=JSON)


class Retraction(SQLModel, table=True):
    """An index of the journal: which entries are undone."""

    seq: int = Field(primary_key=True)


class Readership(SQLModel, table=True):
    """An index of the journal: who may read some line of which entry."""

    reader: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)


class Posting(SQLModel, table=True):
    """An index of the journal: one side of a movement, for the statements."""

    id: int | None = Field(default=None, primary_key=True)
    seq: int
    turn: int
    account: str = Field(index=True)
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


@contextmanager
def connected(file: Path) -> Iterator[Engine]:
    engine = create_engine(URL.create("sqlite", database=str(file)))
    event.listen(engine, "connect", _make_durable)
    try:
        _prepare(engine, file)
        yield engine
    except DatabaseError as error:
        raise Problem(f"{file} cannot be opened as a game: {error.orig}.") from None
    finally:
        engine.dispose()


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _prepare(engine: Engine, file: Path) -> None:
    with engine.begin() as connection:
        version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if version > FORMAT_VERSION:
            raise Problem(f"{file} was made by a newer Urr Console. Upgrade to open it.")
        # Better found now than by the first query to reach a bad page, in the middle of a storm.
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise Problem(f"{file} is damaged. Go back to a copy of the game’s folder.")
        if version == 0:
            SQLModel.metadata.create_all(connection)
            connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT_VERSION}")


class Settings:
    """The few facts about a game's folder that are not part of play."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def get(self, name: str) -> str | None:
        with Session(self._engine) as session:
            setting = session.get(Setting, name)
            return setting.value if setting else None

    def set(self, name: str, value: str) -> None:
        with Session(self._engine) as session:
            session.merge(Setting(name=name, value=value))
            session.commit()
