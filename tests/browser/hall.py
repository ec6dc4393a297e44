"""A hall full of devices, each with a finger that counts its taps."""

import re
import time
from contextlib import ExitStack, contextmanager

import httpx
from playwright.sync_api import Error, expect

from tests.browser import proxy
from tests.live import PATIENCE_S
from tests.play import Play

HOST_NAME = "umpires-laptop.test"
"""Made up, because `localhost` is a secure context and a hall's address is not."""
MOVED_HOST_NAME = "moved-laptop.test"

SETTLED = "[data-link=live]:not([data-busy], [data-refocusing])"
# Polling would either be late or have the browser draw frames all the while.
ROOT_MATCHES = """(selector) => new Promise((resolve) => {
  const answer = (matches) => (observer.disconnect(), resolve(matches));
  const check = () => document.documentElement?.matches(selector) && (answer(true), true);
  const observer = new MutationObserver(check);
  if (check()) return;
  observer.observe(document, { attributes: true, subtree: true });
  scheduler.postTask(() => answer(false), { delay: 1000 }); // A fake clock leaves this one alone.
})"""
LOST_SOCKET = re.compile(r"(Firefox can’t establish a|The) connection to (the server at )?ws://")
"""Firefox tells of it as if a script had failed."""

LAPTOP = 1366, 768
TABLET = 1024, 768
UPRIGHT_TABLET = 768, 1024
PHONE = 390, 844
PROJECTOR = 1920, 1080

expect.set_options(timeout=15_000)
WHOLE_KIT_MS = 90_000
"""Printing gives way to all else on a busy machine, and a preview can wait behind the kit."""
# It runs like any other, but with no process to feed a loudspeaker that is not there.
SILENT_AUDIO = """AudioContext = class extends AudioContext {
  constructor() { super({ sinkId: { type: "none" }, sampleRate: 8000, latencyHint: "playback" }); }
}"""


def address_at(port):
    return f"http://{HOST_NAME}:{port}"


class Device:
    def __init__(self, page, put_away):
        self.page = page
        self.put_away = put_away
        self.taps = 0

    def shown(self, selector):
        return self.page.locator(selector).filter(visible=True)

    def touch(self, target):
        target.click()
        self.taps += 1
        self.settle()

    def settle(self):
        self.wait_until(SETTLED)

    def wait_until(self, selector):
        give_up_at = time.monotonic() + PATIENCE_S
        while not self._comes_to_match(selector):
            assert time.monotonic() < give_up_at, f"{self.page.url} never matched {selector}"

    def _comes_to_match(self, selector):
        try:
            return self.page.evaluate(ROOT_MATCHES, selector)
        except Error as error:
            if "navigation" not in error.message:
                raise
            return False

    def control(self, name, within="body", exact=False):
        """The button or link that starts with these words."""
        words = re.compile(f"^{re.escape(name)}{'$' if exact else ''}")
        scope = self.shown(within)
        button, link = (scope.get_by_role(r, name=words) for r in ("button", "link"))
        return button.or_(link)

    def tap(self, name, within="body", exact=False):
        self.touch(self.control(name, within, exact))

    def tick(self, label, within="body"):
        self.touch(self.shown(within).get_by_label(label).first)

    def pick(self, label, option):
        """From a list, which takes a tap to open and a tap to choose."""
        self.page.get_by_role("combobox", name=label).select_option(label=option)
        self.taps += 2

    def tap_area(self, area):
        self.touch(self.page.locator(f"[data-area={area}]"))
        expect(self.page.locator(f"#area-{area}")).to_be_visible()

    def press(self, *keys):
        """On the keypad that is showing."""
        for key in keys:
            self.touch(self.shown(f"[data-key='{key}']"))

    def sees(self, text, within="body"):
        expect(self.shown(within).get_by_text(text).filter(visible=True).first).to_be_visible()

    @contextmanager
    def budget(self, taps):
        before = self.taps
        yield
        assert 0 < self.taps - before <= taps


class FlakyDevice(Device):
    """Behind a `wifi` of its own, and with timers that the test can hurry along."""

    def __init__(self, page, put_away, wifi):
        super().__init__(page, put_away)
        self.wifi = wifi
        page.clock.install()

    def settle(self):
        """It may be offline, but it takes taps."""
        if self.wifi.is_cut:
            self.hurry(0.4)
        self.wait_until(":not([data-busy], [data-refocusing], [data-overtaken])[data-link]")

    def hurry(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def lose_the_link(self):
        self.wifi.cut()
        self.wait_until("[data-link=lost]")

    def get_the_link_back(self):
        self.wifi.mend()
        self.hurry(2)
        self.wait_until("[data-link=live]")

    def has_sent_everything(self):
        expect(self.shown("[data-waiting]")).to_have_count(0)


class Hall(ExitStack):
    def __init__(self, browser, game_folder, live):
        super().__init__()
        self.address = address_at(live.port)
        self.console = game_folder.console
        self.devices = live.game.devices
        self.play = Play(self.console)
        self.script_errors = []
        self._browser = browser
        self._live = live

    def backstage(self, act):
        """Do something to the game directly, as if from a device that the test does not show."""
        return self._live.call(lambda: act(self.play))

    def wait_for(self, condition):
        """For something on the server that no screen shows."""
        give_up_at = time.monotonic() + PATIENCE_S
        while not self._live.call(condition):
            assert time.monotonic() < give_up_at
            time.sleep(0.01)

    def blank_device(self, size):
        return Device(*self._open_page(size))

    def _open_page(self, size):
        """A page with its own cookies and storage, and a way to close it before the test ends."""

        def note(error):
            if not LOST_SOCKET.match(words := str(error.error)):
                self.script_errors.append(words)

        viewport = {"width": size[0], "height": size[1]}
        context = self._browser.new_context(viewport=viewport, reduced_motion="reduce")
        self.enter_context(context)
        context.add_init_script(SILENT_AUDIO)
        context.on("weberror", note)
        return context.new_page(), context.close

    def join(self, station, size=TABLET, query=""):
        """As from a QR code."""
        device = self.blank_device(size)
        self._let_in(device, self.address, station, query)
        device.settle()
        return device

    def join_by_wifi(self, station, size=TABLET, query=""):
        wifi = self.enter_context(proxy.in_front_of(self._live.port))
        device = FlakyDevice(*self._open_page(size), wifi)
        device.address = address_at(wifi.port)
        self._let_in(device, device.address, station, query)
        device.wait_until(SETTLED)
        return device

    def _let_in(self, device, address, station, query):
        link = f"/join/{self.console.keys[station].key}"
        if not query:
            device.page.goto(address + link)
            return
        # Only the link's cookie is wanted, so the page that it leads to is not loaded.
        answer = httpx.get(self._live.url + link, trust_env=False, verify=False)
        device.page.context.add_cookies(
            [
                {"name": name, "value": value, "url": address, "httpOnly": True}
                for name, value in answer.cookies.items()
            ]
        )
        device.page.goto(f"{address}/at/{station}?{query}")
