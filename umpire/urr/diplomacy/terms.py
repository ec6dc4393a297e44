"""The terms of an agreement that the console keeps: payments, loans of units, a change of sides."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Amount, Id, Pick
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.text.words import counted
from umpire.urr.base import Tap
from umpire.urr.diplomacy.agreements import AgreementCommand, AgreementEvent, PartyId
from umpire.urr.economy import books
from umpire.urr.forces import stacks
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Clause, Defection, Loan, Payment
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.prompts import TurnNumber

Later = Annotated[TurnNumber | None, Field(title="In which turn, if not at once")]
CHANGES_OF_SIDE: dict[Allegiance, tuple[str, str]] = {
    "prince": ("join", "the Prince’s side"),
    "urr": ("join", "the city’s side"),
    "neutral": ("turn", "neutral"),
}


def in_words(state: State, term: Clause) -> str:
    team, when = state.team_name(term.team), f" in turn {term.turn}" * bool(term.turn)
    if isinstance(term, Defection):
        verb, side = CHANGES_OF_SIDE[term.allegiance]
        return f"{team.does(verb)} {side}{when}"
    to = state.team_name(term.to)
    if isinstance(term, Loan):
        back = f", until turn {term.back_in}" if term.back_in else ""
        return f"{team.does('lend')} {to} {counted(len(term.units), 'unit')}{when}{back}"
    when = " every week" if term.weekly else when
    return f"{team.does('pay')} {to} {books.counted(state.pack, term.amount, term.resource)}{when}"


class TermAdded(AgreementEvent):
    tag = "term_added"
    id: str
    term: Clause

    def apply(self, state: State) -> State:
        agreement = state.agreements[self.agreement]
        return self.changed(
            state,
            terms={**agreement.terms, self.id: self.term},
            added_in={**agreement.added_in, self.id: state.turn.week},
        )

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(state, f"A term of {self.title(state)}: {in_words(state, self.term)}.")


class AddTerm(AgreementCommand):
    topic = "Agreements"

    def add(self, tap: Tap, term: Clause) -> None:
        other = None if isinstance(term, Defection) else term.to
        self.in_force(tap.state, term.team, other)
        if term.team == other:
            raise Refusal("Pick two different parties.")
        if term.turn:
            prompts.check_to_come(tap.state, term.turn)
        tap.emit(TermAdded(agreement=self.agreement, id=tap.new_id, term=term))


class AgreePayment(AddTerm):
    """Food, gold or any goods: at once, in a later turn, or with every week's upkeep."""

    tag = "agree_payment"
    label = "Add a payment"

    payer: Annotated[PartyId, Field(title="Who pays")]
    to: PartyId
    amount: Amount
    resource: Annotated[books.ResourceId, Field(title="Of")] = "gold"
    often: Annotated[Literal["once", "every_week"], Field(title="How often")] = "once"
    """`every_week` takes no `turn`."""
    turn: Later = None

    def check_fields(self) -> None:
        if self.often == "every_week" and self.turn:
            raise ValueError("A weekly payment starts this week, so leave the turn empty")

    def decide(self, tap: Tap) -> None:
        books.check_known(tap, self.resource)
        payment = Payment(
            team=self.payer,
            to=self.to,
            resource=self.resource,
            amount=self.amount,
            turn=self.turn or 0,
            weekly=self.often == "every_week",
        )
        self.add(tap, payment)


class AgreeLoan(AddTerm):
    """They serve the borrower until the turn that you name, or until the agreement ends."""

    tag = "agree_loan"
    label = "Add a loan of units"

    to: Annotated[PartyId, Field(title="Who borrows them")]
    turn: Later = None
    back_in: Annotated[TurnNumber | None, Field(title="They go home in")] = None
    units: Annotated[
        tuple[Annotated[Id, Pick("lendable")], ...], Field(min_length=1, max_length=100)
    ]
    """They are all one party’s."""

    def decide(self, tap: Tap) -> None:
        units = stacks.living(tap.state, self.units)
        if borrowed := [unit for unit in units if unit.on_loan]:
            raise Refusal(f"{borrowed[0].name} is on loan already, and cannot be lent on.")
        if len({unit.team for unit in units}) > 1:
            raise Refusal("A loan is of one team’s units. Add another for the rest.")
        if self.back_in:
            prompts.check_to_come(tap.state, self.back_in)
        if self.back_in and self.back_in <= (self.turn or tap.state.turn.number):
            raise Refusal("They can only go home in a later turn than they are lent in.")
        keys = tuple(unit.id for unit in units)
        turn, back_in = self.turn or 0, self.back_in
        self.add(tap, Loan(team=units[0].team, to=self.to, units=keys, turn=turn, back_in=back_in))


class AgreeSide(AddTerm):
    """A party will change sides. Even if this is secret, the hall is told once it is done."""

    tag = "agree_side"
    label = "Add a change of sides"

    who: PartyId
    allegiance: Annotated[Allegiance, Field(title="To which side")]
    turn: Later = None

    def decide(self, tap: Tap) -> None:
        self.add(tap, Defection(team=self.who, allegiance=self.allegiance, turn=self.turn or 0))
