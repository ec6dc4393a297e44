"""The manual's pages, each for those who may read it."""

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
    return _drawn("contents", whole, page=None)


@router.on("GET /manual/{name}", "anybody", gives="text/html")
async def manual_page(console: CurrentConsole, whole: MaySeeSpoilers, name: str) -> Response:
    """A page of the manual.

    One that would spoil the game for a player is only for an umpire’s key.
    """
    if name not in pages.NAMES:
        raise HTTPException(404)
    if not whole and name not in pages.FOR_ANYBODY:
        raise _for_umpires(console)
    return _drawn("page", whole, page=pages.page(name))


@router.on("GET /manual/pictures/{name}", "anybody", gives="image/png")
async def manual_picture(console: CurrentConsole, whole: MaySeeSpoilers, name: str) -> Response:
    """A picture of the manual.

    It is only for an umpire’s key, unless a page that anybody may read shows it.
    """
    files = {file.name: file for file in (bundled.DOCS / "pictures").iterdir()}
    if name not in files:
        raise HTTPException(404)
    shown = (picture for each in pages.FOR_ANYBODY for picture in pages.page(each).pictures)
    if not whole and f"pictures/{name}" not in shown:
        raise _for_umpires(console)
    return FileResponse(files[name])


def _for_umpires(console: Console[Any]) -> access.NoKey:
    return access.NoKey(
        "That page of the manual tells what players are to find out in play. "
        f"It needs the {console.chief}’s code, or an umpire’s."
    )


def _drawn(template: str, whole: bool, page: pages.Page | None) -> Response:
    readable = pages.NAMES if whole else pages.FOR_ANYBODY
    sections = {
        section: {name: pages.title(name) for name in names if name in readable}
        for section, names in pages.SECTIONS.items()
    }
    return as_html(f"manual/{template}.html", sections=sections, page=page, is_whole=whole)
