"""A page of the `urr` command, from what Typer knows of it."""

from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from typer.main import get_command

from app.cli.main import cli
from app.system import locations
from scripts.reference.markdown import described, named, table
from umpire.text.words import listed


def page() -> Iterator[str]:
    yield "# The command line"
    yield (
        "Each command of `urr`, with its arguments and options. Those in *italics* are optional. "
        "[The API’s page](api.md#command-line) says where `urr` is, and what its commands share."
    )
    yield from _command("urr", get_command(cli))


def _command(name: str, command: Any) -> Iterator[str]:
    yield f"## {name}"
    # What follows a form feed in a docstring is left out of --help.
    yield from map(described, cleandoc(command.help or "").split("\f"))
    yield table(("Give", "Meaning", "Default"), map(_row, command.params))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _row(parameter: Any) -> tuple[str, str, str]:
    words = [parameter.metavar or parameter.name.upper()]
    if parameter.param_type_name == "option":
        words = [f"{name} {parameter.metavar or ''}".strip() for name in parameter.opts]
    meaning = described(parameter.help)
    if get_origin(kind := parameter.type_descriptor.annotation) is Literal:
        meaning += f" Give {listed(map(named, get_args(kind)), 'or')}."
    if parameter.max:
        meaning += f" From {parameter.min} to {parameter.max:,}."
    given = ", ".join(named(word, parameter.required) for word in words)
    return given, meaning, _default(parameter)


def _default(parameter: Any) -> str:
    default = parameter.default
    if isinstance(parameter.show_default, str):
        return parameter.show_default
    if isinstance(default, Path) and default.is_relative_to(locations.HOME):
        place = (locations.NAME / default.relative_to(locations.HOME)).as_posix()
        return f"`{place}` [in your account](installing.md#where-a-game-is-kept)"
    return f"`{default}`" if default else ""
