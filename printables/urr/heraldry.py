"""A team's colour and emblem, and the heads of sheets that bear them."""

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from printables.paper import prose, shapes
from printables.paper.sizes import Box
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Team


def colour(team: Team) -> Color:
    return HexColor(team.colour)


def emblem(canvas: Canvas, team: Team, box: Box) -> None:
    shapes.emblem(canvas, team.emblem, colour(team), box)


def bare_emblem(canvas: Canvas, team: Team, box: Box) -> None:
    shapes.bare_emblem(canvas, team.emblem, colour(team), box)


def day(pack: Pack) -> str:
    """`Saturday 6 March 2027`, or nothing if the pack has no date."""
    return f"{pack.date:%A} {pack.date.day} {pack.date:%B %Y}" if pack.date else ""


def masthead(pack: Pack, title: str, team: Team | None = None, kicker: str = "") -> Flowable:
    if team is None:
        return prose.masthead(title, kicker or pack.name, aside=day(pack))
    return prose.masthead(title, kicker or pack.name, team.emblem, colour(team), day(pack))
