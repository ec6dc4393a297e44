"""What changes a side's sums: its stance, its raiders, and the umpire's switches and rulings."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Flag, Id, Name
from umpire.engine.immutable import find, toggled
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.urr.base import Tap, UnitId
from umpire.urr.combat import aliases
from umpire.urr.combat.fights import FightEvent, TableCommand, combatant
from umpire.urr.combat.volleys import modifier_in_words
from umpire.urr.pack.fighting import Modifier
from umpire.urr.pack.terms import Bonus, Stance
from umpire.urr.raiding.missions import living_parties
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Side
from umpire.urr.umpiring import prompts


class StanceTaken(FightEvent):
    tag = "stance_taken"
    round: int
    side: Side
    stance: Stance

    def apply(self, state: State) -> State:
        return state.with_force(self.table, self.side, stance=self.stance)

    def tell(self, state: State) -> Iterator[Line]:
        team = self.side_name(state, self.side)
        yield self.line(f"{team} will {self.stance} in the melee of round {self.round}.")


class SetStance(TableCommand):
    """Say whether a side attacks or defends in this round's melee. Ask the defender first."""

    tag = "set_stance"
    label = "Pick a stance"

    side: Side
    stance: Stance

    def decide(self, tap: Tap) -> None:
        fight = self.fight(tap, "fighting")
        pick = self.model_dump(include={"table", "side", "stance"})
        tap.emit(StanceTaken(fight=fight.id, round=fight.round, **pick))


class SwitchSet(FightEvent):
    tag = "switch_set"
    side: Side
    switch: str
    on: bool

    def apply(self, state: State) -> State:
        switches = state.fights[self.table].force(self.side).switches
        return state.with_force(
            self.table, self.side, switches=toggled(switches, self.switch, self.on)
        )

    def tell(self, state: State) -> Iterator[Line]:
        name, team = state.pack.combat.switches[self.switch].name, self.side_name(state, self.side)
        yield self.line(f"“{name}” is {'on' if self.on else 'off'} for {team}.")


class SetSwitch(TableCommand):
    """Turn one of the pack's modifiers on or off for a side, until it is switched again."""

    tag = "set_switch"
    label = "Set a switch"

    side: Side
    switch: Id
    on: Flag

    def decide(self, tap: Tap) -> None:
        fight = self.fight(tap, "fighting")
        find(tap.state.pack.combat.switches, self.switch, "switch")
        tap.emit(
            SwitchSet(fight=fight.id, **self.model_dump(include={"table", "side", "switch", "on"}))
        )


class ModifierRuled(FightEvent):
    tag = "modifier_ruled"
    side: Side
    modifier: Modifier

    def apply(self, state: State) -> State:
        rulings = state.fights[self.table].force(self.side).rulings
        others = tuple(ruling for ruling in rulings if ruling.name != self.modifier.name)
        kept = (*others, self.modifier) if modifier_in_words(self.modifier) else others
        return state.with_force(self.table, self.side, rulings=kept)

    def tell(self, state: State) -> Iterator[Line]:
        gives = modifier_in_words(self.modifier) or "nothing"
        yield self.line(f"“{self.modifier.name}” gives {self.side_name(state, self.side)} {gives}.")


class RuleModifier(TableCommand):
    """Magic, weapons or anything else: add to every roll of one side for the rest of the fight."""

    tag = "rule_modifier"
    label = "Rule a modifier"
    topic = "This fight"

    side: Side
    name: Annotated[Name, Field(title="What causes it", max_length=30)]
    ranged: Annotated[Bonus, Field(title="Added to ranged rolls")] = 0
    melee: Annotated[Bonus, Field(title="Added to melee rolls")] = 0

    def decide(self, tap: Tap) -> None:
        fight = self.fight(tap, "fighting")
        ruling = Modifier(name=self.name, ranged=self.ranged, attack=self.melee, defend=self.melee)
        if not modifier_in_words(ruling) and self.name not in (
            r.name for r in fight.force(self.side).rulings
        ):
            raise Refusal("Say what it adds to ranged rolls, to melee rolls, or to both.")
        tap.emit(ModifierRuled(table=self.table, fight=fight.id, side=self.side, modifier=ruling))


class RaidersAttached(FightEvent):
    tag = "raiders_attached"
    side: Side
    unit: str
    attached: bool

    def apply(self, state: State) -> State:
        raiders = state.fights[self.table].force(self.side).raiders
        return state.with_force(
            self.table, self.side, raiders=toggled(raiders, self.unit, self.attached)
        )

    def tell(self, state: State) -> Iterator[Line]:
        verb = "joins" if self.attached else "leaves"
        yield self.line(f"a raiding party {verb} {aliases.full_name(state, self.unit)}.")


def _none_left(tap: Tap, fight: Fight, team: str) -> None:
    """A table is believed and the umpires are told, since a refusal would tip off the enemy."""
    sentence = f"{tap.state.team_name(team).does('have')} no raiding party left to attach."
    if tap.station.sees_all:
        tap.object(sentence, rule="no_raiders", about=[team])
    else:
        text = f"{sentence} Look at the counters, and take it off again if it is one too many."
        prompts.ask(tap, f"Check the raiders at table {fight.table}", text, secret=True)


class AttachRaiders(TableCommand):
    """Attach a raiding party to a unit, or take it away again."""

    tag = "attach_raiders"
    label = "Attach raiders"

    unit: UnitId
    attached: Flag = True

    def decide(self, tap: Tap) -> None:
        state, fight = tap.state, self.fight(tap, "fighting")
        side, unit = combatant(tap, fight, self.unit)
        attached = (key for f in state.fights.values() for s in SIDES for key in f.force(s).raiders)
        in_use = sum(state.units[key].team == unit.team for key in attached if key != unit.id)
        if self.attached and in_use >= len(living_parties(state, unit.team)):
            _none_left(tap, fight, unit.team)
        party = self.model_dump(include={"table", "attached"})
        tap.emit(RaidersAttached(fight=fight.id, side=side, unit=unit.id, **party))
