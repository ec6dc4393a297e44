"""Casting by wishes, through the API, when most people want the same few teams."""

from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from random import Random

from app.console import folder
from benchmarks import servers
from benchmarks.figures import Figure
from tests.play import Play
from tests.umpire.scenes import amend

CASES = (60, 60, 1), (600, 50, 10), (600, 490, 10)
"""Players, roles, and the seconds allowed. With the spares, 490 roles are all that a pack holds."""


def _sign_ups(teams: list[str], size: int) -> Iterator[dict[str, object]]:
    dice = Random(size)
    for number in range(size):
        wishes = dice.choices(teams, weights=[2**-place for place in range(len(teams))], k=5)
        yield {
            "player": f"Player {number}",
            "wishes": [*dict.fromkeys(wishes)][:3],
            "friends": [f"Player {dice.randrange(size)}" for _ in range(dice.randrange(3))],
            "would_lead": dice.random() < 0.2,
        }


def _signed_up(path: Path, players: int, roles: int) -> Path:
    with folder.opened(path) as game:
        play = Play(game.console)
        teams = list(play.state.pack.teams)
        more = roles - sum(not role.spare for role in play.state.pack.roles.values())
        extras = ({"name": f"Extra {n}", "team": teams[n % len(teams)]} for n in range(more))
        if more:
            amend(play, **{f"roles__extra_{n}": role for n, role in enumerate(extras)})
        play.load_cast(players=list(_sign_ups(teams, players)))
    return path


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    """Each is a server's first solve, so it includes importing the solver."""
    for players, roles, allowed in CASES:
        data = _signed_up(scratch / f"casting-{players}-{roles}", players, roles)
        with servers.console(data) as server:
            async with servers.connected(server, screens=10) as clients:
                await clients.screens.open(server.keys["game"], "page=board")
                ms, _ = await clients.timed("game", {"type": "fill_roles"})
        name = f"Casting {players} players in {roles} roles by wishes, until the board is sent"
        yield Figure(name, f"{ms / 1000:.2f} s", f"under {allowed}", ms < allowed * 1000)
