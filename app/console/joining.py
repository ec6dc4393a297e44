"""The links, QR codes and typed codes by which devices join their stations."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from app.console.folder import GameFolder
from app.storage.database import DiskError
from app.system.addresses import ANY_HOST, DEFAULT_PORT, candidates
from printables.kit.documents import JoinCard
from printables.kit.join_cards import is_loopback
from umpire.engine.stations import Station


@dataclass(frozen=True, slots=True)
class JoinCards:
    address: str
    addresses: list[str]
    cards: list[JoinCard]

    @property
    def lead_nowhere(self) -> bool:
        return is_loopback(self.address)


def join_cards(
    folder: GameFolder, addresses: list[str], stations: Iterable[Station] | None = None
) -> JoinCards:
    """Of these stations, or else of the game's own, which leaves out the players'.

    The cards name the address that the game umpire picked, while the laptop still has it.
    """
    picked = folder.settings.get("address")
    address = picked if picked in addresses else addresses[0]
    cards = []
    for station in folder.console.stations.values() if stations is None else stations:
        if secret := folder.console.keys.ring.passes.get(station.id):  # A full disk may delay one.
            cards.append(JoinCard(station, secret.key, secret.code, f"{address}/join/{secret.key}"))
    return JoinCards(str(address), addresses, cards)


def player_cards(folder: GameFolder, addresses: list[str]) -> list[JoinCard]:
    return join_cards(folder, addresses, folder.console.player_stations.values()).cards


def remember_port(folder: GameFolder, host: str, port: int) -> None:
    with suppress(DiskError):  # On a full disk the screens should come up all the same.
        folder.settings.set("host", host)
        folder.settings.set("port", str(port))


def last_addresses(folder: GameFolder) -> list[str]:
    """Where the console would be found, if it were started as it was last time."""
    port = int(folder.settings.get("port") or DEFAULT_PORT)
    return candidates(folder.settings.get("host") or ANY_HOST, port)
