"""The web application: its routes, its headers, and the ticks that keep the game's time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.console.folder import GameFolder
from app.features.copies.mirror import Mirror
from app.system import bundled
from app.web import errors
from app.web.hall import Hall
from app.web.routes import api, devices, handover, pages, sockets
from app.web.routes import cast as cast_routes
from app.web.routes import copies as copy_routes
from app.web.routes import kit as kit_routes
from app.web.routes import manual as manual_routes
from app.web.routes import odds as odds_routes
from app.web.routes import openapi as openapi_routes
from app.web.routes import report as report_routes

ROUTERS = [
    api.router,
    sockets.router,
    devices.router,
    cast_routes.router,
    kit_routes.router,
    odds_routes.router,
    report_routes.router,
    copy_routes.router,
    handover.router,
    pages.router,
    manual_routes.router,
    openapi_routes.router,
]
TICK_S = 0.2
STOCKTAKING_S = 1
SQUEEZED = "/at/", "/static/", "/manual/", "/docs", "/openapi.json"

logger = logging.getLogger(__name__)


def create_app(
    folder: GameFolder, find_addresses: Callable[[], list[str]], mirror: Mirror | None = None
) -> FastAPI:
    app = FastAPI(openapi_url=None, lifespan=_keeping_time)
    app.state.hall = Hall(folder, find_addresses)
    app.state.hall.copies.mirror = mirror
    errors.install(app)
    if folder.is_practice:
        from app.web.routes import practice as practice_routes

        practice_routes.install(app)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=bundled.STATIC))
    app.add_middleware(_with_headers)
    return app


@asynccontextmanager
async def _keeping_time(app: FastAPI) -> AsyncIterator[None]:
    hall: Hall = app.state.hall

    async def keep_time() -> None:
        hall.console.keep_time()

    async def take_stock() -> None:
        await asyncio.to_thread(hall.look_around)
        await asyncio.to_thread(hall.folder.note_alive)
        hall.console.disk.try_again()
        while (mirror := hall.copies.mirror) and mirror.keys_found:
            hall.merge_keys(mirror.keys_found.pop())
        hall.copies.tend(file_is_gone=hall.free_bytes is None)
        hall.refresh_the_game_umpire()

    with hall.copies.keeping(), hall.closing:
        hall.console.scheduler.wake(hall.folder.last_alive())
        hall.take_stock()
        chores = [_forever(chore, TICK_S) for chore in (keep_time, *hall.chores)]
        chores += [_forever(chore, STOCKTAKING_S) for chore in (take_stock, hall.mind_the_pack)]
        tasks = [asyncio.create_task(chore) for chore in chores]
        yield
        for task in tasks:
            task.cancel()
        if hall.free_bytes is None:
            hall.copies.back_up("rescue")
        hall.folder.note_alive()


async def _forever(chore: Callable[[], Awaitable[None]], every_s: float) -> None:
    while True:
        await asyncio.sleep(every_s)
        try:
            await chore()
        except Exception:
            logger.exception("The console could not %s, and will try again", chore.__name__)
            await asyncio.sleep(5)


def _with_headers(app: ASGIApp) -> ASGIApp:
    """A tablet must never run an old script, nor keep a secret in its cache."""
    squeezing = GZipMiddleware(app, compresslevel=3)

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

        if scope["type"] != "http":
            return await app(scope, receive, send)
        inner = squeezing if scope["path"].startswith(SQUEEZED) else app
        return await inner(scope, receive, send_with_headers)

    return wrapped
