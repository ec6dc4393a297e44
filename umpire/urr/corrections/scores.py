"""Correcting a kind of unit that was made up in play. The pack's own are changed in the pack."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.immutable import find
from umpire.engine.stations import team_station
from umpire.text.words import counted
from umpire.urr.base import Event, Tap
from umpire.urr.combat.steps import after_losses
from umpire.urr.corrections.base import Correction
from umpire.urr.forces.troops import Score, Steps
from umpire.urr.state import State

FightsWhen = Literal["attacking", "defending", "either"]
MELEE_ONLY = {"attacking": "attack", "defending": "defend", "either": None}


class ScoresSet(Event):
    tag = "scores_set"
    kind: str
    values: dict[str, Any]

    def apply(self, state: State) -> State:
        before = state.made_up_types[self.kind]
        after = before.model_copy(update=self.values)
        living = (unit for unit in state.units.values() if unit.type == self.kind and unit.steps)
        losses = {unit.id: min(before.steps - after.steps, unit.steps - 1) for unit in living}
        kinds = {**state.made_up_types, self.kind: after}
        return replace(after_losses(state, losses), made_up_types=kinds)


class CorrectScores(Correction):
    """For every unit of that kind. Each keeps its losses, but none is destroyed by this."""

    tag = "correct_scores"
    label = "Correct a made-up unit’s scores"
    subject = ("kind",)

    kind: Annotated[Id, Pick("made_up_types")]
    melee: Score | None = None
    ranged: Score | None = None
    steps: Steps | None = None
    melee_when: Annotated[FightsWhen | None, Field(title="Its melee counts when")] = None

    def decide(self, tap: Tap) -> None:
        kind = find(tap.state.made_up_types, self.kind, "made-up unit")
        values = self.model_dump(include={"melee", "ranged"}, exclude_none=True)
        facts = [f"{score} {value}" for score, value in values.items()]
        if self.steps:
            values["steps"] = self.steps
            facts.append(counted(self.steps, "step"))
        if self.melee_when:
            stance = values["melee_only"] = MELEE_ONLY[self.melee_when]
            facts.append(f"melee only when {self.melee_when}" if stance else "melee in any stance")
        teams = dict.fromkeys(u.team for u in tap.state.units.values() if u.type == self.kind)
        self.say(tap, f"a unit of {kind.name} has", facts, *map(team_station, teams))
        tap.emit(ScoresSet(kind=self.kind, values=values))
