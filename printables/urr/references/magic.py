"""Rituals, with every spell and every piece of equipment."""

from collections.abc import Callable, Iterator
from functools import partial

from printables.paper import prose, tables
from printables.paper.prose import SMALL, Bold
from printables.paper.sheets import Story
from printables.urr import spells
from printables.urr.references.forces import own_table
from printables.urr.references.wording import in_order, times
from umpire.text.words import capital, counted
from umpire.urr.magic import equipment, rituals, spell_words
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import State
from umpire.urr.state.week import Ritual

SHARES = 3.3, 1.6, 1.4, 2.8, 9.4
EXAMPLE_POINTS = 3
SPELLS_BESIDE_THE_RULES = 24
"""With more, each kind of turn has its spells on a page of their own."""


def pages(pack: Pack) -> Iterator[tuple[str, str, Callable[[State], Story]]]:
    """The name, the title and the body of each."""
    if pack.spells or pack.equipment:
        yield "magic", "Magic", _body
    if len(pack.spells) > SPELLS_BESIDE_THE_RULES:
        for kind in "strategic", "tactical":
            if any(spell.turn in (kind, "either") for spell in pack.spells.values()):
                yield f"spells-{kind}", f"{capital(kind)} spells", partial(_spells, kind=kind)


def _body(state: State) -> Story:
    pack = state.pack
    if pack.spells:
        yield tables.columns(_procedure(state), _judging(state), shares=(1.3, 1))
        yield from (prose.text(Bold(f"{a} "), b, style=SMALL) for a, b in _further_rules(pack))
    if len(pack.spells) <= SPELLS_BESIDE_THE_RULES:
        yield from _spells(state)
    if pack.equipment:
        rows: list[list[tables.Cell]] = [
            [Bold(piece.name), state.team_name(piece.team), _aim(piece), _use(state, key)]
            for key, piece in pack.equipment.items()
        ]
        used = f"What it does: {times(pack.magic.uses_a_week)} a week, with no cards"
        shares = SHARES[0], sum(SHARES[1:3]), *SHARES[3:]
        yield tables.table(("Equipment", "Team", "Aimed at", used), rows, shares)
    for wonder in *pack.spells.values(), *pack.equipment.values():
        if wonder.results:
            yield from own_table(wonder.name, "Result", wonder.results)


def _procedure(state: State) -> Story:
    rules = state.pack.magic
    jokers = " or joker" if rules.jokers else ""
    deck = "the one deck" if rules.one_deck else "a whole deck"
    yield from in_order(
        (
            "Hear the spell and its target.",
            f"A nation has {counted(rules.rituals_a_turn, 'ritual')} a turn, of that turn’s kind. "
            "Take them as they arrive.",
        ),
        (
            f"Deal {counted(rules.cards, 'card')},",
            f"or {rules.cards_for_theatre} for a good performance, from {deck} with "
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


def _further_rules(pack: Pack) -> Iterator[tuple[str, str]]:
    rules, known = pack.magic, pack.spells.values()
    if any(spell.private for spell in known):
        yield "Private spells.", "Only their casters have read them. Hear one out of earshot."
    if any(spell.after_a_joker for spell in known):
        yield "Warn nobody.", "Players’ cards do not say what a spell does instead after a joker."
    if any(spell.uses_up or spell.needs for spell in known):
        yield "Ingredients.", "See their chits first. They can come from any site within reach."
    if any(spell.stores_cards for spell in known):
        yield "Stored cards.", "Keep them for the nation. They can be part of any later hand."
    if rules.cards_for_a_helper:
        cards = counted(rules.cards_for_a_helper, "card")
        yield "Joining in.", f"Each other nation that gives up its own ritual adds {cards}."
    if rules.one_deck:
        yield "One deck.", "The discards go underneath it as each turn starts, unshuffled."
    if rules.leader_is_busy:
        yield "The leader", "of a ritual cannot negotiate meanwhile."


def _spells(state: State, kind: TurnKind | None = None) -> Story:
    """A page for one kind of turn needs no column to say which."""
    pack, shown = state.pack, (0, 2, 3, 4) if kind else range(len(SHARES))
    for team in rituals.nations(state):
        theirs = [s for s in pack.spells.values() if s.team == team]
        theirs = [s for s in theirs if not kind or s.turn in (kind, "either")]
        if not theirs:
            continue
        names, theirs = spells.cast_by(pack, theirs)
        does = f"What it does, cast by: {names}" if names else "What it does"
        head = state.team_name(team), "Turn", "Cost", "Aimed at", does
        rows = (
            _row(pack, s, in_full=bool(kind))
            for s in sorted(theirs, key=lambda each: (each.turn, each.cost))
        )
        yield tables.table(
            [head[n] for n in shown],
            ([row[n] for n in shown] for row in rows),
            (3.5, 1.7, 2.8, 12) if kind else SHARES,
        )


def _row(pack: Pack, spell: Spell, in_full: bool) -> list[tables.Cell]:
    name = Bold(spell.name), " (private)" if spell.private else ""
    does = spells.described(pack, spell) if in_full else _does(pack, spell)
    return [name, spell.turn.title(), spells.cost(spell), _aim(spell), does]


def _aim(wonder: Wonder) -> str:
    place = {"area": "one area", "wall": "one wall", None: ""}[wonder.where]
    whom = wonder.on if wonder.on != "self" else "own" if wonder.where == "area" else ""
    return capital(", ".join(filter(None, (whom, place)))) or "Nothing to pick"


def _use(state: State, key: str) -> str:
    if equipment.is_the_cannon(state, key):
        return "See “Raids and siege works”."
    return _does(state.pack, state.pack.equipment[key])


def _does(pack: Pack, wonder: Wonder) -> str:
    """The effect in figures, or the pack's description if it has none."""
    does = spell_words.does(pack, wonder) or wonder.text
    return " ".join([does, *spells.small_print(pack, wonder)])
