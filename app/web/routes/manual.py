"""The manual's pages, each for those who may read it."""

from pathlib import Path
from typing import Any

from fastapi import HTTPException, Response
from fastapi.responses import FileResponse

from app.console.writer import Console
from app.features.manual import pages
from app.system import bundled
from app.web import access
from app.web.bodies import as_html
from app.web.dependencies import CurrentConsole, MaySeeSpoilers
from app.web.routing import Router

router = Router()


@router.on("GET /manual/", "anybody", gives="text/html")
async def manual_contents(whole: MaySeeSpoilers) -> Response:
    """The manual’s list of pages."""
    return drawn(whole)


@router.on("GET /manual/{name}", "anybody", gives="text/html")
async def manual_page(console: CurrentConsole, whole: MaySeeSpoilers, name: str) -> Response:
    """A page of the manual.

    One that would spoil the game for a player is only for an umpire’s key.
    """
    page = page_called(name)
    if not whole and name not in pages.FOR_ANYBODY:
        raise _for_umpires(console)
    return drawn(whole, page)


@router.on("GET /manual/pictures/{name}", "anybody", gives="image/png")
async def manual_picture(console: CurrentConsole, whole: MaySeeSpoilers, name: str) -> Response:
    """A picture of the manual.

    It is only for an umpire’s key, unless a page that anybody may read shows it.
    """
    file = picture_called(name)
    shown = (picture for each in pages.FOR_ANYBODY for picture in pages.page(each).pictures)
    if not whole and f"pictures/{name}" not in shown:
        raise _for_umpires(console)
    return FileResponse(file)


def page_called(name: str) -> pages.Page:
    if name not in pages.NAMES:
        raise HTTPException(404)
    return pages.page(name)


def picture_called(name: str) -> Path:
    for file in (bundled.DOCS / "pictures").iterdir():
        if file.name == name:
            return file
    raise HTTPException(404)


def _for_umpires(console: Console[Any]) -> access.NoKey:
    return access.NoKey(
        "That page of the manual tells what players are to find out in play. "
        f"It needs the {console.chief}’s code, or an umpire’s."
    )


def drawn(whole: bool, page: pages.Page | None = None, has_api: bool = True) -> Response:
    """Without a page, the list of them all."""
    readable = pages.NAMES if whole else pages.FOR_ANYBODY
    sections = {
        section: {name: pages.title(name) for name in names if name in readable}
        for section, names in pages.SECTIONS.items()
    }
    template = "manual/page.html" if page else "manual/contents.html"
    return as_html(template, sections=sections, page=page, is_whole=whole, has_api=has_api)
