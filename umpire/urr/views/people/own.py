"""What only one player knows. All else that they see is their team's."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.urr.forces import stacks
from umpire.urr.magic import casters, spell_words
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell
from umpire.urr.people import abilities, characters, purses
from umpire.urr.people.abilities import Ability
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight
from umpire.urr.state.people import Character


@dataclass(frozen=True, slots=True)
class OwnSpellView:
    """It names no casters, since who else knows it is their secret."""

    name: str
    cost: int
    colour: str
    turn: str
    text: str
    does: str
    needs: tuple[str, ...]
    extras: tuple[tuple[int, str], ...]
    jokers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OwnRoleView:
    id: str
    name: str
    team: str
    died: str = ""
    """How, while its player waits for a recast. Nothing else is then given."""
    aims: str = ""
    powers: tuple[Ability, ...] = ()
    spells: tuple[OwnSpellView, ...] = ()
    injured: bool = False
    held_up: str | None = None


@dataclass(frozen=True, slots=True)
class SummonsView:
    fight: str
    table: int
    area_name: str
    calling: bool
    """False once the stacks have been opened."""
    by_name: bool
    """False if it is for anybody of the team, which has named no officer."""


def _living(state: State, station: Station) -> Character | None:
    role = state.characters.get(station.character or "")
    return role if role and role.status == "playing" else None


def _spell(pack: Pack, spell: Spell) -> OwnSpellView:
    return OwnSpellView(
        name=spell.name,
        cost=spell.cost,
        colour=spell.colour,
        turn=spell.turn,
        text=spell.text,
        does=spell_words.does(pack, spell),
        needs=tuple(spell_words.needs(pack, spell.model_copy(update={"casters": ()}))),
        extras=tuple(spell_words.extras(pack, spell)),
        jokers=tuple(spell_words.jokers(pack, spell)),
    )


def own_role(state: State, station: Station) -> OwnRoleView | None:
    if station.character is None:
        return None
    pack, role = state.pack, state.characters[station.character]
    if role.status == "dead":
        return OwnRoleView(role.id, role.name, role.team, died=characters.epitaph(role))
    spells = casters.spells_of_role(pack, role.id).values()
    return OwnRoleView(
        id=role.id,
        name=role.name,
        team=role.team,
        aims=pack.filled_aims.get(role.id, ""),
        powers=tuple(abilities.of(pack, role)),
        spells=tuple(_spell(pack, spell) for spell in spells if spell.private),
        injured=role.injured,
        held_up=characters.why_held_up(state, role),
    )


def own_gold(state: State, station: Station) -> int | None:
    """Not after a death: who then takes the purse is their secret."""
    role = _living(state, station)
    return purses.gold(state, role.id) if role else None


def summonses(state: State, station: Station) -> Iterator[SummonsView]:
    if (role := _living(state, station)) is None:
        return
    for table, fight in sorted(state.fights.items()):
        calling = fight.stage == "called"
        by_name = role.id in (fight.attack.officer, fight.defence.officer)
        if (by_name and not fight.result) or (calling and role.team in _unled(state, fight)):
            yield SummonsView(fight.id, table, state.area_name(fight.area), calling, by_name)


def _unled(state: State, fight: Fight) -> Iterator[str]:
    """The teams that have still to send an officer to it."""
    sides = (side for side in SIDES if fight.force(side).officer is None)
    return (stacks.leader(state, fight.area, side) for side in sides)
