"""The routes for programs, which the pages' own scripts use too."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import from_json, to_json
from starlette.requests import ClientDisconnect

from app import throttle
from app.hall import CurrentHall, CurrentStation, GameUmpire, hall_of
from app.log import MAX_SEARCH, Search
from umpire.refusals import Malformed, TooLarge

MAX_COMMAND_BYTES = 64_000

Whole = Annotated[int | None, Query(ge=0, le=2**62)]

router = APIRouter()


@router.get("/healthz")
async def health() -> dict[str, bool]:
    return {"ok": True}


@router.post("/api/commands")
async def command(request: Request) -> Response:
    """Answers only once the entry is on disk."""
    hall = await hall_of(request)  # FastAPI's own way of handing it over costs a tap too much.
    station = await hall.admit(request, throttle.TAP)
    return as_json({"seq": hall.console.submit(station, await json_of(request))})


@router.get("/api/state")
async def state(request: Request, hall: CurrentHall) -> Response:
    return as_json(hall.state_for(await hall.admit(request, throttle.TAP)))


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
) -> Response:
    """Oldest first. With `limit`, only the latest so many."""
    entries = hall.console.log(station).latest(limit, before, Search(q, team, table, turn))
    return as_json({"entries": entries[::-1]})


@router.post("/api/amendment")
async def amend(hall: CurrentHall, station: GameUmpire) -> dict[str, int]:
    """Play on by the pack as its files read when the console started."""
    return {"seq": hall.folder.amend(station)}


@router.post("/api/address")
async def pick_address(request: Request, hall: CurrentHall, _: GameUmpire) -> dict[str, str]:
    """Choose which of the laptop's addresses goes in the QR codes."""
    address = (await json_of(request)).get("address")
    if address not in hall.addresses:
        raise Malformed("That is not one of this laptop’s addresses.")
    hall.folder.settings.set("address", str(address))
    hall.refresh_the_game_umpire()
    return {"address": str(address)}


def as_json(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")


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
