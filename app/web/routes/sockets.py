"""The socket's route: frames go out, and heartbeats come in."""

import asyncio
from contextlib import ExitStack, suppress

from anyio import CancelScope
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.console.writer import signature
from app.live import devices
from app.live.devices import Device
from app.live.hub import Audience
from app.live.outbox import Frame, Outbox
from app.web import access, throttle
from app.web.hall import CurrentHall, Hall
from app.web.throttle import Allowance, Flooding
from umpire.engine.stations import Station

WHO_ASKS = "station", "game", "device"

router = APIRouter()


@router.websocket("/ws")
async def socket(websocket: WebSocket, hall: CurrentHall) -> None:
    station = access.station_of(websocket, hall.console)
    focus = {k: v for k, v in websocket.query_params.items() if k not in WHO_ASKS}
    if "page" in focus and not hall.hub.has_audience(station, focus):
        await hall.throttle.admit(station, throttle.SEARCH if "q" in focus else throttle.READING)
        access.station_of(websocket, hall.console)  # The key may have been replaced meanwhile.
    device = _device(websocket, station)
    with CancelScope() as call, ExitStack() as stack:
        outbox = Outbox(hang_up=call.cancel)
        audience = stack.enter_context(hall.hub.subscription(station, focus, outbox))
        if device:
            stack.enter_context(hall.devices.connected(device, outbox))
        await websocket.accept()
        stack.callback(asyncio.create_task(_send_forever(websocket, outbox)).cancel)
        with suppress(Flooding):
            await _answer_heartbeats(websocket, hall, audience, outbox, device)


def _device(websocket: WebSocket, station: Station) -> Device | None:
    query, headers, server = websocket.query_params, websocket.headers, websocket.scope["server"]
    if not (id := query.get("device", "")[:40]):
        return None
    signed = signature(station, query.get("signed"))
    return Device(
        id=id,
        station=station,
        name=devices.name_of(id, headers.get("user-agent", ""), signed),
        page=query.get("page", ""),
        address=f"http://{headers.get('host', '')[:100]}",
        is_the_laptop=bool(websocket.client and websocket.client.host == server[0]),
    )


async def _answer_heartbeats(
    websocket: WebSocket, hall: Hall, audience: Audience, outbox: Outbox, device: Device | None
) -> None:
    """Whatever a page sends is its heartbeat. The answer is the time, after all that it is owed."""
    allowance = Allowance(rate=2, burst=100)
    while (message := await websocket.receive())["type"] != "websocket.disconnect":
        await hall.throttle.keep_to(allowance)
        if device:
            hall.devices.heard(device, message.get("text"))
        audience.catch_up()
        await asyncio.sleep(0)  # What it is owed goes first, also if the hub has just put it there.
        outbox.put(Frame(now=round(hall.console.now().timestamp(), 3)))


async def _send_forever(websocket: WebSocket, outbox: Outbox) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await websocket.send_text(await outbox.take())
    outbox.hang_up()  # Or a flood of heartbeats would be answered long after its sender had left.
