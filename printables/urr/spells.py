"""Spells as paper lists them, on a briefing, a role's sheet, a card and the umpires' reference."""

from collections.abc import Collection, Iterable, Iterator

from reportlab.platypus import CondPageBreak

from printables.paper import prose, tables
from printables.paper.prose import NOTE, Bold
from printables.paper.sheets import Story
from printables.paper.sizes import MM
from umpire.text.words import listed, run_together
from umpire.urr.magic import casters, spell_words
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell, Wonder

ROW = 6 * MM
"""A row's height, to start the table on a sheet where it fits. KeepTogether lays it out twice."""


def private_to(pack: Pack, role: str) -> list[Spell]:
    """They name no casters, since whoever reads one is its caster."""
    theirs = casters.spells_of_role(pack, role).values()
    return [_without_casters(spell) for spell in theirs if spell.private]


def _without_casters(spell: Spell) -> Spell:
    return spell.model_copy(update={"casters": ()})


def cast_by(pack: Pack, spells: Collection[Spell]) -> tuple[str, list[Spell]]:
    """Who casts them, said once for a list in which all have the same casters."""
    if len({frozenset(spell.casters) for spell in spells}) > 1:
        return "", list(spells)
    names = [pack.roles[key].name for key in next(iter(spells)).casters]
    return ", ".join(names), list(map(_without_casters, spells))


def cost(spell: Spell) -> str:
    return f"{spell.cost or 'Any'} {spell.colour}"


def needed_for(good: str, spells: Iterable[Spell]) -> str:
    names = listed(f"“{spell.name}”" for spell in spells if good in spell.uses_up | spell.needs)
    return names and f"Needed for {names}."


def small_print(pack: Pack, wonder: Wonder) -> Iterator[str]:
    """All but what it does."""
    if isinstance(wonder, Spell):
        yield from (f"With {n} points: {words}" for n, words in spell_words.extras(pack, wonder))
        yield from spell_words.needs(pack, wonder)
        yield from spell_words.jokers(pack, wonder)


def described(pack: Pack, wonder: Wonder) -> tuple[str, ...]:
    does, rest = spell_words.does(pack, wonder), " ".join(small_print(pack, wonder))
    return run_together([wonder.text]), Bold(does and f" {does}"), rest and f" {rest}"


def listing(pack: Pack, heading: str, spells: Collection[Spell]) -> Story:
    """Nothing, if there are none."""
    if not spells:
        return
    names, spells = cast_by(pack, spells)
    rows = (
        (Bold(spell.name), spell.turn.capitalize(), cost(spell), described(pack, spell))
        for spell in sorted(spells, key=lambda spell: spell.turn)
    )
    yield CondPageBreak((len(spells) + 2) * ROW)
    yield prose.heading(heading)
    if names:
        yield prose.text(f"Who can cast them: {names}.", style=NOTE)
    yield tables.table(("Spell", "Turn", "Cost", "What it does"), rows, (3.4, 1.8, 1.5, 12.4))
