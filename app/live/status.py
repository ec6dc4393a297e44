"""What screens show besides the game: the health of the laptop, the devices and the copies."""

from app.console.folder import GameFolder
from app.console.joining import join_cards
from app.features.copies import status as copy_status
from app.features.copies.coordinator import Copies
from app.features.editing.draft import PackDraft
from app.features.editing.editor import Editors
from app.features.practice.facts import Practice
from app.live import checks
from app.live.devices import Devices
from app.live.laptop import Laptop


class ServerStatus:
    def __init__(
        self, folder: GameFolder, laptop: Laptop, devices: Devices, copies: Copies
    ) -> None:
        self.draft = PackDraft(folder.console)
        self.editors = Editors(folder.console, self.draft)
        self.folder, self.laptop, self.devices = folder, laptop, devices
        self.practice: Practice | None = None
        self.home = ""
        """Home's address, if that is what serves the game."""
        self._copies = copies
        self.refresh()

    def refresh(self) -> None:
        """It runs once a second, so that no tap has to wait for it."""
        folder, laptop = self.folder, self.laptop
        address = join_cards(folder, laptop.addresses).address
        self.checks = [*checks.of_devices(folder, laptop, address, self.devices.views())]
        self.checks.append(checks.of_disk(folder, laptop))
        if folder.is_practice:
            self.copy_statuses = [copy_status.IN_PRACTICE]
            return
        self.checks += checks.of_sleep(laptop)
        stand_by = copy_status.StandBy(address, folder.console.keys["game"].code)
        self.copy_statuses = copy_status.of(self._copies, stand_by)
        self.checks += checks.of_copies(folder, self.copy_statuses, self._copies.divergences)
