"""`urr serve --demo`: a throwaway game, which bots have played up to a moment worth joining."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from app.cli import serving
from app.console import packs
from app.console.folder import GameFolder
from app.console.writer import Now, fair_die, local_now
from app.features import rehearsal
from app.features.practice.throwaway import throwaway
from app.games import DEFAULT_EVENT, GAMES
from app.system import addresses
from app.system.problems import Problem
from umpire.engine.fields import MAX_NAME, Model
from umpire.engine.game import Game

SEEDS = 1, 2, 3, 4
SPARE_PORTS = 20


def serve(event: str | None, host: str, port: int) -> None:
    # Treat it as Ctrl+C. By default it would end the process at once, and leave the folder behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), listen(host, port) as listener, opened(event) as folder:
        _greet(addresses.candidates(*listener.getsockname()[:2])[0])
        serving.run(folder, listener, "/")


def listen(host: str, port: int) -> socket.socket:
    """Never on the usual port: a real console may want it, and its tablets keep trying it."""
    if port != addresses.DEFAULT_PORT:
        return serving.listen(host, port)
    for spare in range(port + 1, port + SPARE_PORTS):
        with suppress(Problem):
            return serving.listen(host, spare)
    return serving.listen(host, port + SPARE_PORTS)


@contextmanager
def opened(event: str | None, now: Now = local_now) -> Iterator[GameFolder]:
    """The bots' game starts far enough in the past that its log ends at the present time."""
    game, pack = packs.read(event or DEFAULT_EVENT)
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


def _greet(address: str) -> None:
    print(f"Urr Console is at {address}")
    print("This is a PRACTICE game. It is thrown away, and cannot touch a real one.\n")
    serving.print_qr(address)
    print("Start at that address, on this laptop or on any device on its network. No code is")
    print("needed: pick what you want to try, and bots play the rest.")
    print("Ctrl+C stops the console.")
