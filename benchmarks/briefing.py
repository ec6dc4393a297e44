"""From a pause in typing a briefing until its printed pages have arrived."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

import httpx

from app.console import packs
from benchmarks import games, servers
from benchmarks.figures import Figure
from benchmarks.wire import Screens
from umpire.packs.edits import data_of

RUNS = 9
UNDER_S = 1
TEAM = "dark-empire"
"""It has the most roles and spells to list."""


def _in_script(file: str, constant: str) -> int:
    script = (servers.ROOT / "static/js/editor" / file).read_text("utf-8")
    return int(re.findall(rf"const {constant} = (\d+)", script)[0])


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    """It does as the page does: it waits, sends the text, gets its frame and asks for the pages."""
    pause_s = _in_script("draft.js", "TYPING_MS") / 1000
    asked = f"/api/draft/proof?document=briefings/{TEAM}&width={_in_script('proof.js', 'WIDTH')}"
    text, times = data_of(packs.read("urr")[1])["briefings"][TEAM], []
    with servers.console(games.in_a_storm(scratch / "briefing")) as server:
        key, screens = server.keys["game"], Screens(server.port)
        async with httpx.AsyncClient(
            base_url=server.url,
            headers={"Authorization": f"Bearer {key}"},
            trust_env=False,
            verify=False,
            timeout=60,
        ) as page:
            await screens.open(key, f"page=setup&at=briefings.{TEAM}")
            (await page.get(asked)).raise_for_status()  # As on opening it, which starts the worker.
            for _ in range(RUNS):
                change = {"keys": ["briefings", TEAM], "old": text, "new": (text := f"{text} More")}
                began, frames = time.perf_counter(), screens.frames
                await asyncio.sleep(pause_s)
                (await page.post("/api/draft", json={"changes": [change]})).raise_for_status()
                while screens.frames == frames:
                    await asyncio.sleep(0.002)
                (await page.get(asked)).raise_for_status()
                times.append(time.perf_counter() - began)
        screens.close()
    seconds = median(times)
    name = "From the last key of a briefing to its printed pages"
    yield Figure(name, f"{seconds:.2f} s", f"under {UNDER_S}", seconds < UNDER_S)
