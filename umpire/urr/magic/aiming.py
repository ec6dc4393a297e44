"""Whom and where a spell or a piece of equipment is aimed at."""

from dataclasses import dataclass

from umpire.engine.fields import Face
from umpire.engine.refusals import Refusal
from umpire.urr.base import AreaId, CharacterId, Tap, TeamId
from umpire.urr.forces import ground, stacks
from umpire.urr.magic import requirements
from umpire.urr.magic.unit_picks import Units
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.siege import engines, walls
from umpire.urr.time import dating


@dataclass(frozen=True, slots=True)
class Aim:
    wonder: Wonder
    team: str
    area: str | None
    """Also where it is only optional."""
    character: str | None
    victims: tuple[str, ...]
    movers: tuple[str, ...]
    die: int | None
    caster: str | None

    @property
    def place(self) -> str | None:
        """The area that its effects are confined to."""
        return self.area if self.wonder.where else None


def takes_an_area(wonder: Wonder) -> bool:
    return bool(wonder.where) or any(e.destroys_crops or e.moves for e in wonder.possible_effects)


def needs_an_area(pack: Pack, wonder: Wonder) -> bool:
    return bool(wonder.where) and not requirements.works_off_the_map(pack, wonder)


def needs_a_character(pack: Pack, wonder: Wonder) -> bool:
    inflicted = (does.inflicts for does in wonder.possible_effects)
    return any(key and pack.conditions[key].on == "character" for key in inflicted)


def takes_a_character(pack: Pack, wonder: Wonder) -> bool:
    return needs_a_character(pack, wonder) or any(e.frees for e in wonder.possible_effects)


class AimedCommand(dating.DatedCommand):
    """Each of these is read only where the spell or the equipment has a use for it."""

    on: TeamId | None = None
    """It and `area` are read only if the spell or the equipment needs them."""
    area: AreaId | None = None
    character: CharacterId | None = None
    """Whom it puts a condition on, or frees."""
    units: Units = ()
    """Those that it destroys or moves, as far as it reaches. With none, an umpire is asked."""
    die: Face | None = None
    """A real die for its table of results."""

    def aim(self, tap: Tap, wonder: Wonder, caster: str | None = None) -> Aim:
        """It is checked before any card is drawn, so that a mistyped target wastes no ritual."""
        state = tap.state
        state.check_not_over()
        if wonder.on != "self" and self.on is None:
            raise Refusal(f"Say which team “{wonder.name}” is aimed at.")
        if needs_an_area(state.pack, wonder) and self.area is None:
            raise Refusal(f"Say which {wonder.where} “{wonder.name}” is aimed at.")
        if needs_a_character(state.pack, wonder) and self.character is None:
            raise Refusal(f"Say which character “{wonder.name}” is aimed at.")
        team = wonder.team if wonder.on == "self" else str(self.on)
        area = self.area if takes_an_area(wonder) else None
        character = self.character if takes_a_character(state.pack, wonder) else None
        state.team_name(team)
        state.area_name(area)
        if character:
            state.playing(character)
        _check_ground(tap, wonder, team, area)
        return Aim(wonder, team, area, character, *self._units(tap, wonder, team), self.die, caster)

    def _units(
        self, tap: Tap, wonder: Wonder, team: str
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The victims, and those that it moves."""
        destroys = any(does.destroys_units for does in wonder.possible_effects)
        moves = any(does.moves for does in wonder.possible_effects)
        named = stacks.living(tap.state, self.units if destroys or moves else ())
        victims = [unit for unit in named if destroys and unit.team == team]
        movers = [unit for unit in named if unit not in victims]
        for unit in movers:
            if not (moves and ground.allied(tap.state, wonder.team, unit.team)):
                raise Refusal(f"“{wonder.name}” is not aimed at {tap.state.team_name(unit.team)}.")
        if isinstance(wonder, Spell) and wonder.needs_trait:
            movers = requirements.needed_unit(tap, wonder, movers)
        stacks.check_no_token_on(tap.state, (unit.id for unit in movers if moves))
        return tuple(unit.id for unit in victims), tuple(unit.id for unit in movers)


def _check_ground(tap: Tap, wonder: Wonder, team: str, area: str | None) -> None:
    state, possible = tap.state, wonder.possible_effects
    if wonder.where == "wall":
        walls.steps_of(state, str(area))
    if change := next((does.wall for does in possible if does.wall), 0):
        (walls.name_of_damaged if change > 0 else walls.name_of_standing)(state, str(area))
    if kind := next((does.summons for does in possible if does.summons), None):
        engines.check_room_for(tap, kind)
        ground.check_open(tap, team, area)
