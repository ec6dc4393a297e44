"""Each page's commands are run in their order, in an empty folder and an empty home.

It takes a minute or two, so it runs only when named: `pytest tests/release/examples.py`.
"""

import os
import subprocess

import pytest
from openpyxl import Workbook

from tests.app.docs.blocks import PAGES, commands
from tests.app.process import URR, started

FEW_GAMES = "2"
"""In place of hundreds."""
HOMES = "HOME", "XDG_DATA_HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"


def urr(words, home):
    command = [*URR, *words]
    homes = dict.fromkeys(HOMES, str(home))
    options = {"cwd": home, "env": os.environ | homes | {"PYTHONUTF8": "1"}}
    if "--games" in command:
        command[command.index("--games") + 1] = FEW_GAMES
    if words[0] != "serve":
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == 0, (words, done.stderr)
        return
    with started(*command, **options) as (_, api, _):
        assert api.get("/").status_code == 200, words


def meet_what_a_page_takes_for_granted(text, home):
    if "players.xlsx" in text:
        book = Workbook()
        for row in ("Player", "Team"), ("Ada", "Elves"):
            book.active.append(row)
        book.save(home / "players.xlsx")
    if "--event my-pack" in text:
        urr(["new", "urr", "my-pack"], home)


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_every_command_on_the_page_succeeds(page, tmp_path):
    meet_what_a_page_takes_for_granted("\n".join(map(" ".join, commands(page))), tmp_path)
    for words in commands(page):
        urr(words, tmp_path)
