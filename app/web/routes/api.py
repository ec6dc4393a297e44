"""The routes for programs, which the pages' own scripts use too."""

from typing import Annotated

from fastapi import Query, Request, Response

from app.console.log import MAX_SEARCH, LogEntry, Search
from app.live import deferred, throttle
from app.web.bodies import as_json, json_of
from app.web.dependencies import (
    Addresses,
    CurrentConsole,
    CurrentFolder,
    CurrentNotifier,
    CurrentStation,
    admit,
    folder_of,
)
from app.web.routing import OfTheGame, Router
from umpire.engine.refusals import Malformed

Whole = Annotated[int | None, Query(ge=0, le=2**62)]

router = Router()


@router.on("GET /healthz", "anybody", gives={"ok": bool})
async def health() -> dict[str, bool]:
    """Whether the console is up."""
    return {"ok": True}


@router.on("POST /api/commands", "station", takes=OfTheGame.COMMAND, gives={"seq": int})
async def command(request: Request) -> Response:
    """Run a command.

    The answer comes once its entry is on disk. An `id` that is sent again does nothing more.
    """
    console = folder_of(request).console  # Resolving a dependency would slow every tap.
    station = await admit(request, throttle.TAP)
    return as_json({"seq": console.submit(station, await json_of(request))})


@router.on("GET /api/state", "station", gives=OfTheGame.STATE)
async def state(request: Request, console: CurrentConsole) -> Response:
    """This station’s view of the game.

    Its `seq` is that of the last entry that the station can see.
    """
    station = await admit(request, throttle.TAP)
    return as_json(await deferred.finished(console.snapshot(station)))


@router.on("GET /api/journal", "station", gives={"entries": list[LogEntry]})
async def journal(
    console: CurrentConsole,
    station: CurrentStation,
    limit: Whole = None,
    before: Whole = None,
    q: Annotated[str, Query(max_length=MAX_SEARCH)] = "",
    team: str | None = None,
    table: Whole = None,
    turn: Whole = None,
) -> Response:
    """The log, as far as this station may read it.

    Oldest first. With `limit`, only the latest so many, and with `before`, only those before that
    `seq`. An entry must hold every word of `q`, and be of the `team`, `table` and `turn` given.
    """
    entries = console.log(station).latest(limit, before, Search(q, team, table, turn))
    return as_json({"entries": entries[::-1]})


@router.on("POST /api/amendment", "game", gives={"seq": int})
async def amend(folder: CurrentFolder, station: CurrentStation) -> dict[str, int]:
    """Play on by the pack as its files now read."""
    return {"seq": folder.source.amend(station)}


@router.on("POST /api/keep-pack", "game", gives={"declined": bool})
async def keep_pack(folder: CurrentFolder, notifier: CurrentNotifier) -> dict[str, bool]:
    """Decline the shipped pack that is on offer. An amendment can still take it."""
    folder.source.decline_offer()
    notifier.status_changed()
    return {"declined": True}


@router.on("POST /api/address", "game", takes={"address": str}, gives={"address": str})
async def pick_address(
    request: Request, folder: CurrentFolder, notifier: CurrentNotifier, addresses: Addresses
) -> dict[str, str]:
    """Choose which of the laptop’s addresses goes in the QR codes."""
    address = (await json_of(request)).get("address")
    if address not in addresses:
        raise Malformed("That is not one of this laptop’s addresses.")
    folder.settings.set("address", str(address))
    notifier.status_changed()
    return {"address": str(address)}
