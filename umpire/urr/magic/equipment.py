"""Special equipment, each piece of which works once a week."""

from collections.abc import Iterator

from umpire.engine.fields import Id
from umpire.engine.immutable import find
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Event, Tap
from umpire.urr.magic import spell_effects
from umpire.urr.magic.aiming import AimedCommand
from umpire.urr.state import State
from umpire.urr.time import dating
from umpire.urr.time.allowances import Allowance

USES = Allowance("equipment")


def is_spent(state: State, key: str) -> bool:
    return USES.spent(state, key) >= state.pack.magic.uses_a_week


def is_the_cannon(state: State, key: str) -> bool:
    return bool(state.pack.siege.cannon and state.pack.siege.cannon.equipment == key)


def spend(tap: Tap, key: str) -> None:
    if is_spent(dating.then(tap), key):
        sentence = f"“{tap.state.pack.equipment[key].name}” has been used this week."
        tap.object(sentence, rule="equipment_used", about=[key])
    USES.spend(tap, key)


class EquipmentUsed(Event):
    tag = "equipment_used"
    team: str
    name: str

    def tell(self, state: State) -> Iterator[Line]:
        text = f"{state.team_name(self.team).does('use')} “{self.name}”."
        yield told(text, self.team)


class UseEquipment(AimedCommand):
    """Whenever its team asks, even between two volleys."""

    tag = "use_equipment"
    label = "Use equipment"

    equipment: Id
    """Any piece but the cannon."""

    def decide(self, tap: Tap) -> None:
        piece = find(tap.state.pack.equipment, self.equipment, "piece of equipment")
        if is_the_cannon(tap.state, self.equipment):
            raise Refusal(f"“{piece.name}” is used by firing it, under Siege works.")
        aim = self.aim(tap, piece)
        spend(tap, self.equipment)
        tap.emit(EquipmentUsed(team=piece.team, name=piece.name))
        spell_effects.work(tap, aim, piece.does)
