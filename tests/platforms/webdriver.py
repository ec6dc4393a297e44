"""WebKit on a virtual screen, and the little of WebDriver that the tests need."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
from PIL import ImageGrab

from tests.app.features.copies.games import until
from tests.live import HOST

SCREEN = "2048x1400x24"
GTK_FILES = {
    "settings.ini": "[Settings]\ngtk-enable-animations=0",  # Pages see prefers-reduced-motion.
    # Or the browser's own bar is wider than a phone.
    "gtk.css": "button, entry { min-width: 0; padding: 0; margin: 0; font-size: 1px; }",
}
LONGEST_CALL_S = 60
BOX_ONCE_DRAWN = """async () => {
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const bottom = screenY + outerHeight;
  return [screenX, bottom - innerHeight, screenX + innerWidth, bottom];
}"""


class DriverError(Exception):
    pass


class Window:
    def __init__(self, driver, display):
        self._driver, self._display = driver, display
        (binary,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        wanted = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        self._session = "/session"
        self._session += "/" + self._call("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def _call(self, path, **body):
        answer = self._driver.post(self._session + path, json=body)
        if answer.is_error:
            raise DriverError(answer.text)
        return answer.json()["value"]

    def goto(self, url):
        self._call("/url", url=url)

    def evaluate(self, script, argument=None):
        """As in Playwright, it is an expression or a function."""
        call = f"const it = ({script}); return typeof it === 'function' ? it(arguments[0]) : it"
        return self._call("/execute/sync", script=call, args=[argument])

    def wait_for(self, selector):
        def is_there():
            with suppress(DriverError):  # The page may be on its way out.
                return self.evaluate("(it) => !!document.querySelector(it)", selector)

        until(is_there)

    def forget_cookies(self):
        self._driver.delete(f"{self._session}/cookie").raise_for_status()

    def resize(self, size):
        """The size is the page's, inside the window's own bars."""
        bars = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._call("/window/rect", width=size[0] + bars[0], height=size[1] + bars[1])
        until(lambda: self.evaluate("[innerWidth, innerHeight]") == list(size))

    def click_at(self, x, y):
        actions = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def screenshot(self, path):
        """Of the virtual screen, since the driver's own sometimes never answers."""
        box = self.evaluate(BOX_ONCE_DRAWN)
        ImageGrab.grab(box, xdisplay=self._display).save(path, compress_level=1)


@contextmanager
def _running(*command, **options):
    """In a process group of its own, so that all that it starts ends with it."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def _answers(driver):
    with suppress(httpx.TransportError):
        return driver.get("/status").is_success


@contextmanager
def webkit(home):
    (settings := home / ".config/gtk-3.0").mkdir(parents=True)
    for name, text in GTK_FILES.items():
        (settings / name).write_text(text, encoding="utf-8")
    with ExitStack() as stack:
        xvfb = "Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp"
        screen = stack.enter_context(_running(*xvfb, stdout=subprocess.PIPE, text=True))
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # Or one is started, and outlives the tests.
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = _free_port()
        stack.enter_context(
            _running("WebKitWebDriver", f"--host={HOST}", f"--port={port}", env=env)
        )
        driver = stack.enter_context(
            httpx.Client(base_url=f"http://{HOST}:{port}", timeout=LONGEST_CALL_S, trust_env=False)
        )
        until(lambda: _answers(driver))
        yield Window(driver, env["DISPLAY"])
