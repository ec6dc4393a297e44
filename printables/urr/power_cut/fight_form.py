"""The record of one fight, round by round."""

from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.paper import fonts
from printables.paper.canvas import Canvas
from printables.paper.inks import INK, MUTED, PARCHMENT
from printables.paper.sheets import Graphic
from printables.paper.sizes import MM, Box
from printables.urr.power_cut import pencil
from printables.urr.references.combat import hit_table
from umpire.urr.combat import volleys
from umpire.urr.pack import Pack
from umpire.urr.state import State

FIGHTS_A_TABLE = 4
UNIT_COLUMNS = {"Unit": 3.3, "Reserve": 1.25, "Steps": 2.6, "Ranged": 1.2, "Melee": 1.1}
ROUNDS_SHARE = 8.4


def document(inputs: KitInputs[State]) -> Document:
    pack = inputs.state.pack
    return Document(
        "forms/fight",
        "Fight form",
        pencil.SHELF,
        "The combat tables",
        lambda: [Graphic(partial(_paint, pack))],
        copies=FIGHTS_A_TABLE * pack.combat_tables,
    )


def _paint(pack: Pack, canvas: Canvas, box: Box) -> None:
    rules = pack.combat
    head, ground, hits, _, attack, _, defence, _, ending, after = box.inset(0.3).rows(
        12, 8, 5, 2, 102, 2, 102, 1, 8, 10
    )
    pencil.title(canvas, head, "Fight", pack.name, Turn=18 * MM, Table=18 * MM, Area=70 * MM)
    grounds = ["Open", *(terrain.name for terrain in rules.terrain.values())]
    if rules.walls:
        grounds.append("Wall, of strength ____")
    pencil.ticks(canvas, ground, "Ground", grounds)
    bands = "  ·  ".join(f"{totals}: {scored}" for totals, scored in hit_table(rules))
    limits = f"{rules.fighting_in_the_open} a side fight, or {rules.fighting_at_a_wall} at a wall"
    canvas.frame(hits, PARCHMENT, None)
    left, right = hits.inset(pencil.PADDING, 0).columns(5, 2)
    canvas.write(f"Die + score + modifiers. {bands}", left, 9, fonts.SANS_BOLD, across="left")
    canvas.write(limits, right, 9, across="right")
    _side(pack, canvas, attack, "Attacker")
    _side(pack, canvas, defence, "Defender")
    endings = "Attacker takes the area", "Defender holds", "Both stand", "Both wiped out"
    pencil.ticks(canvas, ending, "Result", endings)
    last = {"Who falls back, and where to": 3.0, "Map umpire’s initials": 1}
    if any(trait.results for trait in pack.traits.values()):
        last = {"Rolls after the last round": 2, **last}
    pencil.blanks(canvas, after, last)


def _side(pack: Pack, canvas: Canvas, box: Box, name: str) -> None:
    rules = pack.combat
    who, switches, rounds, units = box.rows(9.5, 8.5, 6, 78)
    pencil.blanks(canvas, who, {f"{name}: team": 3, "Officer": 3, "Tokens": 1.5, "Came from": 2.5})
    named = [f"{each.name} ({volleys.modifier_in_words(each)})" for each in rules.switches.values()]
    pencil.ticks(canvas, switches, "Modifiers", [*named, "Magic or a ruling: ______________"])
    steps = pencil.BOX * max((kind.steps for kind in pack.unit_types.values()), default=1)
    lines = max(rules.stack_limit, rules.fighting_in_the_open, rules.fighting_at_a_wall)
    lead = sum(UNIT_COLUMNS.values())
    shares = *UNIT_COLUMNS.values(), *[ROUNDS_SHARE / 2 / rules.rounds] * 2 * rules.rounds
    head = *UNIT_COLUMNS, *("Shoots", "Melee") * rules.rounds
    rolls, sums = units.rows(lines + 1, 3)
    pencil.ruled(canvas, rolls, head, shares, [("", pencil.BOX, steps)] * lines)
    stances = "Attacks", "Defends"
    _totals(canvas, sums, lead, rules.rounds, pencil.options(stances))
    for number, cell in enumerate(_rounds(rounds, lead, rules.rounds), 1):
        words = f"Round {number}: {pencil.options(['Retreats'])}"
        canvas.write(words, cell.inset(0.4 * MM, 0), 8, fonts.SANS_BOLD)
        canvas.frame(cell._replace(y=units.y, height=cell.top - units.y), None, INK, 0.8)
    advice = "Cross off the steps already lost. Write each die under its round."
    if pack.traits:
        advice = "Add each unit’s traits to its scores. Write each die under its round."
    canvas.write(advice, rounds.columns(lead, ROUNDS_SHARE)[0], 8, ink=MUTED, across="left")


def _rounds(row: Box, lead: float, rounds: int) -> list[Box]:
    return row.columns(lead, *[ROUNDS_SHARE / rounds] * rounds)[1:]


def _totals(canvas: Canvas, box: Box, lead: float, rounds: int, stances: str) -> None:
    labels = "Stance in the melee", "Modifiers, added to every die", "Hits scored on the enemy"
    for label, row in zip(labels, box.rows(1, 1, 1), strict=True):
        left = row.columns(lead, ROUNDS_SHARE)[0].inset(pencil.PADDING, 0)
        canvas.write(label, left, 8.5, fonts.SANS_BOLD, MUTED, "right")
        for cell in _rounds(row, lead, rounds):
            if label == labels[0]:
                canvas.write(stances, cell.inset(0.3 * MM, 1.2 * MM), 8)
            else:
                for half in cell.columns(1, 1):
                    canvas.frame(half, None, MUTED, 0.4)
