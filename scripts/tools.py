"""Installing the programs that the tests and the build need."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def require_from_debian(*packages: str) -> None:
    is_installed = all(map(_is_installed, packages))
    if not (is_installed or install_from_debian(*packages)):
        sys.exit(
            f"This needs the Debian packages {', '.join(packages)}. They could not be "
            "installed, which takes a Debian system, a network, and root or sudo."
        )


def install_from_debian(*packages: str) -> bool:
    # Ubuntu has apt-get too, but its Chromium only stands in for a snap.
    release = Path("/etc/os-release")
    if not release.is_file() or "ID=debian" not in release.read_text(encoding="utf-8").split():
        return False
    apt_get = ("apt-get",) if sys.platform != "win32" and os.geteuid() == 0 else ("sudo", "apt-get")
    succeeds(*apt_get, "update")  # One broken source fails this, and the install may still work.
    return succeeds(*apt_get, "install", "--yes", "--no-install-recommends", *packages)


def pip(*words: str | Path) -> bool:
    return succeeds(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *words)


def succeeds(*command: str | Path) -> bool:
    if shutil.which(command[0]) is None:
        return False
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, stdout=sys.stderr, env=unattended).returncode == 0


def _is_installed(package: str) -> bool:
    ask = "dpkg-query", "--show", "--showformat=${db:Status-Status}", package
    if shutil.which(ask[0]) is None:
        return False
    return subprocess.run(ask, capture_output=True).stdout == b"installed"
