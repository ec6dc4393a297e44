"""Units with traits: arming them with a grade of weapons, and bargaining with the uncontrolled."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count, Id, Pick
from umpire.engine.immutable import find
from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import counted
from umpire.urr.base import Command, Event, Tap, TeamId, UnitIds
from umpire.urr.combat.volleys import modifier_in_words
from umpire.urr.economy import bills, books
from umpire.urr.forces import stacks
from umpire.urr.pack.fighting import Modifier
from umpire.urr.pack.forces import Trait
from umpire.urr.state import State


def meaning(trait: Trait) -> str:
    """`Adds +1 attacking.` and then the pack's own words."""
    adds = modifier_in_words(
        Modifier(**trait.model_dump(include={"name", "ranged", "attack", "defend"}))
    )
    return f"Adds {adds}. {trait.text}".strip() if adds else trait.text


def check_controlled(tap: Tap, units: Iterable[str]) -> None:
    """For every order that commits or moves units."""
    if wild := [key for key in units if stacks.is_uncontrolled(tap.state, tap.state.unit(key))]:
        sentence = f"Nobody controls {stacks.unit_names(tap.state, wild)}."
        tap.warn(sentence, "A bargain was struck", rule="uncontrolled", about=wild)


class UnitsArmed(Event):
    tag = "units_armed"
    units: tuple[str, ...]
    grade: str

    def apply(self, state: State) -> State:
        for unit in self.units:
            others = (key for key in state.units[unit].traits if key not in state.pack.grades)
            state = state.with_unit(unit, traits=(self.grade, *others))
        return state

    def tell(self, state: State) -> Iterator[Line]:
        grade = state.pack.grades[self.grade].name.lower()
        return stacks.covered_lines(state, self.units, "", f": armed with {grade}")


class ArmUnits(Command):
    """Each unit uses up one of its team’s weapons of that grade, and gives up any that it had."""

    tag = "arm_units"
    label = "Arm units"
    topic = "Troops"

    grade: Annotated[Id, Pick("grades"), Field(title="With")]
    """A trait in `traits.toml` that has `grade_of`."""
    units: UnitIds

    @classmethod
    def is_used(cls, state: State) -> bool:
        return bool(state.pack.grades)

    def decide(self, tap: Tap) -> None:
        state, grade = tap.state, find(tap.state.pack.grades, self.grade, "grade of weapons")
        units = stacks.living(state, self.units)
        if armed := [unit for unit in units if self.grade in state.traits_of(unit)]:
            raise Refusal(f"{state.unit_name(armed[0].id)} already has {grade.name.lower()}.")
        for team in dict.fromkeys(unit.team for unit in units):
            number = sum(unit.team == team for unit in units)
            reason = f"Arming {counted(number, 'unit')}"
            books.book(tap, team, BANK, str(grade.grade_of), number, reason, quiet=False)
        tap.emit(UnitsArmed(units=tuple(unit.id for unit in units), grade=self.grade))


class BargainStruck(Event):
    tag = "bargain_struck"
    unit: str
    team: str

    def apply(self, state: State) -> State:
        unit = state.units[self.unit]
        if unit.team == self.team:
            return state
        name = unit.on_loan.own_name if unit.on_loan else unit.name
        state = bills.changing_hands(state, self.unit)
        return state.with_unit(self.unit, team=self.team, on_loan=None, name=name)

    def tell(self, state: State) -> Iterator[Line]:
        unit = state.units[self.unit]
        strikes = state.team_name(self.team).does("strike")
        yield told(f"{strikes} a bargain with {unit.name}.", self.team)
        if unit.team != self.team:
            yield told(f"{unit.name} has left {state.team_name(unit.team)}.", unit.team)


class StrikeBargain(Command):
    """A unit that nobody controls goes with whoever offers most. Its old team is not told who."""

    tag = "strike_bargain"
    label = "Strike a bargain"
    topic = "Troops"

    unit: Annotated[Id, Pick("uncontrolled")]
    team: Annotated[TeamId, Field(title="It goes with")]
    amount: Annotated[Count, Field(title="What they pay it, if anything")] = 0
    resource: Annotated[books.ResourceId, Field(title="In")] = "gold"
    """`food`, `gold`, or a good."""

    @classmethod
    def is_used(cls, state: State) -> bool:
        return any(trait.uncontrolled for trait in state.pack.traits.values())

    def decide(self, tap: Tap) -> None:
        state, (unit,) = tap.state, stacks.living(tap.state, [self.unit])
        find(state.pack.teams, self.team, "team")
        books.check_known(tap, self.resource)
        if not stacks.is_uncontrolled(state, unit):
            raise Refusal(f"{state.unit_name(unit.id)} obeys its team, so it makes no bargains.")
        if unit.team != self.team:
            stacks.check_no_token_on(state, [unit.id])
        tap.emit(BargainStruck(unit=unit.id, team=self.team))
        reason = f"A bargain with {unit.name}"
        books.book(tap, self.team, BANK, self.resource, self.amount, reason)
