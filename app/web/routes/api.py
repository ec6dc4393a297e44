"""The routes for programs, which the pages' own scripts use too."""

from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import from_json, to_json
from starlette.requests import ClientDisconnect

from app.console.log import MAX_SEARCH, LogEntry, Search
from app.web import throttle
from app.web.hall import CurrentHall, CurrentStation, GameUmpire, hall_of
from app.web.openapi.describing import OfTheGame, described
from umpire.engine.fields import Model
from umpire.engine.refusals import Malformed, TooLarge, well_formed

MAX_COMMAND_BYTES = 64_000

Whole = Annotated[int | None, Query(ge=0, le=2**62)]

M = TypeVar("M", bound=Model)

router = APIRouter()


@router.get("/healthz")
@described("anybody", gives={"ok": bool})
async def health() -> dict[str, bool]:
    """Whether the console is up."""
    return {"ok": True}


@router.post("/api/commands")
@described("station", takes=OfTheGame.COMMAND, gives={"seq": int})
async def command(request: Request) -> Response:
    """Run a command.

    The answer comes once its entry is on disk. An `id` that is sent again does nothing more.
    """
    hall = await hall_of(request)  # FastAPI's own way of handing it over costs a tap too much.
    station = await hall.admit(request, throttle.TAP)
    return as_json({"seq": hall.console.submit(station, await json_of(request))})


@router.get("/api/state")
@described("station", gives=OfTheGame.STATE)
async def state(request: Request, hall: CurrentHall) -> Response:
    """This station’s view of the game."""
    return as_json(hall.state_for(await hall.admit(request, throttle.TAP)))


@router.get("/api/journal")
@described("station", gives={"entries": list[LogEntry]})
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
    """The log, as far as this station may read it.

    Oldest first. With `limit`, only the latest so many, and with `before`, only those before that
    `seq`. An entry must hold every word of `q`, and be of the `team`, `table` and `turn` given.
    """
    entries = hall.console.log(station).latest(limit, before, Search(q, team, table, turn))
    return as_json({"entries": entries[::-1]})


@router.post("/api/amendment")
@described("game", gives={"seq": int})
async def amend(hall: CurrentHall, station: GameUmpire) -> dict[str, int]:
    """Play on by the pack as its files now read."""
    return {"seq": hall.folder.amend(station)}


@router.post("/api/address")
@described("game", takes={"address": str}, gives={"address": str})
async def pick_address(request: Request, hall: CurrentHall, _: GameUmpire) -> dict[str, str]:
    """Choose which of the laptop’s addresses goes in the QR codes."""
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


async def model_of(request: Request, model: type[M], limit: int = MAX_COMMAND_BYTES) -> M:
    """A page adds its `id` and `signed` to whatever it sends."""
    sent = await json_of(request, limit)
    return well_formed(model, {k: v for k, v in sent.items() if k not in ("id", "signed")})


async def json_of(request: Request, limit: int = MAX_COMMAND_BYTES) -> dict[str, Any]:
    too_large = f"A command cannot be larger than {limit // 1000} kB."
    body = await body_of(request, limit, too_large)
    try:
        fields = from_json(body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"That is not valid JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise Malformed("A command is a JSON object with an “id” and a “type”.")
    return fields
