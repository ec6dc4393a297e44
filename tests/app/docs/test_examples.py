"""The manual's examples work. tests/release/examples.py runs the slow ones, for a terminal."""

import json
import re
import shlex
import subprocess
import sys

import pytest
import typer

from app.cli import main
from app.features.manual.pages import SECTIONS
from tests.app.docs.blocks import PAGES, arguments, blocks, commands
from tests.app.process import ROOT
from tests.browser import scenes

URR = typer.main.get_command(main.cli)
GUIDES = sorted({*SECTIONS["Guides"], *SECTIONS["Before and after"]} - {"installing"})
"""The page on installing ends with the ways for programmers."""
TYPED = re.compile(r"\burr\s+[a-z-]+|scripts[/\\]|\B--[a-z]+|```(?:sh|console)|Ctrl\+C|[Tt]erminal")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_commands_and_options_that_there_are(page):
    in_prose = re.findall(r"`((?:urr|\./scripts/serve) [a-z-][^`]*)`", page.read_text("utf-8"))
    for words in *commands(page), *map(arguments, in_prose):
        command = URR
        while words and hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands[words.pop(0)]
        known = {"--help", *(name for option in command.params for name in option.opts)}
        assert {word for word in words if word.startswith("--")} <= known, command.name


@pytest.mark.parametrize("name", GUIDES)
def test_no_guide_has_a_command_to_type(name):
    text = (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
    assert TYPED.findall(text) == []


def test_the_request_by_curl_is_accepted(api):
    (example,) = blocks(ROOT / "docs/api.md", "sh")
    _, url, _, header, _, body = shlex.split(example.replace("$KEY", api.keys["game"]))
    path = url.removeprefix("http://127.0.0.1:8000")
    assert api.post(path, headers=[header.split(": ")], content=body).status_code == 200
    assert "5 gold" in api.journal()[-1]["text"]


def test_the_batch_is_accepted(play):
    (example,) = blocks(ROOT / "docs/api.md", "json")
    scenes.one_fight(play)
    scenes.open_at(play, 2, "field-1")
    play.console.submit(play.console.stations["table-2"], json.loads(example))
    assert play.state.fights[2].action == "ranged"


def test_the_house_rule_needs_only_its_module_and_its_test(tmp_path):
    rule, test = blocks(ROOT / "CONTRIBUTING.md", "python")
    (tmp_path / "sacking.py").write_text(rule, encoding="utf-8")
    (tmp_path / "test_sacking.py").write_text(test + IT_HAS_A_FORM, encoding="utf-8")
    script = f"""
import sys, pytest, umpire.urr
umpire.urr.__path__.append({str(tmp_path)!r})
sys.exit(pytest.main(["-q", "-p", "tests.conftest", {str(tmp_path / "test_sacking.py")!r}]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout + done.stderr


IT_HAS_A_FORM = """

def test_it_has_a_form(game_folder):
    from app.live.served_game import ServedGame

    served, umpire = ServedGame(game_folder, lambda: [""]), game_folder.console.stations["umpire"]
    assert "Sack a quarter" in served.screens.open(umpire, {"page": "more"}).whole_page()
    form = served.screens.open(umpire, {"page": "more", "form": "sack"})
    assert 'name="gold"' in form.whole_page()
"""
