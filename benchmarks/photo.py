"""A phone's photo as the map: how soon it is in place on Setup, and what a tablet then fetches."""

import time
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

import httpx

from app.console import folder
from benchmarks import servers
from benchmarks.figures import Figure
from tests import pictures
from tests.play import Play
from umpire.packs.pictures import ADDRESS

RUNS = 5
UNDER_S = 3
UNDER_KB = 400


def _client(server: servers.Server, station: str) -> httpx.Client:
    headers = {"Authorization": f"Bearer {server.keys[station]}"}
    return httpx.Client(
        base_url=server.url, headers=headers, trust_env=False, verify=False, timeout=60
    )


def _map_on(client: httpx.Client, page: str) -> httpx.Response:
    html = client.get(page).raise_for_status().text
    (address,) = {found[0] for found in ADDRESS.finditer(html) if found["use"] == "map"}
    return client.get(address).raise_for_status()


def _in_place(server: servers.Server) -> Figure:
    """It does as the page does: it sends the file, names it, is redrawn and fetches the picture."""
    times, old = [], None
    with _client(server, "game") as game:
        for run in range(RUNS):
            photo = pictures.table_photo(
                (4000 + run, 3000)
            )  # Another each time, so none is cached.
            began = time.perf_counter()
            path = game.post("/api/draft/picture", content=photo).raise_for_status().json()["path"]
            change = {"keys": ["map"], "old": old, "new": (old := path)}
            game.post("/api/draft", json={"changes": [change]}).raise_for_status()
            _map_on(game, "/at/game?page=setup&at=areas")
            times.append(time.perf_counter() - began)
    seconds = median(times)
    figure = f"{seconds:.2f} s, at worst {max(times):.2f}"
    return Figure("A 12-megapixel photo is in place", figure, f"under {UNDER_S}", seconds < UNDER_S)


def _fetched(server: servers.Server) -> Figure:
    with _client(server, "umpire") as tablet:
        answer = _map_on(tablet, "/at/umpire")
    kb, is_kept = len(answer.content) / 1e3, "immutable" in answer.headers["Cache-Control"]
    figure = f"{kb:.0f} kB, {'once' if is_kept else 'with each page'}"
    target = f"under {UNDER_KB}, once"
    return Figure("A tablet fetches that map", figure, target, kb < UNDER_KB and is_kept)


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    with folder.opened(plain := scratch / "photo-to-come"):
        pass
    with servers.console(plain) as server:
        yield _in_place(server)
    with folder.opened(pictured := scratch / "photo") as game:
        play = Play(game.console)
        play.load_pack(
            pack=pictures.on_a_picture(play.state.pack, pictures.table_photo((4000, 3000)))
        )
    with servers.console(pictured) as server:
        yield _fetched(server)
