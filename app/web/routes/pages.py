"""The routes for people: joining a station, and its screens."""

from typing import Any
from urllib.parse import parse_qs

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from app.console.writer import Console
from app.web import access
from app.web.bodies import body_of
from app.web.dependencies import (
    CurrentConsole,
    CurrentFolder,
    CurrentScreens,
    CurrentStation,
    home_for,
    slow_down_guessing,
)
from app.web.errors import sign_in_page
from app.web.routing import Router
from umpire.engine.stations import Station

MAX_FORM_BYTES = 1_000

router = Router()


@router.on("GET /", "anybody", gives="text/html")
async def home(request: Request, console: CurrentConsole) -> Response:
    """The page that asks for a code, or on to the station’s screen."""
    try:
        return RedirectResponse(f"/at/{access.station_of(request, console).id}", 303)
    except access.NoKey as refusal:
        if isinstance(refusal, access.WrongKey):
            await slow_down_guessing(request)
        return sign_in_page()


@router.on("GET /join", "anybody", gives="text/html")
async def join_by_code(console: CurrentConsole, code: str = "") -> Response:
    """The page that asks for a code, or with one, on to its station."""
    return await join(code, console) if code else sign_in_page()


@router.on("POST /join", "anybody", takes="application/x-www-form-urlencoded")
async def join_by_form(request: Request, console: CurrentConsole, only: bool = False) -> Response:
    """Join a station by a `code` or a key, which so stays out of the browser’s history.

    With `only`, the cookies of every other station are dropped.
    """
    form = await body_of(request, MAX_FORM_BYTES, "That is too long to be a code.")
    station = _station_with(parse_qs(form.decode(errors="replace")).get("code", [""])[0], console)
    response = RedirectResponse(f"/at/{station.id}", 303)
    if only:
        access.forget(request, response)
    access.remember(response, station, console.keys[station.id].key)
    return response


@router.on("GET /join/{secret}", "anybody")
async def join(secret: str, console: CurrentConsole) -> Response:
    """Join a station by its key or its code.

    It sets the cookie and redirects to the screen. It can be used again, because scanners often
    open a link twice.
    """
    station = _station_with(secret, console)
    response = RedirectResponse(f"/at/{station.id}", 303)
    access.remember(response, station, console.keys[station.id].key)
    return response


def _station_with(secret: str, console: Console[Any]) -> Station:
    keys = console.keys
    station = console.station(keys.station_with(secret) or keys.station_typed(secret))
    if station is None:
        chief = console.chief
        raise access.WrongKey(f"No station has that code. Check it, or ask the {chief}.")
    return station


@router.on("POST /leave", "anybody")
async def leave(request: Request, station: str | None = None) -> Response:
    """Drop the cookie of one station, or of all."""
    response = RedirectResponse("/join", 303)
    access.forget(request, response, station)
    return response


@router.on("GET /at/{station}", "station", gives="text/html")
async def screen(
    request: Request, folder: CurrentFolder, screens: CurrentScreens, viewer: CurrentStation
) -> Response:
    """A station’s screen.

    The key must be that station’s. `?page=` picks another of its pages.
    """
    focus = dict(request.query_params)
    await screens.ready()
    viewer = access.station_of(request, folder.console)  # Its key may have been replaced meanwhile.
    # In a demo, anybody can take any station.
    others = [] if folder.is_practice else access.other_keys(request, folder.console, viewer)
    return HTMLResponse(screens.open(viewer, focus).whole_page(others, home_for(request, viewer)))
