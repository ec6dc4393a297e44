"""The odds, for the stations that see everything: they tell of the stacks behind them."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.console.writer import Console
from app.features.odds import asking
from app.features.rendering import TEMPLATES, own_or_shared
from app.system import bundled
from app.system.press import Press
from app.web.bodies import as_json, json_of
from app.web.dependencies import (
    CurrentConsole,
    CurrentStation,
)
from app.web.openapi.describing import OfTheGame, described
from umpire.engine.refusals import Forbidden
from umpire.engine.stations import Station
from umpire.mechanics.odds import Answer

router = APIRouter()

RECKONER = Press()
"""Apart from the game's own, so that odds never wait for a kit to be printed."""


async def _answer(request: Request, console: Console[Any], station: Station, name: str) -> Answer:
    if not station.sees_all:
        raise Forbidden(f"{station.name} cannot ask for odds. Ask the {station.chief}.")
    question = asking.question(console.game.id, name, await json_of(request))
    return await RECKONER.run(asking.answer, question, console.state)


@router.post("/api/odds/{name}.html")
@described("umpires", takes=OfTheGame.QUESTION, gives="text/html")
async def odds_drawn(
    request: Request, console: CurrentConsole, station: CurrentStation, name: str
) -> Response:
    """The odds, as the Odds page shows them."""
    answer = await _answer(request, console, station, name)
    template = own_or_shared(bundled.TEMPLATES, console.game.id, "fragments/odds-answer.html")
    return HTMLResponse(TEMPLATES.get_template(template).render(question=name, answer=answer))


@router.post("/api/odds/{name}")
@described("umpires", takes=OfTheGame.QUESTION, gives=OfTheGame.ODDS)
async def odds(
    request: Request, console: CurrentConsole, station: CurrentStation, name: str
) -> Response:
    """Answer the question of this name, which changes nothing.

    Urr has `duel`, `battle` and `fight`, and Rulers has `sway`.
    """
    return as_json(await _answer(request, console, station, name))
