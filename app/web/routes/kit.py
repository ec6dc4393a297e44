"""The kit and its previews, for the game umpire only."""

import json
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response

from app.features.kit import downloads, jobs, tasks
from app.features.kit.jobs import Job
from app.web.bodies import as_file, json_of
from app.web.dependencies import Addresses, CurrentFolder, CurrentNotifier, Workers
from app.web.routing import Router
from umpire.engine.fields import Model

WARNINGS_IN_A_HEADER = 20

router = Router()


class ListedDocument(Model):
    name: str
    title: str
    shelf: str
    reader: str
    copies: int
    stock: str
    secret: bool
    pages: int


async def _job(folder: CurrentFolder, addresses: Addresses) -> Job:
    return Job.of(folder, addresses, jobs.remembered(folder))


async def _noting(folder: CurrentFolder, notifier: CurrentNotifier) -> object:
    def note(downloaded: downloads.Downloads) -> None:
        downloads.note(folder.settings, downloaded)
        notifier.status_changed()

    return note


CurrentJob = Annotated[Job, Depends(_job)]
NoteDownload = Annotated[Callable[[downloads.Downloads], None], Depends(_noting)]


@router.on("GET /api/kit", "game", gives={"documents": list[ListedDocument], "warnings": list[str]})
async def kit_contents(workers: Workers, job: CurrentJob) -> dict[str, Any]:
    """Each document of the kit with its pages, and what the fonts cannot print."""
    return await workers.run(tasks.contents, job)


@router.on("GET /api/kit.zip", "game", gives="application/zip")
async def whole_kit(workers: Workers, job: CurrentJob, note: NoteDownload) -> Response:
    """The whole kit.

    Its first 20 warnings are JSON in the header `X-Warnings`.
    """
    archive, warnings, downloaded = await workers.run(tasks.zipped, job)
    note(downloaded)
    response = as_file(archive, jobs.ZIP, "application/zip")
    response.headers["X-Warnings"] = json.dumps(warnings[:WARNINGS_IN_A_HEADER])
    return response


@router.on("GET /api/kit/{name:path}.pdf", "game", gives="application/pdf")
async def kit_document(
    workers: Workers, job: CurrentJob, note: NoteDownload, name: str
) -> Response:
    """One document of the kit.

    It is named as for `urr print --only`.
    """
    pdf, downloaded = await workers.run(tasks.download, job, name)
    note(downloaded)
    return Response(pdf, media_type="application/pdf")


@router.on("GET /api/kit/changed", "game", gives={"documents": list[downloads.Changed]})
async def changed_documents(
    workers: Workers, job: CurrentJob, folder: CurrentFolder
) -> dict[str, list[downloads.Changed]]:
    """The documents that differ from those last downloaded, alone or in the whole kit."""
    earlier = downloads.remembered(folder.settings)
    if not downloads.may_differ(job, earlier):
        return {"documents": []}
    return {"documents": await workers.run(downloads.changed, job, earlier)}


@router.on("GET /api/kit/{name:path}.png", "game", gives="image/png")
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


@router.on("POST /api/printing", "game", takes=jobs.Choices, gives=jobs.Choices)
async def choose_printing(
    request: Request, folder: CurrentFolder, notifier: CurrentNotifier
) -> jobs.Choices:
    """Choose the paper, and the Wi-Fi for the join cards.

    The game’s folder remembers them, and what is left out stays as it was.
    """
    choices = jobs.chosen(folder, await json_of(request))
    folder.settings.set(jobs.SETTING, choices.model_dump_json())
    notifier.status_changed()
    return choices
