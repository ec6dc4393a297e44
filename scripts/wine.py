"""Installs Wine, a Python for Windows, and the Windows wheels of the console's pins."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts import for_windows, tools
from scripts.launch import VENV

PYTHON = VENV / "windows" / f"python-{for_windows.VERSION}"
WHEELS = VENV / "windows" / "wheels"
"""The first start under Wine installs from these, so that it needs no network."""
MISSING_DLL = VENV / "windows" / "bcryptprimitives.dll"
"""Extensions written in Rust call one function in it, which Wine 8 lacks."""


def install_python() -> None:
    unfinished = PYTHON.with_name("unfinished")
    shutil.rmtree(unfinished, ignore_errors=True)
    for_windows.fetch_python(unfinished)
    unfinished.rename(PYTHON)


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
    for_windows.fetch_wheels("download", "--dest", WHEELS)
    build_missing_dll()
