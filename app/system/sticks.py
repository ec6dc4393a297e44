"""The USB sticks and memory cards that are plugged in."""

import ctypes
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import psutil

from app.system import waiting

MIRRORS = "urr-console"
"""The folder on a stick that holds a folder for each game."""
MOUNT_POINTS = "/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*"
"""Where macOS and Linux put a stick."""
PATIENCE_S = 3
"""A stick that takes longer to answer is taken to be failing."""


class Stick(NamedTuple):
    name: str
    """As the laptop's file manager shows it."""
    path: Path
    free_bytes: int
    is_fixed: bool = False
    """Windows says so of many USB disks, but also of a cloud's folder or the laptop's own disk."""


def plugged_in() -> list[Stick]:
    """A failing stick can make this slow, so never call it on an event loop."""
    disks = psutil.disk_partitions()  # It leaves out network drives.
    roots = "/", f"{os.getenv('SYSTEMDRIVE', 'C:')}\\"
    system = {disk.device for disk in disks if disk.mountpoint in roots}
    found = []
    for disk in disks:
        options = disk.opts.split(",")
        if disk.device not in system and _is_a_stick(disk.mountpoint, options):
            with suppress(OSError):  # It has just been pulled out, or is an empty card reader.
                describe = partial(_stick_at, disk.mountpoint, "fixed" in options)
                found.append(waiting.within(PATIENCE_S, disk.mountpoint, describe))
    return sorted(found, key=lambda stick: stick.is_fixed)


def _stick_at(mount_point: str, is_fixed: bool) -> Stick:
    path, free = Path(mount_point), psutil.disk_usage(mount_point).free
    return Stick(_name_of(path, is_fixed), path, free, is_fixed)


def _is_a_stick(mount_point: str, options: list[str]) -> bool:
    """A Mac marks its own hidden volumes "dontbrowse"."""
    is_mounted_as_one = any(map(PurePosixPath(mount_point).match, MOUNT_POINTS))
    is_a_drive = "removable" in options or "fixed" in options
    return is_a_drive or (is_mounted_as_one and "dontbrowse" not in options)


def _name_of(path: Path, is_fixed: bool) -> str:
    if sys.platform == "win32":
        label = ctypes.create_unicode_buffer(261)
        ask = ctypes.windll.kernel32.GetVolumeInformationW
        ask(str(path), label, len(label), None, None, None, None, 0)
        return f"{label.value or ('Local Disk' if is_fixed else 'USB Drive')} ({path.drive})"
    return path.name
