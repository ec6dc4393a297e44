"""Saving the Setup page with a large picture in the pack, and what many saves cost afterwards."""

import time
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
from tests.pictures import as_picture
from umpire.engine.stations import GAME
from umpire.packs.edits import Change, data_of

SAVES = 200
TIMED_SAVES = 12
PICTURE_BYTES = 3_000_000


def _noise(seed: int) -> Change:
    """Nothing packs it, so its size is known: a PNG of about 3 MB, as stored."""
    side = round((PICTURE_BYTES / 4) ** 0.5)
    image = Image.frombytes("RGBA", (side, side), Random(seed).randbytes(side * side * 4))
    image.save(file := BytesIO(), "PNG")
    return Change(keys=("pictures", f"{seed}.png"), new=data_of(as_picture(file.getvalue())))


def _save_logo(draft: PackDraft, seed: int) -> int:
    """The size of the picture as the journal holds it."""
    picture = _noise(seed)
    draft.change([picture, Change(keys=("logo",), old=draft.data.get("logo"), new=picture.keys[1])])
    draft.save(GAME)
    return len(picture.model_dump_json())


def _journal_bytes(game: folder.GameFolder) -> int:
    return sum(len(row.commands + row.events + row.lines) for row in game.console.journal.rows())


def _opening_s(path: Path) -> float:
    began = time.perf_counter()
    with folder.for_reading(path):
        return time.perf_counter() - began


async def _shown(path: Path, what: str) -> Figure:
    with folder.opened(path) as game:
        draft = PackDraft(game.console)
        _save_logo(draft, 0)
        name = draft.data["name"]
    times = []
    with servers.console(path) as server:
        key = server.keys["game"]
        async with (
            servers.connected(server, 60 if what == "Urr, in a storm" else 0) as clients,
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
        f"A save shows, with a 3 MB picture: {what}", figure, "500 ms", median(times) < 500
    )


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    yield await _shown(games.in_a_storm(scratch / "saving-urr"), "Urr, in a storm")
    with folder.opened(scratch / "saving-rulers", "rulers"):
        pass
    yield await _shown(scratch / "saving-rulers", "Rulers")
    with folder.opened(path := scratch / "saving-often") as game:
        draft, before = PackDraft(game.console), _journal_bytes(game)
        before_s = min(_opening_s(path) for _ in range(3))
        pictures = sum(_save_logo(draft, seed) for seed in range(3))
        for _ in range(SAVES):
            gold = draft.data["teams"]["urr"]["gold"]
            draft.change([Change(keys=("teams", "urr", "gold"), old=gold, new=gold + 1)])
            draft.save(GAME)
        grown = _journal_bytes(game) - before - pictures
    what = f"{SAVES} saves and three such pictures"
    yield Figure(
        f"{what}: besides the pictures", f"{grown / 1e3:.0f} kB", "500 kB", grown < 500_000
    )
    more_s = min(_opening_s(path) for _ in range(3)) - before_s
    yield Figure(f"{what}: a restart is longer by", f"{more_s:.2f} s", "1 s", more_s < 1)
