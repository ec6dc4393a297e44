"""The status of each copy, as the Ready page words it. Nothing here touches a disk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from app.features.copies.coordinator import Copies
from app.features.copies.mirror import Mirror
from app.features.copies.stick_mirror import StickMirror
from app.system.sticks import Stick

STICK = "USB stick"
FOLLOWER_LOST_AFTER_S = 15
FOLLOWER_GIVEN_UP_AFTER_S = 300
"""The alarm ends after this long, since the second laptop may have been stopped on purpose."""


class StandBy(NamedTuple):
    """What is typed under “Stand by” on the second laptop's Home."""

    address: str
    code: str


@dataclass(frozen=True, slots=True)
class CopyStatus:
    name: str
    verdict: Literal["good", "to_do", "alarm"]
    text: str
    sticks: Sequence[Stick] = ()
    """Those that could become the mirror."""
    blocked_stick: Stick | None = None
    """Its copy must be left alone, so a new one can be begun beside it."""
    can_stop: bool = False
    stand_by: StandBy | None = None


IN_PRACTICE = CopyStatus("Practice", "to_do", "This game is thrown away, so no copy is made of it.")


def of(copies: Copies, stand_by: StandBy) -> list[CopyStatus]:
    return [_backup(copies), _stick(copies), _follower(copies, stand_by)]


def _backup(copies: Copies) -> CopyStatus:
    name = "Last backup"
    if copies.is_running and (error := copies.backups.error):
        text = f"The backup failed: {error}. Play goes on, and the console keeps trying."
        return CopyStatus(name, "alarm", text)
    if not copies.is_running or (latest := copies.backups.latest) is None:
        return CopyStatus(name, "to_do", "None yet. One is made at the end of every turn.")
    text = f"At {latest.at:%H:%M} ({latest.occasion}), up to entry no. {latest.seq}."
    return CopyStatus(name, "good", text)


def _stick(copies: Copies) -> CopyStatus:
    mirror = copies.mirror
    if mirror is None:
        text = (
            "Choose one, and it keeps a copy of the game that is always current."
            if copies.sticks
            else "Plug one into the laptop, and it appears here."
        )
        return CopyStatus(STICK, "to_do", text, copies.sticks)
    in_use = mirror.stick if isinstance(mirror, StickMirror) else None
    others = [stick for stick in copies.sticks if not in_use or stick.path != in_use.path]
    blocked = in_use if mirror.conflict else None
    return replace(_mirror(mirror), sticks=others, blocked_stick=blocked, can_stop=True)


def _mirror(mirror: Mirror) -> CopyStatus:
    if conflict := mirror.conflict:
        text = (
            f"No mirror is kept. {conflict.cause} To carry on with that copy instead, "
            "close this game, and tap “Open a copy” on Home."
        )
        return CopyStatus(STICK, "alarm", text)
    if error := mirror.error:
        text = (
            f"The mirror on {mirror.name} has stopped: {error}. "
            "Play goes on. It catches up as soon as it can, or you can choose another stick."
        )
        return CopyStatus(STICK, "alarm", text)
    aside = f" {mirror.replica.set_aside}" if mirror.replica.set_aside else ""
    if mirror.entries_behind != 0:
        return CopyStatus(STICK, "to_do", f"Catching up, on {mirror.name}.{aside}")
    if mirror.is_on_the_laptop:
        text = f"Current, but {mirror.path} is on the laptop’s own disk, not on a stick.{aside}"
        return CopyStatus(STICK, "to_do", text)
    text = f"Current, up to entry no. {mirror.replica.position.seq}, on {mirror.name}.{aside}"
    return CopyStatus(STICK, "good", text)


def _follower(copies: Copies, stand_by: StandBy) -> CopyStatus:
    name, follower = "Second laptop", copies.follower
    if follower is None:
        text = "To keep a copy on one, open Home there, and tap “Stand by”."
        return CopyStatus(name, "to_do", text, stand_by=stand_by)
    silent_s = copies.console.now().timestamp() - follower.heard
    if silent_s <= FOLLOWER_LOST_AFTER_S:
        text = f"In touch, up to entry no. {follower.seq} of {copies.console.seq}."
        return CopyStatus(name, "good", text)
    text = f"The second laptop is out of touch. Its copy ends at entry no. {follower.seq}."
    is_news = silent_s < FOLLOWER_GIVEN_UP_AFTER_S
    return CopyStatus(name, "alarm" if is_news else "to_do", text, stand_by=stand_by)
