"""What every command and event of a fight shares: its table, its revision and its units."""

from zlib import crc32

from pydantic_core import to_json

from umpire.engine.fields import Id
from umpire.engine.lines import Line, Weight, private
from umpire.engine.refusals import Forbidden, Refusal, Remedy, Stale
from umpire.engine.stations import TABLES, Station, table_station
from umpire.text.words import Subject
from umpire.urr.base import Command, Event, TableNumber, Tap
from umpire.urr.combat import aliases
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Side, Stage, Unit

WHAT_NEXT: dict[Stage, str] = {
    "called": "The stacks are not open yet. Open them first.",
    "boxes": "A box is still to be entered. Say what is in it first.",
    "fighting": "The stacks are already open, and the fight is on.",
    "decided": "This fight is over. Close it, or undo what ended it.",
}


def revision(fight: Fight, volleys: int | None = None) -> str:
    """A value that changes whenever this fight does, and never for another table's.

    With `volleys` it is for a step that is still to come, and is accepted only as a
    `loose_revision`.
    """
    seen = to_json(fight)
    # The checksum uses aliases, since real ids could be found from it by brute force.
    for unit in fight.from_boxes:
        seen = seen.replace(to_json(unit), to_json(aliases.unit_id(fight, unit)))
    return f"{fight.id}/{volleys or len(fight.volleys)}/{crc32(seen):08x}"


def loose_revision(fight: Fight) -> str:
    """The revision without its checksum, for a tap that follows others which are still waiting."""
    return f"{fight.id}/{len(fight.volleys)}/any"


def _accepted_revisions(fight: Fight) -> set[str]:
    volleys = len(fight.volleys)
    without_checksum = {f"{fight.id}/{volleys}", f"{fight.id}/{volleys - 1}"}
    return {revision(fight), loose_revision(fight), *without_checksum}


class FightEvent(Event):
    table: int
    fight: str
    """Which fight the table held, so that an undo never hands this event to another."""

    def line(self, text: str, weight: Weight = "headline") -> Line:
        """A line for this table and the umpires."""
        prefix = f"Table {self.table}: " if weight == "headline" else ""
        return private(prefix + text, table_station(self.table), weight=weight)

    def side_name(self, state: State, side: Side) -> Subject:
        return state.team_name(stacks.leader(state, state.fights[self.table].area, side))


class TableCommand(Command):
    stations = TABLES

    table: TableNumber
    revision: Id | None = None

    def at_table(self) -> int:
        return self.table

    def permit(self, state: State, station: Station) -> None:
        if not station.knows_table(self.table):
            raise Forbidden(f"This is {station.name.lower()}, and runs only its own fight.")

    def all_the_same(self, fight: Fight) -> tuple[Remedy, ...]:
        """The remedy to offer if the fight has moved on since the screen showed it."""
        return ()

    def fight(self, tap: Tap, *stages: Stage) -> Fight:
        """The fight at this table, which must be at one of the stages, if any are given."""
        fight = tap.state.fights.get(self.table)
        if self.revision and not tap.replaying:
            self._check_revision(tap.first_state, self.revision)
        if fight is None:
            check_exists(tap.state, self.table)
            raise Refusal(f"There is no fight at table {self.table}. Take a waiting one first.")
        if stages and fight.stage not in stages:
            raise Refusal(WHAT_NEXT[fight.stage])
        return fight

    def _check_revision(self, state: State, given: str) -> None:
        meant = next((f for f in state.fights.values() if given.startswith(f"{f.id}/")), None)
        if meant is None:
            raise Stale("Another screen got there first. That fight is no longer at a table.")
        if meant.table != self.table:
            raise Stale(
                f"Another screen got there first. That fight has moved to table {meant.table}."
            )
        if given not in _accepted_revisions(meant):
            raise Stale(
                "Another screen got there first. Look at the fight as it stands now.",
                remedies=self.all_the_same(meant),
            )


def combatant(tap: Tap, fight: Fight, unit_id: str) -> tuple[Side, Unit]:
    """A unit of this fight. The refusal is the same for any other, so it gives nothing away."""
    if fight.stage != "called":
        for side in SIDES:
            units = {unit.id: unit for unit in stacks.units_at(tap.state, fight.area, side)}
            if key := aliases.accepted_ids(tap.station, fight, units).get(unit_id):
                return side, units[key]
    raise Refusal(f"No unit called “{unit_id}” has been opened at this table.")


def check_exists(state: State, table: int) -> None:
    if table not in state.pack.tables:
        raise Refusal(f"The tables are numbered 1 to {state.pack.combat_tables}.")
