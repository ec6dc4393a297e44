"""A throwaway game, which bots have played up to a moment worth joining."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from app.console.folder import GameFolder
from app.console.writer import Now, fair_die, local_now
from app.features import rehearsal
from app.features.practice.throwaway import throwaway
from app.games import GAMES
from umpire.engine.fields import MAX_NAME, Model
from umpire.engine.game import Game

SEEDS = 1, 2, 3, 4


@contextmanager
def opened(game: Game[Any], pack: Model, now: Now = local_now) -> Iterator[GameFolder]:
    """The bots' game starts far enough in the past that its log ends at the present time."""
    # The event's name is on every printed sheet and report, so this marks them as practice.
    name = f"Practice: {game.title(game.blank(pack))}"[:MAX_NAME]
    pack = pack.model_copy(update={"name": name})
    seed, lasts_s = _opening(game, pack)
    clock = rehearsal.FakeClock((now() - timedelta(seconds=lasts_s)).replace(microsecond=0))
    with throwaway(game, pack, clock, rehearsal.seeded_die(seed)) as folder:
        console = folder.console
        rehearsal.play_until(console, clock, seed, lambda _: clock.elapsed_s >= lasts_s)
        console.now, console.die = now, fair_die
        yield folder


def _opening(game: Game[Any], pack: Model) -> tuple[int, float]:
    """A seed, and how long it takes to get there. If none does, the game opens at its start."""
    is_worth_joining = GAMES[game.id].bots().is_worth_joining
    for seed in SEEDS:
        with rehearsal.in_memory(game, pack, seed) as (console, clock):
            rehearsal.play_until(console, clock, seed, is_worth_joining)
            if is_worth_joining(console.state):
                return seed, clock.elapsed_s
    return SEEDS[0], 0
