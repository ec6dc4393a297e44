"""Worker processes for slow work: the kit, the report, the odds and balance runs.

Each worker has its own pipe, so one that dies or hangs loses only its own task. The ready-made
pools cannot do that: `ProcessPoolExecutor` fails every task when one worker dies, and
`multiprocessing.Pool` waits for the lost task for ever.
"""

import asyncio
import gc
import os
import pickle
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import Connection, wait
from threading import Thread
from time import monotonic
from typing import Any, Literal, TypeVar, TypeVarTuple

from umpire.engine.refusals import Refusal

TIMEOUT_S = 600
IDLE_S = 300
NICENESS = 5
MAX_FORKS = 4
MAX_WORKERS = 60
"""Windows cannot wait on many more pipes at once."""

T = TypeVar("T")
Item = TypeVar("Item")
Args = TypeVarTuple("Args")
StartMethod = Literal["spawn", "fork"]

_forked_tasks: list[Callable[[], Any]] = []


class WorkerStopped(Refusal):
    """The worker died, or the pool was closed."""

    def __init__(self, words: str = "The laptop stopped before that was ready. Try again.") -> None:
        super().__init__(words)


class WorkerTimedOut(WorkerStopped):
    """The task ran past the pool's time limit, so its worker was killed."""


class WorkerPool:
    """Starts its workers when they are first needed, and replaces any that it loses."""

    def __init__(
        self,
        size: int = 1,
        timeout_s: float = TIMEOUT_S,
        idle_s: float = IDLE_S,
        start_method: StartMethod = "spawn",
    ) -> None:
        self._size, self._start_method = min(size, MAX_WORKERS), start_method
        self._timeout_s, self._idle_s = timeout_s, idle_s
        self._workers: list[_Worker] = []
        self._thread = ThreadPoolExecutor(1)
        self._idle_timer: asyncio.TimerHandle | None = None
        self._is_closed = False

    async def run(self, task: Callable[[*Args], T], *args: *Args) -> T:
        """Runs one task at a time, off the event loop. After `idle_s` unused, the worker exits."""
        loop = asyncio.get_running_loop()
        # Pickled here, because the event loop may go on using the arguments.
        results: Iterator[tuple[bytes, T | Exception]]
        results = self.map(_call_pickled, [pickle.dumps(partial(task, *args))])
        [(_, result)] = await loop.run_in_executor(self._thread, lambda: list(results))
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = loop.call_later(self._idle_s, self._thread.submit, self._kill_workers)
        return _value_of(result)

    def map(
        self, task: Callable[[Item], T], items: Iterable[Item]
    ) -> Iterator[tuple[Item, T | Exception]]:
        """Each item with its result or its exception, in the order that they finish."""
        waiting = deque(items)
        busy: dict[_Worker, Item] = {}
        finished: list[tuple[Item, T | Exception]] = []
        while True:
            for worker in self._free_workers(len(waiting), busy):
                busy[worker] = waiting.popleft()
                worker.send(partial(task, busy[worker]), self._timeout_s)
            yield from finished  # Only now, so that the workers are busy while the caller is.
            if not busy:
                return
            time_left = min(worker.deadline for worker in busy) - monotonic()
            ready = wait([worker.pipe for worker in busy], max(time_left, 0))
            done = [each for each in busy if each.pipe in ready or each.deadline <= monotonic()]
            finished = [(busy.pop(worker), worker.receive()) for worker in done]

    def close(self) -> None:
        """Kills the workers. Running, waiting and later tasks all get `WorkerStopped`."""
        self._is_closed = True
        self._kill_workers()

    def _free_workers(self, wanted: int, busy: Collection["_Worker"]) -> list["_Worker"]:
        self._workers = [each for each in self._workers if each in busy or each.process.is_alive()]
        while len(self._workers) < min(len(busy) + wanted, self._size) and not self._is_closed:
            self._workers.append(_Worker(self._start_method))
        if self._is_closed:
            self._kill_workers()  # One may have started as another thread closed the pool.
            raise WorkerStopped
        return [worker for worker in self._workers if worker not in busy][:wanted]

    def _kill_workers(self) -> None:
        for worker in self._workers:
            worker.kill()


def cpu_count() -> int:
    """The cores that this process is allowed to use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run_forked(tasks: Sequence[Callable[[], T]]) -> Iterator[T]:
    """The results of short tasks, in order. The caller must have no other threads.

    A forked worker inherits the tasks and the imports, so it starts at once. Only Linux forks
    safely. Elsewhere the tasks run in this process, since spawning would cost more than it saves.
    """
    size = min(cpu_count(), MAX_FORKS)
    if sys.platform != "linux" or size == 1:
        yield from (task() for task in tasks)
        return
    _forked_tasks[:] = tasks
    with closing(WorkerPool(size, start_method="fork")) as pool:
        results, finished = pool.map(_call_forked, range(len(tasks))), dict[int, Any]()
        for index in range(len(tasks)):
            while index not in finished:
                finished.update([next(results)])
            yield _value_of(finished.pop(index))


def _value_of(result: T | Exception) -> T:
    if isinstance(result, Exception):
        raise result
    return result


class _Worker:
    def __init__(self, start_method: StartMethod) -> None:
        context: Any = get_context(start_method)
        self.pipe, child_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(child_end,), daemon=True)
        self.deadline = 0.0
        with child_end, _ctrl_c_blocked(start_method):
            self.process.start()

    def send(self, task: Callable[[], object], timeout_s: float) -> None:
        self.deadline = monotonic() + timeout_s
        with suppress(OSError):  # If the process has died, `receive` reports it.
            self.pipe.send(task)

    def receive(self) -> Any:
        try:
            result = self.pipe.recv_bytes() if self.pipe.poll() else None
        except (EOFError, OSError):
            self.kill()
            return WorkerStopped()
        if result is None:
            self.kill()
            return WorkerTimedOut("That took too long, and was stopped. Try again.")
        return _result_of(partial(pickle.loads, result))

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


@contextmanager
def _ctrl_c_blocked(start_method: StartMethod) -> Iterator[None]:
    """A child inherits the block, so Ctrl+C cannot make it print a traceback as it starts."""
    if sys.platform == "win32":
        yield
    else:
        if start_method == "spawn":
            resource_tracker.ensure_running()  # Spawning would start this, which lifts the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection) -> None:
    """A worker's main loop."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    if sys.platform != "win32":  # On a busy laptop, the game comes first.
        os.nice(max(NICENESS - os.nice(0), 0))
    Thread(target=_exit_with_parent, daemon=True).start()
    gc.disable()  # It is much quicker to collect once after each task.
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            pipe.send(_result_of(partial(_call_pickled, pipe.recv_bytes())))
            gc.collect(0)


def _exit_with_parent() -> None:
    """Leaves no orphan, even if the parent is killed in the middle of a task."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _result_of(task: Callable[[], T]) -> T | Exception:
    try:
        return task()
    except Exception as error:
        error.add_note(traceback.format_exc())  # Pickling drops the traceback itself.
        return error


def _call_pickled(task: bytes) -> Any:
    return pickle.loads(task)()


def _call_forked(index: int) -> Any:
    return _forked_tasks[index]()
