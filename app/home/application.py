"""Home's web application. It is apart from any game's, on a port that the hall cannot reach."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from app.features.balance.background import Balances
from app.home.dependencies import check_key
from app.home.finder import Finder
from app.home.host import Host
from app.home.library import Library, address_of
from app.home.questions import Question
from app.home.restoring import Restorer
from app.home.routes import balance, copies, damaged, deleting, events, games, manual, standby
from app.storage.database import Damaged
from app.system import bundled
from app.system.problems import Problem
from app.system.worker_pool import WorkerPool
from app.web.application import with_headers
from app.web.bodies import as_html
from app.web.errors import THE_RULES_REFUSE, status_of
from umpire.engine.refusals import Refusal

ROUTERS = [
    each.router for each in (games, events, copies, standby, damaged, deleting, balance, manual)
]


def create_home(library: Library, host: Host, downloads: Sequence[Path] = ()) -> FastAPI:
    """`downloads` are the folders in which to look for downloaded backups."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        host.standby.resume()
        yield
        await asyncio.to_thread(app.state.balances.stop)
        await asyncio.to_thread(host.standby.pause)
        await asyncio.to_thread(host.close)

    app = FastAPI(openapi_url=None, lifespan=lifespan, dependencies=[Depends(check_key)])
    app.state.key = secrets.token_urlsafe(24)
    app.state.library, app.state.host, app.state.pools = library, host, {}
    app.state.balances, app.state.pools["replays"] = Balances(), WorkerPool()
    app.state.sent_events = {}
    app.state.finder = Finder(downloads)
    app.state.restorer = Restorer(library, host, app.state.finder)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=bundled.STATIC))
    app.add_middleware(with_headers)
    app.exception_handler(Question)(_ask)
    app.exception_handler(games.IsDamaged)(_offer_a_copy)
    for kind in Refusal, Problem, OSError, HTTPException, RequestValidationError, Exception:
        app.exception_handler(kind)(_explain)
    return app


async def _ask(request: Request, question: Question) -> Response:
    return as_html("home/question.html", question=question, here=request.url.path)


async def _offer_a_copy(_: Request, game: games.IsDamaged) -> Response:
    return RedirectResponse(f"{address_of(game.path)}/damaged", 303)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Damaged():
            status = THE_RULES_REFUSE
            text = "That game is damaged. Open it on Home, which offers the newest good copy."
        case Refusal() | Problem():
            status, text = status_of(error), getattr(error, "cause", str(error))
        case OSError():
            cause = ": ".join(map(str, filter(None, [error.strerror or error, error.filename])))
            status, text = 503, f"The laptop could not do that. {cause}"
        case HTTPException() | RequestValidationError():
            status, text = 404, "Home has nothing like that at this address."
        case _:
            status, text = 500, "The console has a fault, and could not do that."
    return as_html("home/problem.html", status, text=text, has_key=status != 401)
