"""What only a demo serves: a sign-in with no code, lessons, and the ways to steer its bots."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.requests import HTTPConnection

from app.console.joining import join_cards
from app.live.demo_bots import DemoBots
from app.live.lessons import Lessons
from app.live.served_game import TICK_S, ServedGame
from app.live.status import ServerStatus
from app.system.periodic import every
from app.web import access
from app.web.bodies import as_html, json_of
from app.web.cookie_isolation import isolate_cookies
from app.web.dependencies import CurrentConsole, CurrentFolder, CurrentScreens, CurrentStation
from app.web.routes import pages
from app.web.routing import Router
from umpire.engine.refusals import Forbidden, Refusal

Handler = Callable[[Any, Any], Awaitable[Response]]


@dataclass(frozen=True)
class Demo:
    status: ServerStatus
    bots: DemoBots
    lessons: Lessons


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    demo: Demo = app.state.demo
    with every(TICK_S, demo.bots.play_on):
        yield
    demo.lessons.end_all()


router = Router(tags=["Only in a demo"], lifespan=_lifespan)


def install(app: FastAPI, game: ServedGame) -> None:
    """Call it after the error handlers, and before the routes, some of which these replace."""
    lessons = Lessons(game.console, game.laptop)
    bots = DemoBots(game.status, game.hub, lessons.title)
    demo = app.state.demo = Demo(game.status, bots, lessons)
    app.state.lessons = lessons.games
    app.include_router(router)
    app.add_middleware(isolate_cookies)
    handlers: dict[Any, Any] = app.exception_handlers
    handlers |= {kind: _with_demo_sign_in(handler, demo) for kind, handler in handlers.items()}


async def _demo(request: Request) -> Demo:
    demo: Demo = request.app.state.demo
    return demo


CurrentDemo = Annotated[Demo, Depends(_demo)]


def _sign_in_page(demo: Demo, problem: str | None = None, status: int = 200) -> Response:
    console = demo.status.folder.console
    return as_html(
        "practice/sign-in.html",
        status,
        practice=demo.status.practice,
        event=console.game.title(console.state),
        keys={station: console.keys[station.id].key for station in console.stations.values()},
        cards=join_cards(demo.status.folder, demo.status.laptop.addresses),
        home=demo.status.home,
        problem=problem,
    )


@router.get("/", include_in_schema=False)
async def sign_in_page(demo: CurrentDemo) -> Response:
    return _sign_in_page(demo)


@router.get("/join", include_in_schema=False)
async def join_by_code(console: CurrentConsole, demo: CurrentDemo, code: str = "") -> Response:
    return await pages.join(code, console) if code else _sign_in_page(demo)


@router.on("POST /lesson", "anybody")
async def begin_lesson(
    console: CurrentConsole, demo: CurrentDemo, instead_of: str = ""
) -> Response:
    """In a demo, begin a lesson in a small game of its own."""
    demo.lessons.end(instead_of)
    id, station = demo.lessons.begin()
    response = RedirectResponse(f"/lesson/{id}/{station}", 303)
    access.remember(response, console.stations[station], console.keys[station].key)
    return response


@router.on("GET /lesson/{game}/{station}", "station", gives="text/html")
async def lesson(
    request: Request, game: str, folder: CurrentFolder, screens: CurrentScreens
) -> Response:
    """In a demo, a lesson’s screen.

    The key must be that lesson’s.
    """
    if game != folder.console.game_id:
        raise Refusal("That lesson has been cleared away. Begin a new one.")
    return await pages.screen(request, folder, screens, access.station_of(request, folder.console))


@router.on("POST /api/practice", "station", takes={"take": bool}, gives={"taken": bool})
async def take_or_hand_back(
    request: Request, station: CurrentStation, demo: CurrentDemo
) -> dict[str, bool]:
    """In a demo, take the station from its bot, or hand it back."""
    takes = (await json_of(request)).get("take") is True
    (demo.bots.take if takes else demo.bots.hand_back)(station.id)
    return {"taken": takes}


@router.on("POST /onward", "anybody")
async def hurry_from_sign_in(demo: CurrentDemo) -> Response:
    """In a demo, skip a lull as `/api/onward` does, and go back to the first page."""
    demo.bots.hurry()
    return RedirectResponse("/", 303)


@router.on("POST /api/onward", "station", gives={"hurried": bool})
async def hurry(station: CurrentStation, demo: CurrentDemo) -> dict[str, bool]:
    """In a demo, have the bots play every station until the game is worth joining.

    In Urr, that is the next storm.
    """
    demo.bots.hurry()
    return {"hurried": True}


@router.get("/api/follow", include_in_schema=False)
@router.get("/api/backup.zip", include_in_schema=False)
@router.post("/api/backup", include_in_schema=False)
async def no_copies() -> None:
    raise Forbidden("This is a practice game. It is thrown away, so no copy is made of it.")


def _with_demo_sign_in(handler: Handler, demo: Demo) -> Handler:
    """The usual sign-in page asks for a code, and does not say that this is practice."""

    async def handle(connection: HTTPConnection, error: Exception) -> Response:
        answer = await handler(connection, error)
        if not isinstance(answer, HTMLResponse):
            return answer
        if isinstance(error, access.NoKey):
            problem = "A real game’s codes and screens do not work here. Pick a station."
        else:
            problem = str(error) if isinstance(error, Refusal) else "That page cannot be shown."
        return _sign_in_page(demo, problem, answer.status_code)

    return handle
