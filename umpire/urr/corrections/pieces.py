"""Correcting what stands on the map: units, areas, engines and raiding parties."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from umpire.engine.fields import Count, Id, Pick
from umpire.engine.immutable import changed, find, without
from umpire.engine.lines import EVERYBODY
from umpire.engine.refusals import Refusal
from umpire.engine.stations import team_station
from umpire.text.words import counted
from umpire.urr import victory
from umpire.urr.base import AreaId, Event, PlaceId, Tap, TeamId
from umpire.urr.combat.steps import check_can_have
from umpire.urr.corrections.base import Correction
from umpire.urr.economy import bills
from umpire.urr.forces import stacks
from umpire.urr.pack.terms import NOBODY
from umpire.urr.raiding import missions
from umpire.urr.siege import walls
from umpire.urr.state import State


class PieceSet(Event):
    tag = "piece_set"
    among: Literal["units", "engines", "parties", "ground", "ground_at_turn_start"]
    key: str
    values: dict[str, Any]

    def apply(self, state: State) -> State:
        if "team" in self.values:
            state = bills.changing_hands(state, self.key)
        pieces = getattr(state, self.among)
        changes: dict[str, Any] = {self.among: changed(pieces, self.key, **self.values)}
        if "area" in self.values:
            changes["set_out_from"] = without(state.set_out_from, self.key)
        return replace(state, **changes)


class CorrectUnit(Correction):
    """Its steps, its place or its team. Steps above 0 bring back one that was destroyed."""

    tag = "correct_unit"
    label = "Correct a unit"
    subject = ("unit",)

    unit: Annotated[Id, Pick("all_units")]
    steps: Count | None = None
    area: PlaceId | None = None
    serves: TeamId | None = None

    def decide(self, tap: Tap) -> None:
        state, unit = tap.state, tap.state.unit(self.unit)
        if self.area or self.serves:
            stacks.check_no_token_on(state, [unit.id])
        values: dict[str, Any] = {}
        facts = []
        if self.steps is not None:
            check_can_have(state, unit, self.steps)
            values["steps"] = self.steps
            facts.append(f"has {counted(self.steps, 'step')}")
        if self.area:
            values |= {"area": state.place(self.area), "cut_off": False}
            facts.append(f"is in {state.area_name(state.place(self.area))}")
        if self.serves:
            values["team"] = self.serves
            if unit.on_loan:
                name = unit.on_loan.own_name if self.serves == unit.owner else unit.name
                values |= {"on_loan": None, "name": name}
            facts.append(f"serves {state.team_name(self.serves)}")
        readers = map(team_station, (unit.team, self.serves or unit.team))
        self.say(tap, state.unit_name(unit.id), facts, *readers)
        tap.emit(PieceSet(among="units", key=unit.id, values=values))


class CorrectArea(Correction):
    """Who holds it, or the steps left in its wall."""

    tag = "correct_area"
    label = "Correct a holder or a wall"
    subject = ("area",)

    area: AreaId
    holder: Annotated[Id, Pick("holders")] | None = None
    """A team, or `nobody`."""
    wall_steps: Count | None = None

    def decide(self, tap: Tap) -> None:
        state, name = tap.state, tap.state.area_name(self.area)
        values: dict[str, Any] = {}
        facts = []
        if self.holder:
            values["holder"] = None if self.holder == NOBODY else self.holder
            holder = state.team_name(self.holder) if values["holder"] else NOBODY
            facts.append(f"is held by {holder}")
        if self.wall_steps is not None:
            if self.wall_steps > (whole := walls.steps_of(state, self.area)[1]):
                raise Refusal(f"{name} has at most {counted(whole, 'step')}.")
            values["wall_steps"] = self.wall_steps
            facts.append(f"has {counted(self.wall_steps, 'step')}")
        self.say(tap, name, facts, EVERYBODY)
        tap.emit(PieceSet(among="ground", key=self.area, values=values))
        tap.emit(PieceSet(among="ground_at_turn_start", key=self.area, values=values))
        victory.check(tap)


class CorrectEngine(Correction):
    """Where it stands, which does not count as a move. One that was destroyed comes back."""

    tag = "correct_engine"
    label = "Correct an engine"

    engine: Annotated[Id, Pick("all_engines")]
    area: PlaceId

    def decide(self, tap: Tap) -> None:
        engine, area = find(tap.state.engines, self.engine, "engine"), tap.state.place(self.area)
        facts = [f"stands in {tap.state.area_name(area)}"]
        self.say(tap, engine.name, facts, EVERYBODY if area else team_station(engine.team))
        tap.emit(PieceSet(among="engines", key=engine.id, values={"area": area, "lost": False}))


class CorrectParty(Correction):
    """The steps that a raiding party has left."""

    tag = "correct_party"
    label = "Correct a raiding party"

    party: Annotated[Id, Pick("all_parties")]
    steps: Count

    def decide(self, tap: Tap) -> None:
        state, party = tap.state, find(tap.state.parties, self.party, "raiding party")
        if self.steps > (full := state.pack.raids.party_steps):
            raise Refusal(f"A raiding party has at most {counted(full, 'step')}.")
        facts = [f"has {counted(self.steps, 'step')}"]
        self.say(tap, missions.party_name(state, party.id), facts, team_station(party.team))
        tap.emit(PieceSet(among="parties", key=party.id, values={"steps": self.steps}))
