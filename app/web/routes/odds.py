"""The odds, for the stations that see everything: they tell of the stacks behind them."""

from typing import Annotated

from fastapi import Depends, Request, Response

from app.features.odds import answer_to, question
from app.features.rendering import own_or_shared
from app.system import bundled
from app.web.bodies import as_html, as_json, json_of
from app.web.dependencies import CurrentConsole, CurrentStation, OddsWorkers
from app.web.routing import OfTheGame, Router
from umpire.engine.refusals import Forbidden
from umpire.mechanics.odds import Answer

router = Router()


async def _answer(
    request: Request,
    console: CurrentConsole,
    station: CurrentStation,
    workers: OddsWorkers,
    name: str,
) -> Answer:
    if not station.sees_all:
        raise Forbidden(f"{station.name} cannot ask for odds. Ask the {station.chief}.")
    asked = question(console.game.id, name, await json_of(request))
    return await workers.run(answer_to, asked, console.state)


CurrentAnswer = Annotated[Answer, Depends(_answer)]


@router.on("POST /api/odds/{name}.html", "umpires", takes=OfTheGame.QUESTION, gives="text/html")
async def odds_drawn(console: CurrentConsole, answer: CurrentAnswer, name: str) -> Response:
    """The odds, as the Odds page shows them."""
    template = own_or_shared(bundled.TEMPLATES, console.game.id, "fragments/odds-answer.html")
    return as_html(template, question=name, answer=answer)


@router.on("POST /api/odds/{name}", "umpires", takes=OfTheGame.QUESTION, gives=OfTheGame.ODDS)
async def odds(answer: CurrentAnswer) -> Response:
    """Answer the question of this name, which changes nothing.

    Urr has `duel`, `battle` and `fight`. Rulers has `sway`,
    which takes `player_dice` and `gm_dice`.
    """
    return as_json(answer)
