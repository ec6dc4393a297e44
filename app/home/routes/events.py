"""Passing an event on: exporting a game's, and making a game of another group's."""

import secrets
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from app.console import packs
from app.console.packs import zips
from app.features import export
from app.home.dependencies import CurrentHost, CurrentLibrary, Form, NamedGame
from app.home.questions import confirm_closing
from app.home.routes.games import enter
from app.system.problems import Problem
from app.web.bodies import as_file, as_html, as_json, body_of
from app.web.errors import status_of
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.engine.refusals import Refusal

router = APIRouter()


@router.get("/games/{game}/export")
def export_page(game: NamedGame) -> Response:
    return as_html("home/export.html", game=game, unsaved=export.has_unsaved_changes(game.path))


@router.get("/games/{game}/event.zip")
async def event_zip(request: Request, game: NamedGame) -> Response:
    made = await request.app.state.pools["replays"].run(export.exported, game.path)
    return as_file(made.content, made.name, "application/zip")


@router.get("/events")
def events_page() -> Response:
    return as_html("home/events.html", limit=zips.MAX_BYTES, too_large=zips.TOO_LARGE)


@router.post("/events/zip")
async def receive_zip(request: Request) -> Response:
    """The body is the zip. Its pack waits in memory, since there may be a question first."""
    try:
        sent = await body_of(request, zips.MAX_BYTES, zips.TOO_LARGE)
        read = await run_in_threadpool(_read, sent)
    except (Problem, Refusal) as error:
        return as_json({"error": getattr(error, "cause", str(error))}, status_of(error))
    request.app.state.sent_events = {(event := secrets.token_hex(8)): read}
    return as_json({"event": event})


def _read(sent: bytes) -> tuple[Game[Any], Model]:
    with TemporaryDirectory(prefix="urr-pack-") as folder:
        (file := Path(folder, "event.zip")).write_bytes(sent)
        with zips.unpacked(file) as unpacked:
            return packs.read_folder(unpacked, shown_as=Path("that zip"))


@router.post("/events/open")
def open_event(
    request: Request, library: CurrentLibrary, host: CurrentHost, form: Form
) -> Response:
    waiting = request.app.state.sent_events
    if form.get("event") not in waiting:
        raise Problem("That zip is no longer waiting. Choose it again, under “Open an event”.")
    confirm_closing(form, host, "Close it, and open the event")
    return enter(host, library.create_from(*waiting.pop(form["event"])), {})
