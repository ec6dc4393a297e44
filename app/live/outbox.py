"""What one socket has yet to be sent. The newest wins, so it never grows."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from typing import Any

from pydantic_core import to_json

from app.live import deferred

BY_NAME = "fragments", "state"
"""The keys of a frame that hold only the changed parts, and so are merged by name."""


class Frame(dict[str, Any]):
    @cached_property
    def text(self) -> str:
        """Made once, however many sockets are sent it."""
        return to_json(self).decode()

    def then(self, later: "Frame") -> "Frame":
        both = {key: self[key] | later[key] for key in BY_NAME if key in self and key in later}
        return Frame(self | later | both)


class Outbox:
    def __init__(self, hang_up: Callable[[], object] = lambda: None) -> None:
        self.hang_up = hang_up
        self._frame: Frame | None = None
        self._ready = asyncio.Event()

    def put(self, frame: Frame) -> None:
        self._frame = frame if self._frame is None else self._frame.then(frame)
        self._ready.set()

    async def take(self) -> str:
        await self._ready.wait()
        self._ready.clear()
        frame, self._frame = self._frame, None
        assert frame is not None
        await deferred.finished(frame.get("state", {}))
        return frame.text
