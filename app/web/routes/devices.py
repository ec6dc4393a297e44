"""What the game umpire can do to a device or a key. None of it is part of play."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Field

from app.console.writer import Console
from app.live.devices import DeviceView
from app.live.outbox import Frame, Outbox
from app.storage import origin
from app.web import access
from app.web.bodies import model_of
from app.web.dependencies import (
    CurrentConsole,
    CurrentCopies,
    CurrentDevices,
    CurrentFolder,
    CurrentNotifier,
    CurrentStation,
)
from app.web.routing import Router
from umpire.engine.fields import Flag, Id, Model, Text
from umpire.engine.refusals import Refusal

router = Router()


class Signal(Model):
    station: Id
    device: Id
    flash: Flag = False
    message: Text | None = None
    move_to: Id | None = None
    forget: Flag = False


class NewKey(Model):
    station: Id
    keep: Annotated[tuple[Id, ...], Field(max_length=200)] = ()


class OldKeys(Model):
    replace: Flag


def _check_known(console: Console[Any], station: str) -> None:
    if console.station(station) is None:
        raise Refusal(f"There is no station called “{station}”.")


@router.on("GET /api/devices", "game", gives={"devices": list[DeviceView]})
async def list_devices(devices: CurrentDevices) -> dict[str, Any]:
    """The devices that have a screen open, or had.

    `waiting` counts taps, and `silent_since` is a Unix time or `null`.
    """
    return {"devices": devices.views()}


@router.on("POST /api/devices", "game", takes=Signal, gives={"ok": bool})
async def signal(
    request: Request, console: CurrentConsole, devices: CurrentDevices, notifier: CurrentNotifier
) -> dict[str, bool]:
    """Flash a device, send it a message, move it to another station, or forget it.

    A moved device drops every other key. The game umpire’s only device is not moved: 409.
    """
    order = await model_of(request, Signal)
    frame = Frame()
    if order.flash:
        frame["flash"] = True
    if order.message:
        frame["message"] = order.message
    if order.move_to:
        _check_known(console, order.move_to)
        devices.check_can_move(order.station, order.device)
        frame["join"] = console.keys[order.move_to].key
    if frame:
        for outbox in devices.find(order.station, order.device).outboxes:
            outbox.put(frame)
    if order.forget or order.move_to:
        devices.forget(order.station, order.device)
    notifier.status_changed()
    return {"ok": True}


@router.on("POST /api/keys", "game", takes=NewKey, gives={"key": str, "code": str})
async def replace_key(
    request: Request,
    response: Response,
    console: CurrentConsole,
    copies: CurrentCopies,
    devices: CurrentDevices,
    notifier: CurrentNotifier,
    asker: CurrentStation,
) -> dict[str, str]:
    """Replace a station’s key.

    Its screens are cut off, but for the devices to keep, which are given the new one. By the time
    of the answer, the old key is dead in the backups too.
    """
    order = await model_of(request, NewKey)
    _check_known(console, order.station)
    kept: set[Outbox] = set()
    for device in order.keep:
        with suppress(Refusal):  # One that has just dropped off must not keep a leaked key alive.
            kept |= devices.find(order.station, device).outboxes
    console.keys.replace(order.station)
    notifier.keys_replaced([order.station], kept)
    secret = console.keys[order.station]
    for outbox in kept:
        outbox.put(Frame(new_key=secret.key))
    if order.station == asker.id:
        access.remember(response, asker, secret.key)
    await copies.wait_for_backup()  # So that the old key is dead in the backups too.
    return {"key": secret.key, "code": secret.code}


@router.on("POST /api/old-keys", "game", takes=OldKeys, gives={"key": str, "code": str})
async def keep_or_replace_old_keys(
    request: Request,
    response: Response,
    console: CurrentConsole,
    folder: CurrentFolder,
    copies: CurrentCopies,
    notifier: CurrentNotifier,
    asker: CurrentStation,
) -> dict[str, str]:
    """Keep the keys that came with a copy of a game, or replace every one.

    It answers the game umpire’s key and code, as they then are.
    """
    order = await model_of(request, OldKeys)
    if order.replace:
        every_station = list(console.keys.ring.passes)
        console.keys.replace(*every_station)
        notifier.keys_replaced(every_station, kept=set())
    folder.settings.set(origin.COPIED_AT, "")
    notifier.status_changed()
    secret = console.keys[asker.id]
    access.remember(response, asker, secret.key)
    await copies.wait_for_backup()
    return {"key": secret.key, "code": secret.code}
