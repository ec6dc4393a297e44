"""A party's orders, and the umpire's roll for them."""

from functools import partial
from math import ceil

from printables.kit.documents import Document, KitInputs
from printables.paper.canvas import Canvas
from printables.paper.sizes import MM, Box
from printables.urr.power_cut import pencil
from umpire.text.words import signed
from umpire.urr.pack import Pack
from umpire.urr.state import State

COLUMNS, ROWS = 2, 2
MISSIONS_A_PARTY = 2


def document(inputs: KitInputs[State]) -> Document:
    pack = inputs.state.pack
    parties = sum(team.raiding_parties for team in pack.teams.values())
    advice = "Fill in the top half with the team, and the rest at the roll. Guards roll first."
    paint = partial(_paint, pack)
    story = partial(pencil.slips, inputs.paper, "Raids", advice, COLUMNS, ROWS, paint)
    copies = max(ceil(parties * MISSIONS_A_PARTY / (COLUMNS * ROWS)), 1)
    return Document("forms/raid", "Raid forms", pencil.SHELF, "The map umpires", story, copies)


def _valued(added: dict[str, int]) -> list[str]:
    return [f"{name} {signed(value) if value else 0}" for name, value in added.items()]


def _paint(pack: Pack, canvas: Canvas, box: Box) -> None:
    head, _, who, mission, target, plan, met, story, besides, roll, result = box.rows(
        10, 2, 10, 7, 10, 20, 9, 10, 14, 11, 12
    )
    pencil.title(canvas, head, "Raid", pack.name, Turn=15 * MM, Week=15 * MM)
    pencil.blanks(canvas, who, {"Team": 3, "Party": 1, f"Steps, of {pack.raids.party_steps}": 1.2})
    missions = ["Raid", "Raid an engine", "Guard"] if pack.siege.engines else ["Raid", "Guard"]
    pencil.ticks(canvas, mission, "Mission", missions, 13)
    pencil.blanks(canvas, target, {"Target": 1})
    pencil.lined(canvas, plan, "The plan")
    pencil.ticks(canvas, met, "Stopped", ["By a ward", "By a guard", "No: roll"], 13)
    pencil.ticks(canvas, story, "Story", _valued(pack.raids.stories), 13)
    pencil.ticks(canvas, besides, "Also", _valued(pack.raids.circumstances), 13)
    pencil.blanks(canvas, roll, dict.fromkeys(("Die", "+ Story", "+ Also", "= Total"), 1))
    pencil.blanks(canvas, result, {"Result, and what follows": 1})
