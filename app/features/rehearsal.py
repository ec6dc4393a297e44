"""Has bots play a game on a simulated clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from random import Random
from typing import Any, Generic

from app.bots.runner import BotRunner
from app.console.writer import Console
from app.games import GAMES
from app.storage import database
from app.system.problems import Problem
from umpire.engine.entries import Entry
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.engine.tap import Die, S

DAY = date(2026, 3, 7)
USUAL_START = "10:00"
WIND_DOWN_S = 600
"""How long the bots play on after the end, to clear the tables and pay what is owed."""
MAX_TURN_S = 48 * 3600
"""No pack's turn is longer than a day, so one that lasts this long will never end."""


class Stalled(Problem):
    """The bots cannot bring a game to its end."""


class FakeClock:
    """Passed to a console as `now`. It moves only when `run_to` is called."""

    def __init__(self, start: datetime) -> None:
        self.start = self._now = start

    @classmethod
    def for_pack(cls, pack: Model) -> "FakeClock":
        hour, minute = map(int, getattr(pack, "starts_at", USUAL_START).split(":"))
        return cls(datetime.combine(DAY, time(hour, minute), UTC))

    def __call__(self) -> datetime:
        return self._now

    @property
    def elapsed_s(self) -> float:
        return (self._now - self.start).total_seconds()

    def run_to(self, elapsed_s: float) -> None:
        self._now = max(self._now, self.start + timedelta(seconds=elapsed_s))


@dataclass(frozen=True)
class Rehearsal(Generic[S]):
    state: S
    entries: list[Entry[S]]


def seeded_die(seed: int) -> Die:
    rng = Random(f"{seed} dice")
    return lambda: rng.randint(1, 6)


def play_until(
    console: Console[S], clock: FakeClock, seed: int, condition: Callable[[S], bool]
) -> BotRunner:
    """Play until the condition holds or the game is finished. `clock` must be the console's.

    To play on, give the returned runner times that continue from `clock.elapsed_s`.
    """
    bots = GAMES[console.game.id].bots()
    runner = BotRunner(console, bots, seed)
    turn, began_s = console.game.turn(console.state), clock.elapsed_s
    while not (condition(console.state) or bots.is_finished(console.state)):
        now_s = _step(console, clock, runner)
        if console.game.turn(console.state) != turn:
            turn, began_s = console.game.turn(console.state), now_s
        elif now_s - began_s > MAX_TURN_S:
            raise Stalled(f"With seed {seed}, the bots cannot finish turn {turn}.")
    return runner


def _step(console: Console[Any], clock: FakeClock, runner: BotRunner) -> float:
    now_s = max(runner.next_due, clock.elapsed_s)
    clock.run_to(now_s)
    console.keep_time()
    runner.act(now_s)
    return now_s


def play_out(console: Console[Any], clock: FakeClock, seed: int) -> None:
    runner = play_until(console, clock, seed, lambda state: False)
    stop_s = clock.elapsed_s + WIND_DOWN_S
    while runner.next_due < stop_s:
        _step(console, clock, runner)


@contextmanager
def in_memory(game: Game[S], pack: Model, seed: int) -> Iterator[tuple[Console[S], FakeClock]]:
    """A real console whose journal never reaches a disk."""
    clock = FakeClock.for_pack(pack)
    with database.connected(Path(":memory:")) as memory:
        yield Console(memory, game, pack, clock, seeded_die(seed)), clock


def play_in_memory(game: Game[S], pack: Model, seed: int) -> Rehearsal[S]:
    """A whole game. `packs.read` gives the first two arguments."""
    with in_memory(game, pack, seed) as (console, clock):
        entries = console.journal.active_entries()
        console.listeners.append(entries.append)
        play_out(console, clock, seed)
        return Rehearsal(console.state, entries)
