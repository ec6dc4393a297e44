"""The agreements that the reader may know of, and who kept them."""

from collections.abc import Sequence

from printables.report.tables import Table, table
from printables.report.urr.history import History
from umpire.text.words import capital, listed
from umpire.urr.diplomacy import terms
from umpire.urr.diplomacy.agreements import AgreementEnded, AgreementMade
from umpire.urr.diplomacy.dues import TermSettled
from umpire.urr.state.diplomacy import Agreement
from umpire.urr.views.news import deals
from umpire.urr.views.news.prose import spelt, team, teams


class Treaty:
    def __init__(self, history: History, agreement: Agreement) -> None:
        state = history.now
        self.agreement = agreement
        self.between = capital(teams(state, agreement.parties))
        self.signed_by = listed(state.characters[key].name for key in agreement.signed_by)
        self.terms = [terms.in_words(state, term) for term in agreement.terms.values()]
        self.broken_by = agreement.ended_by if agreement.ended == "broken" else None
        self.fell_through = deals.fell_through(agreement)
        self.fate = _fate(history, agreement)


def treaties(history: History) -> list[Treaty]:
    made = history.game.events(AgreementMade)
    return [Treaty(history, history.now.agreements[event.id]) for event in made]


def _fate(history: History, agreement: Agreement) -> str:
    state = history.now
    words = "Never broken." if state.outcome else "Still standing."
    if agreement.terms and not agreement.proven_in:
        words = "Never proven, so nothing fell due." if state.outcome else "Not yet proven."
    for end, moment in history.game.each(AgreementEnded):
        if end.agreement == agreement.id:
            by = team(state, end.by) if end.by else "all its parties"
            if deals.fell_through(agreement):
                return f"Never took effect: dropped by {by}."
            words = f"{end.how.title()} by {by} in turn {moment.after.turn.number}."
    settled = (each for each in history.game.events(TermSettled) if each.agreement == agreement.id)
    if missed := sum(not each.carried_out for each in settled):
        words += f" Of what fell due, {spelt(missed, 'promise')} went unkept."
    return words


def as_table(history: History, made: Sequence[Treaty]) -> Table:
    name = history.now.team_name

    def row(treaty: Treaty) -> Sequence[object]:
        it, breaker = treaty.agreement, treaty.broken_by and name(treaty.broken_by)
        written = it.turn, listed(map(name, it.parties)), it.secret, it.text, treaty.signed_by
        return *written, "; ".join(treaty.terms), breaker, treaty.fate

    headings = "Turn", "Parties", "Secret", "Text", "Signed by", "Terms", "Broken by", "Fate"
    return table(headings, map(row, made))
