"""The web application: its routes, its headers, and the tick that keeps the game's time."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import api, bundled, cast_routes, errors, pages, print_routes
from app.folder import GameFolder
from app.hall import Hall

TICK_S = 0.2
ROUTERS = api.router, cast_routes.router, print_routes.router, pages.router

logger = logging.getLogger(__name__)


def create_app(folder: GameFolder, addresses: list[str]) -> FastAPI:
    # FastAPI's own documentation pages would load their scripts from the internet.
    app = FastAPI(title="Urr Console", docs_url=None, redoc_url=None, lifespan=_keeping_time)
    app.state.hall = Hall(folder, addresses)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=bundled.STATIC))
    app.add_middleware(_with_headers)
    errors.install(app)
    return app


@asynccontextmanager
async def _keeping_time(app: FastAPI) -> AsyncIterator[None]:
    hall: Hall = app.state.hall
    hall.console.wake()
    ticker = asyncio.create_task(_tick_forever(hall))
    yield
    ticker.cancel()


async def _tick_forever(hall: Hall) -> None:
    while True:
        await asyncio.sleep(TICK_S)
        try:
            hall.console.keep_time()
        except Exception:
            logger.exception("The clock could not move on, and will try again")
            await asyncio.sleep(5)


def _with_headers(app: ASGIApp) -> ASGIApp:
    """A tablet must never run an old script, nor keep a secret in its cache."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_static = scope["path"].startswith("/static/")
                headers["Cache-Control"] = "no-cache" if is_static else "no-store"
                headers["Content-Security-Policy"] = "frame-ancestors 'none'"
                headers["Referrer-Policy"] = "same-origin"
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
