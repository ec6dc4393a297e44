"""The after-action report, for the game umpire only."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from app.features.report import choices, writing
from app.features.report.writing import Report, TypedText
from app.system.spreadsheets.downloads import ReadersSeparator
from app.web.hall import CurrentHall, GameUmpire
from app.web.openapi.describing import described
from app.web.routes.api import model_of
from printables.report.builder import Options

router = APIRouter()


async def _report(
    hall: CurrentHall,
    _: GameUmpire,
    separator: ReadersSeparator,
    secrets: bool = False,
    names: bool | None = None,
) -> Report:
    if names is None:
        names = choices.remembered(hall.folder.settings).names
    asked = Options(secrets, names)
    return await hall.press.run(writing.of_folder, hall.folder.path, asked, separator)


CurrentReport = Annotated[Report, Depends(_report)]


@router.get("/api/report.html")
@described("game", gives="text/html")
async def report_page(report: CurrentReport) -> Response:
    """The after-action report, as one page."""
    return Response(
        report.files[writing.PAGE], headers=_as("inline", report, "html"), media_type="text/html"
    )


@router.get("/api/report.zip")
@described("game", gives="application/zip")
def report_and_tables(report: CurrentReport) -> Response:
    """The after-action report, with its CSV files."""
    # Not `async`, so that it is zipped in a thread.
    return Response(
        report.zipped(), headers=_as("attachment", report, "zip"), media_type="application/zip"
    )


@router.get("/api/publishing")
@described("game", gives={"names": bool, "ticked": list[str], "typed": list[TypedText]})
async def typed_texts(hall: CurrentHall, _: GameUmpire) -> dict[str, Any]:
    """What people typed, which the report for publishing leaves out unless it is ticked."""
    typed = await hall.press.run(writing.typed_in_folder, hall.folder.path)
    return {**choices.remembered(hall.folder.settings).model_dump(), "typed": typed}


@router.post("/api/publishing")
@described("game", takes=choices.Change, gives=choices.Choices)
async def choose_publishing(request: Request, hall: CurrentHall, _: GameUmpire) -> choices.Choices:
    """Choose whether the report is for publishing, and which typed texts it may then hold."""
    now = choices.change(hall.folder.settings, await model_of(request, choices.Change))
    hall.refresh_the_game_umpire()
    return now


def _as(disposition: str, report: Report, ending: str) -> dict[str, str]:
    name = "report" if report.options.names else "report-for-publishing"
    return {"Content-Disposition": f'{disposition}; filename="{name}.{ending}"'}
