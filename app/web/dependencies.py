"""What a route can ask for: the station that is calling, and single parts of the served game.

Each dependency is async so that it runs on the event loop, the one thread that touches the game.
"""

from collections.abc import Callable
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import Depends, Header
from starlette.requests import HTTPConnection

from app.console.folder import GameFolder
from app.console.writer import Console
from app.features.copies.coordinator import Copies
from app.features.editing.draft import PackDraft
from app.features.editing.editor import Editors
from app.live import throttle
from app.live.devices import Devices
from app.live.hub import Hub
from app.live.notifier import Notifier
from app.live.screens import Screens
from app.live.served_game import ServedGame
from app.system.spreadsheets.writing import Separator, separator_for
from app.system.worker_pool import WorkerPool
from app.web import access
from umpire.engine.refusals import Forbidden
from umpire.engine.stations import Station


def _game_of(connection: HTTPConnection) -> ServedGame:
    """In a demo, a request may name a lesson, which is a game of its own."""
    state = connection.app.state
    game: ServedGame = state.game
    if state.lessons:
        named = connection.path_params.get("game") or connection.query_params.get("game", "")
        game = state.lessons.get(named, game)
    return game


def folder_of(connection: HTTPConnection) -> GameFolder:
    return _game_of(connection).folder


def home_for(connection: HTTPConnection, station: Station) -> str:
    """Home's address, for the laptop's own browser. Without Home's key it opens nothing."""
    status = connection.app.state.game.status
    is_on_the_laptop = urlsplit(status.home).hostname == connection.url.hostname
    is_in_charge = station.role == "game" or status.folder.is_practice
    return str(status.home) if is_on_the_laptop and is_in_charge else ""


def _part(get: Callable[[ServedGame], object]) -> Any:
    async def part(connection: HTTPConnection) -> object:
        return get(_game_of(connection))

    return Depends(part)


CurrentConsole = Annotated[Console[Any], _part(lambda game: game.console)]
CurrentFolder = Annotated[GameFolder, _part(lambda game: game.folder)]
CurrentCopies = Annotated[Copies, _part(lambda game: game.copies)]
CurrentDevices = Annotated[Devices, _part(lambda game: game.devices)]
CurrentEditors = Annotated[Editors, _part(lambda game: game.status.editors)]
CurrentDraft = Annotated[PackDraft, _part(lambda game: game.status.draft)]
CurrentHub = Annotated[Hub, _part(lambda game: game.hub)]
CurrentNotifier = Annotated[Notifier, _part(lambda game: game.notifier)]
CurrentScreens = Annotated[Screens, _part(lambda game: game.screens)]
CurrentThrottle = Annotated[throttle.Throttle, _part(lambda game: game.throttle)]
Addresses = Annotated[list[str], _part(lambda game: game.laptop.addresses)]


def _pool(name: str) -> Any:
    """A demo's lessons share the server's pools, so that each does not start processes."""

    async def pool(connection: HTTPConnection) -> object:
        return connection.app.state.pools[name]

    return Depends(pool)


Workers = Annotated[WorkerPool, _pool("printing")]
ProofWorkers = Annotated[WorkerPool, _pool("proofs")]
OddsWorkers = Annotated[WorkerPool, _pool("odds")]


async def admit(connection: HTTPConnection, weight: int) -> Station:
    """The station that is calling, once the throttle lets it through."""
    game = _game_of(connection)
    await game.throttle.admit(access.station_of(connection, game.console), weight)
    return access.station_of(connection, game.console)  # Its key may have been replaced meanwhile.


async def slow_down_guessing(connection: HTTPConnection) -> None:
    address = connection.client.host if connection.client else ""
    await _game_of(connection).throttle.after_a_wrong_key(address)


async def _reader(connection: HTTPConnection) -> Station:
    is_search = "q" in connection.query_params
    return await admit(connection, throttle.SEARCH if is_search else throttle.READING)


CurrentStation = Annotated[Station, Depends(_reader)]


async def game_umpire(station: CurrentStation) -> None:
    if station.role != "game":
        raise Forbidden(f"Only the {station.chief} can do that.")


async def _may_see_spoilers(connection: HTTPConnection, folder: CurrentFolder) -> bool:
    """True with any umpire's key, and in a demo, where anybody can be an umpire."""
    stations = access.every_station_of(connection, folder.console)
    if None in stations:
        await slow_down_guessing(connection)
    return folder.is_practice or any(station and station.sees_all for station in stations)


MaySeeSpoilers = Annotated[bool, Depends(_may_see_spoilers)]


async def _separator(
    separator: Separator | None = None, accept_language: Annotated[str, Header()] = ""
) -> Separator:
    return separator or separator_for(accept_language)


ReadersSeparator = Annotated[Separator, Depends(_separator)]
