"""The console as a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from app.console import folder
from tests.app.client import Client
from tests.live import HOST, PATIENCE_S

ROOT = Path(__file__).parents[2]
URR = sys.executable, "-m", "app"


def read_until(process, words):
    said = ""
    while words not in said:
        line = process.stdout.readline()
        assert line, (said, process.stderr and process.stderr.read())
        said += line
    return said


@contextmanager
def started(*command, cwd=ROOT, env=os.environ, **options):
    """Any `urr serve`, on a free port. Gives the process, a keyless client, and the greeting."""
    with subprocess.Popen(
        [*command, "--host", HOST, "--port", "0"],
        cwd=cwd,
        env={"PYTHONIOENCODING": "utf-8", **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        **options,
    ) as process:
        try:
            greeting = read_until(process, "Ctrl+C")
            with Client(int(re.search(rf"{HOST}:(\d+)", greeting)[1]), {}) as client:
                client.get("/healthz").raise_for_status()
                yield process, client, greeting
        finally:
            process.kill()
            process.wait(PATIENCE_S)


@contextmanager
def served(data, **environment):
    """The game in a folder. The client has every station's key."""
    command = *URR, "serve", "--data", data
    with started(*command, env=os.environ | environment) as (process, client, greeting):
        with folder.for_reading(data) as game:
            client.keys = {name: game.console.keys[name].key for name in game.console.stations}
        yield process, client, greeting
