"""Units that stay out of the rounds, and then pursue the enemy or cover the retreat."""

from collections.abc import Iterator

from umpire.engine.fields import Face
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.mechanics.sums import Term
from umpire.urr.base import Tap, UnitId
from umpire.urr.combat import aliases, spells, volleys
from umpire.urr.combat.fights import FightEvent, TableCommand, combatant
from umpire.urr.combat.steps import after_losses, loss_line
from umpire.urr.forces import falling_back, stacks
from umpire.urr.siege import results
from umpire.urr.state import State
from umpire.urr.state.forces import OTHER_SIDE, SIDES, Fight, Pursuit, Side, Unit


def still_to_roll(state: State, fight: Fight) -> dict[str, Side]:
    """An attack that leaves before a shot is fired has nothing to cover."""
    if fight.result is None:
        return {}
    rolled = {each.unit for each in fight.pursuits}
    engaged = bool(fight.volleys) or fight.result.winner == "attack"
    return {
        unit.id: side
        for side in SIDES
        if (engaged or side == "defence") and _quarry(state, fight, side)
        for unit in volleys.standing_aside(state, fight, side)
        if unit.id not in rolled
    }


def _quarry(state: State, fight: Fight, side: Side) -> list[Unit]:
    """Those of the enemy who stayed in the fight."""
    return volleys.fighters(state, fight, OTHER_SIDE[side])


def terms(state: State, fight: Fight, side: Side, unit: Unit) -> tuple[Term, ...]:
    """A beaten defender is cornered if no neighbouring area is its side's."""
    trait, team = state.table_trait(unit), stacks.team_at(state, fight.area, side)
    beaten = side == "defence" and fight.result and fight.result.winner == "attack"
    if (
        trait
        and trait.when_cornered
        and beaten
        and not falling_back.refuges(state, fight.area, team)
    ):
        return (Term(label="cornered", value=trait.when_cornered),)
    return ()


class PursuitRolled(FightEvent):
    tag = "pursuit_rolled"
    pursuit: Pursuit

    def apply(self, state: State) -> State:
        so_far = (*state.fights[self.table].pursuits, self.pursuit)
        return after_losses(state, self.pursuit.losses).with_fight(self.table, pursuits=so_far)

    def tell(self, state: State) -> Iterator[Line]:
        name = aliases.full_name(state, self.pursuit.unit)
        yield self.line(f"{name}: {results.sum_of(self.pursuit.roll)}.")
        for unit, lost in self.pursuit.losses.items():
            yield self.line(loss_line(state, unit, lost, aliases.full_name(state, unit)), "detail")


class RollPursuit(TableCommand):
    """Once a fight is decided, a unit that stayed out of the rounds rolls on its own table."""

    tag = "roll_pursuit"
    label = "Roll for a pursuit"

    unit: UnitId
    die: Face | None = None
    """Left out, the console rolls."""

    def decide(self, tap: Tap) -> None:
        state, fight = tap.state, self.fight(tap)
        side, unit = combatant(tap, fight, self.unit)
        trait = state.table_trait(unit)
        if fight.result is None:
            raise Refusal("That roll comes after the last round, or after a retreat.")
        if not (trait and trait.results and unit.id in still_to_roll(state, fight)):
            raise Refusal(f"{aliases.name(state, unit)} has no roll to make.")
        face = spells.fix_dice(tap, fight)
        rolled = results.roll(tap, trait.results, face or self.die, terms(state, fight, side, unit))
        if face:
            rolled = rolled.model_copy(update={"source": "fixed"})
        row = rolled.result
        losses = results.losses(row, _quarry(state, fight, side))
        if row.own_hits or row.does == "blows_up":
            losses[unit.id] = (
                unit.steps if row.does == "blows_up" else min(row.own_hits, unit.steps)
            )
        pursuit = Pursuit(unit=unit.id, roll=rolled, losses=losses)
        tap.emit(PursuitRolled(table=self.table, fight=fight.id, pursuit=pursuit))
        results.follow_up(tap, row, trait.name)
