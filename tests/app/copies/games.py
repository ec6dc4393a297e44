"""Looking at games and their copies from outside, and waiting for what threads do."""

import sqlite3
import time
from contextlib import closing

from app.copies import files
from app.folder import DATABASE
from tests.live import PATIENCE_S

TABLES = "entry", "retraction", "readership", "posting", "stationkey"


def until(condition):
    """Gives its first true answer."""
    deadline = time.monotonic() + PATIENCE_S
    while not (answer := condition()):
        assert time.monotonic() < deadline, "It never came about."
        time.sleep(0.01)
    return answer


def contents(path):
    with files.reading(path / DATABASE) as sql:
        return {table: set(sql.execute(f"SELECT * FROM {table}")) for table in TABLES}


def alter(path, script):
    with closing(sqlite3.connect(path / DATABASE)) as sql:
        sql.executescript(script)


def bytes_in(path):
    """SQLite's shared memory is no part of a game."""
    found = (file for file in path.rglob("*") if file.is_file() and file.suffix != ".sqlite-shm")
    return {file: file.read_bytes() for file in found}


def alarms(live):
    return {check.topic: check.text for check in live.hall.checks if check.verdict == "alarm"}
