"""The after-action report, for the game umpire only."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from app.features.report import choices, writing
from app.features.report.writing import Report, TypedText
from app.system.spreadsheets.downloads import ReadersSeparator
from app.web.bodies import model_of
from app.web.dependencies import (
    CurrentFolder,
    CurrentNotifier,
    GameUmpire,
    Workers,
)
from app.web.openapi.describing import described
from printables.report.builder import Options

router = APIRouter()


async def _report(
    folder: CurrentFolder,
    workers: Workers,
    _: GameUmpire,
    separator: ReadersSeparator,
    secrets: bool = False,
    names: bool | None = None,
) -> Report:
    if names is None:
        names = choices.remembered(folder.settings).names
    asked = Options(secrets, names)
    return await workers.run(writing.of_folder, folder.path, asked, separator)


CurrentReport = Annotated[Report, Depends(_report)]


@router.get("/api/report.html")
@described("game", gives="text/html")
async def report_page(report: CurrentReport) -> Response:
    """The after-action report, as one page.

    `secrets=true` adds them before the game is over. `names=false` makes it the one for publishing,
    whose file is `report-for-publishing.html`. Without `names`, the remembered choice holds.
    """
    return Response(
        report.files[writing.PAGE], headers=_as("inline", report, "html"), media_type="text/html"
    )


@router.get("/api/report.zip")
@described("game", gives="application/zip")
def report_and_tables(report: CurrentReport) -> Response:
    """The after-action report, with its CSV files.

    It has the page’s options. `separator` overrules the choice by `Accept-Language`.
    """
    # Not `async`, so that it is zipped in a thread.
    return Response(
        report.zipped(), headers=_as("attachment", report, "zip"), media_type="application/zip"
    )


@router.get("/api/publishing")
@described("game", gives={"names": bool, "ticked": list[str], "typed": list[TypedText]})
async def typed_texts(folder: CurrentFolder, workers: Workers, _: GameUmpire) -> dict[str, Any]:
    """What people typed, which the report for publishing leaves out unless it is ticked.

    `typed_in` is the command that held the text. `names` and `ticked` are the remembered choices.
    """
    typed = await workers.run(writing.typed_in_folder, folder.path)
    return {**choices.remembered(folder.settings).model_dump(), "typed": typed}


@router.post("/api/publishing")
@described("game", takes=choices.Change, gives=choices.Choices)
async def choose_publishing(
    request: Request, folder: CurrentFolder, notifier: CurrentNotifier, _: GameUmpire
) -> choices.Choices:
    """Choose whether the report is for publishing, and which typed texts it may then hold.

    `tick` and `untick` list texts. The game’s folder remembers the choices.
    """
    now = choices.change(folder.settings, await model_of(request, choices.Change))
    notifier.status_changed()
    return now


def _as(disposition: str, report: Report, ending: str) -> dict[str, str]:
    name = "report" if report.options.names else "report-for-publishing"
    return {"Content-Disposition": f'{disposition}; filename="{name}.{ending}"'}
