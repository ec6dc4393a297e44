"""The running game, and what is known of the laptop and the devices around it."""

import shutil
from collections.abc import Callable

from app import checks
from app.devices import Devices
from app.folder import GameFolder
from app.rendering import Drawings


class Venue:
    def __init__(self, folder: GameFolder, find_addresses: Callable[[], list[str]]) -> None:
        self.folder = folder
        self.console = folder.console
        self.devices = Devices(self.console)
        self.drawings = Drawings()
        self.addresses: list[str] = []
        self.former_addresses: set[str] = set()
        self.free_bytes: int | None = None
        self._find_addresses = find_addresses
        self.look_around()
        self.take_stock()

    def look_around(self) -> None:
        """It may wait on the system, so in play it runs in a thread."""
        found = self._find_addresses()
        self.former_addresses = {*self.former_addresses, *self.addresses}.difference(found)
        self.addresses = found
        try:
            self.free_bytes = shutil.disk_usage(self.console.database.file).free
        except OSError:
            self.free_bytes = None

    def take_stock(self) -> None:
        """Once a second, so that no tap pays for it."""
        self.checks = list(checks.of(self))
