"""The kit and its previews, for the game umpire only."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

from app import press, printing
from app.api import json_of
from app.hall import CurrentHall, GameUmpire
from app.printing import Job

WARNINGS_IN_A_HEADER = 20

router = APIRouter()


async def _job(hall: CurrentHall, _: GameUmpire) -> Job:
    return Job.of(hall.folder, hall.addresses, printing.remembered(hall.folder))


CurrentJob = Annotated[Job, Depends(_job)]


@router.get("/api/kit")
async def contents(hall: CurrentHall, job: CurrentJob) -> dict[str, Any]:
    """Each document with its pages, and what the fonts cannot print."""
    return await hall.press.run(press.contents, job)


@router.get("/api/kit.zip")
async def whole_kit(hall: CurrentHall, job: CurrentJob) -> Response:
    archive, warnings = await hall.press.run(press.zipped, job)
    headers = {
        "Content-Disposition": f'attachment; filename="{printing.ZIP}"',
        "X-Warnings": json.dumps(warnings[:WARNINGS_IN_A_HEADER]),
    }
    return Response(archive, 200, headers, "application/zip")


@router.get("/api/kit/{name:path}.pdf")
async def document(hall: CurrentHall, job: CurrentJob, name: str) -> Response:
    return Response(await hall.press.run(press.pdf, job, name), media_type="application/pdf")


@router.get("/api/kit/{name:path}.png")
async def preview(
    hall: CurrentHall,
    job: CurrentJob,
    name: str,
    page: Annotated[int, Query(ge=1)] = 1,
    width: Annotated[int, Query(ge=50, le=2000)] = 800,
) -> Response:
    png, pages = await hall.press.run(press.picture, job, name, page, width)
    return Response(png, 200, {"X-Pages": str(pages)}, "image/png")


@router.post("/api/printing")
async def choose(request: Request, hall: CurrentHall, _: GameUmpire) -> printing.Choices:
    """The paper, and the Wi-Fi for the join cards. What is left out stays as it was."""
    choices = printing.chosen(hall.folder, await json_of(request))
    hall.folder.settings.set(printing.SETTING, choices.model_dump_json())
    hall.refresh_the_game_umpire()
    return choices
