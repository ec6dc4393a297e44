"""A pack's pictures, each for the stations that see a place where it is used."""

import binascii
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from threading import Lock
from typing import Any

from fastapi import HTTPException, Request, Response
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from app.system import pictures
from app.system.problems import Problem
from app.web import access
from app.web.dependencies import CurrentConsole, CurrentDraft, CurrentStation, slow_down_guessing
from app.web.routing import Router
from umpire.engine.stations import Station
from umpire.packs.pictures import MOST_PICTURES, Picture, Use

FOR_GOOD = "private, max-age=31536000, immutable"
_SCALING = Lock()

router = Router()


@router.on("GET /pictures/{digest}/{use}", "station", gives="image/*")
async def picture(
    request: Request,
    digest: str,
    use: Use,
    station: CurrentStation,
    console: CurrentConsole,
    draft: CurrentDraft,
) -> Response:
    """A picture that the station’s view names, scaled for one use.

    Its address changes with its content, so a browser may keep it for good. The game umpire also
    gets those of the draft.
    """

    def may_see(it: Station) -> bool:
        return it.role == "game" or digest in console.view(it).picture_digests()

    if not may_see(station):
        # An image's request names no station, and one laptop may have joined as several.
        joined = access.every_station_of(request, console)
        if None in joined:
            await slow_down_guessing(request)
        station = next((each for each in joined if each and may_see(each)), station)
    if may_see(station):
        pack: Any = console.game.pack_in_play(console.state)
        saved = pack.pictures.values()
        drafted = draft.data.get("pictures", {}).values() if station.role == "game" else ()
        if found := await run_in_threadpool(_with_digest, digest, saved, drafted):
            with suppress(Problem, binascii.Error):  # A pack that came as JSON may hold anything.
                scaled = await run_in_threadpool(_scaled, found, use)
                headers = {"Cache-Control": FOR_GOOD}
                return Response(scaled, 200, headers, pictures.media_type(scaled))
    raise HTTPException(404)


def _with_digest(
    digest: str, saved: Iterable[Picture], drafted: Iterable[Mapping[str, object]]
) -> Picture | None:
    for each in saved:
        if each.digest == digest:
            return each
    for data in drafted:
        with suppress(ValidationError):  # A draft may have faults.
            if (each := Picture.model_validate(data)).digest == digest:
                return each
    return None


def _scaled(found: Picture, use: Use) -> bytes:
    """One at a time, so that a hall of tablets that ask at once has it scaled only once."""
    with _SCALING:
        return _cached(found, use)


@lru_cache(maxsize=MOST_PICTURES)
def _cached(found: Picture, use: Use) -> bytes:
    return pictures.scaled(found.content, use)
