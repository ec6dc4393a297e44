"""Puts a served game together, and runs its timers. A route is handed only the parts it uses."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from app.console.folder import GameFolder
from app.features.copies.coordinator import Copies
from app.live.devices import Devices
from app.live.hub import Hub
from app.live.laptop import FindAddresses, Laptop
from app.live.notifier import Notifier
from app.live.screens import Screens
from app.live.status import ServerStatus
from app.live.throttle import Throttle
from app.storage.database import DiskError
from app.system.periodic import every

TICK_S = 0.2
POLL_S = 1


class ServedGame:
    def __init__(self, folder: GameFolder, find_addresses: FindAddresses) -> None:
        self.folder = folder
        self.console = folder.console
        self.laptop = Laptop(self.console.database.file, find_addresses)
        self.devices = Devices(self.console)
        self.copies = Copies(self.console, folder.settings)
        self.status = ServerStatus(folder, self.laptop, self.devices, self.copies)
        self.screens = Screens(self.status)
        self.hub = Hub(self.console, self.screens)
        self.notifier = Notifier(self.status, self.hub)
        self.throttle = Throttle()

    @contextmanager
    def running(self) -> Iterator[None]:
        with self.copies.running(), ExitStack() as for_a_real_game:
            if not self.folder.is_practice:
                for_a_real_game.enter_context(self.copies.listing_sticks())
                for_a_real_game.enter_context(self.laptop.keep_awake.running())
            with suppress(DiskError):  # On a full disk the screens should come up all the same.
                self._heed_the_sticks_keys()
            self.console.resume(self.folder.last_alive())
            self.status.refresh()
            with (
                every(TICK_S, self.keep_time),
                every(POLL_S, self.check_health),
                every(POLL_S, self.watch_the_pack),
            ):
                yield
            if self.laptop.has_lost_the_file:
                self.copies.back_up("rescue")
            self.folder.note_alive()

    async def keep_time(self) -> None:
        self.console.keep_time()

    async def check_health(self) -> None:
        await asyncio.to_thread(self.laptop.poll)
        await asyncio.to_thread(self.folder.note_alive)
        self.console.disk.retry_write()
        self._heed_the_sticks_keys()
        self.copies.poll(file_is_gone=self.laptop.has_lost_the_file)
        self.notifier.status_changed()

    def _heed_the_sticks_keys(self) -> None:
        for ring in self.copies.keys_found():
            self.notifier.keys_found(ring)

    async def watch_the_pack(self) -> None:
        """Its files are read in a thread, but only the event loop touches the game."""
        files = self.folder.source.files
        reading = await asyncio.to_thread(files.read_if_edited) if files else None
        if reading:
            self.folder.source.note(reading)
            self.folder.source.take_up_edits()
            self.notifier.status_changed()
