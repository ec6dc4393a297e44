from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from app.system.sticks import Stick, plugged_in


@pytest.fixture
def mount(monkeypatch):
    def room_on(mount_point):
        if "empty" in mount_point:
            raise PermissionError("The device is not ready")
        return SimpleNamespace(free=5)

    def mount(*disks):
        def partitions(all=False):
            assert not all, "That would list network drives."
            return [SimpleNamespace(device=d, mountpoint=m, opts=o) for d, m, o in disks]

        monkeypatch.setattr(psutil, "disk_partitions", partitions)
        monkeypatch.setattr(psutil, "disk_usage", room_on)

    return mount


def test_on_windows_a_fixed_drive_comes_last_and_is_marked_but_never_the_systems(
    mount, monkeypatch
):
    monkeypatch.setenv("SYSTEMDRIVE", "C:")
    mount(
        ("C:\\", "C:\\", "rw,fixed"),
        ("D:\\", "D:\\", "ro,cdrom"),
        ("E:\\", "E:\\", "rw,fixed"),
        ("G:\\", "G:\\", "rw,removable"),
        ("Z:\\", "Z:\\", "rw,remote"),
    )
    found = [(stick.path, stick.is_fixed) for stick in plugged_in()]
    assert found == [(Path("G:\\"), False), (Path("E:\\"), True)]


def test_a_macs_own_volumes_are_not_sticks(mount):
    mount(
        ("/dev/disk3s1", "/", "ro,local,rootfs"),
        ("/dev/disk3s5", "/System/Volumes/Data", "rw,local,dontbrowse"),
        ("/dev/disk3s3", "/Volumes/Recovery", "rw,local,dontbrowse"),
        ("/dev/disk4s1", "/Volumes/Zoë’s stick", "rw,nosuid,local"),
    )
    assert plugged_in() == [Stick("Zoë’s stick", Path("/Volumes/Zoë’s stick"), 5)]


def test_on_linux_neither_the_systems_disk_nor_an_empty_reader_is_a_stick(mount):
    mount(
        ("/dev/sda2", "/", "rw"),
        ("/dev/sda2", "/mnt/bound", "rw"),
        ("/dev/sda3", "/home", "rw"),
        ("/dev/sdb1", "/media/ann/KINGSTON", "rw"),
        ("/dev/sdc1", "/run/media/ann/LOCKED", "ro"),
        ("/dev/sdd1", "/media/ann/empty", "rw"),
    )
    assert [stick.name for stick in plugged_in()] == ["KINGSTON", "LOCKED"]
