"""Agreements, of which a secret one is for its parties, and meetings, which are the umpires'."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.urr.diplomacy import agreements, dues, meetings, terms
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Agreement, Loan, Meeting

MEETINGS_SHOWN = 8
SETTLED = {True: " (done)", False: " (not kept)", None: ""}


@dataclass(frozen=True, slots=True)
class DueView:
    id: str
    words: str
    week: int | None
    team: str
    """Who pays, lends or changes sides."""


@dataclass(frozen=True, slots=True)
class LoanView:
    """What a lender knows. Where its units stand and what they lose is the borrower's secret."""

    to: str
    back_in: int | None
    units: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AgreementView:
    id: str
    turn: int
    parties: tuple[str, ...]
    text: str
    secret: bool
    signed_by: tuple[str, ...]
    proven: bool
    terms: tuple[str, ...]
    dues: tuple[DueView, ...]
    loans: tuple[LoanView, ...]
    ended: str | None


@dataclass(frozen=True, slots=True)
class AttendeeView:
    id: str
    name: str
    team: str
    alive: bool
    how: str | None


@dataclass(frozen=True, slots=True)
class MeetingView:
    id: str
    turn: int
    where: str
    secret: bool
    came: tuple[AttendeeView, ...]


@dataclass(frozen=True, slots=True)
class TalksView:
    places: dict[str, str]
    nearby: tuple[str, ...]
    ways_there: tuple[str, ...]
    away: dict[str, str]
    """Those who could not be at a meeting at the city, and why."""
    meetings: tuple[MeetingView, ...]


def agreement_views(state: State, station: Station) -> Iterator[AgreementView]:
    """The newest first."""
    waiting = dues.dues(state)
    for agreement in reversed(list(state.agreements.values())):
        if agreements.is_known_to(agreement, station):
            ours = any(map(station.knows_team, agreement.parties))
            yield AgreementView(
                id=agreement.id,
                turn=agreement.turn,
                parties=agreement.parties,
                text=agreement.text,
                secret=agreement.secret,
                signed_by=tuple(state.characters[key].name for key in agreement.signed_by),
                proven=bool(agreement.proven_in),
                terms=tuple(
                    terms.in_words(state, term)
                    + (SETTLED[agreement.settled.get(key)] if ours else "")
                    for key, term in agreement.terms.items()
                ),
                dues=tuple(
                    DueView(due.id, due.words, due.week, due.term.team)
                    for due in waiting
                    if ours and due.agreement == agreement.id
                ),
                loans=tuple(_loans(state, station, agreement)),
                ended=_ending(state, agreement),
            )


def _loans(state: State, station: Station, agreement: Agreement) -> Iterator[LoanView]:
    """A loan whose units have all fallen stays listed until it is due, to keep that secret."""
    for key, term in agreement.terms.items():
        if isinstance(term, Loan) and station.knows_team(term.team):
            units = dues.lent_under(state, key)
            alive = any(unit.steps for unit in units)
            if units and (alive or not dues.is_due_back(state, agreement, term)):
                names = tuple(unit.on_loan.own_name for unit in units if unit.on_loan)
                yield LoanView(term.to, term.back_in, names)


def _ending(state: State, agreement: Agreement) -> str | None:
    by = f" by {state.team_name(agreement.ended_by)}" if agreement.ended_by else ""
    return agreement.ended and agreement.ended + by


def talks_view(state: State) -> TalksView:
    pack, people = state.pack, state.characters
    playing = (character for character in people.values() if character.status == "playing")
    absences = ((c.id, meetings.why_absent(state, c, pack.vales.city_region)) for c in playing)
    latest = list(state.meetings.values())[::-1][:MEETINGS_SHOWN]
    return TalksView(
        places={key: place.name for key, place in meetings.places(state).items()},
        nearby=tuple(pack.meetings.places),
        ways_there=pack.meetings.ways_there,
        away={key: why for key, why in absences if why},
        meetings=tuple(_meeting(state, meeting) for meeting in latest),
    )


def _meeting(state: State, meeting: Meeting) -> MeetingView:
    people = ((state.characters[key], how) for key, how in meeting.came.items())
    came = (AttendeeView(c.id, c.name, c.team, c.status == "playing", how) for c, how in people)
    return MeetingView(meeting.id, meeting.turn, meeting.where, meeting.secret, tuple(came))
