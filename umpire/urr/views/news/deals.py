"""An agreement in hindsight, as the debrief and the report both tell it."""

from umpire.text.words import listed
from umpire.urr.diplomacy.terms import CHANGES_OF_SIDE
from umpire.urr.economy import books
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Agreement, Clause, Defection, Loan, Payment
from umpire.urr.views.news.prose import spelt, team


def fell_through(agreement: Agreement) -> bool:
    """It was let go before any umpire saw proof, so it never took effect."""
    return agreement.ended == "ended" and not agreement.proven_in


def promised(state: State, agreement: Agreement) -> str:
    """`the Gnomes would join the city’s side, for 60 gold`, or nothing if it has no terms."""
    terms = list(agreement.terms.values())
    servants = {term.team for term in terms if not isinstance(term, Payment)}
    prices = [t for t in terms if isinstance(t, Payment) and {t.to} == servants]
    price = f", for {listed(_goods(state, each) for each in prices)}" * bool(prices)
    return listed(_promise(state, term) for term in terms if term not in prices) + price


def _promise(state: State, term: Clause) -> str:
    if isinstance(term, Defection):
        deed = " ".join(CHANGES_OF_SIDE[term.allegiance])
    elif isinstance(term, Loan):
        deed = f"lend {spelt(len(term.units), 'unit')}"
    else:
        deed = f"pay {team(state, term.to)} {_goods(state, term)}"
    return f"{team(state, term.team)} would {deed}"


def _goods(state: State, payment: Payment) -> str:
    return books.counted(state.pack, payment.amount, payment.resource) + " a week" * payment.weekly
