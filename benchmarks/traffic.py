"""What crosses the Wi-Fi, as Chromium counts it: a screen's first load, and then an idle minute."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from benchmarks import games, servers
from benchmarks.figures import Figure
from benchmarks.servers import Server
from scripts import chromium

STATIONS = "game", "umpire", "table-1", "team-urr", "hall"
IDLE_S = 60
FRAMING = 6
"""Bytes of WebSocket around a short message, at most."""


async def _open(browser: Browser, server: Server, station: str, counted: Counter[str]) -> None:
    def count(size: float) -> None:
        counted[station] += round(size)

    page = await (await browser.new_context()).new_page()
    devtools = await page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: count(event["encodedDataLength"]))
    for way in "Sent", "Received":
        devtools.on(
            f"Network.webSocketFrame{way}",
            lambda event: count(len(event["response"]["payloadData"].encode()) + FRAMING),
        )
    await devtools.send("Network.enable")
    await page.goto(f"{server.url}/join/{server.keys[station]}", wait_until="networkidle")
    await page.wait_for_selector("[data-link=live]")


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    counted: Counter[str] = Counter()
    with servers.console(games.in_a_storm(scratch / "traffic")) as server:
        async with async_playwright() as playwright:
            flags = [
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            ]
            browser = await playwright.chromium.launch(executable_path=chromium.find(), args=flags)
            for station in STATIONS:
                await _open(browser, server, station, counted)
            first = counted.copy()
            await asyncio.sleep(IDLE_S)
            idle = counted - first
            await browser.close()
    for measure, sizes, limit in ("First load", first, 300), ("An idle minute, both ways", idle, 3):
        ((station, most),) = sizes.most_common(1)
        figure = f"{min(sizes.values()) / 1000:.1f} to {most / 1000:.1f} kB (`{station}`)"
        yield Figure(measure, figure, f"under {limit}", most < limit * 1000)
