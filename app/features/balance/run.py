"""One run of many games on every core, and how long it should take."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import monotonic
from typing import Any

from app.features.balance import games
from app.features.balance.report import Balance
from app.system import worker_pool
from umpire.engine.fields import Model
from umpire.engine.game import Game

GAME_S = 1, 3
"""What a game of a shipped pack takes of one core, on a quick laptop and on a slow one."""
ROUNDS_TO_TIME = 3
"""The first games also wait for their workers to start, so they say little of the rest."""


def expected_s(count: int) -> tuple[float, float]:
    """The least and the most, before there is anything to measure."""
    rounds = -(-count // worker_pool.cpu_count())
    return rounds * GAME_S[0], rounds * GAME_S[1]


class Run:
    def __init__(self, game: Game[Any], pack: Model, seeds: range) -> None:
        self.game, self.pack, self.seeds = game, pack, seeds
        self.results: dict[int, object] = {}
        self._pool = worker_pool.WorkerPool(worker_pool.cpu_count())
        self._began = monotonic()
        self._is_stopped = False

    def play(self, after_each: Callable[[], object] = lambda: None) -> Balance | None:
        """None if another thread has stopped it."""
        tally = partial(games.tally, self.game.id, self.pack)
        with closing(self._pool):
            for seed, result in games.play_all(self._pool, tally, self.seeds):
                # A stopped run reads on, which waits for a worker that was still starting.
                if not self._is_stopped:
                    self.results[seed] = result
                    after_each()
        return None if self._is_stopped else Balance.of(self.game, self.pack, self.results)

    def stop(self) -> None:
        self._is_stopped = True
        self._pool.close()

    def left_s(self) -> tuple[float, float]:
        """At the pace so far, once that is known."""
        played = len(self.results)
        left = len(self.seeds) - played
        if played < ROUNDS_TO_TIME * worker_pool.cpu_count():
            return expected_s(left)
        seconds = (monotonic() - self._began) / played * left
        return seconds, seconds
