"""What every route is handed: the running game, and the station that is asking."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import ExitStack
from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.console.folder import GameFolder
from app.live.hub import Hub
from app.live.outbox import Outbox
from app.live.venue import Venue
from app.storage.keys import Keyring
from app.system.press import Press
from app.web import access, throttle
from app.web.throttle import Throttle
from umpire.engine.refusals import Forbidden
from umpire.engine.stations import Station

logger = logging.getLogger(__name__)


class Hall(Venue):
    def __init__(self, folder: GameFolder, find_addresses: Callable[[], list[str]]) -> None:
        super().__init__(folder, find_addresses)
        self.hub = Hub(self)
        self.press = Press()
        self.throttle = Throttle()
        self.lessons: dict[str, Hall] = {}
        """In a demo, each learner's own game, by its id."""
        self.chores: list[Callable[[], Awaitable[None]]] = []
        """What is done at every tick, besides keeping time."""
        self.closing = ExitStack()

    def state_for(self, station: Station) -> dict[str, Any]:
        self.console.keep_time()
        return {"seq": self.console.log(station).seq, **self.console.view(station).parts()}

    def refresh_the_game_umpire(self) -> None:
        """For what changes with no entry: devices, addresses, the disk."""
        self.take_stock()
        self.hub.refresh(lambda station: station.role == "game")

    def cut_off(self, stations: Iterable[str], kept: set[Outbox]) -> None:
        """Close the screens of stations whose keys were replaced, but for those to keep."""
        for station in stations:
            self.hub.hang_up_on(station, but=kept)
            self.devices.forget(station)
        self.refresh_the_game_umpire()

    def merge_keys(self, other: Keyring) -> None:
        """Those of a copy that was served elsewhere, and has come back."""
        if stations := self.console.keys.merge(other):
            logger.warning(self.folder.replaced_elsewhere(stations))
            self.cut_off(stations, kept=set())

    async def mind_the_pack(self) -> None:
        """Its files are read in a thread, and the game is touched only here."""
        files = self.folder.pack_files
        if files and (reading := await asyncio.to_thread(files.read_if_edited)):
            self.folder.note_pack(reading)
            self.folder.take_up_edits()
            self.refresh_the_game_umpire()

    async def admit(self, connection: HTTPConnection, weight: int) -> Station:
        await self.throttle.admit(access.station_of(connection, self.console), weight)
        return access.station_of(connection, self.console)  # Its key may have been replaced since.

    async def after_a_wrong_key(self, connection: HTTPConnection) -> None:
        await self.throttle.after_a_wrong_key(connection.client.host if connection.client else "")


# All are async so that they run on the event loop, the one thread that touches the game.


async def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    if hall.lessons:
        game = connection.path_params.get("game") or connection.query_params.get("game", "")
        return hall.lessons.get(game, hall)
    return hall


CurrentHall = Annotated[Hall, Depends(hall_of)]


async def _reader(connection: HTTPConnection, hall: CurrentHall) -> Station:
    is_search = "q" in connection.query_params
    return await hall.admit(connection, throttle.SEARCH if is_search else throttle.READING)


CurrentStation = Annotated[Station, Depends(_reader)]


async def _game_umpire(station: CurrentStation) -> Station:
    if station.role != "game":
        raise Forbidden(f"Only the {station.chief} can do that.")
    return station


GameUmpire = Annotated[Station, Depends(_game_umpire)]


async def _may_see_spoilers(connection: HTTPConnection, hall: CurrentHall) -> bool:
    """With any key of an umpire's. In a demo, anybody can be an umpire."""
    stations = access.every_station_of(connection, hall.console)
    if None in stations:
        await hall.after_a_wrong_key(connection)
    return hall.folder.is_practice or any(station and station.sees_all for station in stations)


MaySeeSpoilers = Annotated[bool, Depends(_may_see_spoilers)]
