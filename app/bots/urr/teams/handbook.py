"""What a player has read before the day: the public rules, and the team's own sheets."""

from umpire.engine.stations import Station
from umpire.urr.forces import ground
from umpire.urr.magic import casters, rituals
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell
from umpire.urr.pack.terms import Allegiance
from umpire.urr.people import powers, purses
from umpire.urr.siege import projects
from umpire.urr.state import State

OTHER: dict[Allegiance, Allegiance] = {"prince": "urr", "urr": "prince"}


class Handbook:
    def __init__(self, state: State, station: Station) -> None:
        pack = state.pack
        self.combat, self.food, self.hiring = pack.combat, pack.food, pack.hiring
        self.vales, self.meetings = pack.vales, pack.meetings
        unlimited = (key for key, kind in pack.siege.engines.items() if kind.most is None)
        self.buildable = [key for key in unlimited if not projects.takes_magic(state, key)]
        self.city = pack.panic.besieged_team
        self.leaders = {side: ground.leader(state, side) for side in OTHER}
        self.roles = {
            team: [key for key, role in pack.roles.items() if role.team == team and not role.spare]
            for team in pack.teams
        }
        """By team, the roles that are not spares."""
        self.own = pack.teams.get(station.team or "")
        self.conditions, self.traits, self.grades = pack.conditions, pack.traits, pack.grades
        self.nations = rituals.nations(state)
        self.uncontrolled = {
            key
            for key, kind in pack.unit_types.items()
            if any(pack.traits[trait].uncontrolled for trait in kind.traits)
        }
        """The kinds of unit that have to be bargained with."""
        ours = [key for key, role in pack.roles.items() if role.team == station.team]
        self.spells = _spells(pack, station.team or "", ours)
        self.powers = {role: held for role in ours if (held := powers.of(pack, role))}
        self.purses = [role for role in ours if role in purses.starting(pack)]
        ingredients = (good for s in self.spells.values() for good in s.uses_up | s.needs)
        self.sources = {good: list(pack.goods[good].lies_at) for good in ingredients}
        """For each ingredient of the team's spells, the sites at which it lay at the start."""
        arms = {key: pack.goods[key] for key in (str(g.grade_of) for g in self.grades.values())}
        self.weapons = {key: (good.name, good.singular or good.name) for key, good in arms.items()}
        """What each good that arms a unit is called."""
        self.contests = {key: g.contested_by for key, g in pack.goods.items() if g.contested_by}
        self.useful_goods = {*self.sources, *self.weapons, *self.contests}


def _spells(pack: Pack, team: str, roles: list[str]) -> dict[str, Spell]:
    """One bot plays all of a team's roles, so it has each wizard's own list too."""
    known = casters.spells_of_team(pack, team)
    for role in roles:
        known |= casters.spells_of_role(pack, role)
    return {key: known[key] for key in pack.spells if key in known}
