"""The socket's route: frames go out, and heartbeats come in."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress

from anyio import CancelScope
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.console.writer import signature
from app.live.devices import Device, name_of
from app.live.outbox import Frame, Outbox
from app.live.throttle import READING, SEARCH, Flooding, RateLimit, Throttle
from app.web import access
from app.web.dependencies import (
    CurrentConsole,
    CurrentDevices,
    CurrentHub,
    CurrentScreens,
    CurrentThrottle,
    admit,
)
from umpire.engine.stations import Station

CALLER_PARAMETERS = "station", "game", "device"

router = APIRouter()


@router.websocket("/ws")
async def socket(
    websocket: WebSocket,
    console: CurrentConsole,
    devices: CurrentDevices,
    hub: CurrentHub,
    screens: CurrentScreens,
    throttle: CurrentThrottle,
) -> None:
    station = access.station_of(websocket, console)
    focus = {k: v for k, v in websocket.query_params.items() if k not in CALLER_PARAMETERS}
    if "page" in focus and not hub.has_audience(station, focus):
        await admit(websocket, SEARCH if "q" in focus else READING)
    await screens.ready()
    station = access.station_of(websocket, console)  # Its key may have been replaced meanwhile.
    device = _device(websocket, station)
    with CancelScope() as call, ExitStack() as stack:
        outbox = Outbox(hang_up=call.cancel)
        audience = stack.enter_context(hub.subscription(station, focus, outbox))
        if device:
            stack.enter_context(devices.connected(device, outbox))
        await websocket.accept()
        stack.callback(asyncio.create_task(_send_forever(websocket, outbox)).cancel)
        with suppress(Flooding):
            async for heartbeat in _heartbeats(websocket, throttle):
                if device:
                    devices.heard(device, heartbeat)
                await screens.ready()
                audience.catch_up()
                await asyncio.sleep(0)  # Let any waiting frame go out before the answer.
                outbox.put(Frame(now=round(console.now().timestamp(), 3)))


def _device(websocket: WebSocket, station: Station) -> Device | None:
    query, headers, server = websocket.query_params, websocket.headers, websocket.scope["server"]
    if not (id := query.get("device", "")[:40]):
        return None
    signed = signature(station, query.get("signed"))
    return Device(
        id=id,
        station=station,
        name=name_of(id, headers.get("user-agent", ""), signed),
        page=query.get("page", ""),
        address=f"http://{headers.get('host', '')[:100]}",
        is_the_laptop=bool(websocket.client and websocket.client.host == server[0]),
    )


async def _heartbeats(websocket: WebSocket, throttle: Throttle) -> AsyncIterator[str | None]:
    """Whatever a page sends counts as a heartbeat."""
    rate_limit = RateLimit(rate=2, burst=100)
    while (message := await websocket.receive())["type"] != "websocket.disconnect":
        await throttle.keep_to(rate_limit)
        yield message.get("text")


async def _send_forever(websocket: WebSocket, outbox: Outbox) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await websocket.send_text(await outbox.take())
    outbox.hang_up()  # Or a flood of heartbeats would be answered long after its sender had left.
