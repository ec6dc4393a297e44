"""Home's web application. It is apart from any game's, on a port that the hall cannot reach."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from app.features.balance.background import Balances
from app.home.dependencies import check_key
from app.home.host import Host
from app.home.library import Library
from app.home.questions import Question
from app.home.routes import balance, games, manual
from app.system import bundled
from app.system.problems import Problem
from app.system.worker_pool import WorkerPool
from app.web.application import with_headers
from app.web.bodies import as_html
from app.web.errors import STATUS, THE_RULES_REFUSE
from umpire.engine.refusals import Refusal

ROUTERS = [games.router, balance.router, manual.router]


def create_home(library: Library, host: Host) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await asyncio.to_thread(app.state.balances.stop)
        await asyncio.to_thread(host.close)

    app = FastAPI(openapi_url=None, lifespan=lifespan, dependencies=[Depends(check_key)])
    app.state.key = secrets.token_urlsafe(24)
    app.state.library, app.state.host, app.state.pools = library, host, {}
    app.state.balances, app.state.pools["replays"] = Balances(), WorkerPool()
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=bundled.STATIC))
    app.add_middleware(with_headers)
    app.exception_handler(Question)(_ask)
    for kind in Refusal, Problem, OSError, HTTPException, RequestValidationError, Exception:
        app.exception_handler(kind)(_explain)
    return app


async def _ask(request: Request, question: Question) -> Response:
    return as_html("home/question.html", question=question, here=request.url.path)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refusal() | Problem():
            found = (status for kind, status in STATUS.items() if isinstance(error, kind))
            status, text = next(found, THE_RULES_REFUSE), str(error)
        case OSError():
            status, text = 503, f"The laptop could not do that. {error.strerror}: {error.filename}"
        case HTTPException() | RequestValidationError():
            status, text = 404, "Home has nothing like that at this address."
        case _:
            status, text = 500, "The console has a fault, and could not do that."
    return as_html("home/problem.html", status, text=text, has_key=status != 401)
