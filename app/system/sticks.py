"""The USB sticks and memory cards that are plugged in."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import psutil

MIRRORS = "urr-console"
"""The folder on a stick that holds a folder for each game."""
MOUNT_POINTS = "/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*"
"""Where macOS and Linux put a stick."""


class Stick(NamedTuple):
    name: str
    """As the laptop's file manager shows it."""
    path: Path
    free_bytes: int


def plugged_in() -> list[Stick]:
    """A failing stick can make this hang, so never call it on an event loop."""
    disks = psutil.disk_partitions()  # It leaves out network drives.
    system = {disk.device for disk in disks if disk.mountpoint == "/"}
    found = []
    for disk in disks:
        if disk.device not in system and _is_a_stick(disk.mountpoint, disk.opts.split(",")):
            with suppress(OSError):  # It has just been pulled out, or is an empty card reader.
                path, free = Path(disk.mountpoint), psutil.disk_usage(disk.mountpoint).free
                found.append(Stick(_name_of(path), path, free))
    return found


def _is_a_stick(mount_point: str, options: list[str]) -> bool:
    """On Windows a "fixed" drive may be a part of the laptop's own disk, or a cloud's folder.

    A Mac marks its own hidden volumes "dontbrowse".
    """
    is_mounted_as_one = any(map(PurePosixPath(mount_point).match, MOUNT_POINTS))
    return "removable" in options or (is_mounted_as_one and "dontbrowse" not in options)


def _name_of(path: Path) -> str:
    if sys.platform == "win32":
        label = ctypes.create_unicode_buffer(261)
        ask = ctypes.windll.kernel32.GetVolumeInformationW
        ask(str(path), label, len(label), None, None, None, None, 0)
        return f"{label.value or 'USB Drive'} ({path.drive})"
    return path.name
