"""The routes for people: joining a station, and its screens."""

from urllib.parse import parse_qs

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from app.features.rendering import TEMPLATES
from app.live.screens import Screen
from app.web import access
from app.web.hall import CurrentHall, CurrentStation, Hall
from app.web.openapi.describing import described
from app.web.routes.api import body_of
from umpire.engine.stations import Station

MAX_FORM_BYTES = 1_000

router = APIRouter()


def door(problem: str | None = None, status: int = 200) -> Response:
    """The page that asks for a station's code."""
    return HTMLResponse(TEMPLATES.get_template("door.html").render(problem=problem), status)


@router.get("/")
@described("anybody", gives="text/html")
async def home(request: Request, hall: CurrentHall) -> Response:
    """The page that asks for a code, or on to the station’s screen."""
    try:
        return RedirectResponse(f"/at/{access.station_of(request, hall.console).id}", 303)
    except access.NoKey as refusal:
        if isinstance(refusal, access.WrongKey):
            await hall.after_a_wrong_key(request)
        return door()


@router.get("/join")
@described("anybody", gives="text/html")
async def join_by_code(hall: CurrentHall, code: str = "") -> Response:
    """The page that asks for a code, or with one, on to its station."""
    return await join(code, hall) if code else door()


@router.post("/join")
@described("anybody", takes="application/x-www-form-urlencoded")
async def join_by_form(request: Request, hall: CurrentHall, only: bool = False) -> Response:
    """Join a station by a `code` or a key, which so stays out of the browser’s history.

    With `only`, the cookies of every other station are dropped.
    """
    form = await body_of(request, MAX_FORM_BYTES, "That is too long to be a code.")
    station = _station_with(parse_qs(form.decode(errors="replace")).get("code", [""])[0], hall)
    response = RedirectResponse(f"/at/{station.id}", 303)
    if only:
        access.forget(request, response)
    access.remember(response, station, hall.console.keys[station.id].key)
    return response


@router.get("/join/{secret}")
@described("anybody")
async def join(secret: str, hall: CurrentHall) -> Response:
    """Join a station by its key or its code.

    It sets the cookie, and can be used again, because scanners often open a link twice.
    """
    station = _station_with(secret, hall)
    response = RedirectResponse(f"/at/{station.id}", 303)
    access.remember(response, station, hall.console.keys[station.id].key)
    return response


def _station_with(secret: str, hall: Hall) -> Station:
    keys = hall.console.keys
    station = hall.console.stations.get(
        keys.station_with(secret) or keys.station_typed(secret) or ""
    )
    if station is None:
        chief = hall.console.chief
        raise access.WrongKey(f"No station has that code. Check it, or ask the {chief}.")
    return station


@router.post("/leave")
@described("anybody")
async def leave(request: Request, station: str | None = None) -> Response:
    """Drop the cookie of one station, or of all."""
    response = RedirectResponse("/join", 303)
    access.forget(request, response, station)
    return response


@router.get("/at/{station}")
@described("station", gives="text/html")
async def screen(request: Request, hall: CurrentHall, viewer: CurrentStation) -> Response:
    """A station’s screen.

    `?page=` picks another of its pages.
    """
    focus = dict(request.query_params)
    # In a demo, anybody can take any station.
    others = [] if hall.practice else access.other_keys(request, hall.console, viewer)
    return HTMLResponse(Screen(hall, viewer, focus).whole_page(others))
