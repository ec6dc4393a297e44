"""Output that never waits for the terminal.

A Windows terminal takes no output while text in it is selected, and a write blocks until it does.
"""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from queue import SimpleQueue
from threading import Thread
from typing import TextIO

_Queue = SimpleQueue[tuple[TextIO, str] | None]


class _QueuedStream(io.StringIO):
    def __init__(self, stream: TextIO, queue: _Queue) -> None:
        super().__init__()
        self._stream, self._queue = stream, queue

    def write(self, text: str) -> int:
        self._queue.put((self._stream, text))
        return len(text)

    def isatty(self) -> bool:
        return self._stream.isatty()

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding


@contextmanager
def written_in_background() -> Iterator[None]:
    """Sends stdout and stderr through a thread, and flushes them on leaving the block."""
    queue = _Queue()
    writer = Thread(target=_write_all, args=(queue,), name="terminal")
    writer.start()
    try:
        with (
            redirect_stdout(_QueuedStream(sys.stdout, queue)),
            redirect_stderr(_QueuedStream(sys.stderr, queue)),
        ):
            yield
    finally:
        queue.put(None)
        writer.join()


def _write_all(queue: _Queue) -> None:
    for stream, text in iter(queue.get, None):
        with suppress(OSError):  # A closed terminal must not stop play.
            stream.write(text)
            stream.flush()
