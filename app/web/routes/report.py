"""The after-action report, for the game umpire only."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response

from app.features.report import choices, writing
from app.features.report.writing import Report, TypedText
from app.web.bodies import as_file, model_of
from app.web.dependencies import CurrentFolder, CurrentNotifier, ReadersSeparator, Workers
from app.web.routing import Router
from printables.report.builder import Options

PUBLISHING = {"names": bool, "ticked": list[str], "typed": list[TypedText]}

router = Router()


async def _report(
    folder: CurrentFolder,
    workers: Workers,
    separator: ReadersSeparator,
    secrets: bool = False,
    names: bool | None = None,
) -> Report:
    if names is None:
        names = choices.remembered(folder.settings).names
    asked = Options(secrets, names)
    return await workers.run(writing.of_folder, folder.path, asked, separator)


CurrentReport = Annotated[Report, Depends(_report)]


@router.on("GET /api/report.html", "game", gives="text/html")
async def report_page(report: CurrentReport) -> Response:
    """The after-action report, as one page.

    `secrets=true` adds them before the game is over. `names=false` makes it the one for publishing,
    whose file is `report-for-publishing.html`. Without `names`, the remembered choice holds.
    """
    return as_file(report.files[writing.PAGE], f"{_name(report)}.html", "text/html", "inline")


@router.on("GET /api/report.zip", "game", gives="application/zip")
def report_and_tables(report: CurrentReport) -> Response:
    """The after-action report, with its CSV files.

    It has the page’s options. `separator` overrules the choice by `Accept-Language`.
    """
    # Not `async`, so that it is zipped in a thread.
    return as_file(report.zipped(), f"{_name(report)}.zip", "application/zip")


@router.on("GET /api/publishing", "game", gives=PUBLISHING)
async def typed_texts(folder: CurrentFolder, workers: Workers) -> dict[str, Any]:
    """What people typed, which the report for publishing leaves out unless it is ticked.

    `typed_in` is the command that held the text. `names` and `ticked` are the remembered choices.
    """
    typed = await workers.run(writing.typed_in_folder, folder.path)
    return {**choices.remembered(folder.settings).model_dump(), "typed": typed}


@router.on("POST /api/publishing", "game", takes=choices.Change, gives=choices.Choices)
async def choose_publishing(
    request: Request, folder: CurrentFolder, notifier: CurrentNotifier
) -> choices.Choices:
    """Choose whether the report is for publishing, and which typed texts it may then hold.

    `tick` and `untick` list texts. The game’s folder remembers the choices.
    """
    now = choices.change(folder.settings, await model_of(request, choices.Change))
    notifier.status_changed()
    return now


def _name(report: Report) -> str:
    return "report" if report.options.names else "report-for-publishing"
