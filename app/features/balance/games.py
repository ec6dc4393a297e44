"""Playing the games of a balance run. Every worker imports this, so keep its imports light."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from app.features.rehearsal import play_in_memory
from app.games import GAMES
from app.system.problems import Problem
from app.system.worker_pool import WorkerPool, WorkerTimedOut
from printables.report.builder import Record
from umpire.engine.fields import Model


class Failure(NamedTuple):
    why: str


def played(game_id: str, pack: Model, seed: int) -> Record[Any]:
    game = GAMES[game_id].rules()
    return Record(game.blank(pack), play_in_memory(game, pack, seed).entries)


def tally(game_id: str, pack: Model, seed: int) -> object:
    return GAMES[game_id].balance_analyser().tally(played(game_id, pack, seed))


def play_all(
    pool: WorkerPool, play: Callable[[int], object], seeds: Iterable[int]
) -> Iterator[tuple[int, object]]:
    """Each seed with its tally or its `Failure`, in the order that they finish."""
    for seed, result in pool.map(partial(_try_to_play, play), seeds):
        if isinstance(result, WorkerTimedOut):
            yield seed, Failure("It never came to an end, and was stopped.")
        elif isinstance(result, BaseException):
            yield seed, Failure("Its process was ended, perhaps for want of memory.")
        else:
            yield seed, result


def _try_to_play(play: Callable[[int], object], seed: int) -> object:
    try:
        return play(seed)
    except Problem as problem:
        return Failure(str(problem))
    except Exception as error:
        return Failure(f"The console met a fault of its own ({type(error).__name__}: {error}).")
