"""The game umpire sets a fact to what the table shows. Nothing follows from it, except victory."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from umpire.fields import Amount, Count, Id, Pick, Text
from umpire.ledger import balance, correction
from umpire.lines import EVERYBODY, Line, private
from umpire.refusals import Refusal
from umpire.stations import GAME_UMPIRE, team_station
from umpire.urr import stacks, timetable, turns, victory
from umpire.urr.base import AreaId, Command, Event, PlaceId, Tap, TeamId
from umpire.urr.books import RESOURCES, Booked
from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import State, changed, find
from umpire.urr.week import missions, walls
from umpire.urr.week.crops import FieldId, shared_out
from umpire.urr.week.panic import CauseId
from umpire.words import counted, listed

NOBODY = "nobody"

Reason = Annotated[Text, Field(title="Why, for the log")]


class Corrected(Event):
    """What was corrected is for its readers. Why is for the umpires."""

    tag = "corrected"
    what: str
    reason: str
    readers: tuple[str, ...]

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"Corrected: {self.what}.", *self.readers)
        yield private(f"Why: {self.reason}")


class PieceSet(Event):
    tag = "piece_set"
    among: Literal["units", "engines", "parties", "ground", "ground_at_turn_start"]
    key: str
    values: dict[str, Any]

    def apply(self, state: State) -> State:
        pieces: dict[str, Any] = {
            self.among: changed(getattr(state, self.among), self.key, **self.values)
        }
        return replace(state, **pieces)


class Correction(Command):
    """Whatever is left empty stays as it is."""

    stations = GAME_UMPIRE
    topic = "Corrections"
    subject: ClassVar[tuple[str, ...]] = ()
    """The fields that say what is corrected, rather than to what."""

    reason: Reason

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.model_dump(
            exclude={"override", "reason", *self.subject}, exclude_defaults=True
        ):
            raise ValueError("Fill in what is to be corrected")
        return self

    def say(self, tap: Tap, name: str, facts: list[str], *readers: str) -> None:
        what = f"{name} {listed(facts)}".strip()
        tap.emit(Corrected(what=what, reason=self.reason, readers=readers))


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
        stack = stacks.stack_of(state).get(unit.id)
        if (self.area or self.serves) and stack and not stack.spent:
            raise Refusal(f"{unit.name} is under token {stack.token}, and stays with it for now.")
        values: dict[str, Any] = {}
        facts = []
        if self.steps is not None:
            if self.steps > (full := state.kind_of(unit).steps):
                raise Refusal(f"{unit.name} has at most {counted(full, 'step')}.")
            values["steps"] = self.steps
            facts.append(f"has {counted(self.steps, 'step')}")
        if self.area:
            values |= {"area": state.place(self.area), "cut_off": False}
            facts.append(f"is in {state.area_name(state.place(self.area))}")
        if self.serves:
            values["team"] = self.serves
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
    wall_steps: Count | None = None

    def decide(self, tap: Tap) -> None:
        state, name = tap.state, tap.state.area_name(self.area)
        values: dict[str, Any] = {}
        facts = []
        if self.holder:
            values["holder"] = None if self.holder == NOBODY else self.holder
            facts.append(
                f"is held by {state.team_name(self.holder) if values['holder'] else NOBODY}"
            )
        if self.wall_steps is not None:
            if self.wall_steps > (whole := walls.steps_of(state, self.area)[1]):
                raise Refusal(f"{name} has at most {counted(whole, 'step')}.")
            values["wall_steps"] = self.wall_steps
            facts.append(f"has {counted(self.wall_steps, 'step')}")
        self.say(tap, name, facts, EVERYBODY)
        tap.emit(PieceSet(among="ground", key=self.area, values=values))
        tap.emit(PieceSet(among="ground_at_turn_start", key=self.area, values=values))
        victory.check(tap)


class CorrectBalance(Correction):
    """What a team has. The difference goes on its statement."""

    tag = "correct_balance"
    label = "Correct a balance"
    subject = ("team",)

    team: TeamId
    food: Count | None = None
    gold: Count | None = None

    def decide(self, tap: Tap) -> None:
        sums = {kind: n for kind in RESOURCES if (n := getattr(self, kind)) is not None}
        facts = [f"{amount:,} {kind}" for kind, amount in sums.items()]
        self.say(tap, tap.state.team_name(self.team).does("have"), facts, team_station(self.team))
        for kind, amount in sums.items():
            if change := amount - balance(tap.state.balances, self.team, kind):
                movement = correction(self.team, kind, change, "Correction")
                tap.emit(Booked(movement=movement, quiet=True))


class PanicSet(Event):
    tag = "panic_set"
    panic: int
    causes: tuple[str, ...]

    def apply(self, state: State) -> State:
        causes = tuple(dict.fromkeys(state.unrest.causes + self.causes))
        return replace(state.with_unrest(causes=causes), panic=self.panic)


class CorrectPanic(Correction):
    """Its level, up or down, and any first-time causes that the level already includes."""

    tag = "correct_panic"
    label = "Correct panic"

    panic: Count
    causes: Annotated[tuple[CauseId, ...], Field(title="Already counted", max_length=100)] = ()

    def decide(self, tap: Tap) -> None:
        rules = tap.state.pack.panic
        if self.panic > rules.surrender:
            raise Refusal(f"Panic goes no higher than {rules.surrender}.")
        for cause in self.causes:
            find(rules.causes, cause, "cause of panic")
        self.say(tap, "panic in Urr", [f"is {self.panic}"], EVERYBODY)
        tap.emit(PanicSet(panic=self.panic, causes=self.causes))
        victory.check(tap)


class CalendarSet(Event):
    tag = "calendar_set"
    kind: TurnKind
    week: int

    def apply(self, state: State) -> State:
        first_sheet = state.first_sheet if self.week == state.turn.week else self.week
        turn = replace(state.turn, kind=self.kind, week=self.week)
        return replace(state, turn=turn, first_sheet=first_sheet, outcome=None)


class CorrectTurn(Correction):
    """Another turn starts from its beginning. Upkeep for earlier weeks is no longer asked for."""

    tag = "correct_turn"
    label = "Correct the turn"

    number: Annotated[Amount, Field(title="Turn")]
    week: Amount
    kind: TurnKind = "strategic"

    def decide(self, tap: Tap) -> None:
        state, long_weeks = tap.state, tap.state.pack.turns.long_weeks
        if self.number > (last := timetable.last_turn(state)):
            raise Refusal(f"The last turn is {last}.")
        if 1 < self.week <= long_weeks:
            raise Refusal(f"Weeks 1 to {long_weeks} are one turn. Give week 1 for it.")
        if self.week > (latest := self.number + long_weeks - 1 if self.number > 1 else 1):
            raise Refusal(f"Turn {self.number} cannot be later than week {latest}.")
        moves = self.number != state.turn.number or state.outcome
        if moves and (reason := turns.unfinished(state, stacks.attacked_areas(state))):
            raise Refusal(f"{reason} Settle that, or end the turn, first.")
        facts = [f"this is turn {self.number}, a {self.kind} one, in week {self.week}"]
        self.say(tap, "", facts, EVERYBODY)
        if moves:
            turns.close(tap)
        tap.emit(CalendarSet(kind=self.kind, week=self.week))
        if moves:
            turns.begin(tap, replace(tap.state.turn, number=self.number))


class StocksSet(Event):
    tag = "stocks_set"
    traders: int | None
    crops: dict[str, int]
    cannon_shots: int | None

    def apply(self, state: State) -> State:
        if self.cannon_shots is not None:
            state = replace(state, gun=replace(state.gun, shots=self.cannon_shots, blown_up=False))
        traders = state.traders if self.traders is None else self.traders
        return replace(state, traders=traders, crops={**state.crops, **self.crops})


class CorrectStocks(Correction):
    """The traders' food, the standing crops, or the cannon, which this also makes whole."""

    tag = "correct_stocks"
    label = "Correct traders, crops or cannon"
    subject = ("field",)

    traders: Annotated[Count | None, Field(title="The traders’ food")] = None
    crops: Count | None = None
    field: Annotated[FieldId | None, Field(title="In one field, or else spread over all")] = None
    cannon_shots: Annotated[Count | None, Field(title="Shots that the cannon has fired")] = None

    def decide(self, tap: Tap) -> None:
        state, facts, standing = tap.state, [], {}
        if self.traders is not None:
            facts.append(f"the traders have {self.traders:,} food")
        if self.crops is not None:
            if self.field:
                find(state.crops, self.field, "field")
            fields = [self.field] if self.field else list(state.crops)
            standing = shared_out(self.crops, dict.fromkeys(fields, 1))
            where = state.area_name(self.field) if self.field else "the fields"
            facts.append(f"{self.crops:,} food stands in {where}")
        if self.cannon_shots is not None:
            facts.append(f"the cannon has fired {counted(self.cannon_shots, 'shot')}")
        self.say(tap, "", facts)
        tap.emit(StocksSet(traders=self.traders, crops=standing, cannon_shots=self.cannon_shots))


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
