"""A game's balance report: having bots play its pack, watching them, and reading the result."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel, Field

from app.features.balance import report
from app.features.balance.background import Balances
from app.features.balance.run import Run, expected_s
from app.home.dependencies import CurrentBalances, Form, NamedGame
from app.home.library import StoredGame, address_of
from app.home.questions import confirm
from app.system.problems import Problem
from app.web.bodies import as_file, as_html
from app.web.dependencies import ReadersSeparator
from umpire.engine.refusals import well_formed
from umpire.text.words import counted

router = APIRouter(prefix="/games/{game}/balance")

COUNTS = {20: "A first look", 200: "Enough for most questions", 800: "For a small difference"}
USUAL_COUNT = 200


class Asked(BaseModel):
    games: Annotated[int, Field(ge=1, le=10_000)]


@router.get("")
def balance_page(game: NamedGame, balances: CurrentBalances) -> Response:
    if page := _while_playing("home/balancing.html", game, balances):
        return page
    run, balance = balances.reports.get(game.path, (None, None))
    return as_html(
        "home/balance.html",
        game=game,
        counts={count: (note, in_words(*expected_s(count))) for count, note in COUNTS.items()},
        usual=USUAL_COUNT,
        balance=balance,
        is_outdated=run and run.pack != game.rules_and_pack()[1],
        problem=balances.problems.get(game.path),
    )


@router.get("/progress")
def progress(game: NamedGame, balances: CurrentBalances) -> Response:
    bar = _while_playing("home/progress.html", game, balances)
    return bar or RedirectResponse(_address(game.path), 303)


@router.post("")
def start(game: NamedGame, balances: CurrentBalances, form: Form) -> Response:
    seeds = range(1, well_formed(Asked, form).games + 1)
    if balances.playing:
        text = "Bots are still playing for another report, and the laptop plays for one at a time."
        confirm(form, "Stop the other report?", [text], "Stop it, and start this one")
    balances.start(game.path, Run(*game.rules_and_pack(), seeds))
    return RedirectResponse(_address(game.path), 303)


@router.post("/stop")
def stop(game: NamedGame, balances: CurrentBalances) -> Response:
    balances.stop(game.path)
    return RedirectResponse(_address(game.path), 303)


@router.get("/report")
def read_report(game: NamedGame, balances: CurrentBalances) -> Response:
    return HTMLResponse(_finished(balances, game.path)[1].page(at=_address(game.path)))


@router.get("/report.html")
def download_report(game: NamedGame, balances: CurrentBalances) -> Response:
    return as_file(_finished(balances, game.path)[1].page(), "balance.html", "text/html")


@router.get(f"/{report.SHEET}")
def download_sheet(
    game: NamedGame, balances: CurrentBalances, separator: ReadersSeparator
) -> Response:
    return as_file(_finished(balances, game.path)[1].sheet(separator), report.SHEET, "text/csv")


@router.get("/seeds/{seed}")
async def replay(
    request: Request, game: NamedGame, balances: CurrentBalances, seed: int
) -> Response:
    run, _ = _finished(balances, game.path)
    workers = request.app.state.pools["replays"]
    return HTMLResponse(await workers.run(report.story, run.game.id, run.pack, seed))


def in_words(least_s: float, most_s: float) -> str:
    if most_s < 60:
        return "under a minute"
    least, most = round(least_s / 60), counted(round(most_s / 60), "minute")
    if least == round(most_s / 60):
        return f"about {most}"
    return f"{least} to {most}" if least else f"up to {most}"


def _while_playing(template: str, game: StoredGame, balances: Balances) -> Response | None:
    if (playing := balances.playing) and playing.path == game.path:
        return as_html(template, game=game, run=playing.run, left=in_words(*playing.run.left_s()))
    return None


def _finished(balances: Balances, path: Path) -> tuple[Run, report.Balance]:
    if found := balances.reports.get(path):
        return found
    raise Problem("This game has no balance report now. One is kept only until you quit.")


def _address(path: Path) -> str:
    return f"{address_of(path)}/balance"
