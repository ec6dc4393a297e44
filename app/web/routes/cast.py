"""The cast list's way in and out, for the game umpire only."""

from typing import Any

from fastapi import Request, Response
from starlette.concurrency import run_in_threadpool

from app.console.writer import signature
from app.features.cast import loading, reading
from app.features.cast.reading import Spelling
from app.system import spreadsheets
from app.system.spreadsheets.writing import as_csv
from app.web.bodies import as_file, body_of
from app.web.dependencies import CurrentConsole, CurrentStation, ReadersSeparator
from app.web.routing import Router
from umpire.engine.cast import Listing

FILE = "application/octet-stream"
CAST_AS_READ = {
    "cast": list[Listing],
    "summary": str,
    "changes": list[str],
    "notes": list[str],
    "seq": (int | None, None),
}

router = Router()


@router.on("POST /api/cast", "game", takes=FILE, gives=CAST_AS_READ)
async def read_cast(
    request: Request,
    console: CurrentConsole,
    station: CurrentStation,
    load: bool = False,
    signed: str | None = None,
    encoding: str | None = None,
) -> dict[str, Any]:
    """Read a cast list.

    The body is the file itself, or pasted rows. Without `load`, nothing changes. `encoding` is
    Python’s name for a text file’s, such as `cp1250`. Without it the likeliest is taken, and if
    that is not Unicode, the `notes` say which. `cast` is as `urr cast --json` prints it. With
    `load`, the `changes` are entered, under the name in `signed` if given, and `seq` is added:
    `null` if there was nothing to change. A faulty list is a 422, with a line for each row.
    """
    raw = await body_of(request, spreadsheets.MAX_BYTES, spreadsheets.TOO_MANY_BYTES)
    # Only the reading leaves the event loop, which stays the one thread that touches the game.
    cast = await run_in_threadpool(reading.read, raw, loading.options_in_play(console), encoding)
    if load:
        outcome = loading.load(console, station, cast, signature(station, signed))
    else:
        outcome = loading.preview(console, station, cast)
    return {
        "cast": cast.listings,
        "summary": outcome.summary,
        "changes": outcome.changes,
        "notes": cast.notes,
        **({"seq": outcome.seq} if load else {}),
    }


@router.on("POST /api/cast/spellings", "game", takes=FILE, gives={"spellings": list[Spelling]})
async def cast_spellings(request: Request) -> dict[str, Any]:
    """The ways in which a cast list’s accents can be read.

    The body is the file itself. Each way has an `encoding` to give to `/api/cast`, and the
    likeliest is first. A workbook or a file in Unicode has none.
    """
    raw = await body_of(request, spreadsheets.MAX_BYTES, spreadsheets.TOO_MANY_BYTES)
    return {"spellings": await run_in_threadpool(reading.spellings, raw)}


@router.on("GET /api/cast.csv", "game", gives="text/csv")
async def export_cast(console: CurrentConsole, separator: ReadersSeparator) -> Response:
    """The cast, as a list that can be loaded again.

    `separator` overrules the choice by `Accept-Language`.
    """
    table = loading.casting_of(console.game).table(console.state)
    return as_file(as_csv(table, separator), "cast.csv", "text/csv")
