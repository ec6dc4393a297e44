"""A Windows laptop, under Wine, that has nothing on it but Python and a fresh clone."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import PureWindowsPath
from threading import Timer

from scripts import wine
from tests.app.process import started
from tests.scripts.checkouts import copy_of_the_checkout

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
        self.clone = self.home / "Zoë's clone (1)"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "USER": USER,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "WINEPATH": ";".join(map(on_windows, (wine.PYTHON, wine.PYTHON / "Library/bin"))),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": on_windows(wine.WHEELS),
            "PYTHONIOENCODING": "utf-8",
        }

    def run(self, *words, **settings):
        """As typed at the command prompt, in the clone."""
        return subprocess.run(
            [*PROMPT, *words],
            cwd=self.clone,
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
        how = {"cwd": self.clone, "env": self.env, "stdin": subprocess.DEVNULL, "process_group": 0}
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
        copy_of_the_checkout(laptop.clone)
        yield laptop
    finally:
        watchdog.cancel()
        laptop.switch_off()
        shutil.rmtree(prefix)  # A gigabyte, which pytest would keep for three runs.
