"""What Home says of a game. It is kept as a setting, so that listing games loads none of them."""

import datetime
import sqlite3
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from app.console.writer import Console
from app.storage.database import DiskError, Settings

SETTING, SOURCE_SETTING = "about", "begun_again_from"


class About(BaseModel):
    name: str
    date: datetime.date | None = None
    turn: int
    has_begun: bool
    is_over: bool = False


class BegunFrom(BaseModel):
    """The game from which one was begun again. The two usually have the same name."""

    game_id: str
    is_a_trial: bool


def note(console: Console[Any], settings: Settings) -> None:
    game, state = console.game, console.state
    about = About(
        name=game.title(state),
        date=getattr(game.pack_in_play(state), "date", None),
        turn=game.turn(state),
        has_begun=game.started(state),
        is_over=game.over(state),
    )
    with suppress(DiskError):
        settings.set(SETTING, about.model_dump_json())


def read(sql: sqlite3.Connection) -> About:
    """A file that only version 1.0 has opened lacks the setting, and goes by its first pack."""
    for (stored,) in sql.execute("SELECT value FROM setting WHERE name = ?", (SETTING,)).fetchall():
        return About.model_validate_json(stored)
    query = """
        SELECT json_extract(first.commands, '$[0].pack.name'),
            json_extract(first.commands, '$[0].pack.date'), last.turn, last.seq > 1
        FROM entry AS first, entry AS last
        WHERE first.seq = 1 AND last.seq = (SELECT max(seq) FROM entry)"""
    [(name, date, turn, has_begun)] = sql.execute(query).fetchall()
    return About(name=name, date=date, turn=turn, has_begun=has_begun)


def source(sql: sqlite3.Connection) -> BegunFrom | None:
    rows = sql.execute("SELECT value FROM setting WHERE name = ?", (SOURCE_SETTING,)).fetchall()
    return BegunFrom.model_validate_json(rows[0][0]) if rows else None
