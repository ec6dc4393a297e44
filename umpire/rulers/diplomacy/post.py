"""A letter's way from its sender to its receiver, who knows nothing of it until it is delivered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from umpire.engine.immutable import changed
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import team_station
from umpire.rulers.base import Event, Tap
from umpire.rulers.diplomacy import assemblies, swaying, trade, treaties
from umpire.rulers.economy import books
from umpire.rulers.land import travel
from umpire.rulers.pack.goods import NOTHING, Goods
from umpire.rulers.pack.world import ROAD
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Letter, Treaty


def calls_for_an_answer(state: State, letter: Letter) -> bool:
    """Offers need an answer, and so does any letter to the gamemaster.

    A player's message to a Realm that the gamemaster plays needs one only in the turn of its
    delivery.
    """
    if letter.is_an_offer or letter.receiver is None:
        return True
    is_to_the_gamemaster = letter.sender in state.players and letter.receiver not in state.players
    return is_to_the_gamemaster and letter.accepts is None and letter.stage_since == state.turn


def waiting_carrier(state: State, letter: Letter) -> str | None:
    carrier = state.travellers.get(letter.carrier or "")
    is_waiting = carrier and carrier.leg == "there" and carrier.realm == letter.sender
    return letter.carrier if is_waiting else None


def subject(state: State, letter: Letter) -> str:
    if letter.answers:
        verdict = {True: "a yes to", False: "a no to", None: "a reply to"}[letter.accepts]
        asked = state.letters[letter.answers]
        if asked.receiver is None:
            return "an Agent’s report" if asked.kind == "mission" else f"word of “{asked.title}”"
        return "a reply" if asked.answers else f"{verdict} {subject(state, asked)}"
    return {
        "treaty": f"the draft of “{letter.title}”",
        "exchange": f"an offer of {letter.title}",
        "mission": f"an Agent to {letter.title}",
        "action": f"word of “{letter.title}”",
    }.get(letter.kind, "a message")


def _line(state: State, letter: Letter, reader: str | None, verb: str, other: str = "") -> Line:
    """`Corrin sends Ashmoor a message: “…”`, for the reader alone."""
    who = state.realm_name(reader) if reader else "The gamemaster"
    sentence = " ".join(filter(None, (who, verb, other, subject(state, letter))))
    text = f"{sentence}: “{letter.text}”" if letter.text else f"{sentence}."
    readers = [team_station(reader)] if reader else []
    return private(text, *readers, gist=f"{who} {verb} word.")


class LetterSent(Event):
    tag = "letter_sent"
    letter: Letter

    def apply(self, state: State) -> State:
        return replace(state, letters={**state.letters, self.letter.id: self.letter})

    def tell(self, state: State) -> Iterator[Line]:
        whom = state.realm_name(self.letter.receiver) if self.letter.receiver else ""
        yield _line(state, self.letter, self.letter.sender, "sends", whom)


class LetterMoved(Event):
    tag = "letter_moved"
    letter: str
    stage: Literal["arrived", "delivered"]

    def apply(self, state: State) -> State:
        letters = changed(state.letters, self.letter, stage=self.stage, stage_since=state.turn)
        return replace(state, letters=letters)

    def tell(self, state: State) -> Iterator[Line]:
        letter = state.letters[self.letter]
        if self.stage == "delivered" and letter.receiver:
            whence = f"from {state.realm_name(letter.sender)}" if letter.sender else ""
            yield _line(state, letter, letter.receiver, "receives", whence)


def postage(state: State, sender: str, receiver: str) -> Goods:
    at_hand = assemblies.are_face_to_face(state, sender, receiver)
    return NOTHING if at_hand else state.costs.send_messenger


def send(
    tap: Tap, letter: Letter, cost: Goods, via: Sequence[str], enclosing: Goods = NOTHING
) -> None:
    """Send a letter by a paid Messenger, or by hand if the two Rulers are at an Assembly."""
    state, sender, receiver = tap.state, letter.sender, letter.receiver
    assert sender is not None
    assert receiver is not None
    whom = state.realm_name(receiver)
    if receiver == sender:
        raise Refusal("A Ruler needs no Messenger to reach their own Realm. Pick another.")
    cost += postage(state, sender, receiver)
    books.check_payable(state, sender, cost + enclosing)
    books.pay(tap, sender, cost, f"{letter.kind.title()} for {whom}")
    books.pay(tap, sender, enclosing, f"Goods for {whom}", ROAD)
    if assemblies.are_face_to_face(state, sender, receiver):
        hand(tap, letter)
    elif ends := state.regions_of(receiver):
        chain = travel.way_from_realm(state, sender, ends, via)
        carrier = travel.send_out(tap, sender, "messenger", chain)
        tap.emit(LetterSent(letter=replace(letter, carrier=carrier)))
    else:
        raise Refusal(f"{whom} has no Region left for a Messenger to go to.")


def hand(tap: Tap, letter: Letter) -> None:
    """Hand a letter over, without a carrier."""
    tap.emit(LetterSent(letter=letter))
    _deliver(tap, letter)


def note_arrivals(tap: Tap) -> None:
    """A letter has arrived when its carrier is there, or, for a reply sent back, is home."""
    for letter in tap.state.letters.values():
        carrier = tap.state.travellers.get(letter.carrier or "")
        if carrier is None or letter.stage != "carried":
            continue
        goal = "there" if carrier.realm == letter.sender else "home"
        if carrier.leg == goal:
            tap.emit(LetterMoved(letter=letter.id, stage="arrived"))


def deliver_all(tap: Tap) -> None:
    for letter in tap.state.letters.values():
        if letter.stage == "arrived":
            _deliver(tap, letter)


def _deliver(tap: Tap, letter: Letter) -> None:
    """A bargain is struck when its maker learns that it is accepted."""
    tap.emit(LetterMoved(letter=letter.id, stage="delivered"))
    if letter.answers:
        swaying.tell_of(tap, letter.answers)
    if not (letter.accepts and letter.answers and letter.sender and letter.receiver):
        return
    offer, parties = tap.state.letters[letter.answers], (letter.receiver, letter.sender)
    if offer.kind == "treaty":
        treaty = Treaty(offer.id, parties, offer.title, offer.text, offer.public, tap.state.turn)
        tap.emit(treaties.TreatyMade(treaty=treaty))
    else:
        trade.swap_locations(tap, offer, *parties)


def turn_home(tap: Tap) -> None:
    """A Messenger waits only for that turn's reply, and an Agent until the gamemaster reports."""
    state = tap.state
    for letter in state.letters.values():
        carrier = waiting_carrier(state, letter) if letter.stage == "delivered" else None
        if carrier and (letter.kind != "mission" or state.reply_to(letter.id)):
            travel.turn_home(tap, carrier)


def dismiss_carriers(tap: Tap) -> None:
    note_arrivals(tap)
    for key, traveller in tap.state.travellers.items():
        if traveller.kind != "army" and traveller.leg == "home":
            tap.emit(travel.LeftPlay(traveller=key))
