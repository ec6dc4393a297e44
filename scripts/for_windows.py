"""Fetches a Python and the pinned wheels for Windows, for its download and for the tests."""

import shutil
import sys
from pathlib import Path

from packaging.requirements import Requirement

from scripts import tools
from scripts.launch import SERVE_PINS

VERSION = "3.12.14"
MARKERS = {
    "sys_platform": "win32",
    "platform_system": "Windows",
    "os_name": "nt",
    "python_version": VERSION.rpartition(".")[0],
}


def fetch_python(folder: Path, platform: str = "win-64") -> None:
    if shutil.which("micromamba") is None:
        sys.exit(
            "The Python for Windows comes from conda-forge, which needs micromamba. "
            "Put that on your path, and then try again."
        )
    create = "micromamba", "create", "--yes", "--quiet", f"--platform={platform}"
    channel = "--override-channels", "--channel=conda-forge"
    if not tools.succeeds(*create, *channel, "--prefix", folder, f"python={VERSION}"):
        sys.exit(f"micromamba could not install Python for {platform}, for the reason given above.")
    if platform == "win-64":
        shutil.rmtree(folder / "lib")  # Only pip is in it, and Windows would take it for Lib.
        # It crashes Wine 8. Without it, Python asks for Windows' version as 3.11 always does.
        (folder / "DLLs" / "_wmi.pyd").unlink()


def pins() -> list[str]:
    """Those that Windows needs. pip would judge a pin's marker by this system."""
    lines = SERVE_PINS.read_text(encoding="utf-8").splitlines()
    return [
        f"{pin.name}{pin.specifier}"
        for pin in (Requirement(line) for line in lines if not line.startswith("#"))
        if pin.marker is None or pin.marker.evaluate(MARKERS)
    ]


def fetch_wheels(*pip_command: str | Path) -> None:
    """The command is pip's `download` or `install`, with the folder that it fills."""
    for_windows = "--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"
    if not tools.pip(*pip_command, *for_windows, "--no-deps", *pins()):
        sys.exit("The packages for Windows could not be fetched, for the reason given above.")
