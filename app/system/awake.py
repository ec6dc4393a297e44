"""Keeping the laptop from sleeping."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

RELEASE_S = 1


class KeepAwake:
    def __init__(self) -> None:
        self.works: bool | None = None
        """None until the operating system has answered."""

    @contextmanager
    def running(self) -> Iterator[None]:
        """In a thread of its own, since a Linux desktop may be slow to answer."""
        done = Event()
        thread = Thread(target=self._hold_until, args=[done], name="awake", daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join(RELEASE_S)

    def _hold_until(self, done: Event) -> None:
        from wakepy import keep

        # The screen stays on too: it may feed the projector, and many laptops sleep with it.
        with keep.presenting(on_fail="pass") as mode:
            self.works = mode.active
            done.wait()
