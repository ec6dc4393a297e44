"""The pieces that a pack puts on the table as the day begins."""

from collections import Counter
from dataclasses import replace

from umpire.urr.pack import Pack
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state.forces import Ground, Unit
from umpire.urr.state.people import Character
from umpire.urr.state.week import Engine, Party


def starting_units(pack: Pack) -> dict[str, Unit]:
    units = {}
    for team_id, team in pack.teams.items():
        numbers: Counter[str] = Counter()
        for troops in team.troops:
            kind = pack.unit_types[troops.type]
            for place in range(1, troops.count + 1):
                numbers[troops.type] += 1
                unit = Unit.numbered(team_id, troops.type, kind, numbers[troops.type], troops.area)
                own = troops.name and troops.name + f" {place}" * (troops.count > 1)
                units[unit.id] = replace(
                    unit,
                    name=own or unit.name,
                    traits=troops.traits,
                    commander=troops.commander,
                    garrisons=None if troops.area else troops.region,
                )
    return units


def starting_engines(pack: Pack) -> dict[str, Engine]:
    numbers: Counter[str] = Counter()
    engines = {}
    for team_id, team in pack.teams.items():
        for lot in (each for each in team.engines for _ in range(each.count)):
            numbers[lot.type] += 1
            kind = pack.siege.engines[lot.type]
            engine = Engine.numbered(team_id, lot.type, kind, numbers[lot.type], lot.area)
            engines[engine.id] = engine
    return engines


def starting_parties(pack: Pack) -> dict[str, Party]:
    parties = {}
    for key, team in pack.teams.items():
        names = dict(enumerate(team.named_parties, 1))
        for number in range(1, team.raiding_parties + 1):
            party = Party(f"{key}-party-{number}", key, f"Party {number}", pack.raids.party_steps)
            if named := names.get(number):
                party = replace(party, name=named.name, commander=named.commander)
            parties[party.id] = party
    return parties


def starting_ground(pack: Pack) -> dict[str, Ground]:
    return {
        key: Ground(area.holder, wall.steps if (wall := pack.wall_at(key)) else None)
        for key, area in pack.areas.items()
    }


def starting_characters(pack: Pack) -> dict[str, Character]:
    return {
        key: Character(key, role.name, role.team, role.powers, "spare" if role.spare else "playing")
        for key, role in pack.roles.items()
    }


def starting_allegiances(pack: Pack) -> dict[str, Allegiance]:
    return {key: team.allegiance for key, team in pack.teams.items()}
