"""What is known of the laptop: its addresses, its disk, and whether the game's file is there."""

import shutil
from collections.abc import Callable
from pathlib import Path

from app.system import locations
from app.system.awake import KeepAwake

FindAddresses = Callable[[], list[str]]


class Laptop:
    def __init__(self, game_file: Path, find_addresses: FindAddresses) -> None:
        self.addresses: list[str] = []
        self.former_addresses: set[str] = set()
        self.free_bytes: int | None = None
        """None once the game's file is gone."""
        self.cloud_warning = locations.cloud_warning(game_file.parent)
        self.keep_awake = KeepAwake()
        self._file = game_file
        self._inodes: dict[Path, int] = {}
        self._find_addresses = find_addresses
        self.poll()

    @property
    def has_lost_the_file(self) -> bool:
        return self.free_bytes is None

    def poll(self) -> None:
        """It may block, so during play it runs in a thread."""
        found = self._find_addresses()
        self.former_addresses = {*self.former_addresses, *self.addresses}.difference(found)
        self.addresses = found
        try:
            is_there = self._files_are_in_place()
            self.free_bytes = shutil.disk_usage(self._file.parent).free if is_there else None
        except OSError:
            self.free_bytes = None

    def _files_are_in_place(self) -> bool:
        """SQLite keeps writing to a deleted or replaced file, and all of it is lost on closing."""
        log = self._file.with_name(f"{self._file.name}-wal")
        found = {each: each.stat() for each in (self._file, log)}
        for each, status in found.items():
            if status.st_size:  # On a Mac's FAT stick, the inode changes at the first write.
                self._inodes.setdefault(each, status.st_ino)
        return all(found[each].st_ino == inode for each, inode in self._inodes.items())
