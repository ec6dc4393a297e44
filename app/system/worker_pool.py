"""Worker processes for slow work: the kit, the report, the odds and balance runs."""

import asyncio
import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import active_children, connection, get_context, parent_process
from threading import Thread, get_ident
from typing import Any, TypeVar, TypeVarTuple

from umpire.engine.refusals import Refusal

TIMEOUT_S = 600
IDLE_S = 300
NICENESS = 5
MAX_FORKS = 4
STOPPED = "The laptop stopped before that was ready. Try again."

T = TypeVar("T")
Item = TypeVar("Item")
Args = TypeVarTuple("Args")

_forked_tasks: list[Callable[[], Any]] = []


class WorkerStopped(Refusal):
    """The worker died, or the pool was closed."""


class WorkerTimedOut(WorkerStopped):
    """The task ran past the pool's time limit, so its worker was killed."""


class WorkerPool:
    """Each of its threads waits on a worker of its own, so a death or a hang loses one task."""

    def __init__(self, size: int = 1, timeout_s: float = TIMEOUT_S, idle_s: float = IDLE_S) -> None:
        self._timeout_s, self._idle_s = timeout_s, idle_s
        self._threads = ThreadPoolExecutor(size)
        self._workers: dict[int, _Worker] = {}
        self._idle_timer: asyncio.TimerHandle | None = None
        self._is_closed = False

    async def run(self, task: Callable[[*Args], T], *args: *Args) -> T:
        """After `idle_s` without another call, the worker exits."""
        loop = asyncio.get_running_loop()
        # Pickled here, because the event loop may go on using the arguments.
        call = partial(_call_pickled, pickle.dumps(partial(task, *args)))
        try:
            result: T = await loop.run_in_executor(self._threads, self._call, call)
            return result
        finally:
            if self._idle_timer:
                self._idle_timer.cancel()
            self._idle_timer = loop.call_later(self._idle_s, self._threads.submit, self._kill_all)

    def map(
        self, task: Callable[[Item], T], items: Iterable[Item]
    ) -> Iterator[tuple[Item, T | BaseException]]:
        """Each item with its result or its exception, in the order that they finish."""
        jobs = {self._threads.submit(self._call, partial(task, item)): item for item in items}
        for future in futures.as_completed(jobs):
            yield jobs[future], future.exception() or future.result()

    def close(self) -> None:
        """Running, waiting and later tasks all get `WorkerStopped`."""
        self._is_closed = True
        self._kill_all()

    def _call(self, task: Callable[[], T]) -> T:
        try:
            future = self._own_worker().executor.submit(task)
        except RuntimeError:  # The worker died as it started, or was killed just now.
            raise WorkerStopped(STOPPED) from None
        if not futures.wait([future], self._timeout_s).done:
            self._kill(get_ident())
            raise WorkerTimedOut("That took too long, and was stopped. Try again.")
        if isinstance(future.exception(), futures.BrokenExecutor):
            self._kill(get_ident())
            raise WorkerStopped(STOPPED)
        return future.result()

    def _own_worker(self) -> "_Worker":
        worker = self._workers.get(get_ident())
        if not self._is_closed and not (worker and worker.is_alive()):
            worker = self._workers[get_ident()] = _Worker()
        if self._is_closed or not worker:  # It may have closed while the worker was starting.
            self._kill(get_ident())
            raise WorkerStopped(STOPPED)
        return worker

    def _kill_all(self) -> None:
        for thread in list(self._workers):
            self._kill(thread)

    def _kill(self, thread: int) -> None:
        if worker := self._workers.pop(thread, None):
            worker.process.kill()
            worker.executor.shutdown()


class _Worker:
    def __init__(self) -> None:
        self.executor = ProcessPoolExecutor(1, get_context("spawn"), _set_up)
        if sys.platform != "win32":
            # The child inherits this thread's block, so Ctrl+C cannot interrupt it as it starts.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        pid = self.executor.submit(os.getpid).result()
        self.process = next(child for child in active_children() if child.pid == pid)

    def is_alive(self) -> bool:
        return not connection.wait([self.process.sentinel], 0)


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
    with ProcessPoolExecutor(size, get_context("fork"), _set_up) as executor:
        yield from executor.map(_call_forked, range(len(tasks)))


def _set_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    if sys.platform == "win32":  # On a busy laptop, the game comes first.
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(max(NICENESS - os.nice(0), 0))
    gc.set_threshold(50_000, 20, 200)  # As `urr` does on starting.
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Leaves no orphan, even if the parent is killed in the middle of a task."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _call_pickled(task: bytes) -> Any:
    return pickle.loads(task)()


def _call_forked(index: int) -> Any:
    return _forked_tasks[index]()
