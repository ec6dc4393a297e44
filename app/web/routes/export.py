"""The event as one zip, for the game umpire only."""

from fastapi import Response

from app.features import export
from app.web.bodies import as_file
from app.web.dependencies import CurrentFolder, Workers
from app.web.routing import Router

router = Router()


@router.on("GET /api/event.zip", "game", gives="application/zip")
async def event_zip(workers: Workers, folder: CurrentFolder, keep_rulers: bool = False) -> Response:
    """The pack in play with its pictures, for another group.

    It has no names, keys or Wi-Fi password, and no unsaved changes. With `keep_rulers`, the Rulers
    keep the names that they were given on Setup.
    """
    made = await workers.run(export.exported, folder.path, keep_rulers)
    return as_file(made.content, made.name, "application/zip")
