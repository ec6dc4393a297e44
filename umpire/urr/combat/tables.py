"""Calling a fight and its officers to a table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Pick
from umpire.engine.immutable import without
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import Station, table_station
from umpire.text.words import listed
from umpire.urr.base import AreaId, CharacterId, Tap
from umpire.urr.combat.fights import FightEvent, TableCommand, check_exists
from umpire.urr.diplomacy.meetings import check_on_hand
from umpire.urr.forces import stacks
from umpire.urr.people.characters import moved_on, named_at
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Force, Side


def check_free(state: State, table: int) -> None:
    check_exists(state, table)
    if table in state.fights:
        area = state.area_name(state.fights[table].area)
        raise Refusal(f"Table {table} is busy with {area}. Pick a free one, or wait for one.")


def table_of(state: State, officer: str) -> int | None:
    fights = state.fights.values()
    return next((f.table for f in fights if officer in (f.attack.officer, f.defence.officer)), None)


class FightCalled(FightEvent):
    tag = "fight_called"
    area: str
    officers: dict[Side, str | None]

    def apply(self, state: State) -> State:
        attack, defence = (Force(officer=self.officers[side]) for side in SIDES)
        fight = Fight(self.fight, self.area, self.table, attack, defence)
        state = moved_on(state, table_station(self.table))
        return replace(state, fights={**state.fights, self.table: fight})

    def tell(self, state: State) -> Iterator[Line]:
        names = [state.characters[officer].name for officer in self.officers.values() if officer]
        call = f", with {listed(names)}" if names else ""
        yield public(
            f"The fight for {state.area_name(self.area)} goes to table {self.table}{call}."
        )


class FightMoved(FightEvent):
    tag = "fight_moved"
    to: int

    def apply(self, state: State) -> State:
        fight = replace(state.fights[self.table], table=self.to)
        state = moved_on(state, table_station(self.table), table_station(self.to))
        return replace(state, fights={**without(state.fights, self.table), self.to: fight})

    def tell(self, state: State) -> Iterator[Line]:
        area = state.area_name(state.fights[self.table].area)
        yield public(f"The fight for {area} moves from table {self.table} to table {self.to}.")


class AssignTable(TableCommand):
    """Send an area's fight to a free table, and call its officers there."""

    tag = "assign_table"
    label = "Send a fight to a table"

    area: AreaId

    def permit(self, state: State, station: Station) -> None:
        super().permit(state, station)
        fight = stacks.fight_for(state, self.area)
        if fight and not station.knows_table(fight.table):
            raise Forbidden(
                f"Table {fight.table} has taken that fight. Only an umpire can move it."
            )

    def decide(self, tap: Tap) -> None:
        state, area = tap.state, tap.state.area_name(self.area)
        check_free(state, self.table)
        if fight := stacks.fight_for(state, self.area):
            tap.emit(FightMoved(table=fight.table, fight=fight.id, to=self.table))
            return
        state.check_not_over()
        if self.area not in stacks.contested_areas(state):
            raise Refusal(f"There is no fight for {area}: it takes an attack and a defence.")
        if "defence" not in state.closed:
            sentence = "Fights go to the tables once the defender has closed his commitments."
            tap.object(sentence, rule="defence_still_open")
        officers = {side: self._officer(tap, side) for side in SIDES}
        tap.emit(FightCalled(table=self.table, fight=tap.new_id, area=self.area, officers=officers))

    def _officer(self, tap: Tap, side: Side) -> str | None:
        """The stack's own officer, or another if that one is dead or at another table."""
        state = tap.state
        named = (stack.officer for stack in stacks.at(state, self.area, side) if stack.officer)
        alive = (officer for officer in named if state.characters[officer].status == "playing")
        free = [officer for officer in alive if table_of(state, officer) is None]
        called = tap.choose(f"officer:{side}", lambda: next(iter(free), None))
        if called and called not in free:
            raise Refusal("The officer who was called is no longer free.")
        return called


class MoveFight(TableCommand):
    """Carry on with this fight at another table, just as it stands."""

    tag = "move_fight"
    label = "Move the fight"
    topic = "This fight"

    to: Annotated[int, Field(strict=True, ge=1), Pick("free_tables")]

    def decide(self, tap: Tap) -> None:
        fight = self.fight(tap)
        check_free(tap.state, self.to)
        tap.emit(FightMoved(table=self.table, fight=fight.id, to=self.to))


class OfficerNamed(FightEvent):
    tag = "officer_named"
    side: Side
    officer: str

    def apply(self, state: State) -> State:
        return state.with_force(self.table, self.side, officer=self.officer)

    def tell(self, state: State) -> Iterator[Line]:
        name = state.characters[self.officer].name
        yield public(f"{name} commands the {self.side} at table {self.table}.")


class NameOfficer(TableCommand):
    """Say who commands a side here. The hall screen calls them to the table."""

    tag = "name_officer"
    label = "Name an officer"
    topic = "This fight"

    side: Side
    officer: CharacterId

    def decide(self, tap: Tap) -> None:
        fight, officer = self.fight(tap), named_at(tap, self.officer)
        if tap.station.sees_all:  # A table would learn of a secret journey from the warning.
            check_on_hand(tap, self.officer)
        # As the screen showed it: a fight called earlier in a batch has not named its officers yet.
        if table := table_of(tap.first_state, self.officer):
            sentence = f"{officer.name} is at table {table}, and an officer is at one at a time."
            tap.object(sentence, rule="officer_busy", about=[table])
        tap.emit(OfficerNamed(table=self.table, fight=fight.id, side=self.side, officer=officer.id))
