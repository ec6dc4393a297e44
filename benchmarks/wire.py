"""Minimal HTTP and WebSocket clients, so that what is timed is the server."""

import asyncio
import json
import time
from collections.abc import Mapping
from itertools import count
from typing import Any, cast

COMMANDS = "/api/commands"
HOST = "127.0.0.1"
QUIET_S = 0.025
"""With no frame for this long, a command's frames have all come."""
PING, PONG = 0x9, 0xA


def upgrade(key: str, query: str) -> bytes:
    return (
        f"GET /ws?{query} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {key}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    ).encode()


class Screens:
    """Any number of sockets, and when the last frame came to any of them."""

    def __init__(self, port: int) -> None:
        self.last_frame_at = 0.0
        self.frames = 0
        self._port = port
        self._transports: list[asyncio.BaseTransport] = []

    async def open(self, key: str, query: str) -> None:
        loop = asyncio.get_running_loop()
        transport, screen = await loop.create_connection(lambda: _Screen(self), HOST, self._port)
        transport.write(upgrade(key, query))
        self._transports.append(transport)
        await asyncio.wait_for(screen.first_frame.wait(), 60)

    async def quiet(self) -> None:
        seen = -1
        while seen != self.frames:
            seen = self.frames
            await asyncio.sleep(QUIET_S)

    def close(self) -> None:
        for transport in self._transports:
            transport.close()


class _Screen(asyncio.Protocol):
    def __init__(self, screens: Screens) -> None:
        self.first_frame = asyncio.Event()
        self._screens = screens
        self._buffer = b""
        self._is_upgraded = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        if not self._is_upgraded and b"\r\n\r\n" in self._buffer:
            self._is_upgraded, self._buffer = True, self._buffer.partition(b"\r\n\r\n")[2]
        while self._is_upgraded and (frame := self._whole_frame()):
            opcode, payload = frame
            if opcode == PING:
                self._transport.write(
                    bytes([0x80 | PONG, 0x80 | len(payload), 0, 0, 0, 0]) + payload
                )
            else:
                self._screens.last_frame_at = time.perf_counter()
                self._screens.frames += 1
                self.first_frame.set()

    def _whole_frame(self) -> tuple[int, bytes] | None:
        buffer = self._buffer
        if len(buffer) < 2:
            return None
        start = {126: 4, 127: 10}.get(buffer[1], 2)
        end = start + (int.from_bytes(buffer[2:start]) if start > 2 else buffer[1])
        if len(buffer) < max(start, end):
            return None
        self._buffer = buffer[end:]
        return buffer[0] & 0xF, buffer[start:end]


class CommandClient:
    """Sends commands on one connection that it keeps open, as a tablet does."""

    _ids = count()

    def __init__(self, port: int) -> None:
        self._port = port
        self._used_at = 0.0
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ready(self) -> None:
        """Reconnects if need be, since a server may close an idle connection."""
        if self._streams is None or time.monotonic() - self._used_at > 2:
            self._streams = await asyncio.open_connection(HOST, self._port)
        self._used_at = time.monotonic()

    async def tap(self, key: str, command: Mapping[str, Any], path: str = COMMANDS) -> int:
        await self.ready()
        assert self._streams
        reader, writer = self._streams
        body = json.dumps({"id": f"{time.time()}-{next(self._ids)}", **command}).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {key}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = int(headers.partition(b"content-length:")[2].split()[0])
        answer = json.loads(await reader.readexactly(length))
        if "seq" not in answer:
            raise RuntimeError(f"{command} was refused: {answer}")
        return int(answer["seq"])
