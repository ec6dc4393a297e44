"""A game to try things on: a real console, with a clock and dice that the test controls."""

import random
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from pydantic_core import to_jsonable_python

from app.console.writer import Console
from app.storage import database

PLAIN_PACK = Path(__file__).with_name("plain_pack")


class FakeClock:
    def __init__(self):
        self.now = datetime(2027, 3, 6, 10, 15, tzinfo=UTC)

    def __call__(self):
        return self.now

    def step(self, minutes=0, seconds=0):
        self.now += timedelta(minutes=minutes, seconds=seconds)


class LoadedDice:
    """Shows the faces that were loaded, and after those, seeded ones."""

    def __init__(self, seed=0):
        self.faces = []
        self._random = random.Random(seed)

    def __call__(self):
        return self.faces.pop(0) if self.faces else self._random.randint(1, 6)


class Play:
    """`play.transfer(...)` sends that command from the game umpire, or from `by="table-1"`."""

    def __init__(self, console):
        self.console = console
        self.clock = console.now
        self.dice = console.die
        self._ids = count()

    def __getattr__(self, tag):
        def send(by="game", **fields):
            fields = {name.rstrip("_"): value for name, value in fields.items()}
            request = {"id": f"test-{next(self._ids)}", "type": tag, **fields}
            return self.console.submit(self.console.station(by), request)

        return send

    @property
    def state(self):
        return self.console.state

    def wait(self, minutes=0, seconds=0):
        self.clock.step(minutes, seconds)
        self.console.keep_time()

    def view(self, station="game"):
        return to_jsonable_python(self.console.view(self.console.station(station)).parts())

    def log(self, station="game"):
        """Oldest first."""
        return self.console.log(self.console.station(station)).latest()[::-1]


@contextmanager
def in_memory(game, pack):
    """A console with no folder, for a test of the rules."""
    with database.connected(Path(":memory:")) as memory:
        yield Console(memory, game, pack, FakeClock(), LoadedDice())
