"""Installs Wine, a Python for Windows, and the Windows wheels of the console's pins."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts import tools
from scripts.launch import SERVE_PINS, VENV

VERSION = "3.12"
PYTHON = VENV / "windows" / "python"
WHEELS = VENV / "windows" / "wheels"
MISSING_DLL = VENV / "windows" / "bcryptprimitives.dll"
"""Extensions written in Rust call one function in it, which Wine 8 lacks."""


def install_python() -> None:
    if shutil.which("micromamba") is None:
        sys.exit(
            "These tests take a Python for Windows from conda-forge, which needs micromamba. "
            "Put that on your path, and then try again."
        )
    unfinished = PYTHON.with_suffix(".part")
    shutil.rmtree(unfinished, ignore_errors=True)
    create = "micromamba", "create", "--yes", "--quiet", "--platform=win-64", "-c", "conda-forge"
    if not tools.succeeds(*create, "--prefix", unfinished, f"python={VERSION}"):
        sys.exit("micromamba could not install a Python for Windows, for the reason given above.")
    shutil.rmtree(unfinished / "lib")  # Windows would take it for Lib.
    (unfinished / "DLLs" / "_wmi.pyd").unlink()  # It crashes Wine 8, and Python can do without.
    unfinished.rename(PYTHON)


def download_wheels() -> None:
    """The first start under Wine installs from these, so that it needs no network."""
    # pip would judge a pin's marker by this system, and leave out what only Windows needs.
    lines = SERVE_PINS.read_text(encoding="utf-8").splitlines()
    pins = [line.partition(";")[0] for line in lines if not line.startswith("#")]
    download = sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"
    for_windows = "--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"
    if not tools.succeeds(*download, *for_windows, "--no-deps", "--dest", WHEELS, *pins):
        sys.exit("The packages for Windows could not be downloaded, for the reason given above.")


def build_missing_dll() -> None:
    """It holds no code, and forwards the call to the same function under its older name."""
    exports = f"LIBRARY {MISSING_DLL.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
    assemble = "as", "-o", "empty.o", "/dev/null"
    convert = "objcopy", "-O", "pe-x86-64", "empty.o"
    link = "ld", "-m", "i386pep", "--shared", "-e0", f"-o{MISSING_DLL}", "exports.def", "empty.o"
    with TemporaryDirectory() as scratch:
        Path(scratch, "exports.def").write_text(exports, encoding="utf-8")
        for command in assemble, convert, link:
            subprocess.run(command, cwd=scratch, check=True)


if __name__ == "__main__":
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        sys.exit("These tests run Windows programs under Wine, which needs Linux on x86-64.")
    tools.require_from_debian("wine", "wine64", "binutils")
    if not PYTHON.exists():
        install_python()
    download_wheels()
    build_missing_dll()
