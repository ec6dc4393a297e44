"""What every route is handed: the running game, and the station that is asking."""

from typing import Annotated, Any

from fastapi import Depends
from pydantic_core import to_jsonable_python
from starlette.requests import HTTPConnection

from app import access
from app.folder import GameFolder
from app.hub import Hub
from app.press import Press
from umpire.stations import Station


class Hall:
    def __init__(self, folder: GameFolder, addresses: list[str]) -> None:
        self.folder = folder
        self.console = folder.console
        self.addresses = addresses
        self.hub = Hub(folder, addresses)
        self.press = Press()

    def state_for(self, station: Station) -> dict[str, Any]:
        self.console.keep_time()
        return {"seq": self.console.seq, **to_jsonable_python(self.console.view(station))}


# Both are async so that they run on the event loop, the one thread that touches the game.


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


CurrentHall = Annotated[Hall, Depends(_hall)]


async def _station(connection: HTTPConnection, hall: CurrentHall) -> Station:
    return access.station_of(connection, hall.console)


CurrentStation = Annotated[Station, Depends(_station)]
