"""The Gnomes' steam cannon, which runs hotter with every shot."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Face, Flag, Name
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.mechanics import sums
from umpire.mechanics.sums import Term
from umpire.urr.base import EngineId, Event, Tap, WallId
from umpire.urr.magic import effect_scope, equipment
from umpire.urr.pack import Pack
from umpire.urr.pack.siege import Cannon
from umpire.urr.pack.terms import row_for
from umpire.urr.people.characters import meet_fate
from umpire.urr.siege import engines, results, walls
from umpire.urr.siege.bombardment import dice_for
from umpire.urr.state import State
from umpire.urr.state.week import CannonShot, Gun
from umpire.urr.time import dating
from umpire.urr.time.allowances import check_strategic
from umpire.urr.umpiring.announcements import announce


def is_spotted(state: State, cannon: Cannon) -> bool:
    """Whether a balloon is already up."""
    crew = state.pack.equipment[cannon.equipment].team
    return effect_scope.is_spotted_for(state, crew)


def terms(state: State, cannon: Cannon) -> tuple[Term, ...]:
    heat = state.gun.shots * cannon.per_earlier_shot
    return (Term(label="earlier shots", value=heat),) if heat else ()


def spotter_name(pack: Pack, cannon: Cannon) -> str | None:
    """The equipment that spots for it, or else the first spell that does. None if nothing can."""
    if cannon.spotter:
        return pack.equipment[cannon.spotter].name
    wonders = (*pack.spells.values(), *pack.equipment.values())
    return next((wonder.name for wonder in wonders if wonder.does.spots), None)


def when_it_fires(pack: Pack, cannon: Cannon) -> str | None:
    """The name of its phase."""
    return next((p.name for p in pack.turns.strategic if p.id == cannon.phase), None)


def why_silent(state: State, cannon: Cannon) -> str | None:
    if state.gun.blown_up:
        return "has blown up"
    if equipment.is_spent(state, cannon.equipment):
        return "has fired this week"
    return "does not fire in a storm" if cannon.phase and state.turn.kind != "strategic" else None


def _send_up_a_spotter(tap: Tap, cannon: Cannon) -> None:
    if cannon.spotter:
        equipment.spend(tap, cannon.spotter)
    else:
        sentence = "Only a spell spots for this shot, and none is in force."
        tap.warn(sentence, "It was cast", rule="no_spotter")


class CannonFired(Event):
    tag = "cannon_fired"
    team: str
    shot: CannonShot

    def apply(self, state: State) -> State:
        blown_up = self.shot.result.does == "blows_up"
        return replace(state, gun=Gun(state.gun.shots + 1, blown_up, self.shot))

    def tell(self, state: State) -> Iterator[Line]:
        yield told(results.sum_of(self.shot), self.team, weight="detail")


class FireCannon(dating.DatedCommand):
    """At a wall, an engine, or anything that can be named. The whole hall hears of it."""

    tag = "fire_cannon"
    label = "Fire the cannon"

    wall: WallId | None = None
    engine: EngineId | None = None
    target: Name | None = None
    """In words. A shot is at exactly one of `wall`, `engine` and this."""
    spotting: Flag | None = None
    """By default, it is whether a balloon is already up."""
    dice: Annotated[tuple[Face, ...] | None, Field(max_length=100)] = None

    def check_fields(self) -> None:
        if sum(aim is not None for aim in (self.wall, self.engine, self.target)) != 1:
            raise ValueError("Pick one target: a wall, an engine, or something that you name")

    def decide(self, tap: Tap) -> None:
        state, cannon = dating.then(tap), tap.state.pack.siege.cannon
        if cannon is None or state.gun.blown_up:
            raise Refusal("The cannon has blown up." if cannon else "This pack has no cannon.")
        gun, target = state.pack.equipment[cannon.equipment], self._target(state)
        state.check_not_over()
        equipment.spend(tap, cannon.equipment)
        if cannon.phase:
            check_strategic(tap, f"The {gun.name.lower()}’s shots")
        spotting = is_spotted(state, cannon) if self.spotting is None else self.spotting
        if spotting and not is_spotted(state, cannon):
            _send_up_a_spotter(tap, cannon)
        dice = dice_for(tap, self.dice, cannon.spotted_dice if spotting else 1)
        added = terms(state, cannon)
        kept = min(sorted(dice), key=lambda die: abs(sums.total(die, added) - cannon.best_total))
        shot = CannonShot(
            target=target.name,
            source="console" if self.dice is None else "dice",
            dice=dice,
            kept=kept,
            terms=added,
            result=row_for(sums.total(kept, added), cannon.results),
        )
        announce(tap, f"The {gun.name.lower()} fires at {target.name}. {shot.result.text}!")
        tap.emit(CannonFired(team=gun.team, shot=shot))
        gunner = state.characters[cannon.gunner]
        if shot.result.does == "misfires" and gunner.status == "playing":
            meet_fate(tap, gunner.id, "out_for_a_turn", "ruling")
        results.apply(tap, shot.result, gun.name, target, "siege")

    def _target(self, state: State) -> results.Target:
        if self.wall:
            return results.Target(walls.name_of_standing(state, self.wall), wall=self.wall)
        if self.engine:
            return results.Target(engines.intact(state, self.engine).name, engine=self.engine)
        return results.Target(str(self.target))
