"""The kit and its previews, for the game umpire only."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

from app.features.kit import jobs, tasks
from app.features.kit.jobs import Job
from app.web.bodies import json_of
from app.web.dependencies import (
    Addresses,
    CurrentFolder,
    CurrentNotifier,
    GameUmpire,
    Workers,
)
from app.web.openapi.describing import described
from umpire.engine.fields import Model

WARNINGS_IN_A_HEADER = 20

router = APIRouter()


class ListedDocument(Model):
    name: str
    title: str
    shelf: str
    reader: str
    copies: int
    stock: str
    secret: bool
    pages: int


async def _job(folder: CurrentFolder, addresses: Addresses, _: GameUmpire) -> Job:
    return Job.of(folder, addresses, jobs.remembered(folder))


CurrentJob = Annotated[Job, Depends(_job)]


@router.get("/api/kit")
@described("game", gives={"documents": list[ListedDocument], "warnings": list[str]})
async def kit_contents(workers: Workers, job: CurrentJob) -> dict[str, Any]:
    """Each document of the kit with its pages, and what the fonts cannot print."""
    return await workers.run(tasks.contents, job)


@router.get("/api/kit.zip")
@described("game", gives="application/zip")
async def whole_kit(workers: Workers, job: CurrentJob) -> Response:
    """The whole kit.

    Its first 20 warnings are JSON in the header `X-Warnings`.
    """
    archive, warnings = await workers.run(tasks.zipped, job)
    headers = {
        "Content-Disposition": f'attachment; filename="{jobs.ZIP}"',
        "X-Warnings": json.dumps(warnings[:WARNINGS_IN_A_HEADER]),
    }
    return Response(archive, 200, headers, "application/zip")


@router.get("/api/kit/{name:path}.pdf")
@described("game", gives="application/pdf")
async def kit_document(workers: Workers, job: CurrentJob, name: str) -> Response:
    """One document of the kit.

    It is named as for `urr print --only`.
    """
    return Response(await workers.run(tasks.pdf, job, name), media_type="application/pdf")


@router.get("/api/kit/{name:path}.png")
@described("game", gives="image/png")
async def kit_preview(
    workers: Workers,
    job: CurrentJob,
    name: str,
    page: Annotated[int, Query(ge=1)] = 1,
    width: Annotated[int, Query(ge=50, le=2000)] = 800,
) -> Response:
    """A picture of one page of a document.

    `width` is in pixels. The header `X-Pages` says how many pages the document has.
    """
    png, pages = await workers.run(tasks.picture, job, name, page, width)
    return Response(png, 200, {"X-Pages": str(pages)}, "image/png")


@router.post("/api/printing")
@described("game", takes=jobs.Choices, gives=jobs.Choices)
async def choose_printing(
    request: Request, folder: CurrentFolder, notifier: CurrentNotifier, _: GameUmpire
) -> jobs.Choices:
    """Choose the paper, and the Wi-Fi for the join cards.

    The game’s folder remembers them, and what is left out stays as it was.
    """
    choices = jobs.chosen(folder, await json_of(request))
    folder.settings.set(jobs.SETTING, choices.model_dump_json())
    notifier.status_changed()
    return choices
