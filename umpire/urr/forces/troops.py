"""Units that join a team in play, of a known kind or a made-up one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count, Id, Name, Pick
from umpire.engine.immutable import find
from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, told
from umpire.text.words import counted
from umpire.urr.base import Event, PlaceId, Tap, TeamId
from umpire.urr.economy import books
from umpire.urr.forces import ground, stacks
from umpire.urr.pack.forces import UnitType
from umpire.urr.pack.terms import Stance
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import Contract
from umpire.urr.time import dating, timetable

MOST_STEPS = 12

Several = Annotated[int, Field(strict=True, ge=1, le=20)]
Score = Annotated[int, Field(strict=True, ge=0, le=20)]
Steps = Annotated[int, Field(strict=True, ge=1, le=MOST_STEPS)]
Reason = Annotated[Name, Field(title="Why, in words that the team may read")]
Muster = Annotated[PlaceId | None, Field(title="Where, if not with the rest of the team")]


class UnitsJoined(Event):
    tag = "units_joined"
    team: str
    type: str
    numbers: tuple[int, ...]
    area: str | None
    week: int
    contract: Contract | None
    how: str

    def apply(self, state: State) -> State:
        kind = state.unit_types[self.type]
        units = (
            replace(
                Unit.numbered(self.team, self.type, kind, number, self.area),
                joined=self.week,
                contract=self.contract,
            )
            for number in self.numbers
        )
        return replace(state, units={**state.units, **{unit.id: unit for unit in units}})

    def tell(self, state: State) -> Iterator[Line]:
        units = f"{counted(len(self.numbers), 'unit')} of {state.unit_types[self.type].name}"
        team, area = state.team_name(self.team), state.area_name(self.area)
        text = f"{team.does('gain')} {units} in {area}: {self.how.rstrip('.')}."
        yield told(text, self.team)


def home(state: State, team: str) -> str | None:
    """Where most of the team's units stand. With none left, the innermost of its own ground."""
    # Garrisons lie apart, so however many they are, they are no place to muster.
    together = (unit for unit in stacks.serving(state, team) if unit.area or not unit.garrisons)
    places = Counter(unit.area for unit in together)
    safe = (area for area, _ in places.most_common() if not ground.is_barred(state, team, area))
    own = (key for key, area in state.pack.areas.items() if area.holder == team)
    kept = [area for area in own if state.ground[area].holder == team]
    return next(safe, kept[-1] if kept else None)


def muster(
    tap: Tap,
    team: str,
    kind: str,
    how_many: int,
    place: str | None,
    how: str,
    contract: Contract | None = None,
) -> None:
    state = tap.state
    find(state.unit_types, kind, "kind of unit")
    area = state.place(place) if place else tap.choose("area", lambda: home(state, team))
    if place:
        ground.check_open(tap, team, area)
    enlist(tap, team, kind, how_many, area, how, contract)
    if contract:
        _pay_missed_wages(tap, team, contract.wage * how_many)


def enlist(
    tap: Tap,
    team: str,
    kind: str,
    how_many: int,
    area: str | None,
    how: str,
    contract: Contract | None = None,
    choice: str = "numbers",
) -> None:
    """Wherever it is told. A command that enlists several kinds names a `choice` for each."""
    unused = (n for n in count(1) if Unit.key(team, kind, n) not in tap.state.units)
    numbers = tuple(tap.choose(choice, lambda: list(islice(unused, how_many))))
    tap.emit(
        UnitsJoined(
            team=team,
            type=kind,
            numbers=numbers,
            area=area,
            week=dating.then(tap).turn.week,
            contract=contract,
            how=how,
        )
    )


def _pay_missed_wages(tap: Tap, team: str, wages: int) -> None:
    """A hire that is entered late has missed any later sheet that the team has paid already."""
    turns, joined = tap.state.pack.turns, dating.then(tap).turn.week
    for (week, payer), settlement in tap.state.upkeep.items():
        if wages and payer == team and week > joined and not settlement.waived:
            reason = f"Wages for {timetable.weeks_in_words(week, turns)}"
            books.book(tap, team, BANK, "gold", wages, reason, quiet=False)


class AddUnits(dating.DatedCommand):
    """Give a team units of a known kind, for nothing: levies, a gift, or ones the books lack."""

    tag = "add_units"
    label = "Add units"
    topic = "Troops"

    team: TeamId
    kind: Annotated[Id, Pick("unit_types")]
    count: Annotated[Several, Field(title="How many")] = 1
    reason: Reason
    area: Muster = None

    def decide(self, tap: Tap) -> None:
        muster(tap, self.team, self.kind, self.count, self.area, self.reason)


class UnitTypeMadeUp(Event):
    tag = "unit_type_made_up"
    key: str
    kind: UnitType

    def apply(self, state: State) -> State:
        return replace(state, made_up_types={**state.made_up_types, self.key: self.kind})


class MakeUpUnit(dating.DatedCommand):
    """A kind of unit that the pack lacks. For comparison, see any unit's scores on the Market."""

    tag = "make_up_unit"
    label = "Make up a unit"
    topic = "Troops"

    team: TeamId
    name: Annotated[Name, Field(max_length=30)]
    melee: Score
    ranged: Score = 0
    steps: Steps
    melee_only: Annotated[Stance | None, Field(title="If its melee is for one stance only")] = None
    count: Annotated[Several, Field(title="How many")] = 1
    price: Annotated[Count, Field(title="Gold now, for each")] = 0
    wage: Annotated[Count, Field(title="Gold a week from the next, for each")] = 0
    area: Muster = None

    def decide(self, tap: Tap) -> None:
        key = f"made-up-{tap.new_id.replace('.', '-')}"
        scores = self.model_dump(include={"name", "melee", "ranged", "steps", "melee_only"})
        tap.emit(UnitTypeMadeUp(key=key, kind=UnitType(**scores)))
        how = f"melee {self.melee}, ranged {self.ranged}, {counted(self.steps, 'step')}"
        contract = Contract(offer=key, wage=self.wage) if self.wage else None
        muster(tap, self.team, key, self.count, self.area, how, contract)
        books.book(tap, self.team, BANK, "gold", self.price * self.count, f"Hired: {self.name}")
