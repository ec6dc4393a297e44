"""Read-only checks of a game's file: SQLite's pages, the entries, the indexes and the books."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import files
from app.features.copies.batches import INDEXED_BY
from app.games import GAMES
from app.storage.database import Damaged, Database, is_damage, refuse_if_newer
from app.storage.journal import IS_ACTIVE, Journal, indexes, pack_in
from app.system.problems import Problem
from umpire.engine import entries
from umpire.engine.entries import Entry
from umpire.engine.game import Game

INDEX_NAMES = {
    "retraction": "what is undone",
    "readership": "who may read what",
    "posting": "the statements",
}


@dataclass
class Verification:
    path: Path
    damage: list[str] = field(default_factory=list)
    entries: int = 0
    turn: int | None = None
    last_at: datetime | None = None
    is_readable: bool = False
    """Whether all that is in the file is intact. Its latest entries may still be missing."""


def verify_folder(path: Path) -> Verification:
    result = Verification(path)
    reached = folder.furthest_entry(path)  # Read first, since a running game keeps growing.
    if not (path / DATABASE).is_file():
        result.damage.append("The game’s file is missing.")
        return result
    refuse_if_newer(path / DATABASE)
    try:
        with files.reading(path / DATABASE) as sql:
            sql.execute("BEGIN")
            for sentence in _find_damage(sql, result):
                result.damage.append(sentence)
    except (sqlite3.Error, OSError, UnicodeError) as error:
        if not isinstance(error, UnicodeError) and not is_damage(error):
            raise Problem(f"The game in {path} cannot be checked: {files.reason(error)}.") from None
        beyond = f" beyond {_named(result.entries, result.turn)}" if result.entries else ""
        result.damage.append(f"The file cannot be read{beyond}: {files.reason(error)}.")
    else:
        result.is_readable = not result.damage
        if result.entries < reached:
            result.damage.append(
                f"The journal ends at {_named(result.entries, result.turn)}, but play had "
                f"reached no. {reached}. {files.SIDE_FILES[0]}, which holds the latest entries, "
                "was damaged or removed, or an older file was put back."
            )
    return result


def _named(seq: int, turn: object) -> str:
    return f"entry no. {seq}" + (f" (turn {turn})" if isinstance(turn, int) else "")


def _find_damage(sql: sqlite3.Connection, result: Verification) -> Iterator[str]:
    if not _pages_are_intact(sql):
        yield "Some of the file’s pages fail SQLite’s own check."
    named = sql.execute("SELECT max(value) FROM setting WHERE name = 'game'").fetchone()[0]
    if named not in GAMES:
        yield "The file does not say which game it holds."
        return
    game = GAMES[named].rules()
    journal = Journal(Database(result.path / DATABASE, sql), game)
    read: list[Entry[Any]] = []
    yield from _check_entries(journal, result, read)
    if not result.entries:
        yield "The journal is empty."
    elif len(read) == result.entries:
        yield from _check_indexes(sql, read)
        yield from _check_replay(sql, game, read, result)


def _pages_are_intact(sql: sqlite3.Connection) -> bool:
    try:
        return sql.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return False


def _check_entries(
    journal: Journal[Any], result: Verification, read: list[Entry[Any]]
) -> Iterator[str]:
    for row in journal.rows():
        first, name = result.entries + 1, _named(row.seq, row.turn)
        if row.seq == first + 1:
            yield f"Entry no. {first} is missing, before {name}."
        elif row.seq > first:
            yield f"Entries no. {first} to {row.seq - 1} are missing, before {name}."
        result.entries, result.turn = row.seq, row.turn if isinstance(row.turn, int) else None
        if not files.has_valid_checksum(row):
            yield f"{name.capitalize()} is not as it was written."
            continue
        try:
            read.append(journal.read(row))
            result.last_at = read[-1].at
        except (Damaged, TypeError):
            yield f"{name.capitalize()} cannot be read. A newer Urr Console may have made it."


def _check_indexes(sql: sqlite3.Connection, read: list[Entry[Any]]) -> Iterator[str]:
    expected: defaultdict[str, set[tuple[Any, ...]]] = defaultdict(set)
    for entry in read:
        for table, rows in indexes(entry).items():
            expected[table].update(rows)
    turns = {entry.seq: entry.turn for entry in read}
    for table, column in INDEXED_BY.items():
        stored = sql.execute(f"SELECT * FROM {table}")
        place = [name for name, *_ in stored.description].index(column)
        for seq in sorted({row[place] for row in expected[table] ^ set(stored)}, key=str):
            yield f"The index of {INDEX_NAMES[table]} is wrong at {_named(seq, turns.get(seq))}."


def _check_replay(
    sql: sqlite3.Connection, game: Game[Any], read: list[Entry[Any]], result: Verification
) -> Iterator[str]:
    undone = {seq for entry in read for seq in entry.retracts}
    entry = read[0]
    try:
        state = game.blank(pack_in(game, entry))
        for entry in read:
            if entry.seq not in undone:
                state = entries.fold(state, [entry])
    except Exception:  # The rules may raise anything for an event that does not fit the state.
        yield f"{_named(entry.seq, entry.turn).capitalize()} does not fit the entries before it."
        return
    result.turn = game.turn(state)
    held = {
        (account, resource): amount
        for account, purse in game.balances(state).items()
        for resource, amount in purse.items()
    }
    totals: Counter[str] = Counter()
    for (_, resource), amount in held.items():
        totals[resource] += amount
    yield from (
        f"The books’ {kind} adds up to {n}, not to zero." for kind, n in totals.items() if n
    )
    query = f"SELECT account, resource, total(change) FROM posting AS entry WHERE {IS_ACTIVE}"
    posted = {(row[0], row[1]): row[2] for row in sql.execute(f"{query} GROUP BY 1, 2")}
    for key in sorted(held.keys() | posted.keys(), key=str):
        if held.get(key, 0) != posted.get(key, 0):
            yield (
                f"The books give “{key[0]}” {held.get(key, 0)} {key[1]}, "
                f"but its statement comes to {posted.get(key, 0):.0f}."
            )
