"""Balance runs that go on while nobody looks: one at a time, and each game's latest report."""

from dataclasses import dataclass
from pathlib import Path
from threading import RLock, Thread

from app.features.balance.report import Balance
from app.features.balance.run import Run
from app.system.problems import Problem


@dataclass(frozen=True, slots=True)
class Playing:
    path: Path
    run: Run
    thread: Thread


class Balances:
    """By the folder of the game whose pack is tried. Nothing is written to it."""

    def __init__(self) -> None:
        self.reports: dict[Path, tuple[Run, Balance]] = {}
        self.problems: dict[Path, str] = {}
        self._playing: Playing | None = None
        self._lock = RLock()

    @property
    def playing(self) -> Playing | None:
        playing = self._playing
        return playing if playing and playing.thread.is_alive() else None

    def start(self, path: Path, run: Run) -> None:
        """In place of any other, since a run takes every core."""
        with self._lock:
            self.stop()
            self.problems.pop(path, None)
            thread = Thread(target=self._play, args=[path, run], name="balance", daemon=True)
            thread.start()
            self._playing = Playing(path, run, thread)

    def stop(self, path: Path | None = None) -> None:
        """This game's run, or any. An earlier report stays as it was."""
        with self._lock:
            if (playing := self.playing) and path in (None, playing.path):
                playing.run.stop()
                playing.thread.join()

    def forget(self, path: Path) -> None:
        """Another game may be given the same folder."""
        self.stop(path)
        self.reports.pop(path, None)
        self.problems.pop(path, None)

    def _play(self, path: Path, run: Run) -> None:
        try:
            if balance := run.play():
                self.reports[path] = run, balance
        except Problem as problem:
            self.problems[path] = str(problem)
        except Exception:
            self.problems[path] = "The console has a fault, and could not write the report."
            raise
