"""Backups and the second laptop's feed. They hold every secret, so are the game umpire's alone."""

import asyncio
from typing import Annotated

from fastapi import Query, Request, Response

from app.console.folder import DOWNLOADED
from app.features.copies import files
from app.features.copies.batches import Batch
from app.features.copies.coordinator import Follower
from app.features.copies.divergence import Divergence
from app.storage.keys import Credentials, Keyring
from app.web import access
from app.web.bodies import as_file, as_json, model_of
from app.web.dependencies import CurrentConsole, CurrentCopies, CurrentNotifier
from app.web.routing import Router
from umpire.engine.fields import Model
from umpire.engine.refusals import Refusal

LOOKS, LOOK_EVERY_S = 10, 0.1
"""The wait for news is short: a new key makes no entry, and a shutdown waits for the answer."""

MAX_REPORT_BYTES = 8_000_000

Whole = Annotated[int, Query(ge=0, le=2**62)]

router = Router()


class KeysOfACopy(Model):
    passes: dict[str, Credentials]
    revoked: frozenset[str]
    """The SHA-256 of each key that it has given up."""


class Mirroring(Model):
    stick: str | None
    afresh: bool = False


class Settling(Model):
    after: int


@router.on("POST /api/backup", "game", gives={"folder": str, "entry": int})
async def back_up(copies: CurrentCopies, notifier: CurrentNotifier) -> Response:
    """Make a backup now.

    It answers the backup’s folder and last entry.
    """
    made = await asyncio.wrap_future(copies.back_up("on request"))
    notifier.status_changed()
    if made is None:
        return _failed("No backup was made", copies.backups.error)
    return as_json({"folder": str(made.path), "entry": made.seq})


@router.on("GET /api/backup.zip", "game", gives="application/zip")
async def download_backup(console: CurrentConsole, copies: CurrentCopies) -> Response:
    """A backup, as a folder that can be served.

    It is a download, which works on a full disk too.
    """
    now = console.now().astimezone()
    name = f"{DOWNLOADED}{now:%Y-%m-%d-%H%M%S}"
    try:
        zipped = await asyncio.wrap_future(copies.backups.zipped(name, now))
    except files.FAILURES as failure:
        return _failed("No backup was made", files.reason(failure))
    return as_file(zipped, f"{name}.zip", "application/zip")


@router.on("POST /api/mirror", "game", takes=Mirroring, gives={"ok": bool})
async def choose_stick(
    request: Request, copies: CurrentCopies, notifier: CurrentNotifier
) -> dict[str, bool]:
    """Keep the mirror on a stick that is plugged in, or on none.

    `stick` is the path at which it is mounted, or null. The game’s folder remembers it. With
    `afresh`, a new copy is begun beside any that the stick has.
    """
    wanted = await model_of(request, Mirroring)
    if wanted.stick is None:
        copies.stop_mirroring()
    elif stick := next((each for each in copies.sticks if str(each.path) == wanted.stick), None):
        copies.mirror_to(stick, wanted.afresh)
    else:
        raise Refusal("That stick is not plugged into the laptop. Plug it in, and choose it again.")
    notifier.status_changed()
    return {"ok": True}


@router.on("GET /api/follow", "game", gives=Batch)
async def follow(
    request: Request,
    console: CurrentConsole,
    copies: CurrentCopies,
    after: Whole = 0,
    seal: Whole = 0,
) -> Response:
    """The next rows for a copy whose last entry has this number and seal.

    For `urr follow`: up to 200 entries, and the keys. It waits a second for news.
    """
    for _look in range(LOOKS):
        if console.seq != after:
            break
        await asyncio.sleep(LOOK_EVERY_S)
    try:
        batch = await asyncio.to_thread(copies.feed.after, files.Position(after, seal))
    except files.FAILURES as failure:
        return _failed("The first laptop cannot read its game", files.reason(failure))
    # A key that was replaced during the wait must not be handed its successor.
    access.station_of(request, console)
    if not batch.diverged:
        copies.follower = Follower(after, console.now().timestamp())
    return as_json(batch)


@router.on("POST /api/follow/keys", "game", takes=KeysOfACopy, gives=KeysOfACopy)
async def exchange_keys(
    request: Request, console: CurrentConsole, copies: CurrentCopies, notifier: CurrentNotifier
) -> Response:
    """Give up the keys that a second laptop has replaced, and answer those that then stand.

    For `urr follow`, from a copy that has been served. `passes` has each station’s `key` and
    `code`, and `revoked` the digests of keys that are given up.
    """
    theirs = await model_of(request, KeysOfACopy, MAX_REPORT_BYTES)
    notifier.keys_found(Keyring(theirs.passes, theirs.revoked))
    await copies.wait_for_backup()
    return as_json(console.keys.ring)


@router.on("POST /api/divergences", "game", takes=Divergence, gives={"ok": bool})
async def report_divergence(
    request: Request, copies: CurrentCopies, notifier: CurrentNotifier
) -> dict[str, bool]:
    """Say that a second laptop has entries which this game lacks.

    For `urr follow`. It takes one item of what `urr verify --json` gives as `diverged`.
    """
    copies.note(await model_of(request, Divergence, MAX_REPORT_BYTES))
    copies.follower = None
    notifier.status_changed()
    return {"ok": True}


@router.on("POST /api/divergences/settle", "game", takes=Settling, gives={"ok": bool})
async def settle_divergence(
    request: Request, copies: CurrentCopies, notifier: CurrentNotifier
) -> dict[str, bool]:
    """Stop showing the copies that diverge after this entry."""
    copies.settle((await model_of(request, Settling)).after)
    notifier.status_changed()
    return {"ok": True}


def _failed(what: str, cause: str | None) -> Response:
    return as_json({"error": f"{what}: {cause}."}, 503)
