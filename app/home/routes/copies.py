"""Open a copy: from a stick, a downloaded backup or a folder."""

import re
from pathlib import Path
from zlib import crc32

from fastapi import APIRouter, Request, Response

from app.home.dependencies import CurrentFinder, CurrentHost, CurrentRestorer, Form
from app.home.finder import Finder
from app.home.questions import confirm_closing
from app.home.restoring import Restorer
from app.home.routes.games import enter
from app.home.sources import MAX_ZIP_BYTES, ZIP_TOO_LARGE, Source
from app.system.problems import Problem
from app.web.bodies import as_html, as_json, body_of

router = APIRouter()


@router.get("/copies")
def copies_page() -> Response:
    """It asks for the list afterwards, since checking the copies takes a while."""
    return as_html("home/copies.html", limit=MAX_ZIP_BYTES, too_large=ZIP_TOO_LARGE)


@router.get("/copies/found")
def found(finder: CurrentFinder, restorer: CurrentRestorer, seen: str = "") -> Response:
    """Not sent again merely because a mirror has grown: checking it would slow its game."""
    sources = finder.sources()
    silent = [stick.path for stick in finder.silent]
    version = str(crc32(ascii([each.path for each in sources] + silent).encode()))
    if version == seen:
        return Response(status_code=204)
    page = _listed("home/found.html", sources, finder, restorer)
    page.headers["ETag"] = version
    return page


@router.post("/copies/zip")
async def receive_zip(request: Request, finder: CurrentFinder, name: str = "") -> Response:
    """The body is the zip. Its name is only ever shown."""
    sent = await body_of(request, MAX_ZIP_BYTES, ZIP_TOO_LARGE)
    label = Path(f"{crc32(sent):08x}", re.sub(r"[/\\:]", " ", name[:100]))
    finder.sent = Source(label, "The file that you chose", sent=sent)
    return as_json({"path": str(label)})


@router.get("/copies/at")
def look_at(finder: CurrentFinder, restorer: CurrentRestorer, path: str = "") -> Response:
    return _listed("home/copies_at.html", finder.named(path), finder, restorer)


@router.post("/copies/open")
def open_copy(
    finder: CurrentFinder, restorer: CurrentRestorer, host: CurrentHost, form: Form
) -> Response:
    source, *others = finder.named(form.get("path", ""))
    if others:
        raise Problem("That folder holds several copies. Choose one under “Open a copy”.")
    copy = finder.examine(source)
    if copy.fault:
        raise Problem(copy.fault)
    ours = restorer.compare(copy).game_to_open("apart" in form)
    confirm_closing(form, host, "Close it, and open the copy", but=ours.path if ours else None)
    return enter(host, restorer.bring_in(source, "apart" in form), {})


def _listed(template: str, sources: list[Source], finder: Finder, restorer: Restorer) -> Response:
    copies = finder.examine_all(sources)
    compared = [(copy, None if copy.fault else restorer.compare(copy)) for copy in copies]
    return as_html(template, copies=compared, silent=finder.silent)
