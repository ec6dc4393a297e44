"""Another process for slow work, such as a kit or a report, so that no tap waits for it."""

import gc
import logging
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess, CancelScope, CapacityLimiter, to_process
from anyio.lowlevel import RunVar

from umpire.engine.refusals import Refusal

NICENESS = 5

T = TypeVar("T")
Given = TypeVarTuple("Given")

_ENDED = BrokenWorkerProcess, ProcessLookupError, KeyboardInterrupt
"""How anyio tells of a process that has died, or that heard Ctrl+C before it had settled in."""
_in_hand: RunVar[frozenset[CancelScope]] = RunVar("in_hand", frozenset())
"""The work of all this server's presses, begun or waiting."""


class CutShort(Refusal):
    """The console is stopping, or the process has died."""


class Press:
    def __init__(self) -> None:
        self._one_at_a_time = CapacityLimiter(1)

    async def run(self, task: Callable[[*Given], T], *given: *Given) -> T:
        with CancelScope() as work, suppress(*_ENDED):
            _in_hand.set(_in_hand.get() | {work})
            try:
                async with self._one_at_a_time:
                    return await _in_a_process(task, *given)
            finally:
                _in_hand.set(_in_hand.get() - {work})
        raise CutShort("The laptop stopped before that was ready. Try again.")


def stop_all() -> None:
    """Ends the processes that are at work, and refuses those who wait for them."""
    logging.getLogger("asyncio").addFilter(_is_worth_saying)
    for work in _in_hand.get():
        work.cancel()


def _is_worth_saying(record: logging.LogRecord) -> bool:
    """Killing a process can collect its exit status first, and asyncio then warns of that."""
    return "will report returncode 255" not in record.getMessage()


async def _in_a_process(task: Callable[[*Given], T], *given: *Given) -> T:
    own = CapacityLimiter(1)  # The default is shared, and one press would wait for another.
    with CancelScope(shield=True):  # anyio loses a process that is cancelled as it starts.
        await to_process.run_sync(_settle_in, limiter=own)
    return await to_process.run_sync(task, *given, cancellable=True, limiter=own)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches it too, and is the server's.
    gc.set_threshold(50_000, 20, 200)  # As `urr` does on starting.
    if hasattr(os, "nice"):  # On a busy laptop, the game comes first.
        os.nice(max(NICENESS - os.nice(0), 0))
