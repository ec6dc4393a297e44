"""The agreements that the reader may know of, and who kept them."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables.report.tables import Table, table
from printables.report.urr.history import History
from umpire.text.words import capital, listed
from umpire.urr.diplomacy import terms
from umpire.urr.diplomacy.agreements import AgreementEnded, AgreementMade
from umpire.urr.diplomacy.dues import TermSettled
from umpire.urr.state.diplomacy import Agreement
from umpire.urr.views.news import deals
from umpire.urr.views.news.prose import spelt, team, teams


@dataclass(frozen=True, slots=True)
class Treaty:
    turn: int
    parties: Sequence[str]
    between: str
    secret: bool
    text: str
    signed_by: str
    terms: Sequence[str]
    broken_by: str | None
    fell_through: bool
    fate: str


def treaties(history: History) -> list[Treaty]:
    made = history.game.events(AgreementMade)
    return [_treaty(history, history.now.agreements[event.id]) for event in made]


def _treaty(history: History, agreement: Agreement) -> Treaty:
    state = history.now
    return Treaty(
        turn=agreement.turn,
        parties=agreement.parties,
        between=capital(teams(state, agreement.parties)),
        secret=agreement.secret,
        text=agreement.text,
        signed_by=listed(state.characters[key].name for key in agreement.signed_by),
        terms=[terms.in_words(state, term) for term in agreement.terms.values()],
        broken_by=agreement.ended_by if agreement.ended == "broken" else None,
        fell_through=deals.fell_through(agreement),
        fate=_fate(history, agreement),
    )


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

    def row(it: Treaty) -> Sequence[object]:
        parties, breaker = listed(map(name, it.parties)), it.broken_by and name(it.broken_by)
        promised = "; ".join(it.terms)
        return it.turn, parties, it.secret, it.text, it.signed_by, promised, breaker, it.fate

    headings = "Turn", "Parties", "Secret", "Text", "Signed by", "Terms", "Broken by", "Fate"
    return table(headings, map(row, made))
