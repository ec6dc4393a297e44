"""Mercenaries: paid by the week, or part on hiring and the rest at the end."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Flag, Id, Pick
from umpire.engine.immutable import find
from umpire.engine.ledger import BANK, balance
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import counted, listed
from umpire.urr.base import Event, Tap, TeamId
from umpire.urr.economy import books
from umpire.urr.forces import stacks
from umpire.urr.forces.troops import Muster, Several, muster
from umpire.urr.pack.supplies import Hireling
from umpire.urr.pack.terms import as_several
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import Contract
from umpire.urr.time import dating, timetable

Terms = Literal["weekly", "in_halves"]


def left_to_hire(state: State, offer: str) -> int:
    hired = sum(bool(u.contract and u.contract.offer == offer) for u in state.units.values())
    return max(state.pack.hiring.offers[offer].available - hired, 0)


def hirers(state: State, offer: Hireling) -> str:
    return listed(state.team_name(team) for team in as_several(offer.only_for))


def is_withdrawn(state: State, offer: Hireling) -> bool:
    return offer.until_turn is not None and state.turn.number > offer.until_turn


def quote(state: State, key: str, terms: Terms) -> tuple[int, Contract]:
    """For one unit: the gold that is paid now, and what is agreed for later."""
    offer = state.pack.hiring.offers[key]
    if not offer.wage:
        return offer.price, Contract(offer=key)
    if terms == "weekly":
        weeks = timetable.weeks_from(state.turn.week, state.pack.turns)
        return offer.wage * weeks, Contract(offer=key, wage=offer.wage)
    now = ceil(offer.price * state.pack.hiring.percent_on_hiring / 100)
    return now, Contract(offer=key, owed=offer.price - now)


def in_words(now: int, contract: Contract, units: int = 1, paid: bool = False) -> str:
    words = f"{now * units:,} gold paid on paper" if paid else f"{now * units:,} gold now"
    if contract.wage:
        return f"{words}, then {contract.wage * units:,} a week"
    return f"{words}, {contract.owed * units:,} at the end" if contract.owed else words


def mercenaries(state: State, team: str) -> list[Unit]:
    """Those that it has hired who are alive and have pay to come, even if it has lent them."""
    hired = (unit for unit in state.units.values() if unit.owner == team and unit.steps)
    return [unit for unit in hired if unit.contract and (unit.contract.wage or unit.contract.owed)]


def wages(units: list[Unit]) -> int:
    return sum(unit.contract.wage for unit in units if unit.contract)


def weekly_wages(state: State, team: str) -> int:
    """From next week on, for those who now serve it."""
    return wages(stacks.serving(state, team))


def owed(units: list[Unit]) -> int:
    return sum(unit.contract.owed for unit in units if unit.contract)


class Hire(dating.DatedCommand):
    """From the pack's list. The first payment is made now."""

    tag = "hire"
    label = "Hire units"

    team: TeamId
    offer: Id
    """A key of `hiring.toml`."""
    count: Several = 1
    contract: Terms = "weekly"
    area: Muster = None
    paid: Flag = False
    """They were hired and paid for on paper, so nothing is booked now."""

    def decide(self, tap: Tap) -> None:
        state = dating.then(tap)
        state.check_not_over()
        offer = find(state.pack.hiring.offers, self.offer, "offer of troops")
        if not offer.is_for(self.team):
            sentence = f"Only {hirers(state, offer)} can hire “{offer.name}”."
            tap.object(sentence, rule="offer_reserved")
        if is_withdrawn(state, offer) and not self.paid:  # On paper, they were hired earlier.
            sentence = f"“{offer.name}” could be hired only until turn {offer.until_turn} ended."
            tap.warn(sentence, "They are still to be had", rule="offer_withdrawn")
        if self.count > (left := left_to_hire(state, self.offer)):
            sentence = f"The list has {counted(left, 'unit')} of “{offer.name}” left."
            tap.object(sentence, rule="offer_used_up", about=range(left, self.count))
        now, contract = quote(state, self.offer, self.contract)
        how = f"{offer.name}, for {in_words(now, contract, self.count, self.paid)}"
        muster(tap, self.team, offer.type, self.count, self.area, how, contract)
        if not self.paid:
            books.book(tap, self.team, BANK, "gold", now * self.count, f"Hired: {offer.name}")


class PaidOff(Event):
    tag = "paid_off"
    team: str
    units: tuple[str, ...]
    gold: int
    short: int = 0

    def premise(self, state: State) -> object:
        return bool(state.outcome)

    def apply(self, state: State) -> State:
        """They leave. Once the game is over, they stay on the map as it ended."""
        for unit in self.units:
            if contract := state.units[unit].contract:
                state = state.with_unit(unit, contract=Contract(offer=contract.offer))
            if not state.outcome:
                state = state.with_unit(unit, steps=0, cut_off=False)
        return state

    def tell(self, state: State) -> Iterator[Line]:
        team, units = state.team_name(self.team), counted(len(self.units), "hired unit")
        price = f", with {self.gold:,} gold" if self.gold else ""
        yield told(f"{team.does('pay')} off {units}{price}.", self.team)
        if self.short:
            yield told(f"They are left {self.short:,} gold short.", self.team)
        serving = Counter(state.units[unit].team for unit in self.units)
        for borrower in (key for key in serving if key != self.team and not state.outcome):
            lost = counted(serving[borrower], "borrowed unit")
            text = f"{state.team_name(borrower).does('lose')} {lost}, whose service is ended."
            yield told(text, borrower)
        yield from stacks.covered_lines(state, self.units, "", ": paid off")


class PayOff(dating.DatedCommand):
    """End mercenaries' service with whatever is still owed. Tick none to pay off them all."""

    tag = "pay_off"
    label = "Pay off mercenaries"
    topic = "Troops"

    team: TeamId
    """Once the game is over, a team that is short pays what it has."""
    units: Annotated[tuple[Annotated[Id, Pick("mercenaries")], ...], Field(max_length=100)] = ()

    def decide(self, tap: Tap) -> None:
        state, team = tap.state, tap.state.team_name(self.team)
        serving = mercenaries(state, self.team)
        units = stacks.living(state, self.units) or serving
        if not serving:
            raise Refusal(f"{team.does('have')} no mercenaries to pay off.")
        if others := [unit.id for unit in units if unit not in serving]:
            name = state.unit_name(others[0])
            raise Refusal(f"{name} is not among the mercenaries that {team.does('pay')}.")
        keys = tuple(unit.id for unit in units)
        gold = owed(units)
        if state.outcome:  # No more gold can come in, so the team hands in what it has.
            gold = min(gold, balance(state.balances, self.team, "gold"))
        else:
            stacks.check_no_token_on(state, keys)
        tap.emit(PaidOff(team=self.team, units=keys, gold=gold, short=owed(units) - gold))
        books.book(tap, self.team, BANK, "gold", gold, "Mercenaries paid off")
