"""The scripts that set a checkout up."""

import shutil
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import chromium, launch
from tests.app.process import ROOT
from tests.scripts.checkouts import checkout_in, posix_only, serve


@posix_only
def test_serve_says_when_python_is_too_old(tmp_path):
    for tool in "sh", "dirname":
        (tmp_path / tool).symlink_to(shutil.which(tool))
    old = '#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n'
    (tmp_path / "python3").write_text(old, encoding="utf-8")
    (tmp_path / "python3").chmod(0o755)

    process = serve(checkout_in(tmp_path), PATH=str(tmp_path))

    assert "needs Python 3.11 or later, and found Python 3.9.2" in process.communicate()[1]
    assert process.returncode == 1


@posix_only
def test_serve_names_the_package_that_debians_python_lacks(tmp_path):
    (tmp_path / "venv.py").write_text("raise SystemExit('No ensurepip')", encoding="utf-8")
    chatter = serve(checkout_in(tmp_path), PYTHONPATH=str(tmp_path)).communicate()[1]
    assert "apt install python3-venv" in chatter.splitlines()[-1]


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
