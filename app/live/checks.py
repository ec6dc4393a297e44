"""Whether all is well around the game: the list before the doors open, and the alarms in play."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from app.console.folder import GameFolder
from app.features.copies import divergence
from app.features.copies.divergence import Divergence
from app.features.copies.status import CopyStatus
from app.live.devices import DeviceView
from app.live.laptop import Laptop
from app.storage import origin
from umpire.engine.stations import TABLES, TEAMS
from umpire.text.words import counted, listed

LOW_ON_ROOM = 200_000_000
TABLE_LOST_AFTER_S = 20
REOPEN = "On Home, close the game and open it again. Home then offers the newest good copy."

Verdict = Literal["good", "to_do", "alarm"]
"""An alarm is also shown on the game screen."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A button that posts to a route of the API."""

    label: str
    route: str
    request: Mapping[str, object]
    warning: str | None = None
    """What to read first, if the tap cannot be taken back."""
    then: str | None = None
    """The page to open afterwards."""


@dataclass(frozen=True, slots=True)
class Check:
    topic: str
    verdict: Verdict
    text: str
    page: str | None = None
    """The page on which it can be put right."""
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By title. They may hold secrets, so they are folded away."""
    offers: Sequence[Offer] = ()


def of_devices(
    folder: GameFolder, laptop: Laptop, address: str, devices: Sequence[DeviceView]
) -> Iterator[Check]:
    live = [device for device in devices if device.silent_since is None]
    yield _address(laptop, address, devices, live)
    yield _stations(folder, devices, live)
    yield _sound(live, _big_screen(folder))


def of_copies(
    folder: GameFolder, statuses: Sequence[CopyStatus], divergences: Sequence[Divergence]
) -> Iterator[Check]:
    yield _backup(statuses)
    yield from _divergences(divergences)
    yield from _old_keys(folder)
    yield from _dead_cards(folder)


def _address(
    laptop: Laptop, address: str, devices: Sequence[DeviceView], live: Sequence[DeviceView]
) -> Check:
    reached = {device.address for device in live if not device.is_the_laptop}
    lost = sorted({d.address for d in devices if not d.is_the_laptop} & laptop.former_addresses)
    if lost and not reached:
        text = (
            f"The laptop has moved from {listed(lost)} to {address}. "
            "Give each device the new one, or have it scan anew."
        )
        return Check("Address", "alarm", text, "join")
    if reached:
        return Check(
            "Address", "good", f"Other devices reach the laptop at {listed(sorted(reached))}."
        )
    text = (
        f"No other device has reached {address} yet. Scan a printed card with one, to prove both."
    )
    return Check("Address", "to_do", text, "join")


def _stations(
    folder: GameFolder, devices: Sequence[DeviceView], live: Sequence[DeviceView]
) -> Check:
    now, here = folder.console.now().timestamp(), {device.station.id for device in live}
    if lost := dict.fromkeys(
        device.station.name
        for device in devices
        if device.station.role == "table"
        and not folder.is_practice  # In a demo, a bot takes over.
        and device.station.id not in here
        and now - (device.silent_since or now) > TABLE_LOST_AFTER_S
    ):
        text = f"Out of touch: {listed(lost)}. Taps wait on the tablet until it is back."
        return Check("Stations", "alarm", text, "devices")
    stations = folder.console.stations.values()
    # With no map umpire to enter things for them, the players need their phones.
    needed = TABLES if any(s.role == "umpire" for s in stations) else TEAMS
    missing = [s.name for s in stations if s.role in needed and s.id not in here]
    missing += [_big_screen(folder)] * all(device.page != "hall" for device in live)
    if missing:
        return Check("Stations", "to_do", f"Still to join: {listed(missing)}.", "join")
    phones = counted(sum(d.station.role == "team" for d in live), "phone")
    return Check(
        "Stations", "good", f"Every screen that runs the game is here. Players have {phones}."
    )


def _big_screen(folder: GameFolder) -> str:
    return f"the {folder.console.stations['hall'].name.lower()}’s screen"


def _sound(live: Sequence[DeviceView], screen: str) -> Check:
    if any(device.page == "hall" and device.sound for device in live):
        return Check(
            "Sound", "good", f"{screen.capitalize()} can chime. Flash it, to hear how loud."
        )
    if all(device.page != "hall" for device in live):
        return Check("Sound", "to_do", f"Open {screen}, and click on it once.", "join")
    text = f"{screen.capitalize()} is silent. Click on it once, since a browser waits for that."
    return Check("Sound", "to_do", text, "devices")


def of_disk(folder: GameFolder, laptop: Laptop) -> Check:
    if laptop.free_bytes is None:
        text = f"The game’s file has gone from {folder.path}. Play is being saved as backups."
        return Check("Disk", "alarm", f"{text} {REOPEN}", "ready")
    if folder.console.disk.is_damaged:
        return Check("Disk", "alarm", f"The game’s file is damaged. {REOPEN}")
    if trouble := folder.console.disk.error:
        text = f"Nothing can be entered: {trouble}. Free some room on the laptop, and play goes on."
        return Check("Disk", "alarm", text)
    if loss := folder.loss:
        return Check("Disk", "alarm", loss)
    if laptop.free_bytes < LOW_ON_ROOM:
        text = f"Only {laptop.free_bytes // 10**6} MB are free on the laptop. Free some room now."
        return Check("Disk", "alarm", text)
    if laptop.cloud_warning:
        return Check("Disk", "to_do", laptop.cloud_warning)
    return Check("Disk", "good", f"{laptop.free_bytes / 10**9:,.0f} GB free, in {folder.path}.")


def of_sleep(laptop: Laptop) -> Iterator[Check]:
    if laptop.keep_awake.works:
        yield Check("Sleep", "good", "The laptop is kept awake. Leave it plugged in, its lid open.")
    elif laptop.keep_awake.works is not None:
        text = (
            "The console could not keep the laptop awake, and every screen stops if it sleeps. "
            "In the laptop’s power settings, set sleep to “Never”, and leave its lid open."
        )
        yield Check("Sleep", "to_do", text)


def _backup(statuses: Sequence[CopyStatus]) -> Check:
    if alarms := [copy.text for copy in statuses if copy.verdict == "alarm"]:
        return Check("Backup", "alarm", " ".join(alarms), "ready")
    backup, *elsewhere = statuses
    if kept := [copy.name for copy in elsewhere if copy.verdict == "good"]:
        return Check("Backup", "good", f"A copy outlives this laptop: {listed(kept)}.")
    if backup.verdict == "good":
        return Check("Backup", "good", "Backups work, but they are all on this laptop.")
    return Check("Backup", "to_do", "There is no copy yet. Tap “Back up now”, to prove it works.")


def _divergences(divergences: Sequence[Divergence]) -> Iterator[Check]:
    for each in divergences:
        if not each.settled:
            done = Offer("Nothing more to enter", "divergences/settle", {"after": each.after})
            text = f"{each.headline} {divergence.ADVICE}"
            yield Check("Two copies differ", "alarm", text, lists=each.lists, offers=[done])


def _dead_cards(folder: GameFolder) -> Iterator[Check]:
    names, of_players = folder.codes_of(folder.keys_given_up)
    if of_players:
        yield Check("Slips", "to_do", of_players, "cast")
    if names:
        text = (
            "These codes were replaced in a trial or another copy of this game, so their old cards "
            f"no longer work here: {names}. The Join page has the new ones."
        )
        yield Check("Cards", "to_do", text, "join")


def _old_keys(folder: GameFolder) -> Iterator[Check]:
    if text := origin.old_keys_warning(folder.settings):
        warning = "Every printed card stops working, and every other device must scan a new code."
        offers = (
            Offer("Keep these keys", "old-keys", {"replace": False}),
            Offer("Replace every key", "old-keys", {"replace": True}, warning, then="join"),
        )
        yield Check("Old keys", "alarm", text, offers=offers)
