"""Carrying a device's waiting taps over to the laptop's new address.

A browser keeps them by address, so the old page passes them to the new one in a link's fragment,
which is never sent to a server. Anybody can write such a link, so it must hold a proof that it
comes from the station. That proof is made from the key, but opens nothing by itself.
"""

import hmac
from typing import Any

from fastapi import Request, Response

from app.console.writer import Console
from app.web.bodies import as_html, as_json, json_of
from app.web.dependencies import CurrentConsole, CurrentStation, slow_down_guessing
from app.web.routing import Router
from umpire.engine.fields import Id, Model
from umpire.engine.refusals import well_formed

LOOKING = "Looking for this device’s waiting taps."

router = Router()


class Handover(Model):
    game: Id
    station: Id
    proof: Id
    """What the station's page was given, or else the station's code."""


def _proof(console: Console[Any], station: str) -> str:
    return hmac.new(console.keys[station].key.encode(), b"handover", "sha256").hexdigest()


def _is_proven(console: Console[Any], asked: Handover) -> bool:
    return console.station(asked.station) is not None and (
        hmac.compare_digest(asked.proof.encode(), _proof(console, asked.station).encode())
        or console.keys.station_typed(asked.proof) == asked.station
    )


@router.on("GET /api/handover", "station", gives={"proof": str})
async def proof(console: CurrentConsole, station: CurrentStation) -> dict[str, str]:
    """What lets this station’s page hand its waiting taps to a new address.

    It is not a key.
    """
    return {"proof": _proof(console, station.id)}


@router.on(
    "POST /handover", "anybody", takes=Handover, gives={"is_this_game": bool, "is_proven": bool}
)
async def check(request: Request, console: CurrentConsole) -> Response:
    """Whether a page of that game and station may hand its waiting taps to this address.

    The page may be at any address, and `proof` may also be the station’s code.
    """
    asked = well_formed(Handover, await json_of(request))
    is_this_game = asked.game == console.game_id
    is_proven = is_this_game and _is_proven(console, asked)
    if not is_proven:
        await slow_down_guessing(request)
    answer = as_json({"is_this_game": is_this_game, "is_proven": is_proven})
    answer.headers["Access-Control-Allow-Origin"] = "*"  # The page that asks is at the old address.
    return answer


@router.on("GET /handover", "anybody", gives="text/html")
async def landing() -> Response:
    """The page that takes over a device’s waiting taps, and asks for its code."""
    return as_html("handover.html", problem=LOOKING)
