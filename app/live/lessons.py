"""Each lesson is a small game of its own, so that no bot and no other learner can spoil it."""

import secrets
from contextlib import ExitStack
from dataclasses import replace
from random import Random
from typing import Any

from app.bots.seats import Seat
from app.features.practice.facts import Practice, Progress
from app.features.practice.throwaway import throwaway
from app.games import GAMES
from app.web.hall import Hall
from umpire.engine.entries import Entry
from umpire.engine.refusals import Refusal

MAX_LESSONS = 20


class Lessons:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._lesson = GAMES[hall.console.game.id].lesson()
        self._pack = hall.console.game.pack(hall.console.state)
        self._now = hall.console.now
        """The real time, since the demo's own stands still while everybody is at a lesson."""
        self._open: dict[str, ExitStack] = {}

    @property
    def title(self) -> str | None:
        return self._lesson.title if self._lesson else None

    def begin(self) -> tuple[str, str]:
        """Gives the new game's id, and the learner's station."""
        if self._lesson is None:
            raise Refusal("This game has no lesson. Pick a station, and try things out.")
        if len(self._open) >= MAX_LESSONS:
            self.end(min(self._open, key=self._last_used))
        demo, id = self._hall.console, secrets.token_hex(4)
        stack = self._open[id] = ExitStack()
        folder = stack.enter_context(throwaway(demo.game, self._pack, self._now, demo.die))
        console = folder.console
        console.game_id, console.keys = id, demo.keys  # One cookie serves the demo and its lessons.
        notes = self._lesson.set_up(
            Seat(console, console.stations["game"], Random()), console.state
        )
        hall = self._hall.lessons[id] = Hall(folder, lambda: self._hall.addresses)
        _follow_progress(hall, Practice(self.title), Progress(frozenset(), notes))
        return id, self._lesson.station

    def end(self, id: str) -> None:
        if hall := self._hall.lessons.pop(id, None):
            for station in hall.console.stations:
                hall.hub.hang_up_on(station, but=set())
        if stack := self._open.pop(id, None):
            stack.close()

    def end_all(self) -> None:
        for id in list(self._open):
            self.end(id)

    def _last_used(self, id: str) -> float:
        hall = self._hall.lessons.get(id)
        latest = hall.console.journal.entry(hall.console.seq) if hall else None
        return latest.at.timestamp() if latest else 0


def _follow_progress(hall: Hall, practice: Practice, progress: Progress) -> None:
    """What has been undone has still been tried, so the coach never asks for it twice."""

    def note(entry: Entry[Any]) -> None:
        nonlocal progress
        tried = set(progress.tried)
        for command in entry.commands:
            given = (field for field, value in command.items() if value)
            tried |= {command["type"], *(f"{command['type']} with {field}" for field in given)}
        progress = replace(progress, tried=frozenset(tried))
        hall.practice = replace(practice, progress=progress)

    hall.practice = replace(practice, progress=progress)
    hall.console.listeners.append(note)
