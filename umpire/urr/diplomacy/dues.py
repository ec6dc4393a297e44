"""The terms of proven agreements as they fall due. Nothing happens until an umpire says so.

What is due is worked out from the terms and the calendar, so a turn's end has no event for it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.fields import Id
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import listed
from umpire.urr.base import Command, Event, Tap
from umpire.urr.diplomacy import agreements, terms
from umpire.urr.diplomacy.agreements import AgreementEvent
from umpire.urr.diplomacy.sides import SetAllegiance, point_out_trespassers
from umpire.urr.economy import bills, books
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Agreement, Clause, Defection, Loan, OnLoan, Payment
from umpire.urr.state.forces import Unit
from umpire.urr.time import timetable


@dataclass(frozen=True, slots=True)
class Due:
    id: str
    agreement: str
    key: str
    """The key of its term."""
    term: Clause
    """The term, as it applies on this occasion."""
    words: str
    week: int | None = None
    """The upkeep sheet that it belongs on, if it is weekly."""
    homecoming: bool = False


def dues(state: State) -> list[Due]:
    return [
        due
        for agreement in state.agreements.values()
        for key, term in agreement.terms.items()
        for due in _occasions(state, agreement, key, term)
        if not _is_settled(state, agreement, due)
    ]


def _is_settled(state: State, agreement: Agreement, due: Due) -> bool:
    """Units that are kept come up again in the next turn, and at once if the agreement ends."""
    if due.homecoming:
        return agreement.settled_in.get(due.id) == state.turn.number
    return due.id in agreement.settled


def _occasions(state: State, agreement: Agreement, key: str, term: Clause) -> Iterator[Due]:
    if isinstance(term, Loan) and agreement.settled.get(key):
        yield from _homecoming(state, agreement, key, term)
    elif not agreement.proven_in or agreement.ended:
        return
    elif isinstance(term, Payment) and term.weekly:
        yield from _weekly(state, agreement, key, term)
    elif term.turn <= state.turn.number:
        now = term.model_copy(update={"turn": 0})
        yield Due(key, agreement.id, key, now, terms.in_words(state, now))


def _weekly(state: State, agreement: Agreement, key: str, term: Payment) -> Iterator[Due]:
    turns = state.pack.turns
    week = max(agreement.added_in[key], agreement.proven_in or 1, state.first_sheet)
    while week <= state.turn.week:
        weeks = timetable.weeks_from(week, turns)
        once = term.model_copy(update={"amount": term.amount * weeks, "weekly": False})
        words = f"{terms.in_words(state, once)} for {timetable.weeks_in_words(week, turns)}"
        yield Due(f"{key}-week-{week}", agreement.id, key, once, words, week)
        week += weeks


def lent_under(state: State, term: str) -> list[Unit]:
    return [unit for unit in state.units.values() if unit.on_loan and unit.on_loan.term == term]


def is_due_back(state: State, agreement: Agreement, loan: Loan) -> bool:
    return bool(agreement.ended or (loan.back_in and loan.back_in <= state.turn.number))


def _homecoming(state: State, agreement: Agreement, key: str, loan: Loan) -> Iterator[Due]:
    if is_due_back(state, agreement, loan) and any(unit.steps for unit in lent_under(state, key)):
        borrower, lender = state.team_name(loan.to), state.team_name(loan.team)
        words = f"{borrower.does('give')} back the units that {lender} lent"
        yield Due(f"{key}-home", agreement.id, key, loan, words, homecoming=True)


class TermSettled(AgreementEvent):
    tag = "term_settled"
    due: str
    words: str
    carried_out: bool

    def apply(self, state: State) -> State:
        agreement = state.agreements[self.agreement]
        return self.changed(
            state,
            settled={**agreement.settled, self.due: self.carried_out},
            settled_in={**agreement.settled_in, self.due: state.turn.number},
        )

    def tell(self, state: State) -> Iterator[Line]:
        """Secret even for an open agreement, since the hall never sees a team's books or units."""
        agreement = state.agreements[self.agreement]
        fate = "is carried out" if self.carried_out else "is not kept"
        text = f"A term of {agreements.title(state, agreement)} {fate}: {self.words}."
        yield agreements.for_the_parties(agreement, text)


class UnitsLent(Event):
    """A unit on loan bears its own team's name, since the borrower may have an Infantry 1 too."""

    tag = "units_lent"
    units: tuple[str, ...]
    to: str
    term: str

    def apply(self, state: State) -> State:
        for unit in (state.units[key] for key in self.units):
            name = f"{unit.name} ({state.team_name(unit.team)})"
            on_loan = OnLoan(unit.team, self.term, unit.name)
            state = bills.changing_hands(state, unit.id)
            state = state.with_unit(unit.id, team=self.to, on_loan=on_loan, name=name)
        return state

    def tell(self, state: State) -> Iterator[Line]:
        units = [state.units[key] for key in self.units]
        names = listed(unit.name for unit in units)
        text = f"Lent to {state.team_name(self.to)}: {names}."
        yield told(text, self.to, units[0].team, weight="covered")


class UnitsGivenBack(Event):
    """It includes the fallen, so that undoing a loss does not change this event."""

    tag = "units_given_back"
    term: str

    def apply(self, state: State) -> State:
        for unit in state.units.values():
            if (loan := unit.on_loan) and loan.term == self.term:
                state = bills.changing_hands(state, unit.id)
                state = state.with_unit(unit.id, team=loan.lender, on_loan=None, name=loan.own_name)
        return state

    def premise(self, state: State) -> object:
        return {unit.id for unit in lent_under(state, self.term)}

    def tell(self, state: State) -> Iterator[Line]:
        living = [unit for unit in lent_under(state, self.term) if unit.steps]
        names = listed(unit.on_loan.own_name for unit in living if unit.on_loan)
        lender, borrower = living[0].owner, living[0].team
        text = f"Back with {state.team_name(lender)}: {names}."
        yield told(text, lender, borrower, weight="covered")


class DueCommand(Command):
    due: Id
    """The id of one of an agreement’s `dues` in the view."""

    def settle(self, tap: Tap, carried_out: bool) -> Due:
        due = next((due for due in dues(tap.state) if due.id == self.due), None)
        if due is None:
            raise Refusal("That term is not due, or has been dealt with.")
        tap.emit(
            TermSettled(
                agreement=due.agreement, due=due.id, words=due.words, carried_out=carried_out
            )
        )
        return due


class CarryOutTerm(DueCommand):
    """Make the payment, hand over the units, or change the side."""

    tag = "carry_out_term"
    label = "Carry it out"

    def decide(self, tap: Tap) -> None:
        due = self.settle(tap, carried_out=True)
        match term := due.term:
            case Payment():
                books.book(tap, term.team, term.to, term.resource, term.amount, "By agreement")
            case Defection() if tap.state.allegiances[term.team] != term.allegiance:
                SetAllegiance(team=term.team, allegiance=term.allegiance).decide(tap)
            case Loan():
                before = tap.state
                tap.emit(_going_home(before, due) if due.homecoming else _lent(before, due, term))
                point_out_trespassers(tap, before)


def _lent(state: State, due: Due, loan: Loan) -> UnitsLent:
    units = (state.units[key] for key in loan.units)
    own = tuple(u.id for u in units if u.steps and u.team == loan.team and not u.on_loan)
    if not own:
        raise Refusal(
            f"{state.team_name(loan.team).does('have')} none of those units left to lend."
        )
    stacks.check_no_token_on(state, own)
    return UnitsLent(units=own, to=loan.to, term=due.key)


def _going_home(state: State, due: Due) -> UnitsGivenBack:
    stacks.check_no_token_on(state, (unit.id for unit in lent_under(state, due.key)))
    return UnitsGivenBack(term=due.key)


class PassOverTerm(DueCommand):
    """It is not kept this time. The agreement stands unless you also break it."""

    tag = "pass_over_term"
    label = "Not kept"

    def decide(self, tap: Tap) -> None:
        self.settle(tap, carried_out=False)
