"""Editing the pack, for the game umpire only. Nothing counts until the draft is saved."""

from typing import Annotated

from fastapi import Request
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from app.system import pictures
from app.system.problems import Problem
from app.web.bodies import body_of, model_of
from app.web.dependencies import CurrentDraft, CurrentEditors, CurrentNotifier, CurrentStation
from app.web.routing import Router
from umpire.engine.fields import Model
from umpire.engine.refusals import Malformed
from umpire.packs.edits import Change, data_of
from umpire.packs.pictures import Use

MAX_CHANGES_BYTES = 2_000_000

router = Router()


class Changes(Model):
    changes: Annotated[list[Change], Field(max_length=1_000)]
    rows: Annotated[str, Field(max_length=100)] | None = None
    """From the Setup page. A change within a list is refused if its rows may have moved since."""


class TakeBack(Model):
    seq: Annotated[int, Field(strict=True, ge=0)]
    """The entry that made the change."""


@router.on("POST /api/draft", "game", takes=Changes, gives={"faults": list[str]})
async def change_draft(
    request: Request, draft: CurrentDraft, editors: CurrentEditors, notifier: CurrentNotifier
) -> dict[str, list[str]]:
    """Change the draft of the pack.

    It is a 409, and nothing changes, if a value is no longer the `old` one. In a briefing, the
    guide or a role’s aims, a blank may be given by name, such as `{Elves: Gold}`.
    """
    asked = await model_of(request, Changes, MAX_CHANGES_BYTES)
    editors.change(asked.changes, asked.rows)
    notifier.status_changed()
    return {"faults": [str(fault) for fault in draft.faults]}


@router.on("POST /api/draft/picture", "game", takes="application/octet-stream", gives={"path": str})
async def add_picture(request: Request, draft: CurrentDraft, use: Use = "map") -> dict[str, str]:
    """Add a picture to the draft.

    The body is the file, which is scaled for its `use`. A key of the pack can then name its `path`.
    """
    raw = await body_of(request, pictures.MAX_BYTES, pictures.TOO_MANY_BYTES)
    try:
        read = await run_in_threadpool(pictures.prepared, raw, use)
    except Problem as problem:
        raise Malformed(str(problem)) from None
    picture = read.picture
    path = f"pictures/{picture.digest[:12]}{read.ending}"
    draft.change([Change(keys=("pictures", path), new=data_of(picture))])
    return {"path": path}


@router.on("POST /api/draft/save", "game", gives={"seq": int})
async def save_draft(
    draft: CurrentDraft, station: CurrentStation, notifier: CurrentNotifier
) -> dict[str, int]:
    """Play by the draft from now on."""
    seq = draft.save(station)
    notifier.status_changed()
    return {"seq": seq}


@router.on("POST /api/draft/take-back", "game", takes=TakeBack, gives={"seq": int})
async def take_back(
    request: Request, draft: CurrentDraft, station: CurrentStation, notifier: CurrentNotifier
) -> dict[str, int]:
    """Take back one of the latest changes to the pack.

    It is a 409 if a later change, or play, is in the way.
    """
    seq = draft.take_back(station, (await model_of(request, TakeBack)).seq)
    notifier.status_changed()
    return {"seq": seq}


@router.on("POST /api/draft/discard", "game", gives={"ok": bool})
async def discard_draft(draft: CurrentDraft, notifier: CurrentNotifier) -> dict[str, bool]:
    """Forget the draft’s changes."""
    draft.discard()
    notifier.status_changed()
    return {"ok": True}
