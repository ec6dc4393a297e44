"""Correcting what is only a number: a balance, the panic, the stocks."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count
from umpire.engine.immutable import find
from umpire.engine.ledger import balance
from umpire.engine.lines import EVERYBODY
from umpire.engine.refusals import Refusal
from umpire.engine.stations import team_station
from umpire.text.words import counted
from umpire.urr import victory
from umpire.urr.base import Event, Tap, TeamId
from umpire.urr.corrections.base import Correction
from umpire.urr.economy import books, sites
from umpire.urr.economy.crops import FieldId
from umpire.urr.pack.goods import CROPS
from umpire.urr.siege.panic import CauseId
from umpire.urr.state import State


class CorrectBalance(Correction):
    """What a team has. The difference goes on its statement."""

    tag = "correct_balance"
    label = "Correct a balance"
    subject = ("team",)

    team: TeamId
    food: Count | None = None
    gold: Count | None = None

    def decide(self, tap: Tap) -> None:
        sums = {kind: n for kind in books.RESOURCES if (n := getattr(self, kind)) is not None}
        facts = [f"{amount:,} {kind}" for kind, amount in sums.items()]
        self.say(tap, tap.state.team_name(self.team).does("have"), facts, team_station(self.team))
        for kind, amount in sums.items():
            change = amount - balance(tap.state.balances, self.team, kind)
            books.correct(tap, self.team, kind, change, "Correction")


class PanicSet(Event):
    tag = "panic_set"
    panic: int
    causes: tuple[str, ...]

    def apply(self, state: State) -> State:
        causes = tuple(dict.fromkeys(state.unrest.causes + self.causes))
        corrected_by = state.unrest.corrected_by + self.panic - state.panic
        return replace(
            state.with_unrest(causes=causes, corrected_by=corrected_by), panic=self.panic
        )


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
        self.say(tap, f"panic in {tap.state.pack.city_name}", [f"is {self.panic}"], EVERYBODY)
        tap.emit(PanicSet(panic=self.panic, causes=self.causes))
        victory.check(tap)


class StocksSet(Event):
    tag = "stocks_set"
    traders: int | None
    crops: dict[str, int]
    cannon_shots: int | None

    def apply(self, state: State) -> State:
        if self.cannon_shots is not None:
            state = replace(state, gun=replace(state.gun, shots=self.cannon_shots, blown_up=False))
        traders = state.traders if self.traders is None else self.traders
        return sites.with_lying(replace(state, traders=traders), CROPS, self.crops)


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
        if self.field and self.crops is None:
            raise Refusal(f"Say how much food stands in {state.area_name(self.field)}.")
        if self.traders is not None:
            facts.append(f"the traders have {self.traders:,} food")
        if self.crops is not None:
            if self.field:
                find(state.crops, self.field, "field")
                farms = [*sites.within(state, CROPS, self.field)] or [self.field]
            else:
                farms = [*state.lying[CROPS]]
            standing = sites.shared_out(self.crops, dict.fromkeys(farms, 1))
            where = state.area_name(self.field) if self.field else "the fields"
            facts.append(f"{self.crops:,} food stands in {where}")
        if self.cannon_shots is not None:
            facts.append(f"the cannon has fired {counted(self.cannon_shots, 'shot')}")
        self.say(tap, "", facts)
        tap.emit(StocksSet(traders=self.traders, crops=standing, cannon_shots=self.cannon_shots))
