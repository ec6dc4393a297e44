"""The reference pages keep up with the code."""

import re
from typing import get_args

import pytest
import typer

from app.cli import main
from app.games import GAMES
from app.web.routes import ROUTERS, openapi
from tests.app.process import ROOT
from umpire.engine.stations import Role
from umpire.engine.undo import all_commands


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


API = page("api.md")
API_PAGES = {"urr": "api.md", "rulers": "rulers-api.md"}
COMMANDS = {game: all_commands(GAMES[game].rules()) for game in GAMES}
DESCRIBED_ONCE = {"override", "revision", "for_turn"}


@pytest.mark.parametrize(("game", "tag"), [(game, tag) for game in GAMES for tag in COMMANDS[game]])
def test_a_command_is_listed_with_its_roles_and_fields(game, tag):
    command = COMMANDS[game][tag]
    roles = ", ".join(role for role in get_args(Role) if role in command.stations)
    fields = ", ".join(
        ("`{}`" if field.is_required() else "*`{}`*").format(field.alias or name)
        for name, field in command.model_fields.items()
        if name not in DESCRIBED_ONCE
    )
    row = f"| `{tag}` | {roles} | {fields} |".replace("  ", " ")
    is_listed = row in page(API_PAGES[game])
    assert is_listed, f"docs/{API_PAGES[game]} needs a row that starts: {row}"


@pytest.mark.parametrize("game", GAMES)
def test_no_command_is_listed_that_does_not_exist(game):
    tables = page(API_PAGES[game]).partition("\n## Commands")[2].partition("\n### ")[2]
    assert set(re.findall(r"^\| `(\w+)` \|", tables, re.MULTILINE)) <= COMMANDS[game].keys()


def test_the_commands_that_take_a_turn_are_listed():
    listed = (
        API.partition("\n### For last turn")[2].partition("These take it:")[2].partition(".")[0]
    )
    dated = {tag for tag, kind in COMMANDS["urr"].items() if "for_turn" in kind.model_fields}
    assert set(re.findall(r"`(\w+)`", listed)) == dated


def test_every_part_of_a_campaigns_view_is_listed():
    table = page("rulers-api.md").partition("\n## The view")[2].partition("\n## ")[0]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|[^|]+", table, re.MULTILINE)))
    assert set(listed) == set(GAMES["rulers"].rules().view.part_names)


def test_every_route_is_listed():
    paths = [route.path_format for router in [*ROUTERS, openapi.router] for route in router.routes]
    assert [path for path in paths if f" {path}`" not in API] == []


def test_every_option_of_the_command_line_is_listed():
    commands = typer.main.get_command(main.cli).commands
    options = (name for c in commands.values() for option in c.params for name in option.opts)
    names = [*(f"urr {name}" for name in commands), *(o for o in options if o.startswith("--"))]
    assert [name for name in names if f"| `{name}" not in API] == []
