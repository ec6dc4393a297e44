"""Finds a browser for the tests, or installs one. Run it to do both."""

import os
import shutil
import sys

from scripts import tools

SETTING = "URR_CHROMIUM"

SHELL = "chromium-headless-shell"
"""Chromium with no window's worth of machinery, which opens a page in a fraction of the time."""

NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)


def find() -> str | None:
    """The machine's Chromium or Chrome. Given None as its path, Playwright uses its own."""
    places = (os.path.expandvars(place) for place in PLACES)
    found = (shutil.which(name) for name in (*NAMES, *places))
    return os.environ.get(SETTING) or next(filter(None, found), None)


def install() -> bool:
    playwrights_own = sys.executable, "-m", "playwright", "install", "chromium"
    return tools.install_from_debian(SHELL) or tools.succeeds(*playwrights_own)


if __name__ == "__main__" and not (find() or install()):
    sys.exit(f"The tests need Chromium or Chrome. Install one, or put its path in {SETTING}.")
