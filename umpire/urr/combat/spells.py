"""The lasting effects that a fight uses up: fixed dice, and a first round that is made good."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from umpire.engine.immutable import changed
from umpire.engine.lines import Line
from umpire.urr.base import Tap
from umpire.urr.combat import aliases
from umpire.urr.combat.fights import FightEvent
from umpire.urr.combat.steps import after_losses, loss_line
from umpire.urr.forces import ground, stacks
from umpire.urr.magic import effect_scope
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight
from umpire.urr.state.week import Effect

Use = Literal["dice", "restores"]


def _spend(state: State, effect: str, use: Use, fight: str) -> State:
    spent_on = (*state.effects[effect].spent_on, (use, fight))
    return replace(state, effects=changed(state.effects, effect, spent_on=spent_on))


def _usable(state: State, fight: Fight, use: Use) -> dict[str, Effect]:
    """By id, those that have a use left, after any that this fight has begun to use."""
    here = {k: e for k, e in state.effects.items() if effect_scope.holds_in(state, fight, e)}
    begun = {key: each.effect for key, each in here.items() if (use, fight.id) in each.spent_on}
    return begun | {key: each.effect for key, each in here.items() if each.uses_left(use)}


def fixing(state: State, fight: Fight) -> str | None:
    """The effect that fixes this fight's dice. With an area, it does not matter who fights."""
    for key, effect in _usable(state, fight, "dice").items():
        teams = (stacks.team_at(state, fight.area, side) for side in SIDES)
        if (
            effect.area
            or not effect.team
            or any(ground.allied(state, effect.team, t) for t in teams)
        ):
            return key
    return None


def fixed_face(state: State, fight: Fight) -> int | None:
    key = fixing(state, fight)
    return state.effects[key].effect.dice if key else None


class DiceFixed(FightEvent):
    tag = "dice_fixed"
    effect: str

    def apply(self, state: State) -> State:
        return _spend(state, self.effect, "dice", self.fight)

    def tell(self, state: State) -> Iterator[Line]:
        effect = state.effects[self.effect].effect
        yield self.line(f"by “{effect.name}”, every die counts as {effect.dice}.", "detail")


def fix_dice(tap: Tap, fight: Fight) -> int | None:
    """The face that every die counts as, if any. The effect is then this fight's alone."""
    key = fixing(tap.state, fight)
    if key and ("dice", fight.id) not in tap.state.effects[key].spent_on:
        tap.emit(DiceFixed(table=fight.table, fight=fight.id, effect=key))
    return fixed_face(tap.state, fight)


def restorers(state: State, fight: Fight) -> dict[str, str]:
    """For each unit that would get this round's losses back, the effect that does it."""
    if fight.round > 1 or state.pack.combat.rounds == 1:
        return {}
    return {
        unit.id: key
        for key, effect in reversed(_usable(state, fight, "restores").items())
        for side in SIDES
        for unit in stacks.units_at(state, fight.area, side)
        if effect.team in (None, unit.team)
    }


def owed(state: State, fight: Fight, units: Mapping[str, str]) -> dict[str, int]:
    """The steps that these units have lost to the volleys so far, and not had back since."""
    lost: Counter[str] = Counter()
    for volley in fight.volleys:
        lost.update(volley.losses)
    room = {key: state.kind_of(state.units[key]).steps - state.units[key].steps for key in units}
    return {unit: steps for unit in units if (steps := min(lost[unit], room[unit]))}


class LossesRestored(FightEvent):
    """The volleys forget these losses, so that no hit can be moved or counted again."""

    tag = "losses_restored"
    effect: str
    steps: dict[str, int]

    def apply(self, state: State) -> State:
        fight = state.fights[self.table]
        volleys = tuple(
            v.model_copy(update={"losses": self._others(v.losses)}) for v in fight.volleys
        )
        state = after_losses(state, {unit: -steps for unit, steps in self.steps.items()})
        state = _spend(state, self.effect, "restores", self.fight)
        return state.with_fight(
            self.table, volleys=volleys, restored=(*fight.restored, *self.steps)
        )

    def _others(self, losses: Mapping[str, int]) -> dict[str, int]:
        return {unit: lost for unit, lost in losses.items() if unit not in self.steps}

    def tell(self, state: State) -> Iterator[Line]:
        name = state.effects[self.effect].effect.name
        yield self.line(f"“{name}” makes good the losses of round 1.")
        for unit, steps in self.steps.items():
            yield self.line(
                loss_line(state, unit, -steps, aliases.full_name(state, unit)), "detail"
            )


def restore(tap: Tap, table: int, units: Mapping[str, str]) -> None:
    """`units` are the `restorers` as the round stood. A fight without losses uses none up."""
    fight = tap.state.fights[table]
    steps = owed(tap.state, fight, units)
    for effect in dict.fromkeys(units[unit] for unit in steps):
        its = {unit: lost for unit, lost in steps.items() if units[unit] == effect}
        tap.emit(LossesRestored(table=table, fight=fight.id, effect=effect, steps=its))
