"""The running game, and what is known of the laptop and the devices around it."""

import shutil
from collections.abc import Callable
from pathlib import Path

from app.console.folder import GameFolder
from app.console.joining import join_cards
from app.features.copies import status as standing
from app.features.copies.keeper import Copies
from app.features.practice.facts import Practice
from app.features.rendering import Drawings
from app.live import checks
from app.live.devices import Devices
from app.system import locations


class Venue:
    def __init__(self, folder: GameFolder, find_addresses: Callable[[], list[str]]) -> None:
        self.folder = folder
        self.console = folder.console
        self.devices = Devices(self.console)
        self.copies = Copies(self.console, folder.settings)
        self.drawings = Drawings()
        self.practice: Practice | None = None
        self.addresses: list[str] = []
        self.former_addresses: set[str] = set()
        self.free_bytes: int | None = None
        """Unknown once the game's file is gone."""
        self.cloud_warning = locations.cloud_warning(folder.path)
        self._inodes: dict[Path, int] = {}
        self._find_addresses = find_addresses
        self.look_around()
        self.take_stock()

    def look_around(self) -> None:
        """It may wait on the system, so in play it runs in a thread."""
        found = self._find_addresses()
        self.former_addresses = {*self.former_addresses, *self.addresses}.difference(found)
        self.addresses = found
        try:
            is_there = self._has_its_own_files()
            self.free_bytes = shutil.disk_usage(self.folder.path).free if is_there else None
        except OSError:
            self.free_bytes = None

    def take_stock(self) -> None:
        """Once a second, so that no tap pays for it."""
        address = join_cards(self.folder, self.addresses).address
        link = f"{address}/join/{self.console.keys['game'].code}"
        if self.folder.is_practice:
            self.standings = [standing.IN_PRACTICE]
        else:
            self.standings = standing.of(self.copies, self.folder.command("serve"), link)
        self.checks = list(checks.of(self))

    def _has_its_own_files(self) -> bool:
        """SQLite writes on into a file that is deleted or replaced, and it is lost on closing."""
        file = self.console.database.file
        found = {each: each.stat() for each in (file, file.with_name(f"{file.name}-wal"))}
        for each, status in found.items():
            if status.st_size:  # On a Mac's FAT stick, the number changes at the first write.
                self._inodes.setdefault(each, status.st_ino)
        return all(found[each].st_ino == inode for each, inode in self._inodes.items())
