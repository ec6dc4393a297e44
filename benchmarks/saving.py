"""Saving the Setup page with large pictures in the pack, and what many saves cost afterwards."""

import time
from base64 import b64encode
from collections.abc import AsyncIterator
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median

import httpx
from PIL import Image

from app.console import folder
from app.features.editing.draft import PackDraft
from benchmarks import games, servers
from benchmarks.figures import Figure
from umpire.engine.stations import GAME
from umpire.packs.edits import Change, data_of, value_at
from umpire.packs.pictures import Picture

SAVES = 200
TIMED_SAVES = 12
PICTURE_BYTES = 1_490_000
"""Nearly the most that one picture takes in a pack, however large its file was."""


def _noise(seed: int) -> Change:
    """Noise cannot be packed, so the size of its PNG is known."""
    side = round((PICTURE_BYTES / 4) ** 0.5)
    image = Image.frombytes("RGBA", (side, side), Random(seed).randbytes(side * side * 4))
    image.save(file := BytesIO(), "PNG")
    picture = Picture(width=side, height=side, data=b64encode(file.getvalue()).decode())
    return Change(keys=("pictures", f"{seed}.png"), new=data_of(picture))


def _save_pictures(draft: PackDraft, seed: int) -> int:
    """A logo and an emblem. It gives their size as the journal holds them."""
    table = "teams" if "teams" in draft.data else "realms"
    places = ("logo",), (table, next(iter(draft.data[table])), "emblem")
    pictures = [_noise(2 * seed + number) for number in range(len(places))]
    for keys, picture in zip(places, pictures, strict=True):
        naming = Change(keys=keys, old=value_at(draft.data, keys), new=picture.keys[1])
        draft.change([picture, naming])
    draft.save(GAME)
    return sum(len(picture.model_dump_json()) for picture in pictures)


def _journal_bytes(game: folder.GameFolder) -> int:
    return sum(len(row.commands + row.events + row.lines) for row in game.console.journal.rows())


def _opening_s(path: Path) -> float:
    began = time.perf_counter()
    with folder.for_reading(path):
        return time.perf_counter() - began


async def _shown(path: Path, what: str, screens: int) -> Figure:
    with folder.opened(path) as game:
        draft = PackDraft(game.console)
        _save_pictures(draft, 0)
        name = draft.data["name"]
    times = []
    with servers.console(path) as server:
        key = server.keys["game"]
        async with (
            servers.connected(server, screens) as clients,
            httpx.AsyncClient(base_url=server.url, trust_env=False) as http,
        ):
            await clients.screens.open(key, "page=setup")
            for number in range(TIMED_SAVES):
                change = {"keys": ["name"], "old": name, "new": (name := f"Event {number}")}
                headers = {"Authorization": f"Bearer {key}"}
                answer = await http.post("/api/draft", json={"changes": [change]}, headers=headers)
                answer.raise_for_status()
                await clients.screens.quiet()
                times.append((await clients.timed("game", {}, "/api/draft/save"))[0])
    figure = f"{median(times):.0f} ms, at worst {max(times):.0f}"
    return Figure(
        f"A save shows, with 3 MB of pictures: {what}", figure, "500 ms", median(times) < 500
    )


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    yield await _shown(games.in_a_storm(scratch / "saving-urr"), "Urr, 60 screens", 60)
    with folder.opened(scratch / "saving-rulers", "rulers"):
        pass
    yield await _shown(scratch / "saving-rulers", "Rulers, Setup alone", 0)
    with folder.opened(path := scratch / "saving-often") as game:
        draft, before = PackDraft(game.console), _journal_bytes(game)
        before_s = min(_opening_s(path) for _ in range(3))
        pictures = sum(_save_pictures(draft, seed) for seed in range(3))
        for _ in range(SAVES):
            gold = draft.data["teams"]["urr"]["gold"]
            draft.change([Change(keys=("teams", "urr", "gold"), old=gold, new=gold + 1)])
            draft.save(GAME)
        grown = _journal_bytes(game) - before - pictures
    what = f"{SAVES} saves and six large pictures"
    yield Figure(
        f"{what}: besides the pictures", f"{grown / 1e3:.0f} kB", "500 kB", grown < 500_000
    )
    more_s = min(_opening_s(path) for _ in range(3)) - before_s
    yield Figure(f"{what}: a restart is longer by", f"{more_s:.2f} s", "1 s", more_s < 1)
