"""Cards for spells and special equipment, on sheets of their own for each who may read them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from reportlab.lib.colors import HexColor

from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import INK, MUTED, PARCHMENT, RULE, colour_of, legible_on
from printables.paper.sizes import MM, Box
from printables.urr import spells
from printables.urr.references import wording
from printables.urr.tokens import pictures
from printables.urr.tokens.families import BORDER, CARD, Family, check_count
from umpire.text.words import counted, signed
from umpire.urr.magic import casters, equipment, spell_words
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Team
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.pack.results import ResultRow
from umpire.urr.state import State

SUITS = {
    "red": (HexColor("#b3261e"), pictures.HEART, pictures.DIAMOND),
    "black": (INK, pictures.SPADE, pictures.CLUB),
}
LETTERS_A_LINE = 36
SMALL_LETTERS_A_LINE = 48
LONGEST_TEXT = 400
"""Anything longer would be too small to read."""

PRIVATE = "Seal these with this role’s sheet. Not even its own team may read them."

FACE = Box(0, 0, *CARD).inset(2 * BORDER)
BAND, TITLE, KIND, TEXT, RULES = FACE.rows(8, 12, 9, 16.6, 28)
TURN, COST, _, *SUIT_CELLS = KIND.inset(2.5 * MM, 1 * MM).columns(24, 16, 1, 5, 5)


def families(state: State) -> Iterator[Family]:
    pack = state.pack
    cause = "entries in spells.toml and equipment.toml"
    check_count(len(pack.spells) + len(pack.equipment), "cards", cause, most=200)
    suits = {colour: partial(_suits, colour) for colour in SUITS}

    def cards_of(ground: Painter, listed: Iterable[Spell]) -> list[Painter]:
        return [grid.layered(ground, suits[s.colour], partial(_spell, pack, s)) for s in listed]

    for key, team in pack.teams.items():
        ground = partial(_ground, team, team.name)
        cards = cards_of(ground, casters.spells_of_team(pack, key).values())
        cards += (
            grid.layered(ground, partial(_equipment, state, name))
            for name, piece in pack.equipment.items()
            if piece.team == key
        )
        yield Family(f"Cards: {team.name}", CARD, cards, "That team", team.name, ground)
    for key, role in pack.roles.items():
        if own := spells.private_to(pack, key):
            ground = partial(_ground, pack.teams[role.team], role.name)
            cards, reader = cards_of(ground, own), f"{role.name} alone"
            yield Family(role.name, CARD, cards, "Cards, to seal", reader, ground, PRIVATE)


def _ground(team: Team, owner: str, canvas: Canvas, box: Box) -> None:
    colour = colour_of(team)
    canvas.frame(KIND, PARCHMENT, RULE, 0.4)
    canvas.hairline(RULES.inset(8 * MM, 0)._replace(y=RULES.top))
    canvas.frame(BAND, colour)
    canvas.frame(FACE, weight=0.9)
    emblem, name, _ = BAND.inset(1.2 * MM).columns(1, 6.5, 1)
    canvas.bare_emblem(team, emblem)
    canvas.write(owner.upper(), name, 9, fonts.SANS_BOLD, legible_on(colour))


def _suits(colour: str, canvas: Canvas, box: Box) -> None:
    ink, *suits = SUITS[colour]
    for suit, cell in zip(suits, SUIT_CELLS, strict=True):
        canvas.silhouette(suit, cell, ink)


def _spell(pack: Pack, spell: Spell, canvas: Canvas, box: Box) -> None:
    kind = "Either turn" if spell.turn == "either" else f"{spell.turn.capitalize()} ritual"
    canvas.write(kind, TURN, 9.5, across="left")
    canvas.write(spells.cost(spell), COST, 13, fonts.SANS_BOLD, SUITS[spell.colour][0], "right")
    _words(canvas, spell, _rules(pack, spell))


def _equipment(state: State, key: str, canvas: Canvas, box: Box) -> None:
    pack = state.pack
    piece, cannon = pack.equipment[key], pack.siege.cannon
    kind, uses = KIND.inset(2.5 * MM, 1 * MM).columns(1, 1.3)
    canvas.write("Equipment", kind, 9.5, across="left")
    often = f"{counted(pack.magic.uses_a_week, 'use')} a week"
    canvas.write(often, uses, 11, fonts.SANS_BOLD, across="right")
    if cannon and equipment.is_the_cannon(state, key):
        rules = [f"Roll a die, {signed(cannon.per_earlier_shot)} for each earlier shot."]
        rules += _rows(cannon.results, "cannon results in siege.toml")
    else:
        rules = [*_rules(pack, piece), *_rows(piece.results or (), "results in equipment.toml")]
    _words(canvas, piece, rules)


def _rules(pack: Pack, wonder: Wonder) -> list[str]:
    aims = [] if wonder.on == "self" else [f"a {wonder.on}"]
    if wonder.where:
        aims.append(f"one {wonder.where}")
    rest = [f"Name {' and '.join(aims)}."] if aims else []
    rest += spells.small_print(pack, wonder)
    does = spell_words.does(pack, wonder) or "The umpire says what comes of it."
    return [cut(words, LONGEST_TEXT) for words in (does, " ".join(rest)) if words]


def _rows(results: Sequence[ResultRow], cause: str) -> list[str]:
    check_count(len(results), "lines on one card", cause, most=30)
    return [f"{n}: {row.text}" for n, row in zip(wording.totals(results), results, strict=False)]


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest].rstrip()}… (see the console)"


def _words(canvas: Canvas, wonder: Wonder, rules: Sequence[str]) -> None:
    """The first rule matters most, so it is printed larger and bold."""
    canvas.write(wonder.name, TITLE.inset(2.5 * MM, 0.8 * MM), 17, fonts.SERIF_BOLD)
    text = cut(wonder.text, LONGEST_TEXT)
    canvas.write(text, TEXT.inset(3 * MM, 1.2 * MM), 10.5, fonts.ITALIC, MUTED)
    room = RULES.inset(2.5 * MM, 1.2 * MM)
    crowded = len(rules) > 4
    shares = [
        1 + len(rule) // SMALL_LETTERS_A_LINE if crowded else len(rule) // LETTERS_A_LINE + 1.6
        for rule in rules
    ]
    rows = room.centred(room.width, min(room.height, sum(shares) * 5 * MM)).rows(*shares)
    for number, (rule, row) in enumerate(zip(rules, rows, strict=True)):
        canvas.write(rule, row, 9 if number else 10.5, fonts.SANS if number else fonts.SANS_BOLD)
