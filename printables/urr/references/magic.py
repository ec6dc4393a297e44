"""Rituals, with every spell and every piece of equipment."""

from collections.abc import Iterator

from printables.paper import prose, tables
from printables.paper.prose import SMALL, Bold
from printables.paper.sheets import Story
from printables.urr.references.wording import extras, in_order, times
from umpire.text.words import capital, counted
from umpire.urr.magic import equipment, rituals, spell_effects
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.state import State
from umpire.urr.state.week import Ritual

SHARES = 3.3, 1.6, 1.4, 2.8, 9.4
EXAMPLE_POINTS = 3


def body(state: State) -> Story:
    if state.pack.spells:
        yield tables.columns(_procedure(state), _judging(state), shares=(1.3, 1))
    for team in rituals.nations(state):
        head = state.team_name(team), "Turn", "Cost", "Aimed at", "What it does"
        yield tables.table(head, _spells(state, team), SHARES)
    if state.pack.equipment:
        rows: list[list[tables.Cell]] = [
            [Bold(piece.name), state.team_name(piece.team), _aim(piece), _use(state, key)]
            for key, piece in state.pack.equipment.items()
        ]
        used = f"What it does: {times(state.pack.magic.uses_a_week)} a week, with no cards"
        shares = SHARES[0], sum(SHARES[1:3]), *SHARES[3:]
        yield tables.table(("Equipment", "Team", "Aimed at", used), rows, shares)


def _procedure(state: State) -> Story:
    rules = state.pack.magic
    jokers = " or joker" if rules.jokers else ""
    yield from in_order(
        (
            "Hear the spell and its target.",
            f"A nation has {counted(rules.rituals_a_turn, 'ritual')} a turn, of that turn’s kind. "
            "Take them as they arrive.",
        ),
        (
            f"Deal {counted(rules.cards, 'card')},",
            f"or {rules.cards_for_theatre} for a good performance, from a whole deck with "
            f"{counted(rules.jokers, 'joker')}.",
        ),
        (
            f"Count a point for each card of its colour{jokers}.",
            "It works if they reach its cost. If not, the ritual is still spent.",
        ),
        style=SMALL,
    )


def _judging(state: State) -> Story:
    spell = next(iter(state.pack.spells.values()))
    named = spell.model_dump(include={"team", "name", "colour", "cost"})
    hand = Ritual(turn=1, cards=(), points=EXAMPLE_POINTS, jokers=0, words="", **named)
    if state.pack.magic.jokers:
        risk = "can also make it go wrong. Unless the spell says how, you decide."
        yield prose.text(Bold("A joker "), risk, style=SMALL)
    adding = "Effects add up, but not two of one name. Spread steps, taken or healed, like hits."
    yield prose.text(adding, style=SMALL)
    example = f"“{spell.name}” draws {rituals.verdict(hand)}."
    yield prose.text(Bold("For example. "), example, style=SMALL)


def _spells(state: State, team: str) -> Iterator[list[tables.Cell]]:
    theirs = (spell for spell in state.pack.spells.values() if spell.team == team)
    for spell in sorted(theirs, key=lambda each: (each.turn, each.cost)):
        cost = f"{spell.cost} {spell.colour}"
        yield [Bold(spell.name), spell.turn.title(), cost, _aim(spell), _does(state, spell)]


def _aim(wonder: Wonder) -> str:
    place = {"area": "one area", "wall": "one wall", None: ""}[wonder.where]
    whom = wonder.on if wonder.on != "self" else "own" if wonder.where == "area" else ""
    return capital(", ".join(filter(None, (whom, place)))) or "Nothing to pick"


def _use(state: State, key: str) -> str:
    if equipment.is_the_cannon(state, key):
        return "See “Raids and siege works”."
    return _does(state, state.pack.equipment[key])


def _does(state: State, wonder: Wonder) -> str:
    """The effect in figures, or the pack's description if it has none."""
    applied = spell_effects.in_words(state, wonder.does)
    words = [f"{capital(applied)}." if applied else wonder.text]
    if isinstance(wonder, Spell):
        words += extras(wonder, state.pack.magic)
        if wonder.after_a_joker:
            instead = spell_effects.in_words(state, wonder.after_a_joker) or "nothing"
            words.append(f"After a joker, {instead}.")
    return " ".join(words)
