"""The status of each copy, as the Ready page words it. Nothing here touches a disk."""

from dataclasses import dataclass
from typing import Literal

from app.features.copies.coordinator import Copies

FOLLOWER_LOST_AFTER_S = 15
FOLLOWER_GIVEN_UP_AFTER_S = 300
"""The alarm ends after this long, since the second laptop may have been stopped on purpose."""


@dataclass(frozen=True, slots=True)
class CopyStatus:
    name: str
    verdict: Literal["good", "to_do", "alarm"]
    text: str
    command: str | None = None
    """What to type, to set it up."""
    is_secret: bool = False


IN_PRACTICE = CopyStatus("Practice", "to_do", "This game is thrown away, so no copy is made of it.")


def of(copies: Copies, serve: str, join_link: str) -> list[CopyStatus]:
    """`serve` is the command that starts this game."""
    return [_backup(copies), _mirror(copies, serve), _follower(copies, join_link)]


def _backup(copies: Copies) -> CopyStatus:
    name = "Last backup"
    if copies.is_running and (error := copies.backups.error):
        text = f"The backup failed: {error}. Play goes on, and the console keeps trying."
        return CopyStatus(name, "alarm", text)
    if not copies.is_running or (latest := copies.backups.latest) is None:
        return CopyStatus(name, "to_do", "None yet. One is made at the end of every turn.")
    text = f"At {latest.at:%H:%M} ({latest.occasion}), up to entry no. {latest.seq}."
    return CopyStatus(name, "good", text)


def _mirror(copies: Copies, serve: str) -> CopyStatus:
    name, mirror = "USB stick", copies.mirror
    if mirror is None:
        text = "To keep a copy on one, start the console with a folder on it:"
        return CopyStatus(name, "to_do", text, f"{serve} --mirror FOLDER")
    if conflict := mirror.conflict:
        advice = "No mirror is kept until the console is started with another folder for it."
        return CopyStatus(name, "alarm", f"{advice} {conflict}")
    if error := mirror.error:
        text = (
            f"The mirror in {mirror.path} has stopped: {error}. "
            "Play goes on. Plug the stick in again, and it catches up."
        )
        return CopyStatus(name, "alarm", text)
    aside = f" {mirror.replica.set_aside}" if mirror.replica.set_aside else ""
    if mirror.entries_behind != 0:
        return CopyStatus(name, "to_do", f"Catching up, in {mirror.path}.{aside}")
    if mirror.is_on_the_laptop:
        text = f"Current, but {mirror.path} is on the laptop’s own disk, not on a stick.{aside}"
        return CopyStatus(name, "to_do", text)
    text = f"Current, up to entry no. {mirror.replica.position.seq}, in {mirror.path}.{aside}"
    return CopyStatus(name, "good", text)


def _follower(copies: Copies, join_link: str) -> CopyStatus:
    name, follower, command = "Second laptop", copies.follower, f"urr follow {join_link}"
    if follower is None:
        return CopyStatus(
            name, "to_do", "To keep a copy on one, type a command there.", command, True
        )
    silent_s = copies.console.now().timestamp() - follower.heard
    if silent_s <= FOLLOWER_LOST_AFTER_S:
        text = f"In touch, up to entry no. {follower.seq} of {copies.console.seq}."
        return CopyStatus(name, "good", text)
    text = f"The second laptop is out of touch. Its copy ends at entry no. {follower.seq}."
    is_news = silent_s < FOLLOWER_GIVEN_UP_AFTER_S
    return CopyStatus(name, "alarm" if is_news else "to_do", text, command, True)
