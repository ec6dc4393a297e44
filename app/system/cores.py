"""Independent tasks on every core, for a command that has no threads of its own."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

MOST = 4

T = TypeVar("T")

_tasks: list[Callable[[], Any]] = []


def available() -> int:
    """Where the system keeps a program to some of its cores, only those."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(tasks: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Their results, in order. Only Linux forks safely, and a fresh process costs what it saves."""
    cores = min(available(), MOST)
    if sys.platform != "linux" or cores == 1:
        yield from (task() for task in tasks)
        return
    with ProcessPoolExecutor(cores, get_context("fork"), _tasks.extend, (tasks,)) as pool:
        yield from pool.map(_run, range(len(tasks)))


def _run(number: int) -> Any:
    return _tasks[number]()
