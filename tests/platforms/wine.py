"""A Windows laptop, under Wine, that begins with nothing on it."""

import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import PureWindowsPath
from threading import Timer

import httpx

from scripts import wine
from scripts.windows_zip import START
from tests.app.client import ATTACK, NEWS, frame, storm
from tests.app.process import read_until, started
from tests.live import HOST

USER = "umpire"
PROMPT = "wine", "cmd", "/c"
SERVE, URR = r"scripts\serve.cmd", r".venv\Scripts\urr"
LONGEST_WAIT_S = 120
LONGEST_RUN_S = 20 * 60


def on_windows(path):
    return str(PureWindowsPath("Z:", path))


class Laptop:
    def __init__(self, prefix):
        self.drive_c = prefix / "drive_c"
        self.home = self.drive_c / "users" / USER
        self.folder = self.home / "Zoë's console (1)"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "USER": USER,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "PYTHONIOENCODING": "utf-8",
        }

    def install_python(self):
        self.env |= {
            "WINEPATH": ";".join(map(on_windows, (wine.PYTHON, wine.PYTHON / "Library/bin"))),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": on_windows(wine.WHEELS),
        }

    def run(self, *words, **settings):
        """As typed at the command prompt, in the console's folder."""
        return subprocess.run(
            [*PROMPT, *words],
            cwd=self.folder,
            env=self.env | settings,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )

    def urr(self, *words):
        done = self.run(URR, *words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    @contextmanager
    def serving(self, *options, stop=signal.SIGINT):
        """Gives a client with no keys. Its `said` has the greeting, and afterwards all output."""
        how = {"cwd": self.folder, "env": self.env, "stdin": subprocess.DEVNULL, "process_group": 0}
        with started(*PROMPT, SERVE, *options, **how) as (process, api, greeting):
            api.said, api.timeout = greeting, LONGEST_WAIT_S
            try:
                yield api
            finally:
                os.killpg(process.pid, stop)
            api.said += "".join(process.communicate(timeout=LONGEST_WAIT_S))

    @contextmanager
    def playing(self, data, *options, **how):
        """The client has every station's key."""
        with self.serving("--data", data, *options, **how) as api:
            links = json.loads(self.urr("links", "--json", "--data", data))
            api.keys = {station: link["key"] for station, link in links.items()}
            yield api

    def _double_click(self, folder, *options, **settings):
        """From another folder. The options keep it on 127.0.0.1."""
        file = PureWindowsPath("C:/", folder.relative_to(self.drive_c), START)
        return subprocess.Popen(
            [*PROMPT, "call", str(file), "--host", HOST, *options],
            cwd=self.home,
            env=self.env | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            process_group=0,
        )

    @contextmanager
    def at_home(self, folder, **settings):
        """Gives a browser that has Home's key. After Quit, the window must close by itself."""
        with self._double_click(folder, **settings) as window:
            try:
                link = re.search(r"(http://\S+)/\?key=\S+", read_until(window, "Ctrl+C"))
                with httpx.Client(
                    base_url=link[1], follow_redirects=True, trust_env=False, timeout=LONGEST_WAIT_S
                ) as browser:
                    browser.get(link[0]).raise_for_status()
                    yield browser
                    browser.post("/quit", data={"sure": "yes"}).raise_for_status()
                assert window.wait(LONGEST_WAIT_S) == 0
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(window.pid, signal.SIGKILL)
            assert "Traceback" not in window.stdout.read()

    def fails_and_waits(self, folder, *options, **settings):
        """What a double click has said by the time that it asks for a key."""
        with self._double_click(folder, *options, **settings) as window:
            said = window.communicate("\n", LONGEST_WAIT_S)[0]
        assert window.returncode == 1, said
        assert "Press any key" in said
        return said

    def switch_on(self):
        for command in "wineserver -p60", "wine wineboot --init", "wine winecfg -v win10":
            assert self._control(command) == 0, command
        shutil.copy(wine.MISSING_DLL, self.drive_c / "windows/system32")

    def switch_off(self):
        """Ends the programs of this laptop, and no others."""
        self._control("wineserver --kill")
        self._control("wineserver --wait")

    def _control(self, command):
        """With no pipe, since the services that Wine starts would inherit it and hold it open."""
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.call(command.split(), env=self.env, **nowhere)


@contextmanager
def new_laptop(prefix):
    laptop = Laptop(prefix)
    watchdog = Timer(LONGEST_RUN_S, laptop.switch_off)
    watchdog.start()
    try:
        laptop.switch_on()
        yield laptop
    finally:
        watchdog.cancel()
        laptop.switch_off()
        shutil.rmtree(prefix)  # A gigabyte, which pytest would keep for three runs.


def fight_a_storm(api):
    """At table 1, whose screen and the hall's must hear of it."""
    with api.socket("table-1") as table, api.socket("hall") as hall:
        frame(table), frame(hall)
        api.do(*storm())
        for command in (
            {"type": "open_stacks"},
            {"type": "declare_retreat", "side": "defence", "retreats": False},
            {"type": "declare_retreat", "side": "attack", "retreats": False},
            {"type": "resolve_ranged", "hits": {"attack": 0, "defence": 0}},
            {"type": "resolve_melee", "hits": {"attack": 4, "defence": 0}, "sure": True},
        ):
            api.do(command | {"table": 1}, by="table-1")
        api.do(NEWS)
        assert frame(table)
        while NEWS["text"] not in str(frame(hall)):
            pass
    holders = {area["id"]: area["holder"] for area in api.state("hall")["areas"]}
    assert holders[ATTACK["area"]] == ATTACK["team"]
