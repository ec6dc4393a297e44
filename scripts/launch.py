"""The logic of the scripts beside it: make the pinned environment, then run in it."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
LOCK = VENV / "setup.lock"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / ("python.exe" if sys.platform == "win32" else "python")

SERVE_PINS = ROOT / "requirements" / "serve.txt"
TEST_PINS = ROOT / "requirements" / "test.txt"

LINTS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
}
IN_PARALLEL = "-n", "3", "--dist", "loadfile", "--no-loadscope-reorder"
"""Three keep two cores busy, since one is mostly waiting. A file's tests share their games."""
UNDER_WINE = "tests/platforms/windows.py", "tests/platforms/download.py"
PLATFORMS = {
    "--windows": ("scripts.wine", [*UNDER_WINE, "-n", "2", "--dist", "loadfile"]),
    "--webkit": ("scripts.webkit", ["tests/platforms/webkit.py"]),
}
"""For each option of `test`, the module that installs its tools, and its tests."""

URR_SH = """#!/bin/sh
bin=$(dirname "$0")
PYTHONPATH="$bin/../..${PYTHONPATH:+:$PYTHONPATH}" exec "$bin/python" -P -m app "$@"
"""
URR_CMD = r"""@setlocal
@set "PYTHONPATH=%~dp0..\.."
@"%~dp0python.exe" -P -m app %*
"""

NO_VENV = (
    "This Python could not make a virtual environment. On Debian or Ubuntu, run "
    "'sudo apt install python3-venv', and then try again."
)
NO_PACKAGES = (
    "The packages could not be installed, for the reason given above. The first start needs the "
    "internet: connect, and then try again."
)


def urr(arguments: list[str]) -> NoReturn:
    prepare(SERVE_PINS)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")]))
    # With -P, a folder called `app` in the caller's directory is not taken for ours.
    command = [str(PYTHON), "-P", "-m", "app", *arguments]
    if sys.platform == "win32":
        # Windows has no true exec. Ctrl+C reaches both processes, and is the server's to act on.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def test(arguments: list[str]) -> NoReturn:
    prepare(SERVE_PINS, TEST_PINS)
    # The tests start Python dozens of times, and each start would compile the sources anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for_pytest = [word for word in arguments if word not in PLATFORMS]
    if platforms := [flag for flag in PLATFORMS if flag in arguments]:
        failed = [flag for flag in platforms if not passes_on(*PLATFORMS[flag], for_pytest)]
    else:
        failed = failed_checks(for_pytest)
    sys.exit(f"Failed: {', '.join(failed)}." if failed else 0)


def passes_on(installer: str, tests: list[str], for_pytest: list[str]) -> bool:
    return run_module(installer) == 0 and run_module("pytest", *tests, *for_pytest) == 0


def failed_checks(for_pytest: list[str]) -> list[str]:
    """Every check runs, so that one pass shows all that is wrong."""
    failed = ["browser"] if run_module("scripts.chromium") else []
    with ThreadPoolExecutor(1) as alongside:
        lints = alongside.map(run_lint, LINTS.values())
        if run_module("pytest", *IN_PARALLEL, *for_pytest):
            failed.append("pytest")
        for name, lint in zip(LINTS, lints, strict=True):
            print(f"== {name}", flush=True)
            sys.stdout.buffer.write(lint.stdout)
            if lint.returncode:
                failed.append(name)
    return failed


def run_lint(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [PYTHON, *command], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def benchmark(arguments: list[str]) -> NoReturn:
    prepare(SERVE_PINS, TEST_PINS)
    sys.exit(run_module("scripts.chromium") or run_module("benchmarks", *arguments))


def bundle() -> NoReturn:
    prepare(SERVE_PINS, TEST_PINS)
    sys.exit(run_module("scripts.windows_zip"))


def run_module(name: str, *arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", name, *arguments], cwd=ROOT)


def prepare(*wanted: Path) -> None:
    if all(is_installed(pins) for pins in wanted):
        return
    VENV.mkdir(exist_ok=True)
    # Two first starts take turns. SQLite's is the one portable lock in the standard library.
    with closing(sqlite3.connect(LOCK, timeout=3600)) as lock:
        # A journal would be a second open file, which Windows would not let us clear away.
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
        if not is_installed(SERVE_PINS):
            start_afresh()
        for pins in wanted:
            if not is_installed(pins):
                install(pins)


def is_installed(pins: Path) -> bool:
    """A copy of the pins is written last, so a half-made environment has none."""
    try:
        return (site_packages() / pins.name).read_bytes() == pins.read_bytes()
    except (OSError, subprocess.CalledProcessError):
        return False


def site_packages() -> Path:
    """Asked of the environment's own Python, which also shows that it still runs."""
    ask = (
        "import os, sys, sysconfig as s; print(os.path.relpath(s.get_path('purelib'), sys.prefix))"
    )
    answer = subprocess.check_output([PYTHON, "-I", "-c", ask], stderr=subprocess.DEVNULL)
    return VENV / answer.decode().strip()


def start_afresh() -> None:
    print(f"Setting up {VENV}. This happens once, and takes a minute.", file=sys.stderr)
    for old in set(VENV.iterdir()) - {LOCK}:
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        else:
            old.unlink()
    run(sys.executable, "-m", "venv", VENV, or_else=NO_VENV)
    link_checkout()


def link_checkout() -> None:
    """Gives the environment this checkout and its `urr`, by paths that survive a move.

    The launchers set PYTHONPATH too: iCloud hides a .pth file, and Python then skips it.
    """
    packages = site_packages()
    (packages / "urr-console.pth").write_text(os.path.relpath(ROOT, packages), encoding="utf-8")
    if sys.platform == "win32":
        (BIN / "urr.cmd").write_text(URR_CMD, encoding="utf-8")
    else:
        (BIN / "urr").write_text(URR_SH, encoding="utf-8")
        (BIN / "urr").chmod(0o755)


def install(pins: Path) -> None:
    quietly = "--disable-pip-version-check", "--no-input", "--quiet"
    run(PYTHON, "-m", "pip", "install", *quietly, "-r", pins, or_else=NO_PACKAGES)
    shutil.copyfile(pins, site_packages() / pins.name)


def run(*command: str | Path, or_else: str) -> None:
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(or_else)


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case ["test", *rest]:
                test(rest)
            case ["benchmark", *rest]:
                benchmark(rest)
            case ["bundle", *_]:
                bundle()
            case words:
                urr(words)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"The environment in {VENV} cannot be set up: {error}.")
    except KeyboardInterrupt:
        sys.exit(130)
