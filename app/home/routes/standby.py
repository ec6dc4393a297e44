"""Stand by: following another laptop, and taking over from it."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from app.console.joining import join_cards
from app.home.dependencies import CurrentHost, CurrentLibrary, Form, NamedGame
from app.home.host import Host
from app.home.library import StoredGame, address_of
from app.home.questions import confirm, confirm_closing
from app.home.routes.games import serve
from app.home.standby import link_from
from app.system.problems import Problem
from app.web.bodies import as_html

router = APIRouter()


@router.get("/stand-by")
def stand_by_page(host: CurrentHost) -> Response:
    return _page("home/standby.html", host)


@router.get("/stand-by/status")
def status(host: CurrentHost) -> Response:
    if host.standby.status is None:
        return RedirectResponse("/stand-by", 303)
    return _page("home/following.html", host)


@router.post("/stand-by")
def stand_by(host: CurrentHost, form: Form) -> Response:
    try:
        link = link_from(form.get("address", ""), form.get("code", ""))
        host.standby.check(link)
    except Problem as problem:
        return _page("home/standby.html", host, 409, problem=problem.cause, typed=form)
    if served := host.real_game:
        if served.folder.console.keys.station_typed(link.rpartition("/")[2]) and any(
            link.startswith(f"{address}/") for address in (served.address, *served.addresses)
        ):
            raise Problem("That is this laptop’s own game. Tap “Stand by” on the second laptop.")
        confirm_closing(form, host, "Close it, and stand by")
        host.close()
    host.standby.start(link)
    return RedirectResponse("/stand-by", 303)


@router.post("/stand-by/stop")
def stop(host: CurrentHost, form: Form) -> Response:
    if host.standby.status:
        text = "This laptop’s copy is kept, but no longer gets the first laptop’s entries."
        confirm(form, "Stop standing by?", [text], "Stop standing by")
    host.standby.stop()
    return RedirectResponse("/", 303)


@router.post("/games/{game}/take-over")
def take_over(game: NamedGame, host: CurrentHost, form: Form) -> Response:
    if "sure" not in form and host.standby.is_still_answered():
        text = (
            "If the game is played on both laptops, each gets entries that the other lacks. "
            "Close it on the first laptop, unless you are only trying this out."
        )
        confirm(form, "The first laptop is still running the game", [text], "Take over anyway")
    confirm_closing(form, host, "Close it, and take over", but=game.path)
    host.standby.stop()
    serve(host, game.path, form, f"{address_of(game.path)}/take-over")
    return RedirectResponse("/taken-over", 303)


@router.get("/taken-over")
def taken_over(host: CurrentHost, library: CurrentLibrary) -> Response:
    if not (served := host.real_game):
        return RedirectResponse("/", 303)
    address = join_cards(served.folder, served.addresses).address
    game = library.game(served.folder.path.name)
    return as_html("home/taken_over.html", game=game, address=address, served=served)


def _page(template: str, host: Host, status: int = 200, **names: object) -> Response:
    following = host.standby.status
    game = StoredGame.at(following.path) if following and following.path else None
    copy = game if game and game.summary else None
    names = {"problem": None, "typed": {}, **names}
    return as_html(template, status, following=following, copy=copy, **names)
