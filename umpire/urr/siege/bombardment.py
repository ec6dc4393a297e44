"""An engine's shot at a wall."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Face
from umpire.engine.lines import Line, public, told
from umpire.engine.refusals import Obstacle, Refusal
from umpire.mechanics import sums
from umpire.mechanics.sums import Term
from umpire.text.words import counted
from umpire.urr.base import EngineId, Event, Tap, WallId
from umpire.urr.forces import ground
from umpire.urr.magic import effect_scope
from umpire.urr.siege import engines, walls
from umpire.urr.state import State
from umpire.urr.state.week import Engine, Shot
from umpire.urr.time import dating
from umpire.urr.time.allowances import Allowance, check_strategic

SHOTS, HAULS = Allowance("shot"), Allowance("haul")


def targets(state: State, engine: Engine) -> list[str]:
    """The neighbouring walls of another side that are still standing."""
    near = state.pack.borders[engine.area] if engine.area else ()
    standing = (area for area in near if state.ground[area].wall_steps)
    return [a for a in standing if not ground.allied(state, engine.team, state.ground[a].holder)]


def has_fired(state: State, engine: Engine) -> bool:
    return SHOTS.spent(state, engine.id) >= state.pack.siege.shots_a_week


def why_silent(state: State, engine: Engine) -> Obstacle | None:
    """What keeps it from firing this week, if anything does."""
    if has_fired(state, engine):
        return Obstacle("has fired this week", "engine_fired")
    if HAULS.spent(state, engine.id):
        return Obstacle("has moved this week", "engine_moved")
    is_halted = any(effect.halts for effect in effect_scope.on_engine(state, engine))
    return Obstacle("is out of action", "engine_halted") if is_halted else None


def terms(state: State, engine: Engine, target: str | None = None) -> tuple[Term, ...]:
    touching = effect_scope.on_engine(state, engine, target)
    return tuple(Term(label=e.name.lower(), value=e.siege) for e in touching if e.siege)


def sums_of(shot: Shot) -> list[str]:
    outcomes = ("a step" if hit else "a miss" for hit in shot.hits)
    rolls, source = zip(shot.dice, outcomes, strict=True), sums.SOURCES[shot.source]
    return [f"{sums.shown(die, shot.terms, outcome)} ({source})" for die, outcome in rolls]


def dice_for(tap: Tap, entered: tuple[int, ...] | None, count: int) -> tuple[int, ...]:
    if entered is None:
        return tuple(tap.roll(str(number)) for number in range(count))
    if len(entered) != count:
        raise Refusal(f"This shot takes {counted(count, 'die', 'dice')}, not {len(entered)}.")
    return entered


class EngineFired(Event):
    tag = "engine_fired"
    engine: str
    shot: Shot

    def apply(self, state: State) -> State:
        return state.with_engine(self.engine, last_shot=self.shot)

    def tell(self, state: State) -> Iterator[Line]:
        engine, target = state.engines[self.engine], state.area_name(self.shot.target)
        outcome = "hits" if any(self.shot.hits) else "misses"
        yield public(f"{engine.name} fires at {target}, and {outcome}.")
        for line in sums_of(self.shot):
            yield told(line, engine.team, weight="detail")


class FireEngine(dating.DatedCommand):
    """With the console's dice, or with real ones."""

    tag = "fire_engine"
    label = "Fire an engine"

    engine: EngineId
    wall: WallId
    """It takes one shot at this."""
    dice: Annotated[tuple[Face, ...] | None, Field(max_length=100)] = None

    def decide(self, tap: Tap) -> None:
        state, engine = dating.then(tap), engines.intact(tap.state, self.engine)
        name, rules = walls.name_of_standing(state, self.wall), state.pack.siege
        state.check_not_over()
        if engine.area is None:
            raise Refusal(f"{engine.name} is still in the Vales. Move it up first.")
        check_strategic(tap, "Engines’ shots")
        if reason := why_silent(state, engine):
            tap.object(f"{engine.name} {reason}.", rule=reason.rule)
        if self.wall not in targets(state, engine):
            if self.wall in state.pack.borders[engine.area]:
                sentence = f"{name} is held by the engine’s own side."
                tap.warn(sentence, "They mean to", rule="own_wall")
            else:
                sentence = f"{name} is not next to {state.area_name(engine.area)}."
                tap.warn(sentence, "It is in range", rule="wall_out_of_range", about=[engine.area])
        dice = dice_for(tap, self.dice, rules.engines[engine.type].dice)
        added = terms(state, engine, self.wall)
        shot = Shot(
            target=self.wall,
            source="console" if self.dice is None else "dice",
            dice=dice,
            terms=added,
            hits=tuple(sums.total(die, added) >= rules.hits_from for die in dice),
        )
        SHOTS.spend(tap, engine.id)
        tap.emit(EngineFired(engine=engine.id, shot=shot))
        walls.change_wall(tap, self.wall, -sum(shot.hits))
