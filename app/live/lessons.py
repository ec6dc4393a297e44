"""Each lesson is a small game of its own, so that no bot and no other learner can spoil it."""

import secrets
from contextlib import ExitStack
from dataclasses import replace
from random import Random
from typing import Any

from app.bots.seats import Seat
from app.console.writer import Console
from app.features.practice.facts import Practice, Progress
from app.features.practice.throwaway import throwaway
from app.games import GAMES
from app.live.laptop import Laptop
from app.live.served_game import ServedGame
from app.live.status import ServerStatus
from umpire.engine.entries import Entry
from umpire.engine.refusals import Refusal

MAX_LESSONS = 20


class Lessons:
    def __init__(self, demo: Console[Any], laptop: Laptop) -> None:
        self.games: dict[str, ServedGame] = {}
        """Each learner's own game, by its id."""
        self._demo, self._laptop = demo, laptop
        self._lesson = GAMES[demo.game.id].lesson()
        self._pack = demo.game.pack(demo.state)
        self._now = demo.now
        """The real time, since the demo's own stands still while everybody is at a lesson."""
        self._open: dict[str, ExitStack] = {}

    @property
    def title(self) -> str | None:
        return self._lesson.title if self._lesson else None

    def begin(self) -> tuple[str, str]:
        """Gives the new game's id, and the learner's station."""
        if self._lesson is None:
            raise Refusal("This game has no lesson. Pick a station, and try things out.")
        if len(self.games) >= MAX_LESSONS:
            self.end(min(self.games, key=lambda id: self.games[id].folder.last_entry_at))
        demo, id = self._demo, secrets.token_hex(4)
        with ExitStack() as stack:
            folder = stack.enter_context(throwaway(demo.game, self._pack, self._now, demo.die))
            console = folder.console
            # One cookie serves the demo and its lessons.
            console.game_id, console.keys = id, demo.keys
            seat: Seat[object] = Seat(console, console.stations["game"], Random())
            notes = self._lesson.set_up(seat, console.state)
            game = ServedGame(folder, lambda: self._laptop.addresses)
            self.games[id], self._open[id] = game, stack.pop_all()
        _follow_progress(game.status, Practice(self.title), Progress(frozenset(), notes))
        return id, self._lesson.station

    def end(self, id: str) -> None:
        if game := self.games.pop(id, None):
            for station in game.console.keys.ring.passes:
                game.hub.hang_up_on(station, but=set())
            self._open.pop(id).close()

    def end_all(self) -> None:
        for id in list(self.games):
            self.end(id)


def _follow_progress(status: ServerStatus, practice: Practice, progress: Progress) -> None:
    """What has been undone has still been tried, so the coach never asks for it twice."""

    def note(entry: Entry[Any]) -> None:
        nonlocal progress
        tried = set(progress.tried)
        for command in entry.commands:
            given = (field for field, value in command.items() if value)
            tried |= {command["type"], *(f"{command['type']} with {field}" for field in given)}
        progress = replace(progress, tried=frozenset(tried))
        status.practice = replace(practice, progress=progress)

    status.practice = replace(practice, progress=progress)
    status.folder.console.listeners.append(note)
