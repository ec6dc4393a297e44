"""Repeating a task on the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

RETRY_AFTER_S = 5

logger = logging.getLogger(__name__)


@contextmanager
def every(seconds: float, task: Callable[[], Awaitable[None]]) -> Iterator[None]:
    async def repeat() -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                await task()
            except Exception:
                logger.exception("The console could not %s, and will try again", task.__name__)
                await asyncio.sleep(RETRY_AFTER_S)

    running = asyncio.create_task(repeat())
    try:
        yield
    finally:
        running.cancel()
