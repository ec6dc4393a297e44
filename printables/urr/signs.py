"""Signs that stand on the tables, folded like a tent."""

from collections.abc import Iterator
from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.paper import fonts, grid
from printables.paper.canvas import Canvas
from printables.paper.inks import MUTED, colour_of
from printables.paper.sheets import Story
from printables.paper.sizes import MM, Box
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Team
from umpire.urr.state import State

TENT = 180 * MM, 230 * MM


def document(inputs: KitInputs[State]) -> Document:
    story = partial(_story, inputs)
    return Document("signs", "Table signs", "Players", "Each table", story, stock="Card")


def _signs(pack: Pack) -> Iterator[tuple[str, str, Team | None]]:
    for team in pack.teams.values():
        yield team.name, "", team
    for number in pack.tables:
        yield f"Table {number}", "Come here when the hall’s screen calls you", None
    yield "Game umpire", "Come here if your character has died", None
    if pack.spells:
        yield "Magic", "Rituals are cast in order of arrival", None


def _story(inputs: KitInputs[State]) -> Story:
    faces = (partial(_face, inputs.event, *sign) for sign in _signs(inputs.state.pack))
    tents = [grid.folded(face, face) for face in faces]
    advice = "Fold on the dashed line, and stand it up. There is no need to cut."
    return grid.to_cut(inputs.paper, "Table sign", advice, TENT, tents)


def _face(event: str, name: str, note: str, team: Team | None, canvas: Canvas, box: Box) -> None:
    colour = colour_of(team)
    canvas.frame(box.inset(6 * MM), line=colour, weight=3)
    canvas.frame(box.inset(8 * MM), line=colour)
    heights = (46, 34, 9) if team else (22, 50, 17) if canvas.has_logo else (12, 60, 17)
    above, middle, below = box.inset(13 * MM).rows(*heights)
    if team:
        canvas.emblem(team, above)
        canvas.logo(Box(above.right - 40 * MM, above.top - 18 * MM, 40 * MM, 18 * MM), "right")
    face = fonts.SANS_BOLD if name[-1].isdigit() else fonts.SERIF_BOLD
    canvas.write(name, middle, 78 if team else 110, face)
    if team or not canvas.logo(above.inset(45 * MM, 2 * MM)):
        canvas.write(event.upper(), below if team else above, 13, fonts.SANS_BOLD, MUTED)
    canvas.write(note, below, 22, fonts.ITALIC)
