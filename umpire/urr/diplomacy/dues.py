"""The terms of proven agreements as they fall due. Nothing happens until an umpire says so."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.fields import Id
from umpire.lines import Line
from umpire.refusals import Refusal
from umpire.stations import UMPIRES
from umpire.urr import books, stacks, timetable
from umpire.urr.base import Command, Event, Tap
from umpire.urr.diplomacy import terms
from umpire.urr.diplomacy.agreements import AgreementEvent
from umpire.urr.diplomacy.pieces import Agreement, Clause, Defection, Loan, Payment
from umpire.urr.sides import SetAllegiance
from umpire.urr.state import State, Unit
from umpire.words import counted


@dataclass(frozen=True, slots=True)
class Due:
    id: str
    agreement: str
    term: Clause
    """As it applies this once."""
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
        if due.id not in agreement.settled
    ]


def _occasions(state: State, agreement: Agreement, key: str, term: Clause) -> Iterator[Due]:
    if isinstance(term, Loan) and agreement.settled.get(key):
        yield from _homecoming(state, agreement, key, term)
    elif not agreement.proven_in or agreement.ended:
        return
    elif isinstance(term, Payment) and term.weekly_from:
        yield from _weekly(state, agreement, key, term)
    elif term.turn <= state.turn.number:
        yield Due(
            key, agreement.id, term, terms.in_words(state, term.model_copy(update={"turn": 0}))
        )


def _weekly(state: State, agreement: Agreement, key: str, term: Payment) -> Iterator[Due]:
    turns = state.pack.turns
    week = max(term.weekly_from or 1, agreement.proven_in or 1, state.first_sheet)
    while week <= state.turn.week:
        weeks = timetable.weeks_from(week, turns)
        once = term.model_copy(update={"amount": term.amount * weeks, "weekly_from": None})
        words = f"{terms.in_words(state, once)} for {timetable.weeks_in_words(week, turns)}"
        yield Due(f"{key}-week-{week}", agreement.id, once, words, week)
        week += weeks


def _on_loan(state: State, loan: Loan) -> list[Unit]:
    units = (state.units[key] for key in loan.units)
    return [u for u in units if u.steps and (u.lent_by, u.team) == (loan.team, loan.to)]


def _homecoming(state: State, agreement: Agreement, key: str, loan: Loan) -> Iterator[Due]:
    is_time = agreement.ended or (loan.back_in and loan.back_in <= state.turn.number)
    if is_time and (units := _on_loan(state, loan)):
        borrower, lender = state.team_name(loan.to), state.team_name(loan.team)
        words = f"{borrower.does('give')} {counted(len(units), 'unit')} back to {lender}"
        yield Due(f"{key}-home", agreement.id, loan, words, homecoming=True)


class TermSettled(AgreementEvent):
    tag = "term_settled"
    due: str
    words: str
    carried_out: bool

    def apply(self, state: State) -> State:
        settled = state.agreements[self.agreement].settled
        return self.changed(state, settled={**settled, self.due: self.carried_out})

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(
            state, f"{'Under' if self.carried_out else 'Not kept, of'} {{}}: {self.words}."
        )


class UnitsLent(Event):
    """A unit on loan bears its own team's name, since the borrower may have an Infantry 1 too."""

    tag = "units_lent"
    units: tuple[str, ...]
    to: str

    def apply(self, state: State) -> State:
        for unit in (state.units[key] for key in self.units):
            name = f"{unit.name} ({state.team_name(unit.team)})"
            state = state.with_unit(unit.id, team=self.to, lent_by=unit.team, name=name)
        return state


class UnitsGivenBack(Event):
    tag = "units_given_back"
    units: tuple[str, ...]

    def apply(self, state: State) -> State:
        for unit in (state.units[key] for key in self.units):
            name = unit.name.rpartition(" (")[0]
            state = state.with_unit(unit.id, team=unit.lent_by, lent_by=None, name=name)
        return state


class DueCommand(Command):
    stations = UMPIRES

    due: Id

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
            case Loan() if due.homecoming:
                tap.emit(UnitsGivenBack(units=_free(tap.state, _on_loan(tap.state, term))))
            case Loan():
                units = (tap.state.units[key] for key in term.units)
                own = [u for u in units if u.steps and u.team == term.team and not u.lent_by]
                tap.emit(UnitsLent(units=_free(tap.state, own), to=term.to))


def _free(state: State, units: list[Unit]) -> tuple[str, ...]:
    if not units:
        raise Refusal("None of those units is still the lender’s to lend.")
    committed = stacks.stack_of(state)
    if any(unit.id in committed and not committed[unit.id].spent for unit in units):
        raise Refusal("Some of those units are under a token. Wait until their fight is over.")
    return tuple(unit.id for unit in units)


class PassOverTerm(DueCommand):
    """It is not kept this time. The agreement stands unless you also break it."""

    tag = "pass_over_term"
    label = "Not kept"

    def decide(self, tap: Tap) -> None:
        self.settle(tap, carried_out=False)
