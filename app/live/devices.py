"""The devices that have a screen open, or had: who they are, and how good their link is."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from app.console.writer import Console
from app.live.outbox import Outbox
from umpire.engine.refusals import Refusal
from umpire.engine.stations import Station
from umpire.text.words import counted

SILENT_AFTER_S = 6
GONE_KEPT = 20
"""How many departed devices are remembered for each station."""
HALL_WINDOW = "-hall"
"""What a hall screen adds to its browser's id."""

_KINDS = {
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows PC",
    "Macintosh": "Mac or iPad",
    "Linux": "Linux PC",
}


class Heartbeat(BaseModel):
    """What a page reports about itself. It is shown, and never trusted."""

    ms: Annotated[int, Field(ge=0, le=99_999)] | None = None
    sound: bool = False
    waiting: Annotated[int, Field(ge=0, le=999)] = 0


@dataclass
class Device:
    id: str
    """The browser makes it up, so it proves nothing, and counts only within its station."""
    station: Station
    name: str = ""
    page: str = ""
    address: str = ""
    """The laptop's address, as this device reaches it."""
    is_the_laptop: bool = False
    last_contact: float = 0
    said: Heartbeat = field(default_factory=Heartbeat)
    outboxes: set[Outbox] = field(default_factory=set)

    @property
    def browser(self) -> str:
        return self.id.removesuffix(HALL_WINDOW)

    def is_silent(self, now: float) -> bool:
        """A last contact in the future counts too, since it means that the clock was put back."""
        return abs(now - self.last_contact) >= SILENT_AFTER_S


@dataclass(frozen=True, slots=True)
class DeviceView:
    id: str
    station: Station
    name: str
    page: str
    address: str
    is_the_laptop: bool
    silent_since: float | None
    round_trip_ms: int | None
    sound: bool
    waiting: int


def name_of(id: str, user_agent: str, signed: str | None) -> str:
    kind = next((name for mark, name in _KINDS.items() if mark in user_agent), "Device")
    return f"{signed}’s {kind}" if signed else f"{kind} {id[:3].upper()}"


class Devices:
    def __init__(self, console: Console[Any]) -> None:
        self._console = console
        self._known: dict[str, dict[str, Device]] = {}

    @contextmanager
    def connected(self, device: Device, outbox: Outbox) -> Iterator[None]:
        """A page that loads again is the same device, and may overlap with its last socket."""
        theirs = self._known.setdefault(device.station.id, {})
        if earlier := theirs.get(device.id):
            device.outboxes, device.said = earlier.outboxes, earlier.said
        theirs[device.id] = device
        for gone in [key for key, each in theirs.items() if not each.outboxes][: -GONE_KEPT - 1]:
            if gone != device.id:
                del theirs[gone]
        device.outboxes.add(outbox)
        self.heard(device, None)
        try:
            yield
        finally:
            device.outboxes.discard(outbox)

    def heard(self, device: Device, message: str | None) -> None:
        device = self._known.get(device.station.id, {}).get(device.id, device)
        device.last_contact = self._console.now().timestamp()
        with suppress(ValidationError):
            device.said = Heartbeat.model_validate_json(message or "")

    def find(self, station: str, id: str) -> Device:
        device = self._known.get(station, {}).get(id)
        if device is None or not device.outboxes:
            raise Refusal("That device is not connected. Wake it, or have it scan its code again.")
        return device

    def check_can_move(self, station: str, id: str) -> None:
        """A move signs a browser out of every station, in all of its windows."""
        device, now = self.find(station, id), self._console.now().timestamp()
        connected = [d for theirs in self._known.values() for d in theirs.values() if d.outboxes]
        windows = [each for each in connected if each.browser == device.browser]
        if device.id != device.browser and any(each.id != device.id for each in windows):
            raise Refusal(
                "That hall screen is a second window of another device, which would be signed out "
                "with it. Close the window instead."
            )
        in_charge = [d for d in connected if d.station.role == "game" and d.page != "hall"]
        others = [d for d in in_charge if d.browser != device.browser and not d.is_silent(now)]
        if not others and any(each.browser == device.browser for each in in_charge):
            raise Refusal(
                f"That is the {self._console.chief}’s only device, and nobody would be left to run "
                "the game. Join another with the same code first."
            )
        if waiting := device.said.waiting:
            taps = counted(waiting, "tap waits", "taps wait")
            raise Refusal(
                f"{taps} on that device, and would be left behind. Settle that there first."
            )

    def forget(self, station: str, id: str | None = None) -> None:
        theirs = self._known.get(station, {})
        for key in [id] if id else list(theirs):
            theirs.pop(key, None)

    def views(self) -> list[DeviceView]:
        now = self._console.now().timestamp()
        return [
            DeviceView(
                id=d.id,
                station=d.station,
                name=d.name,
                page=d.page,
                address=d.address,
                is_the_laptop=d.is_the_laptop,
                silent_since=d.last_contact if d.is_silent(now) else None,
                round_trip_ms=d.said.ms,
                sound=d.said.sound,
                waiting=d.said.waiting,
            )
            for station in self._console.stations
            for d in self._known.get(station, {}).values()
        ]
