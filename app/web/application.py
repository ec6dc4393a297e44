"""The web application: its routes, its error pages and its headers."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.console.folder import GameFolder
from app.features.copies.mirror import Mirror
from app.live.laptop import FindAddresses
from app.live.served_game import ServedGame
from app.system import bundled
from app.system.worker_pool import WorkerPool
from app.web import errors
from app.web.routes import ROUTERS, openapi

COMPRESSED = "/at/", "/static/", "/manual/", "/docs", "/openapi.json"


def create_app(
    folder: GameFolder, find_addresses: FindAddresses, mirror: Mirror | None = None
) -> FastAPI:
    game = ServedGame(folder, find_addresses)
    game.copies.mirror = mirror

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with game.running():
            yield

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.state.game, app.state.lessons = game, {}
    # Odds have their own worker, which is kept warm: they must not wait for a kit or for a start.
    app.state.pools = {"printing": WorkerPool(), "odds": WorkerPool(idle_s=math.inf)}
    # Nor must the page beside a briefing, whose writer may well think for some minutes.
    app.state.pools["proofs"] = WorkerPool(timeout_s=30, idle_s=3600)
    errors.install(app)
    if folder.is_practice:
        from app.web.routes import practice

        practice.install(app, game)
    for router in *ROUTERS, openapi.router:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=bundled.STATIC))
    app.add_middleware(with_headers)
    return app


def with_headers(app: ASGIApp) -> ASGIApp:
    """A tablet must never run an old script, nor keep a secret in its cache."""
    compressing = GZipMiddleware(app, compresslevel=3)

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_static = scope["path"].startswith("/static/")
                headers.setdefault("Cache-Control", "no-cache" if is_static else "no-store")
                headers["Content-Security-Policy"] = "frame-ancestors 'none'"
                headers["Referrer-Policy"] = "same-origin"
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        if scope["type"] != "http":
            return await app(scope, receive, send)
        inner = compressing if scope["path"].startswith(COMPRESSED) else app
        return await inner(scope, receive, send_with_headers)

    return wrapped
