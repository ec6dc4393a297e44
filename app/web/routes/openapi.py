"""The document, for programs and as a page. FastAPI's own page would need the internet."""

from functools import cache
from threading import Lock
from typing import Any

from fastapi import Response
from fastapi.responses import HTMLResponse
from pydantic_core import to_json

from app.features.manual import pages
from app.features.rendering import TEMPLATES
from app.games import GAMES
from app.web.dependencies import CurrentConsole, MaySeeSpoilers
from app.web.routes import ROUTERS
from app.web.routing import Router

router = Router()

_MAKING = Lock()
"""It takes a second, so is made once, in a thread, however many ask."""


@router.on("GET /openapi.json", "anybody", gives="application/json")
def openapi_document(console: CurrentConsole, whole: MaySeeSpoilers) -> Response:
    """The OpenAPI document of the game that is running.

    Without an umpire’s key, it leaves out the pack’s shape, and the few commands and fields that
    would spoil the game for a player.
    """
    with _MAKING:
        return Response(_as_json(console.game.id, whole), media_type="application/json")


@router.on("GET /docs", "anybody", gives="text/html")
def openapi_page(console: CurrentConsole, whole: MaySeeSpoilers) -> Response:
    """The OpenAPI document, as a page that needs no internet."""
    with _MAKING:
        return HTMLResponse(_as_html(console.game.id, whole))


@cache
def document_of(game: str) -> dict[str, Any]:
    from app.web.openapi.document import document
    from app.web.routes import practice

    return document(GAMES[game].rules(), [*ROUTERS, router, practice.router])


def _served(game: str, whole: bool) -> dict[str, Any]:
    from app.web.openapi.spoilers import without_spoilers

    return document_of(game) if whole else without_spoilers(document_of(game), GAMES[game].rules())


@cache
def _as_json(game: str, whole: bool) -> bytes:
    return to_json(_served(game, whole))


@cache
def _as_html(game: str, whole: bool) -> str:
    page = TEMPLATES.get_template("manual/openapi.html")
    return page.render(document=_served(game, whole), inline=pages.inline)
