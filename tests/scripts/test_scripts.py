"""The scripts that set a checkout up."""

import shutil
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import chromium, launch
from tests.app.process import ROOT
from tests.scripts.checkouts import DOUBLE_CLICK, checkout_in, posix_only, serve


def path_with(folder, scripts):
    """A PATH that has these shell scripts, and no real Python."""
    folder.mkdir()
    for tool in "sh", "dirname", "cat":
        (folder / tool).symlink_to(shutil.which(tool))
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (folder / name).chmod(0o755)
    return str(folder)


def said_before_waiting(window):
    said = ""
    while not said.endswith("Press Return to finish."):
        more = window.stderr.read(1)
        assert more, said
        said += more
    assert window.poll() is None
    window.communicate("\n")
    assert window.returncode == 1
    return said


@posix_only
def test_serve_says_when_python_is_too_old(tmp_path):
    path = path_with(tmp_path / "bin", {"python3": '[ "$1" = --version ] && echo Python 3.9.2'})

    process = serve(checkout_in(tmp_path), PATH=path)

    assert "needs Python 3.11 or later, and found Python 3.9.2" in process.communicate()[1]
    assert process.returncode == 1


@posix_only
def test_serve_names_the_package_that_debians_python_lacks(tmp_path):
    (tmp_path / "venv.py").write_text("raise SystemExit('No ensurepip')", encoding="utf-8")
    chatter = serve(checkout_in(tmp_path), PYTHONPATH=str(tmp_path)).communicate()[1]
    assert "apt install python3-venv" in chatter.splitlines()[-1]


@posix_only
def test_a_double_click_on_a_mac_with_no_python_says_how_to_get_it_and_wakes_no_stub(tmp_path):
    stubs = {"python3": "echo > offered-to-install", "xcode-select": "exit 2"}
    window = serve(checkout_in(tmp_path), by=DOUBLE_CLICK, PATH=path_with(tmp_path / "bin", stubs))
    assert "https://www.python.org/downloads/" in said_before_waiting(window)
    assert not (tmp_path / "offered-to-install").exists()


@posix_only
def test_a_double_click_away_from_the_other_files_says_to_unpack_the_zip(tmp_path):
    shutil.copy(ROOT / DOUBLE_CLICK, tmp_path)
    assert "zip to unpack it" in said_before_waiting(serve(tmp_path, by=DOUBLE_CLICK))


def test_each_launcher_has_the_line_endings_of_its_system():
    for file in *ROOT.glob("*.cmd"), *ROOT.glob("scripts/*.cmd"):
        assert b"\n" not in file.read_bytes().replace(b"\r\n", b""), file
    for file in ROOT / DOUBLE_CLICK, ROOT / "scripts/launch.sh":
        assert b"\r" not in file.read_bytes(), file


def pinned(*files):
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(str(pin.specifier).startswith("==") for pin in pins)
    return pins


@pytest.mark.parametrize("files", [[launch.SERVE_PINS], [launch.SERVE_PINS, launch.TEST_PINS]])
def test_whatever_is_needed_is_pinned_for_windows_too(files):
    pins = pinned(*files)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    theirs = (line for pin in pins if not pin.marker for line in requires(pin.name) or ())
    windows = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}

    needed = {
        canonicalize_name(need.name)
        for need in map(Requirement, (*project["dependencies"], *theirs))
        if not need.marker or need.marker.evaluate() or need.marker.evaluate(windows)
    }

    assert needed <= {pin.name for pin in pins}


def test_the_browser_is_the_one_in_the_setting_or_else_the_machines(monkeypatch):
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(shutil, "which", {}.get)
    assert chromium.find() is None
    monkeypatch.setattr(shutil, "which", {"google-chrome": "/bin/google-chrome"}.get)
    assert chromium.find() == "/bin/google-chrome"
    monkeypatch.setenv(chromium.SETTING, "/my/browser")
    assert chromium.find() == "/my/browser"
