"""Who stands in each side's line, and who waits to fill a gap in it."""

from collections.abc import Iterator

from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.urr.base import Tap, UnitId
from umpire.urr.combat import aliases, volleys
from umpire.urr.combat.fights import FightEvent, TableCommand, combatant
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Side, Unit


class LineFormed(FightEvent):
    tag = "line_formed"
    side: Side
    units: tuple[str, ...]

    def apply(self, state: State) -> State:
        return state.with_force(self.table, self.side, line=self.units)

    def tell(self, state: State) -> Iterator[Line]:
        names = aliases.names(state, self.units)
        yield self.line(f"{self.side_name(state, self.side).does('fight')} with {names}.", "detail")


def fill_lines(tap: Tap, table: int) -> None:
    for side in SIDES:
        fight = tap.state.fights[table]
        line = volleys.next_line(tap.state, fight, side)
        if line != fight.force(side).line:
            tap.emit(LineFormed(table=table, fight=fight.id, side=side, units=line))


class ReserveSentIn(FightEvent):
    tag = "reserve_sent_in"
    side: Side
    unit: str
    replaces: str

    def apply(self, state: State) -> State:
        line = state.fights[self.table].force(self.side).line
        swapped = tuple(self.unit if unit == self.replaces else unit for unit in line)
        return state.with_force(self.table, self.side, line=swapped)

    def tell(self, state: State) -> Iterator[Line]:
        replaced = aliases.name(state, state.units[self.replaces])
        yield self.line(f"{aliases.full_name(state, self.unit)} fights in place of {replaced}.")


class SendInReserve(TableCommand):
    """The owner picks who fights: anybody before the first volley, and later who fills a gap."""

    tag = "send_in_reserve"
    label = "Send in a reserve"

    unit: UnitId
    replaces: UnitId

    def decide(self, tap: Tap) -> None:
        state, fight = tap.state, self.fight(tap, "fighting")
        side, unit = combatant(tap, fight, self.unit)
        _, replaced = combatant(tap, fight, self.replaces)
        name = aliases.name(state, unit)
        if unit not in volleys.reserves(state, fight, side):
            raise Refusal(f"{name} is not in reserve.")
        if replaced.id not in fight.force(side).line:
            raise Refusal(f"{name} can only replace a unit that fights on its own side.")
        if not may_replace(fight, replaced):
            sentence = "Once the fight has begun, reserves only fill gaps, between rounds."
            tap.object(sentence, rule="reserves_fill_gaps")
        swap = {"unit": unit.id, "replaces": replaced.id}
        tap.emit(ReserveSentIn(table=self.table, fight=fight.id, side=side, **swap))


def may_replace(fight: Fight, unit: Unit) -> bool:
    return not fight.volleys or (fight.action == "defence_retreat" and not unit.steps)
