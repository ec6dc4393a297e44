"""Letters, Treaties and rolls to sway, for those who are party to them."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.rulers.diplomacy import post, replies, swaying
from umpire.rulers.pack.goods import NOTHING, Goods
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Letter, LetterKind, Sway, Treaty


@dataclass(frozen=True, slots=True)
class LetterView:
    id: str
    kind: LetterKind
    sender: str | None
    receiver: str | None
    sent: str
    turn: int
    subject: str
    title: str
    text: str
    public: bool
    gives: Goods
    wants: Goods
    gives_location: str | None
    wants_location: str | None
    answers: str | None
    accepts: bool | None
    is_delivered: bool | None
    """None for a sender who gave it to another Realm's carrier, and so cannot know."""
    carrier: str | None
    """Only while it is on the road with a traveller whom the station knows."""
    reply: str | None
    is_an_offer: bool
    can_be_answered: bool
    needs_an_answer: bool
    postage: Goods
    """What a reply would cost."""


def may_read(station: Station, letter: Letter) -> bool:
    is_party = station.team is not None and station.team in (letter.sender, letter.receiver)
    is_known = station.team == letter.sender or letter.stage == "delivered"
    return station.sees_all or (is_party and is_known)


def _known_carrier(state: State, station: Station, letter: Letter) -> str | None:
    carrier = state.travellers.get(letter.carrier or "") if letter.stage != "delivered" else None
    return carrier.id if carrier and station.knows_team(carrier.realm) else None


def letter_views(state: State, station: Station) -> Iterator[LetterView]:
    """The newest first."""
    known = [each for each in state.letters.values() if may_read(station, each)]
    answers = {each.answers: each.id for each in known}
    for it in reversed(known):
        is_ours = station.sees_all or station.team == it.receiver
        is_orphaned = it.sender in state.removed_realms or it.receiver in state.removed_realms
        can_be_answered = not is_orphaned and bool(
            is_ours and it.stage == "delivered" and it.id not in answers and it.sender
        )
        yield LetterView(
            id=it.id,
            kind=it.kind,
            sender=it.sender,
            receiver=it.receiver,
            sent=state.pack.calendar.called(it.turn),
            turn=it.turn,
            subject=post.subject(state, it),
            title=it.title,
            text=it.text,
            public=it.public,
            gives=it.gives,
            wants=it.wants,
            gives_location=it.gives_location,
            wants_location=it.wants_location,
            answers=it.answers,
            accepts=it.accepts,
            is_delivered=it.stage == "delivered" if is_ours or not it.answers else None,
            carrier=_known_carrier(state, station, it),
            reply=answers.get(it.id),
            is_an_offer=it.is_an_offer,
            can_be_answered=can_be_answered,
            needs_an_answer=can_be_answered and post.calls_for_an_answer(state, it),
            postage=replies.postage(state, it) if can_be_answered else NOTHING,
        )


def newly_come(state: State, station: Station) -> Iterator[str]:
    for it in reversed(list(state.letters.values())):
        is_new = (it.stage, it.stage_since) == ("delivered", state.turn)
        if is_new and it.receiver and station.knows_team(it.receiver):
            yield it.id


def knows_of(station: Station, treaty: Treaty) -> bool:
    return treaty.public or any(map(station.knows_team, treaty.parties))


def treaty_views(state: State, station: Station) -> Iterator[Treaty]:
    return (it for it in state.treaties.values() if knows_of(station, it))


def sway_views(state: State, station: Station) -> Iterator[Sway]:
    ours = (sway for sway in state.sways if station.knows_team(sway.realm))
    return (sway for sway in ours if station.sees_all or not sway.withheld)


def sway_dice(state: State) -> dict[str, int]:
    """Anybody can count these on the map."""
    return {realm: swaying.dice_of(state, realm) for realm in state.realms}
