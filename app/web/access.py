"""Which station a request comes from. Only a key proves it: never an address."""

from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import Response

from app.console.writer import Console
from app.storage.keys import COOKIE
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import Station

COOKIE_LIFE_S = 60 * 24 * 60 * 60
_RANK = {"hall": 0, "player": 1, "team": 1, "door": 1, "table": 1, "umpire": 2, "game": 3}


class NoKey(Refusal):
    """The request has no key of this game's."""


class WrongKey(NoKey):
    """The request has a key that opens nothing, and may be a guess."""


class GameClosed(NoKey):
    """The request comes from a page of a game that is not the one being served."""

    def __init__(self, key_works: bool) -> None:
        super().__init__("This page’s game is closed, and the laptop is running another.")
        self.key_works = key_works
        """Whether its key opens the same station in the game that is."""


def station_of(request: HTTPConnection, console: Console[Any]) -> Station:
    """The station of the bearer key, or else of a cookie.

    Each station has its own cookie, so that one laptop can show both the game screen and the
    hall's. A request that names no station gets the one that it joined last.
    """
    named = request.path_params.get("station") or request.query_params.get("station")
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        key = request.cookies.get(f"{COOKIE}-{named}") or request.cookies.get(COOKIE, "")
        check_origin(request)
    station = console.station(console.keys.station_with(key.strip()))
    # A game that begins again keeps its keys, so only this keeps a trial's taps out of it.
    if (game := request.query_params.get("game")) and game != console.game_id:
        raise GameClosed(key_works=station is not None and named in (None, station.id))
    if station is None and key:
        raise WrongKey(
            "This device’s game is closed, or its code was replaced. "
            "Scan its station’s QR code, or type its code."
        )
    if station is None:
        raise NoKey("This device has not joined. Scan its station’s QR code, or type its code.")
    if named not in (None, station.id):
        raise Forbidden(f"This device has joined as {station.name}, not as that station.")
    return station


def every_station_of(request: HTTPConnection, console: Console[Any]) -> list[Station | None]:
    """The station of each key in the request, or None for a wrong key."""
    keys = [key for name, key in request.cookies.items() if name.startswith(COOKIE)]
    keys.append(request.headers.get("authorization", "").partition(" ")[2])
    return [console.station(console.keys.station_with(key)) for key in keys if key]


def other_keys(request: HTTPConnection, console: Console[Any], station: Station) -> list[Station]:
    """The stations that this browser has also joined, and that open more than this one does."""
    held = dict.fromkeys(filter(None, every_station_of(request, console)))
    in_order = [
        *(s for s in console.stations.values() if s in held),
        *(s for s in held if s.player),
    ]
    return [s for s in in_order if s != station and _RANK[s.role] >= _RANK[station.role]]


def check_origin(request: HTTPConnection) -> None:
    """A browser sends its cookies for any page, even one from another port of this laptop."""
    origin = request.headers.get("origin")
    if origin is not None and origin.partition("://")[2] != request.headers.get("host"):
        raise Forbidden("That request came from another site’s page.")


def remember(response: Response, station: Station, key: str) -> None:
    # Not `Secure`: the hall's network is plain http.
    for name in COOKIE, f"{COOKIE}-{station.id}":
        response.set_cookie(name, key, max_age=COOKIE_LIFE_S, httponly=True, samesite="lax")


def forget(request: HTTPConnection, response: Response, station: str | None = None) -> None:
    """Delete the cookies of one station, or else of every station."""
    check_origin(request)
    its_key = request.cookies.get(f"{COOKIE}-{station}")
    for name, key in request.cookies.items():
        if name.startswith(COOKIE) and (station is None or key == its_key):
            response.delete_cookie(name)
