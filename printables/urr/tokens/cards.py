"""Cards for spells and special equipment, with each team's on sheets of their own."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.lib.colors import HexColor

from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import INK, MUTED, PARCHMENT, RULE, colour_of, legible_on
from printables.paper.sizes import MM, Box
from printables.urr.references import wording
from printables.urr.tokens import pictures
from printables.urr.tokens.families import BORDER, CARD, Family, check_count
from umpire.text.words import capital, counted, signed
from umpire.urr.magic import equipment, spell_effects
from umpire.urr.pack.forces import Team
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.pack.siege import Cannon
from umpire.urr.state import State

SUITS = {
    "red": (HexColor("#b3261e"), pictures.HEART, pictures.DIAMOND),
    "black": (INK, pictures.SPADE, pictures.CLUB),
}
LETTERS_A_LINE = 36
LONGEST_TEXT = 400
LONGEST_EXTRA = 135
"""Anything longer would be too small to read."""

FACE = Box(0, 0, *CARD).inset(2 * BORDER)
BAND, TITLE, KIND, TEXT, RULES = FACE.rows(8, 12, 9, 16.6, 28)
TURN, COST, _, *SUIT_CELLS = KIND.inset(2.5 * MM, 1 * MM).columns(24, 16, 1, 5, 5)


def families(state: State) -> Iterator[Family]:
    pack = state.pack
    cause = "entries in spells.toml and equipment.toml"
    check_count(len(pack.spells) + len(pack.equipment), "cards", cause, most=200)
    suits = {colour: partial(_suits, colour) for colour in SUITS}
    for key, team in pack.teams.items():
        ground = partial(_ground, team)
        cards: list[Painter] = [
            grid.layered(ground, suits[spell.colour], partial(_spell, state, spell))
            for spell in pack.spells.values()
            if spell.team == key
        ]
        cards += (
            grid.layered(ground, partial(_equipment, state, name))
            for name, piece in pack.equipment.items()
            if piece.team == key
        )
        yield Family(f"Cards: {team.name}", CARD, cards, "That team", team.name, ground)


def _ground(team: Team, canvas: Canvas, box: Box) -> None:
    colour = colour_of(team)
    canvas.frame(KIND, PARCHMENT, RULE, 0.4)
    canvas.hairline(RULES.inset(8 * MM, 0)._replace(y=RULES.top))
    canvas.frame(BAND, colour)
    canvas.frame(FACE, weight=0.9)
    emblem, name, _ = BAND.inset(1.2 * MM).columns(1, 6.5, 1)
    canvas.bare_emblem(team, emblem)
    canvas.write(team.name.upper(), name, 9, fonts.SANS_BOLD, legible_on(colour))


def _suits(colour: str, canvas: Canvas, box: Box) -> None:
    ink, *suits = SUITS[colour]
    for suit, cell in zip(suits, SUIT_CELLS, strict=True):
        canvas.silhouette(suit, cell, ink)


def _spell(state: State, spell: Spell, canvas: Canvas, box: Box) -> None:
    canvas.write(f"{spell.turn.capitalize()} ritual", TURN, 9.5, across="left")
    ink = SUITS[spell.colour][0]
    canvas.write(f"{spell.cost} {spell.colour}", COST, 13, fonts.SANS_BOLD, ink, "right")
    rules = list(_rules(state, spell))
    rules += (_cut(extra, LONGEST_EXTRA) for extra in wording.extras(spell, state.pack.magic))
    if spell.after_a_joker:
        instead = spell_effects.in_words(state, spell.after_a_joker) or "nothing"
        rules.append(f"After a joker: {instead}.")
    _words(canvas, spell, rules)


def _equipment(state: State, key: str, canvas: Canvas, box: Box) -> None:
    piece, cannon = state.pack.equipment[key], state.pack.siege.cannon
    kind, uses = KIND.inset(2.5 * MM, 1 * MM).columns(1, 1.3)
    canvas.write("Equipment", kind, 9.5, across="left")
    often = f"{counted(state.pack.magic.uses_a_week, 'use')} a week"
    canvas.write(often, uses, 11, fonts.SANS_BOLD, across="right")
    fires = equipment.is_the_cannon(state, key)
    _words(canvas, piece, list(_shots(cannon) if cannon and fires else _rules(state, piece)))


def _rules(state: State, wonder: Wonder) -> Iterator[str]:
    does = spell_effects.in_words(state, wonder.does) or "the umpire says what comes of it"
    yield f"{capital(does)}."
    aims = [] if wonder.on == "self" else [f"a {wonder.on}"]
    if wonder.where:
        aims.append(f"one {wonder.where}")
    if aims:
        yield f"Name {' and '.join(aims)}."


def _shots(cannon: Cannon) -> Iterator[str]:
    check_count(len(cannon.results), "lines on one card", "cannon results in siege.toml", most=30)
    yield f"Roll a die, {signed(cannon.per_earlier_shot)} for each earlier shot."
    for total, row in zip(wording.totals(cannon.results), cannon.results, strict=True):
        yield f"{total}: {row.text}"


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest].rstrip()}… (see the console)"


def _words(canvas: Canvas, wonder: Wonder, rules: Sequence[str]) -> None:
    """The first rule matters most, so it is printed larger and bold."""
    canvas.write(wonder.name, TITLE.inset(2.5 * MM, 0.8 * MM), 17, fonts.SERIF_BOLD)
    text = _cut(wonder.text, LONGEST_TEXT)
    canvas.write(text, TEXT.inset(3 * MM, 1.2 * MM), 10.5, fonts.ITALIC, MUTED)
    room = RULES.inset(2.5 * MM, 1.2 * MM)
    crowded = len(rules) > 4
    shares = [1 if crowded else len(rule) // LETTERS_A_LINE + 1.6 for rule in rules]
    rows = room.centred(room.width, min(room.height, sum(shares) * 5 * MM)).rows(*shares)
    for number, (rule, row) in enumerate(zip(rules, rows, strict=True)):
        canvas.write(rule, row, 9 if number else 10.5, fonts.SANS if number else fonts.SANS_BOLD)
