"""Looking at games and their copies from outside, and waiting for what threads do."""

import sqlite3
import time
from contextlib import closing, contextmanager

from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import files, mirror, startup
from app.features.copies.batches import Feed
from app.features.copies.replica import Replica
from tests.app.client import client_of
from tests.live import HOST, PATIENCE_S, running
from tests.play import Play

TABLES = "entry", "retraction", "readership", "posting", "stationkey"
SERVE = "serve", "--host", HOST, "--port", 0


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
    return {
        check.topic: check.text for check in live.game.status.checks if check.verdict == "alarm"
    }


def copy_all(source, target):
    """As a mirror or a second laptop does."""
    replica = Replica(target, on_keys_found=lambda _: None)
    with closing(Feed(source / DATABASE)) as feed:
        while replica.catch_up(feed.after):
            pass
    return replica


def mirror_once(game, stick):
    copy_all(game, stick)
    (game / mirror.PATH_FILE).write_text(str(stick), encoding="utf-8")


def announce(path, *texts):
    with folder.opened(path) as game:
        for text in texts:
            Play(game.console).announce(id=text, text=text)


@contextmanager
def resumed(path):
    """As by `urr serve`, but in this process. Gives the server, a client and the warnings."""
    with folder.opened(path) as game:
        warnings = "\n".join(startup.reconcile(game, None))
        with running(game) as live, client_of(live, game) as api:
            yield live, api, warnings


def link_of(live, station="game"):
    return f"{live.url}/join/{live.game.console.keys[station].code}"
