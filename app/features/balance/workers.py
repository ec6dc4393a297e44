"""A long run of tasks on every core, of which any may fail without harm to the rest.

Each worker is a fresh process, since only Linux forks safely. The standard pools will not do: one
cannot end a task that hangs, and the other waits for ever for a worker that has died.
"""

import gc
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from app.system.problems import Problem

PATIENCE_S = 600
MOST = 60
"""Windows cannot wait for many more at once."""

T = TypeVar("T")


class Failure(NamedTuple):
    why: str


class _Worker:
    def __init__(self) -> None:
        context = get_context("spawn")
        self.line, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self.number, self.deadline = 0, 0.0
        # A process inherits this, and so is deaf to Ctrl+C even while it starts.
        heeding = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, heeding)
            far_end.close()

    def begin(self, task: Callable[[int], object], number: int, patience_s: float) -> None:
        self.number, self.deadline = number, monotonic() + patience_s
        with suppress(OSError):  # If it has died, reading from it will show that.
            self.line.send((task, number))

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.line.close()


def share_out(
    task: Callable[[int], T], numbers: Iterable[int], cores: int, patience_s: float = PATIENCE_S
) -> Generator[tuple[int, T | Failure], None, None]:
    """Each number with its result, as they come. Closing this ends the workers."""
    waiting = deque(numbers)
    busy: list[_Worker] = []
    try:
        while waiting or busy:
            fresh = len(busy)
            for _ in range(min(min(cores, MOST) - fresh, len(waiting))):
                busy.append(_Worker())
            for worker in busy[fresh:]:
                worker.begin(task, waiting.popleft(), patience_s)
            soonest = min(worker.deadline for worker in busy)
            ready = wait([worker.line for worker in busy], max(soonest - monotonic(), 0))
            for worker in [w for w in busy if w.line in ready or w.deadline <= monotonic()]:
                number, result, is_sound = worker.number, *_answer(worker)
                if is_sound and waiting:
                    worker.begin(task, waiting.popleft(), patience_s)
                else:
                    worker.end()
                    busy.remove(worker)
                yield number, result
    finally:
        for worker in busy:
            worker.end()


def _answer(worker: _Worker) -> tuple[Any, bool]:
    """With whether the worker can go on."""
    try:
        if worker.line.poll():
            return worker.line.recv(), True
    except (EOFError, OSError):
        return Failure("Its process was ended, perhaps for want of memory."), False
    return Failure("It never came to an end, and was stopped."), False


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass that on.
    gc.disable()  # It is much quicker to clear up after each task, and only what that made.
    with suppress(EOFError, OSError):  # Whoever wanted the results has gone.
        while True:
            task, number = line.recv()
            line.send(_attempt(task, number))
            gc.collect(0)


def _attempt(task: Callable[[int], T], number: int) -> T | Failure:
    try:
        return task(number)
    except Problem as problem:
        return Failure(str(problem))
    except Exception as error:
        return Failure(f"The console met a fault of its own ({type(error).__name__}: {error}).")
