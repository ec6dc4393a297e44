"""The figures and pictures that prose can hold, by name."""

from collections.abc import Iterator
from contextlib import suppress

from pydantic import ValidationError

from app.features.editing.blanks import Blanks
from app.features.editing.nodes import Node
from umpire.engine.fields import Model
from umpire.packs.briefings import BLANK, NOT_IN_TOML
from umpire.packs.drafts import Draft
from umpire.packs.pictures import Picture, named_pictures

_FIGURES = "number", "text", "date", "time"
"""A choice would print as its key."""


class Figure(Model):
    blank: str
    shown: str
    """The blank as a text box shows it."""
    name: str
    within: str
    value: str
    team: str | None
    """The team to which it belongs, and whose secret it may be."""


class HeldPicture(Model):
    path: str
    address: str
    name: str


class Inserts(Model):
    figures: list[Figure]
    pictures: list[HeldPicture]


def inserts(pack: Node, blanks: Blanks) -> Inserts:
    tables = (each for each in pack.children if each.key not in NOT_IN_TOML)
    figures = [figure for table in tables for figure in _figures(table, blanks)]
    return Inserts(figures=figures, pictures=list(_pictures(pack)))


def _figures(node: Node, blanks: Blanks) -> Iterator[Figure]:
    for child in node.children:
        yield from _figures(child, blanks)
    blank = f"{{{node.at}}}"
    if node.kind in _FIGURES and node.value not in (None, "") and BLANK.fullmatch(blank):
        within = node.parent.trail if node.parent else ""
        yield Figure(
            blank=blank,
            shown=blanks.of(node),
            name=node.label,
            within=within,
            value=node.in_words,
            team=_team_of(node),
        )


def _team_of(node: Node) -> str | None:
    if node.keys[0] == "teams":
        return None if node.keys[2:] == ("name",) else node.keys[1]
    return Draft(node.lineage[:2][-1].value)["team"].text or None


def _pictures(pack: Node) -> Iterator[HeldPicture]:
    data = pack.value
    used = {each.path: each.place.keys for each in named_pictures(Draft(data))}
    for held in Draft(data)["pictures"]:
        with suppress(ValidationError):
            address = Picture.model_validate(held.value).address("logo")
            name = pack.nearest(used[held.key]).trail if held.key in used else "Not used yet"
            yield HeldPicture(path=held.key, address=address, name=name)
