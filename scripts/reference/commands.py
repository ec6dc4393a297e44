"""A page of a game's commands, under the topics that its rules are kept in."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, get_args

from scripts.reference.fields import LIMITS, Field, fields_of
from scripts.reference.markdown import described, named, one_line, table
from umpire.engine.entries import FOR_TURN
from umpire.engine.game import Game
from umpire.engine.stations import Role
from umpire.engine.tap import Command
from umpire.engine.undo import all_commands
from umpire.text.words import listed

EXPLAINED_ONCE = "override", "revision", FOR_TURN
"""So many commands take these that the guide explains them."""


def page(game: Game[Any], guide: str) -> Iterator[str]:
    yield f"# The commands: {game.id.title()}"
    yield (
        f"Each heading is a command’s `type`. The API’s page says [how to send one]"
        f"(api.md#sending-a-command), and [what their fields have in common]({guide}#commands). "
        "Fields in *italics* are optional. Words in quotes are a field’s label on its form."
    )
    yield LIMITS
    topics = defaultdict(list)
    for _, command in sorted(all_commands(game).items()):
        topics[".".join(command.__module__.split(".")[:3])].append(command)
    for module in sorted(topics, key=lambda module: module.rpartition(".")[2]):
        yield f"## {module.rpartition('.')[2].title()}"
        yield one_line(sys.modules[module].__doc__).partition("\n\n")[0]
        yield " · ".join(f"[`{command.tag}`](#{command.tag})" for command in topics[module])
        for command in topics[module]:
            yield from _command(command)


def _command(command: type[Command[Any]]) -> Iterator[str]:
    yield f"### `{command.tag}`"
    yield f"**{command.label}.** {described(command.__doc__)}"
    roles = (named(role) for role in get_args(Role) if role in command.stations)
    facts = [f"Sent by {listed(roles, 'or')}."]
    if sphere := getattr(command, "sphere", None):
        facts.append(f"It is an action of the {sphere} sphere.")
    if FOR_TURN in command.model_fields:
        facts.append(f"It takes `{FOR_TURN}`.")
    if not command.undoable:
        facts.append("It cannot be undone.")
    yield " ".join(facts)
    fields = (field for field in fields_of(command) if field.name not in EXPLAINED_ONCE)
    rows = [(field.cell, field.takes("object"), _meaning(field)) for field in fields]
    yield table(("Field", "Takes", "Meaning"), rows)


def _meaning(field: Field) -> str:
    """Its note, or else its label on the form. Most need neither."""
    label = f"“{field.info.title}”" if field.info.title else ""
    keys = fields_of(field.inner) if field.inner and field.name != "pack" else []
    shape = f"Its keys are {listed(key.cell for key in keys)}." if keys else ""
    return one_line(f"{field.note or label} {shape}")
