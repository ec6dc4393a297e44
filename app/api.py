"""The routes for programs, which the pages' own scripts use too."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, WebSocket, WebSocketDisconnect
from pydantic_core import from_json, to_jsonable_python
from starlette.requests import ClientDisconnect

from app.hall import CurrentHall, CurrentStation
from app.hub import Outbox
from app.log import MAX_SEARCH, Search
from umpire.refusals import Forbidden, Malformed, TooLarge
from umpire.stations import Station

MAX_COMMAND_BYTES = 64_000

Whole = Annotated[int | None, Query(ge=0, le=2**62)]

router = APIRouter()


@router.get("/healthz")
async def health() -> dict[str, bool]:
    return {"ok": True}


@router.post("/api/commands")
async def command(request: Request, hall: CurrentHall, station: CurrentStation) -> dict[str, int]:
    """Answers only once the entry is on disk."""
    return {"seq": hall.console.submit(station, await json_of(request))}


@router.get("/api/state")
async def state(hall: CurrentHall, station: CurrentStation) -> dict[str, Any]:
    return hall.state_for(station)


@router.get("/api/journal")
async def journal(
    hall: CurrentHall,
    station: CurrentStation,
    limit: Whole = None,
    before: Whole = None,
    q: Annotated[str, Query(max_length=MAX_SEARCH)] = "",
    team: str | None = None,
    table: Whole = None,
    turn: Whole = None,
) -> dict[str, Any]:
    """Oldest first. With `limit`, only the latest so many."""
    entries = hall.console.log(station).latest(limit, before, Search(q, team, table, turn))
    return {"entries": to_jsonable_python(entries[::-1])}


@router.post("/api/amendment")
async def amend(hall: CurrentHall, station: CurrentStation) -> dict[str, int]:
    """Play on by the pack as its files read when the console started."""
    check_game_umpire(station)
    return {"seq": hall.folder.amend(station)}


@router.post("/api/address")
async def pick_address(
    request: Request, hall: CurrentHall, station: CurrentStation
) -> dict[str, str]:
    """Choose which of the laptop's addresses goes in the QR codes."""
    check_game_umpire(station)
    address = (await json_of(request)).get("address")
    if address not in hall.addresses:
        raise Malformed("That is not one of this laptop’s addresses.")
    hall.folder.settings.set("address", address)
    hall.hub.broadcast(even_if_quiet=True)
    return {"address": address}


@router.websocket("/ws")
async def socket(websocket: WebSocket, hall: CurrentHall, station: CurrentStation) -> None:
    focus = {key: value for key, value in websocket.query_params.items() if key != "station"}
    with hall.hub.subscription(station, focus) as outbox:
        await websocket.accept()
        sender = asyncio.create_task(_send_forever(websocket, outbox))
        try:
            # Whatever a page sends is its heartbeat, and is answered with the time.
            while (await websocket.receive())["type"] != "websocket.disconnect":
                outbox.put({"now": hall.console.now().timestamp()})
        finally:
            sender.cancel()


async def _send_forever(websocket: WebSocket, outbox: Outbox) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await websocket.send_text(await outbox.take())


def check_game_umpire(station: Station) -> None:
    if station.role != "game":
        raise Forbidden("Only the game umpire can do that.")


async def body_of(request: Request, limit: int, if_too_large: str) -> bytes:
    """No more than the limit is ever read."""
    if int(request.headers.get("content-length", 0)) > limit:
        raise TooLarge(if_too_large)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise TooLarge(if_too_large)
    except ClientDisconnect:
        raise Malformed("Only part of the request arrived.") from None
    return bytes(body)


async def json_of(request: Request) -> dict[str, Any]:
    too_large = f"A command cannot be larger than {MAX_COMMAND_BYTES // 1000} kB."
    body = await body_of(request, MAX_COMMAND_BYTES, too_large)
    try:
        fields = from_json(body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"That is not valid JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise Malformed("A command is a JSON object with an “id” and a “type”.")
    return fields
