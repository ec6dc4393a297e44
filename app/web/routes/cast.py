"""The cast list's way in and out, for the game umpire only."""

from contextlib import suppress
from typing import Any

from fastapi import Request, Response
from pydantic import Base64Bytes
from starlette.concurrency import run_in_threadpool

from app.console.folder import GameFolder
from app.console.writer import signature
from app.features.cast import loading, mail_merge, remembering
from app.features.cast.choices import NO_CHOICES, Choices
from app.features.cast.preview import Preview, preview_of
from app.features.cast.reading import FaultyRows, Reading
from app.features.cast.tables import Spelling
from app.system import spreadsheets
from app.system.spreadsheets.writing import as_csv
from app.web.bodies import as_file, as_json, body_of, model_of
from app.web.dependencies import CurrentConsole, CurrentFolder, CurrentStation, ReadersSeparator
from app.web.routing import Router
from umpire.engine.cast import Listing
from umpire.engine.fields import Model
from umpire.engine.refusals import Refusal, well_formed

FILE = "application/octet-stream"
CAST_AS_READ = {
    "cast": list[Listing],
    "summary": str,
    "changes": list[str],
    "notes": list[str],
    "seq": (int | None, None),
}

TABLE_AS_READ = {"table": Preview, "summary": str, "changes": list[str], "refusal": str | None}
MAX_UPLOAD_BYTES = 2 * spreadsheets.MAX_BYTES
"""Room for the file in Base64, and for the choices."""

router = Router()


class Upload(Model):
    file: Base64Bytes
    choices: Choices | None = None
    """Without them, those that were last made for the same form."""


async def _read(folder: GameFolder, raw: bytes, choices: Choices, recall: bool) -> Reading:
    """Only the reading leaves the event loop, which stays the one thread that touches the game."""
    memory = remembering.remembered(folder.settings) if recall else remembering.Memory()
    options = loading.options_in_play(folder.console)
    return await run_in_threadpool(remembering.read, raw, options, memory, choices)


async def _read_upload(request: Request, folder: GameFolder) -> Reading:
    sent = await model_of(request, Upload, MAX_UPLOAD_BYTES)
    return await _read(folder, sent.file, sent.choices or NO_CHOICES, sent.choices is None)


@router.on("POST /api/cast", "game", takes=FILE, gives=CAST_AS_READ)
async def read_cast(
    request: Request,
    folder: CurrentFolder,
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
    The choices that were last made for the same form are applied.
    """
    raw = await body_of(request, spreadsheets.MAX_BYTES, spreadsheets.TOO_MANY_BYTES)
    reading = await _read(folder, raw, well_formed(Choices, {"encoding": encoding}), recall=True)
    cast = reading.cast()
    if load:
        outcome = loading.load(folder, station, reading, signature(station, signed))
    else:
        outcome = loading.preview(folder.console, station, cast)
    return {
        "cast": cast.listings,
        "summary": outcome.summary,
        "changes": outcome.changes,
        "notes": cast.notes,
        **({"seq": outcome.seq} if load else {}),
    }


@router.on("POST /api/cast/table", "game", takes=Upload, gives=TABLE_AS_READ)
async def read_table(
    request: Request,
    folder: CurrentFolder,
    station: CurrentStation,
    load: bool = False,
    signed: str | None = None,
) -> Response:
    """Read a cast list by the organiser’s choices, as the Cast page does.

    `file` is in Base64. `table` has every cell, what each column is taken to mean, and the
    questions and faults that are left. Once there are none, `summary` and `changes` say what
    loading would do, or `refusal` why it cannot be done. With `load`, the list is entered and the
    choices are remembered, and a faulty list is a 422. The file is never kept.
    """
    reading = await _read_upload(request, folder)
    outcome, refusal = loading.Outcome("", []), None
    if load:
        outcome = loading.load(folder, station, reading, signature(station, signed))
    else:
        try:
            with suppress(FaultyRows):  # The table has them.
                outcome = loading.preview(folder.console, station, reading.cast())
        except Refusal as refused:
            refusal = str(refused)
    table = await run_in_threadpool(preview_of, reading)
    return as_json(
        {"table": table, "summary": outcome.summary, "changes": outcome.changes, "refusal": refusal}
    )


@router.on("POST /api/cast/mail-merge", "game", takes=Upload, gives="text/csv")
async def merge_mail(
    request: Request, folder: CurrentFolder, separator: ReadersSeparator
) -> Response:
    """The organiser’s own list, with each player’s team, role and file added.

    The body is as for `/api/cast/table`. Nothing changes, and nothing is kept.
    """
    reading = await _read_upload(request, folder)
    table = mail_merge.merged(reading, mail_merge.additions(folder))
    return as_file(await run_in_threadpool(as_csv, table, separator), "mail-merge.csv", "text/csv")


@router.on("POST /api/cast/spellings", "game", takes=FILE, gives={"spellings": list[Spelling]})
async def cast_spellings(request: Request, folder: CurrentFolder) -> dict[str, Any]:
    """The ways in which a cast list’s accents can be read.

    The body is the file itself. Each way has an `encoding` to give to `/api/cast`, and the
    likeliest is first. A workbook or a file in Unicode has none.
    """
    raw = await body_of(request, spreadsheets.MAX_BYTES, spreadsheets.TOO_MANY_BYTES)
    reading = await _read(folder, raw, NO_CHOICES, recall=False)
    return {"spellings": await run_in_threadpool(reading.spellings)}


@router.on("GET /api/cast.csv", "game", gives="text/csv")
async def export_cast(console: CurrentConsole, separator: ReadersSeparator) -> Response:
    """The cast, as a list that can be loaded again.

    `separator` overrules the choice by `Accept-Language`.
    """
    table = loading.casting_of(console.game).table(console.state)
    return as_file(as_csv(table, separator), "cast.csv", "text/csv")
