"""The bots of a demo, and which stations they leave to people.

Opening a station's screen takes it, and so does any tap from it. It goes back to its bot when it
is handed back, when its last screen closes, or when nobody has tapped for a while: whoever only
watches must not hold the game up. With no screen open at all, the game waits.
"""

import asyncio
import logging
import secrets
from dataclasses import replace
from typing import Any

from app.bots.runner import BotRunner
from app.features import rehearsal
from app.features.practice.demo_clock import DemoClock
from app.features.practice.facts import Outlook, Practice
from app.games import GAMES
from app.live.hub import Hub
from app.live.status import ServerStatus
from umpire.engine.entries import Entry
from umpire.engine.refusals import Refusal
from umpire.engine.stations import Station, table_station

IDLE_S = 120
TAKEOVER_DELAY_S = 3
"""Before a bot takes over, so that a person has time to read the screen."""
AFTER_A_FAULT_S = 60

logger = logging.getLogger(__name__)


class DemoBots:
    def __init__(self, status: ServerStatus, hub: Hub, lesson_title: str | None) -> None:
        self._status, self._hub, self._console = status, hub, status.folder.console
        self._lesson_title = lesson_title
        self._bots = GAMES[self._console.game.id].bots()
        self._clock = DemoClock(self._console)
        self._playing: dict[str, BotRunner] = {}
        """One for each station, so that a person's tap never waits for more than one bot."""
        self._starts_at: dict[str, float] = {}
        self._taken_at: dict[str, float] = {}
        self._on_screen: set[str] = set()
        self._is_acting = False
        self._console.listeners.append(self._on_entry)
        self._status.practice = self._practice()

    def take(self, station: str) -> None:
        self._taken_at[station] = self._time()
        self._playing.pop(station, None)
        self._starts_at.pop(station, None)
        self._show()

    def hand_back(self, station: str) -> None:
        self._taken_at.pop(station, None)
        # A screen that has opened since the last tick would otherwise take it again at the next.
        self._on_screen |= {id for id, page in self._live_pages() if page != "hall"} & {station}
        self._show()

    async def play_on(self) -> None:
        """Let the bots act.

        It runs on the event loop, so a bot's tap is handled like a person's.
        """
        self._update_taken()
        self._show()
        if not self._live_pages():
            self._clock.hold()
            return
        self._clock.release()
        for station in self._stations():
            if station.id not in self._taken_at:
                self._act(station)
                await asyncio.sleep(0)

    def hurry(self) -> None:
        """Play every station until the game is worth joining, so a second tap skips nothing.

        It takes under a second, and all in one go, so that no person's tap lands in the middle.
        """
        if self._outlook().pace in ("busy", "over"):
            return
        clock, self._is_acting = self._clock.hold(), True
        try:
            goal = self._bots.is_worth_joining
            rehearsal.play_until(self._console, clock, secrets.randbits(64), goal)
        except rehearsal.Stalled:
            raise Refusal("The bots cannot finish this turn. End it, and try again.") from None
        finally:
            self._is_acting = False
            # Each screen takes its station afresh when it is next heard from.
            for stale in self._playing, self._starts_at, self._taken_at, self._on_screen:
                stale.clear()
            self._show()

    def _act(self, station: Station) -> None:
        time = self._time()
        if time < self._starts_at.setdefault(station.id, time + TAKEOVER_DELAY_S):
            return
        self._is_acting = True
        try:
            if station.id not in self._playing:
                self._playing[station.id] = self._runner_for(station)
            self._playing[station.id].act(time)
        except Exception:
            logger.exception("The bot of %s has a fault, and will start afresh", station.name)
            self._playing.pop(station.id, None)
            self._starts_at[station.id] = time + AFTER_A_FAULT_S
        finally:
            self._is_acting = False

    def _runner_for(self, station: Station) -> BotRunner:
        bot = self._bots.bot_for(station)
        solo = replace(self._bots, bot_for=lambda each: bot if each.id == station.id else None)
        # A reused seed would repeat request ids, and the console would ignore those taps.
        return BotRunner(self._console, solo, secrets.randbits(64))

    def _update_taken(self) -> None:
        """A device that is between two pages has not yet fallen silent, so it keeps its station."""
        before = self._on_screen
        self._on_screen = {id for id, page in self._live_pages() if page != "hall"}
        for station in self._on_screen - before:
            self.take(station)
        idle = {id for id, at in self._taken_at.items() if abs(self._time() - at) >= IDLE_S}
        for station in idle | (before - self._on_screen):
            self.hand_back(station)

    def _on_entry(self, entry: Entry[Any]) -> None:
        if not self._is_acting:
            self.take(entry.station)
            if entry.table:  # An umpire who runs a fight should not have to race its bot.
                self.take(table_station(entry.table))

    def _show(self) -> None:
        if (practice := self._practice()) != self._status.practice:
            self._status.practice = practice
            self._hub.refresh()

    def _practice(self) -> Practice:
        with_people = {station: station.id in self._taken_at for station in self._stations()}
        return Practice(self._lesson_title, with_people, outlook=self._outlook())

    def _outlook(self) -> Outlook:
        bots, state = self._bots, self._console.state
        fighting = frozenset(bots.fighting(state) if bots.fighting else ())
        if bots.is_finished(state):
            return Outlook("over", bots.highlight, frozenset())
        if bots.is_worth_joining(state):
            return Outlook("busy", bots.highlight, fighting)
        is_quiet = bots.fighting and not fighting
        return Outlook("quiet" if is_quiet else "slack", bots.highlight, fighting)

    def _stations(self) -> list[Station]:
        return list(filter(self._bots.bot_for, self._console.stations.values()))

    def _time(self) -> float:
        return self._console.now().timestamp()

    def _live_pages(self) -> set[tuple[str, str]]:
        """The station and the page of each device that is in touch."""
        devices = self._status.devices.views()
        return {(each.station.id, each.page) for each in devices if each.silent_since is None}
