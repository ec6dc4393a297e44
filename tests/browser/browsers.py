"""Starting Chromium or Firefox so that it knows the laptop by name, and no other host."""

import os
import shutil

from playwright.sync_api import Error

from scripts import chromium
from tests.browser.hall import HOST_NAME, MOVED_HOST_NAME

CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP {MOVED_HOST_NAME} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # This takes the place of Playwright's own list, of which the last two are.
    "--disable-features=RenderDocument,AudioServiceOutOfProcess,PaintHolding,HttpsUpgrades",
    "--audio-buffer-size=8192",
    # A page is left before optimising its scripts could pay.
    "--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32",
]
if "PYTEST_XDIST_WORKER" in os.environ:
    # Pages are laid out and hit-tested as ever, but no pixel is filled in. For a screenshot,
    # run the test without -n.
    CHROMIUM_FLAGS += ["--force-gpu-mem-available-mb=0", "--log-level=3"]

FIREFOX_SETTING = "URR_FIREFOX"
FIREFOX_NAMES = "firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"
FIREFOX_PREFERENCES = {
    "network.dns.localDomains": f"{HOST_NAME},{MOVED_HOST_NAME}",
    "network.dns.disabled": True,
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    # Fewer processes and fewer frames, for the time that they take.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "layout.frame_rate": 20,
    # Nothing is fetched in the background.
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def start_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium.find(), args=CHROMIUM_FLAGS)


def start_firefox(playwright):
    """The machine's own, driven over WebDriver BiDi."""
    found = filter(None, map(shutil.which, FIREFOX_NAMES))
    if not (path := os.environ.get(FIREFOX_SETTING) or next(found, None)):
        raise Error(f"Install Firefox, or put its path in {FIREFOX_SETTING}.")
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=path, firefox_user_prefs=FIREFOX_PREFERENCES
    )
