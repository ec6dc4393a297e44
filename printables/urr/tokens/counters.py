"""Counters for units and raiding parties.

They do not fold. A troop box already names its team, and a back that did so too would give away
which counters were hired, since their team is not known when they are printed.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial

from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import EMBER, INK, MUTED, PARCHMENT, RULE, WHITE, colour_of, legible_on
from printables.paper.sizes import MM, Box
from printables.urr.tokens import pictures
from printables.urr.tokens.families import BORDER, COUNTER, Family, check_count
from umpire.text.words import signed
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Team
from umpire.urr.pack.magic import Spell
from umpire.urr.setup.starting import starting_parties, starting_units

MOST_STEP_BOXES = 10
MOST_RAISED = 45
STANCES = {None: "melee", "attack": "attack only", "defend": "defence only"}

CASTINGS = 3
"""A kind of unit that a spell raises gets counters for so many of the best hands."""

FACE = Box(0, 0, *COUNTER).inset(BORDER)
BAND, _NAME, _SCORES, _STEPS = FACE.rows(4.8, 5.4, 8.6, 5)
NAME = _NAME.inset(1 * MM, 0.2 * MM)
SCORES = _SCORES.inset(1 * MM, 0.2 * MM)
STEPS = _STEPS.inset(1.5 * MM, 0.8 * MM)
STEPS_BESIDE_TRAITS, TRAITS = _STEPS.inset(0.9 * MM, 0.2 * MM).columns(4, 5)


def families(pack: Pack) -> Iterator[Family]:
    # Only counters for hire need a check, since the pack's own limits bound the others.
    available = sum(offer.available for offer in pack.hiring.offers.values())
    check_count(available, "counters for hire", "troops available in hiring.toml")
    # What many counters have in common is drawn once, and stamped.
    bands = {key: partial(_band, team) for key, team in pack.teams.items()}
    body = cache(lambda kind, traits=(): partial(_body, pack, kind, traits))
    named = cache(lambda name: partial(_name, name))
    party = partial(_party, pack)

    units = starting_units(pack).values()
    pieces = [grid.layered(body(u.type, u.traits), bands[u.team], named(u.name)) for u in units]
    yield Family("Units", COUNTER, pieces, "Teams")
    parties = starting_parties(pack).values()
    pieces = [grid.layered(party, bands[p.team], named(p.name)) for p in parties]
    yield Family("Raiding parties", COUNTER, pieces, "Teams")
    hired: list[Painter] = []
    for offer in pack.hiring.offers.values():
        counter = grid.layered(body(offer.type), partial(_to_join, pack, offer.name, offer.type))
        hired += [counter] * offer.available
    yield Family("Troops for hire", COUNTER, hired, "The bank")
    raised: list[Painter] = []
    for kind, count in to_raise(pack).items():
        raised += [grid.layered(body(kind), partial(_to_join, pack, "By magic", kind))] * count
    yield Family("Units to raise", COUNTER, raised, "The umpires")
    steps = min(max((kind.steps for kind in pack.unit_types.values()), default=1), MOST_STEP_BOXES)
    blanks = [partial(_blank, steps)] * pack.tokens.blank_counters
    yield Family("Blank counters", COUNTER, blanks, "The bank")


def to_raise(pack: Pack) -> dict[str, int]:
    most: Counter[str] = Counter()
    for wonder in *pack.spells.values(), *pack.equipment.values():
        raises = Counter(wonder.does.raises)
        if isinstance(wonder, Spell):
            hand = wonder.cards or max(pack.magic.cards, pack.magic.cards_for_theatre)
            scaled = [wonder.each] * (hand // max(wonder.cost, 1))
            for effects in filter(None, (*scaled, *wonder.extra_effects, wonder.after_a_joker)):
                raises.update(effects.raises)
        most |= raises
    return {kind: min(count * CASTINGS, MOST_RAISED) for kind, count in most.items()}


def _band(team: Team, canvas: Canvas, box: Box) -> None:
    colour = colour_of(team)
    canvas.frame(BAND, colour)
    emblem, name = BAND.inset(1 * MM, 0.6 * MM).columns(1, 6)
    canvas.bare_emblem(team, emblem)
    words = name.inset(0.8 * MM, 0)
    canvas.write(team.name, words, 8.5, fonts.SANS_BOLD, legible_on(colour), "left")


def _name(name: str, canvas: Canvas, box: Box) -> None:
    canvas.write(name, NAME, 12, fonts.SANS_BOLD)


def _score(canvas: Canvas, box: Box, picture: str, figure: str, label: str, bold: bool) -> None:
    above, below = box.rows(2.1, 1)
    left, right = above.inset(2.6 * MM, 0).columns(1, 1)
    canvas.silhouette(picture, left.inset(0.4 * MM), MUTED)
    canvas.write(figure, right, 15, fonts.SANS_BOLD)
    canvas.write(label, below, 7, *((fonts.SANS_BOLD, INK) if bold else (fonts.SANS, MUTED)))


def _ground(canvas: Canvas, steps: int, row: Box = STEPS) -> None:
    canvas.frame(_SCORES, PARCHMENT, RULE, 0.3)
    canvas.frame(FACE)
    if steps <= MOST_STEP_BOXES:
        pitch = min(row.width / steps, STEPS.height * 1.2)
        for cell in row.centred(pitch * steps, STEPS.height).even_columns(steps):
            canvas.frame(cell.centred(pitch / 1.2, pitch / 1.2), WHITE)
    else:
        canvas.write(f"{steps} steps. Lost:", row, 8, across="left")


def _body(pack: Pack, key: str, own_traits: tuple[str, ...], canvas: Canvas, box: Box) -> None:
    kind = pack.unit_types[key]
    traits = [pack.traits[trait] for trait in dict.fromkeys((*kind.traits, *own_traits))]
    _ground(canvas, kind.steps, STEPS_BESIDE_TRAITS if traits else STEPS)
    if traits:
        # There is room to read one or two words, so what a table needs goes before the rest.
        shown = [trait for trait in traits if trait.counts_in_a_fight] or traits
        names = ", ".join(trait.name for trait in shown)
        canvas.write(names, TRAITS, 7.5, fonts.SANS_BOLD, EMBER, "right")
    if any(trait.results for trait in traits):
        above, below = SCORES.rows(1, 1)
        canvas.write("Its own table", above, 10, fonts.SERIF_BOLD)
        canvas.write("rolled after the last round", below, 7, ink=MUTED)
        return
    melee, ranged = SCORES.columns(1, 1)
    canvas.frame(ranged.inset(0, 1 * MM)._replace(width=0.3), RULE, None)
    stance = STANCES[kind.melee_only]
    _score(canvas, melee, pictures.SWORD, str(kind.melee), stance, bool(kind.melee_only))
    _score(canvas, ranged, pictures.ARROW, str(kind.ranged or "–"), "ranged", False)


def _party(pack: Pack, canvas: Canvas, box: Box) -> None:
    _ground(canvas, pack.raids.party_steps)
    above, below = SCORES.rows(1, 1)
    canvas.write("Raiding party", above, 10, fonts.SERIF_BOLD)
    bonus = signed(pack.combat.raiders_bonus)
    canvas.write(f"{bonus} in melee to a unit it joins", below, 7, ink=MUTED)


def _to_fill_in(canvas: Canvas, box: Box, label: str) -> None:
    canvas.frame(box, WHITE, MUTED, 0.4)
    canvas.write(label, box.inset(0.5 * MM, 0.2 * MM), 5, ink=MUTED, across="left", down="top")


def _to_join(pack: Pack, how: str, kind: str, canvas: Canvas, box: Box) -> None:
    """The console numbers a hired or raised unit after those of its kind that its new team has."""
    canvas.frame(BAND, MUTED)
    title, team = BAND.columns(1, 1)
    canvas.write(how, title.inset(0.8 * MM, 0.2 * MM), 7.5, fonts.SANS_BOLD, WHITE)
    _to_fill_in(canvas, team, "Team")
    name, number = NAME.columns(2.7, 1)
    canvas.write(pack.unit_types[kind].name, name.inset(0.5 * MM, 0), 12, fonts.SANS_BOLD)
    _to_fill_in(canvas, number.inset(0, 0.4 * MM), "No.")


def _blank(steps: int, canvas: Canvas, box: Box) -> None:
    _to_fill_in(canvas, BAND, "Team")
    _to_fill_in(canvas, _NAME, "Unit and number")
    _ground(canvas, steps)
    melee, ranged = SCORES.columns(1, 1)
    _score(canvas, melee, pictures.SWORD, "", "melee", False)
    _score(canvas, ranged, pictures.ARROW, "", "ranged", False)
