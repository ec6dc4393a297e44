"""Telling the screens of what changes without an entry, such as a device, a key or the disk."""

import logging
from collections.abc import Iterable

from app.live.hub import Hub
from app.live.outbox import Outbox
from app.live.status import ServerStatus
from app.storage.keys import Keyring

logger = logging.getLogger(__name__)


class Notifier:
    def __init__(self, status: ServerStatus, hub: Hub) -> None:
        self._status, self._hub = status, hub

    def status_changed(self) -> None:
        self._status.refresh()
        self._hub.refresh(lambda station: station.role == "game")

    def keys_replaced(self, stations: Iterable[str], kept: set[Outbox]) -> None:
        """Close the screens of those stations, except the ones to keep."""
        for station in stations:
            self._hub.hang_up_on(station, but=kept)
            self._status.devices.forget(station)
        self.status_changed()

    def keys_found(self, in_a_copy: Keyring) -> None:
        """Give up any key that was replaced while that copy was served elsewhere."""
        folder = self._status.folder
        if stations := folder.merge_keys(in_a_copy):
            logger.warning(folder.replaced_elsewhere(stations))
            self.keys_replaced(stations, kept=set())
