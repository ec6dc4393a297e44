"""What a table calls the units that came out of a box.

The console matches each counter with a unit in the books. That unit's number would tell the
officers what else the team has, so the table knows it as “Archers A” until the fight is closed.
"""

from collections.abc import Collection, Iterable
from string import ascii_uppercase

from umpire.engine.stations import Station
from umpire.text.words import listed
from umpire.urr.state import State
from umpire.urr.state.forces import Fight, Unit


def unit_id(fight: Fight, unit: str) -> str:
    return f"counter-{fight.from_boxes.index(unit) + 1}" if unit in fight.from_boxes else unit


def id_at(station: Station, fight: Fight, unit: str) -> str:
    """What this station's view calls the unit."""
    return unit if station.sees_all else unit_id(fight, unit)


def accepted_ids(station: Station, fight: Fight, units: Collection[str]) -> dict[str, str]:
    """These units, by each id that the station may call them. Umpires may use either."""
    real = {unit: unit for unit in units} if station.sees_all else {}
    return real | {unit_id(fight, unit): unit for unit in units}


def name(state: State, unit: Unit) -> str:
    for fight in state.fights.values():
        if unit.id in fight.from_boxes:
            repeats, letter = divmod(fight.from_boxes.index(unit.id), len(ascii_uppercase))
            return f"{state.kind_of(unit).name} {ascii_uppercase[letter] * (repeats + 1)}"
    return unit.name


def full_name(state: State, unit: str) -> str:
    """With its team."""
    found = state.units[unit]
    return f"{state.team_name(found.team)} {name(state, found)}"


def names(state: State, units: Iterable[str]) -> str:
    return listed(name(state, state.units[unit]) for unit in units)
