"""A battle's chances: of forces that are made up, or of a fight that is on the map now."""

from collections.abc import Iterator
from math import exp, floor
from typing import Annotated

from pydantic import Field

from umpire.engine.refusals import Refusal
from umpire.mechanics.odds import Answer, Question, RandomSource, percent
from umpire.urr.forces import stacks
from umpire.urr.odds import dry_run, typed
from umpire.urr.odds.forecast import forecast
from umpire.urr.odds.typed import Typed
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Side

WITHIN = 0.01
MOST_ROUNDS = 6


class BattleOdds(Answer):
    attack_takes_area: float
    attack_steps_lost: float
    defence_steps_lost: float
    exact: bool
    trials: int
    within: float
    """The margin of error of the chance."""
    confidence: float
    """How likely, at least, the true chance is to lie within that margin."""
    area: Annotated[str, Field(exclude=True)]
    steps: Annotated[dict[Side, int], Field(exclude=True)]
    face_down: Annotated[bool, Field(exclude=True)]

    @property
    def chance(self) -> str:
        chance = self.attack_takes_area
        return percent(chance) if self.exact else f"about {chance:.1%}"

    @property
    def lost(self) -> dict[Side, float]:
        return {"attack": self.attack_steps_lost, "defence": self.defence_steps_lost}

    @property
    def how_sure(self) -> str:
        if self.exact:
            return "These odds are exact, if nobody retreats."
        return (
            f"Sampled from {self.trials:,} fights in which nobody retreats: the chance is "
            f"{floor(self.confidence * 10_000) / 100}% sure to be within one percentage point."
        )

    def in_words(self) -> Iterator[str]:
        yield f"The attack takes {self.area}: {self.chance}"
        for side, lost in self.lost.items():
            yield f"Steps that the {side} loses: {lost:.1f} of {self.steps[side]}, on average"
        yield self.how_sure


class BattleQuestion(Question[State]):
    """Made-up forces, against the area's holder and its wall as they stand."""

    attack: Typed
    defence: Typed
    area: Typed

    def answer(self, state: State, random: RandomSource) -> BattleOdds:
        forces = {side: typed.force(state.unit_types, getattr(self, side), side) for side in SIDES}
        area = typed.area(state, self.area)
        return _odds(dry_run.staged(state, area, forces), area, random, face_down=False)


class FightQuestion(Question[State]):
    """The real stacks in an area, from wherever their fight has got to."""

    area: Typed

    def answer(self, state: State, random: RandomSource) -> BattleOdds:
        area = typed.area(state, self.area)
        fight = stacks.fight_for(state, area)
        return _odds(state, area, random, face_down=fight is None or fight.stage == "called")


def _odds(state: State, area: str, random: RandomSource, face_down: bool) -> BattleOdds:
    state, fight = dry_run.opened(state, area)
    steps = {
        s: [unit.steps for unit in stacks.units_at(state, area, s) if unit.steps] for s in SIDES
    }
    typed.check_size(max(map(len, steps.values())))
    if (rounds := state.pack.combat.rounds - fight.round + 1) > MOST_ROUNDS:
        raise Refusal(f"Odds look up to {MOST_ROUNDS} rounds ahead, and this fight has {rounds}.")
    found = forecast(state, fight, random)
    return BattleOdds(
        attack_takes_area=found.attack_wins,
        attack_steps_lost=max(found.steps_lost["attack"], 0),
        defence_steps_lost=max(found.steps_lost["defence"], 0),
        exact=not found.trials,
        trials=found.trials,
        within=WITHIN if found.trials else 0,
        # Hoeffding's inequality, which holds whatever the true chance is.
        confidence=1 - 2 * exp(-2 * found.trials * WITHIN**2) if found.trials else 1,
        area=state.area_name(area),
        steps={side: sum(each) for side, each in steps.items()},
        face_down=face_down,
    )
