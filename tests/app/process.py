"""The console as a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from app import folder
from tests.app.client import Client
from tests.live import HOST, PATIENCE_S

ROOT = Path(__file__).parents[2]


@contextmanager
def served(data, **environment):
    """Gives the process, a client, and the greeting."""
    command = [sys.executable, "-m", "app", "serve", "--host", HOST, "--port", "0"]
    with subprocess.Popen(
        [*command, "--data", data],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            greeting = ""
            while "Ctrl+C" not in greeting:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                greeting += line
            with folder.for_reading(data) as game:
                keys = {name: game.console.keys[name].key for name in game.console.stations}
            with Client(int(re.search(rf"{HOST}:(\d+)", greeting)[1]), keys) as client:
                client.get("/healthz").raise_for_status()
                yield process, client, greeting
        finally:
            process.kill()
            process.wait(PATIENCE_S)
