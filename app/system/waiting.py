"""Waiting for what may never answer: a failing stick, or a laptop whose link has gone silent."""

import errno
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
LOOK_EVERY_S = 0.05

_unanswered: dict[Hashable, Callable[[], bool]] = {}


def unless(gives_up: Callable[[], bool], call: Callable[[], T]) -> T:
    """The call's result, or `TimeoutError` once `gives_up`. The call then runs on, unheeded."""
    return _result(_started(call), gives_up)


def within(seconds: float, asked: Hashable, call: Callable[[], T]) -> T:
    """While an earlier call to `asked` still hangs, it fails at once and starts no thread."""
    if (is_done := _unanswered.get(asked)) and not is_done():
        raise _no_answer()
    deadline, answer = time.monotonic() + seconds, _started(call)
    try:
        return _result(answer, lambda: time.monotonic() > deadline)
    finally:
        if not answer.done():
            _unanswered[asked] = answer.done


def _started(call: Callable[[], T]) -> Future[T]:
    answer: Future[T] = Future()

    def run() -> None:
        try:
            answer.set_result(call())
        except Exception as error:
            answer.set_exception(error)

    Thread(target=run, name="waited-for", daemon=True).start()  # A pool would hold up the exit.
    return answer


def _result(answer: Future[T], gives_up: Callable[[], bool]) -> T:
    while not wait([answer], LOOK_EVERY_S).done:
        if gives_up():
            raise _no_answer()
    return answer.result()


def _no_answer() -> TimeoutError:
    return TimeoutError(errno.ETIMEDOUT, "It does not answer")
