"""What only a demo serves: a door that needs no code, lessons, and the ways to steer its bots."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.requests import HTTPConnection

from app.features.rendering import TEMPLATES
from app.live.demo_bots import DemoBots
from app.live.lessons import Lessons
from app.web import access
from app.web.cookie_isolation import kept_apart
from app.web.hall import CurrentHall, CurrentStation, Hall
from app.web.openapi.describing import described
from app.web.routes import pages
from app.web.routes.api import json_of
from umpire.engine.refusals import Forbidden, Refusal

Handler = Callable[[Any, Any], Awaitable[Response]]

router = APIRouter(tags=["Only in a demo"])


@dataclass(frozen=True)
class Demo:
    bots: DemoBots
    lessons: Lessons


def install(app: FastAPI) -> None:
    """After the error handlers, and before the routes, some of which these take the place of."""
    hall: Hall = app.state.hall
    lessons = Lessons(hall)
    demo = app.state.demo = Demo(DemoBots(hall, lessons.title), lessons)
    hall.chores.append(demo.bots.play_on)
    hall.closing.callback(lessons.end_all)
    app.include_router(router)
    app.add_middleware(kept_apart)
    handlers: dict[Any, Any] = app.exception_handlers
    handlers |= {kind: _at_our_door(handler) for kind, handler in handlers.items()}


async def _demo(request: Request) -> Demo:
    demo: Demo = request.app.state.demo
    return demo


CurrentDemo = Annotated[Demo, Depends(_demo)]


def _door(hall: Hall, problem: str | None = None, status: int = 200) -> Response:
    console = hall.console
    page = TEMPLATES.get_template("practice/door.html").render(
        practice=hall.practice,
        event=console.game.title(console.state),
        keys={station: console.keys[station.id].key for station in console.stations.values()},
        problem=problem,
    )
    return HTMLResponse(page, status)


@router.get("/", include_in_schema=False)
async def door(hall: CurrentHall) -> Response:
    return _door(hall)


@router.get("/join", include_in_schema=False)
async def join_by_code(hall: CurrentHall, code: str = "") -> Response:
    return await pages.join(code, hall) if code else _door(hall)


@router.post("/lesson")
@described("anybody")
async def begin_lesson(hall: CurrentHall, demo: CurrentDemo, instead_of: str = "") -> Response:
    """In a demo, begin a lesson in a small game of its own."""
    demo.lessons.end(instead_of)
    id, station = demo.lessons.begin()
    response = RedirectResponse(f"/lesson/{id}/{station}", 303)
    access.remember(response, hall.console.stations[station], hall.console.keys[station].key)
    return response


@router.get("/lesson/{game}/{station}")
@described("station", gives="text/html")
async def lesson(request: Request, game: str, hall: CurrentHall) -> Response:
    """In a demo, a lesson’s screen."""
    if game != hall.console.game_id:
        raise Refusal("That lesson has been cleared away. Begin a new one.")
    return await pages.screen(request, hall, access.station_of(request, hall.console))


@router.post("/api/practice")
@described("station", takes={"take": bool}, gives={"taken": bool})
async def take_or_hand_back(
    request: Request, station: CurrentStation, demo: CurrentDemo
) -> dict[str, bool]:
    """In a demo, take the station from its bot, or hand it back."""
    takes = (await json_of(request)).get("take") is True
    (demo.bots.take if takes else demo.bots.hand_back)(station.id)
    return {"taken": takes}


@router.post("/onward")
@described("anybody")
async def hurry_from_the_door(demo: CurrentDemo) -> Response:
    """In a demo, skip a lull, and go back to the first page."""
    demo.bots.hurry()
    return RedirectResponse("/", 303)


@router.post("/api/onward")
@described("station", gives={"hurried": bool})
async def hurry(station: CurrentStation, demo: CurrentDemo) -> dict[str, bool]:
    """In a demo, have the bots play every station until the game is worth joining."""
    demo.bots.hurry()
    return {"hurried": True}


@router.get("/api/follow", include_in_schema=False)
@router.get("/api/backup.zip", include_in_schema=False)
@router.post("/api/backup", include_in_schema=False)
async def no_copies() -> None:
    raise Forbidden("This is a practice game. It is thrown away, so no copy is made of it.")


def _at_our_door(handler: Handler) -> Handler:
    """The usual door asks for a code, and does not say that this is practice."""

    async def handle(connection: HTTPConnection, error: Exception) -> Response:
        answer = await handler(connection, error)
        if not isinstance(answer, HTMLResponse):
            return answer
        if isinstance(error, access.NoKey):
            problem = "A real game’s codes and screens do not work here. Pick a station."
        else:
            problem = str(error) if isinstance(error, Refusal) else "That page cannot be shown."
        return _door(connection.app.state.hall, problem, answer.status_code)

    return handle
