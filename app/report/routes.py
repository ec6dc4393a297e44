"""The after-action report, for the game umpire only."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from app.hall import CurrentHall, GameUmpire
from app.openapi.describing import described
from app.report import writing
from app.report.writing import Report
from app.spreadsheets.downloads import ReadersSeparator
from story.tellers import Options

router = APIRouter()


async def _report(
    hall: CurrentHall,
    _: GameUmpire,
    separator: ReadersSeparator,
    secrets: bool = False,
    names: bool = True,
) -> Report:
    return await hall.press.run(
        writing.of_folder, hall.folder.path, Options(secrets, names), separator
    )


CurrentReport = Annotated[Report, Depends(_report)]


@router.get("/api/report.html")
@described("game", gives="text/html")
async def report_page(report: CurrentReport) -> Response:
    """The after-action report, as one page."""
    return Response(
        report.files[writing.PAGE], headers=_as("inline", "html"), media_type="text/html"
    )


@router.get("/api/report.zip")
@described("game", gives="application/zip")
def report_and_tables(report: CurrentReport) -> Response:
    """The after-action report, with its CSV files."""
    # Not `async`, so that it is zipped in a thread.
    return Response(report.zipped(), headers=_as("attachment", "zip"), media_type="application/zip")


def _as(disposition: str, ending: str) -> dict[str, str]:
    return {"Content-Disposition": f'{disposition}; filename="report.{ending}"'}
