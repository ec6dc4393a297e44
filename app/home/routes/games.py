"""The list of games, and making, opening, beginning again and deleting one."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from app.console import packs
from app.features.again import begin_again
from app.features.copies import diagnosis, discovery
from app.games import GAMES
from app.home.dependencies import (
    CurrentHost,
    CurrentLibrary,
    Form,
    NamedGame,
    cookie_name,
)
from app.home.host import CardsPortTaken, Host, Served
from app.home.library import address_of
from app.home.questions import Answer, Question, confirm, confirm_closing, confirm_leaving_standby
from app.web.bodies import as_html
from umpire.engine.refusals import Malformed, well_formed

router = APIRouter()


class IsDamaged(Exception):
    def __init__(self, path: Path) -> None:
        self.path = path


class Opening(BaseModel):
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    keep_port: bool = False
    as_it_is: bool = False
    """Even if it is damaged."""


class Shipped(BaseModel):
    event: str
    players: int | None = None
    variant: str | None = None


@router.get("/")
def home(request: Request, library: CurrentLibrary, host: CurrentHost) -> Response:
    games = sorted(library.games(), key=lambda game: not host.is_serving(game.path))
    page = as_html("home/games.html", games=games, host=host, balances=request.app.state.balances)
    page.set_cookie(cookie_name(request), request.app.state.key, httponly=True, samesite="lax")
    return page


def enter(host: Host, path: Path, form: Mapping[str, str]) -> Response:
    """Serve the game, and go to the game umpire's screen."""
    served = serve(host, path, form, f"{address_of(path)}/open")
    return RedirectResponse(served.link, 303)


def serve(host: Host, path: Path, form: Mapping[str, str], action: str) -> Served:
    """If it has to ask something first, the answer is posted to `action`."""
    asked, kept = well_formed(Opening, form), {"as_it_is": form.get("as_it_is", "no")}
    confirm_leaving_standby(form, host, action, kept)
    may_be_damaged = not (asked.as_it_is or host.is_serving(path))
    if may_be_damaged and diagnosis.check(path, discovery.copies_of(path)).damage:
        raise IsDamaged(path)
    try:
        return host.open(path, asked.port, asked.keep_port)
    except CardsPortTaken as taken:
        raise _ways_round(taken, action, kept) from None


def _ways_round(taken: CardsPortTaken, action: str, kept: Mapping[str, str]) -> Question:
    port, spare = taken.port, taken.spare
    return Question(
        f"Another program is using port {port}",
        [
            f"This game’s cards lead to port {port} of the laptop, and they work only if the game "
            "is there. Close the other program, which may be a second Urr Console."
        ],
        Answer("Try again", kept, "Printed cards keep working", action),
        Answer(
            f"Use port {spare} this once",
            {**kept, "port": spare},
            "Devices scan their codes from the Join page",
            action,
        ),
        Answer(
            f"Move the game to port {spare}",
            {**kept, "port": spare, "keep_port": True},
            "Any cards must be printed again",
            action,
        ),
    )


@router.post("/games/{game}/open")
def open_game(game: NamedGame, host: CurrentHost, form: Form) -> Response:
    confirm_closing(form, host, "Close it, and open the other game", but=game.path)
    return enter(host, game.path, form)


@router.post("/close")
def close_game(host: CurrentHost, form: Form) -> Response:
    confirm_closing(form, host, "Close the game")
    host.close()
    return RedirectResponse("/", 303)


@router.get("/new")
def new_page() -> Response:
    return as_html("home/new.html", names=_shipped_names(), games=GAMES)


@router.post("/new")
def new_game(library: CurrentLibrary, host: CurrentHost, form: Form) -> Response:
    asked = _shipped(form)
    confirm_closing(form, host, "Close it, and make the new game")
    return enter(host, library.create(asked.event, asked.players, asked.variant), {})


@router.get("/practice")
def practice_page(library: CurrentLibrary) -> Response:
    return as_html("home/practice.html", names=_shipped_names(), games=library.games())


@router.post("/practice")
def practise(host: CurrentHost, form: Form) -> Response:
    asked = _shipped(form)
    confirm_closing(form, host, "Close it, and practise")
    return RedirectResponse(host.practise(*packs.read(asked.event)).link, 303)


@router.post("/games/{game}/practice")
def practise_with_its_pack(game: NamedGame, host: CurrentHost, form: Form) -> Response:
    confirm_closing(form, host, "Close it, and practise")
    return RedirectResponse(host.practise(*game.rules_and_pack()).link, 303)


@router.post("/games/{game}/afresh")
def start_afresh(
    game: NamedGame, library: CurrentLibrary, host: CurrentHost, form: Form
) -> Response:
    confirm_closing(form, host, "Close it, and start afresh")
    begin_again(game.path, path := library.new_folder(), new_event=False)
    return enter(host, path, {})


@router.post("/games/{game}/again")
def run_again(game: NamedGame, library: CurrentLibrary, host: CurrentHost, form: Form) -> Response:
    confirm_closing(form, host, "Close it, and make the new event")
    begin_again(game.path, path := library.new_folder(), new_event=True)
    return enter(host, path, {})


@router.post("/quit")
def quit_home(request: Request, host: CurrentHost, form: Form) -> Response:
    confirm_closing(form, host, "Close it, and quit")
    if host.standby.status:
        text = "This laptop’s copy stops where it is. Start the console again, and it catches up."
        confirm(form, "Quit while standing by?", [text], "Quit")
    host.standby.pause()
    host.close()
    request.app.state.server.should_exit = True
    return as_html("home/stopped.html")


def _shipped_names() -> dict[str, str]:
    read = {event: packs.read(event) for event in GAMES}
    return {event: game.title(game.blank(pack)) for event, (game, pack) in read.items()}


def _shipped(form: Mapping[str, str]) -> Shipped:
    asked = well_formed(Shipped, form)
    if asked.event not in GAMES:
        raise Malformed("The console has no such game.")
    return asked
