"""Answering a letter. The reply goes home with the carrier who brought it, if still there."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Flag, Id, Pick, Text
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Action, Command, Tap, check_under_way
from umpire.rulers.diplomacy import assemblies, post, trade
from umpire.rulers.economy import books
from umpire.rulers.pack.goods import NOTHING, Goods
from umpire.rulers.pack.world import ROAD
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Letter

LetterId = Annotated[Id, Pick("letters")]


def postage(state: State, letter: Letter) -> Goods:
    """What a reply to this letter costs."""
    if post.waiting_carrier(state, letter) or not (letter.sender and letter.receiver):
        return NOTHING
    return post.postage(state, letter.receiver, letter.sender)


def _unanswered(state: State, key: str, receiver: str | None) -> Letter:
    """A letter that is still on its way is refused as if it did not exist, to keep it secret."""
    letter = state.letters.get(key)
    if letter is None or letter.receiver != receiver or letter.stage != "delivered":
        raise Refusal("No such letter has been delivered.")
    if state.reply_to(key):
        raise Refusal("That has been answered already.")
    if letter.sender:
        state.check_realm(letter.sender)
    return letter


def _reply(tap: Tap, key: str, letter: Letter, text: str, accepts: bool | None) -> None:
    state = tap.state
    reply = Letter(
        id=key,
        kind="reply",
        sender=letter.receiver,
        receiver=letter.sender,
        turn=state.turn,
        text=text,
        answers=letter.id,
        accepts=accepts,
    )
    if letter.kind == "exchange" and letter.sender and letter.receiver:
        _send_the_goods(tap, letter, letter.sender, letter.receiver, reply)
    at_hand = assemblies.are_face_to_face(state, letter.sender, letter.receiver)
    if letter.kind == "action" or at_hand:
        post.hand(tap, reply)
    elif carrier := post.waiting_carrier(state, letter):
        tap.emit(post.LetterSent(letter=replace(reply, carrier=carrier)))
    else:
        post.send(tap, reply, NOTHING, via=())


def _check_still_held(state: State, realm: str, location: str | None) -> None:
    if location and not state.holds(realm, location):
        name = state.realm_name(realm)
        raise Refusal(f"{name} no longer holds its Location in this Exchange, so decline it.")


def _send_the_goods(tap: Tap, offer: Letter, sender: str, receiver: str, reply: Letter) -> None:
    theirs, ours = tap.state.realm_name(sender), tap.state.realm_name(receiver)
    if reply.accepts:
        _check_still_held(tap.state, sender, offer.gives_location)
        _check_still_held(tap.state, receiver, offer.wants_location)
        books.pay(tap, receiver, offer.wants, f"Goods for {theirs}", ROAD)
        trade.ship(tap, receiver, offer.gives, f"Goods from {theirs}")
        trade.ship(tap, sender, offer.wants, f"Goods from {ours}", reply.id)
    else:
        trade.ship(tap, sender, offer.gives, f"Goods sent back by {ours}", reply.id)


class Reply(Action):
    """It is free while their Messenger waits. Later, it takes one of your own."""

    tag = "reply"
    label = "Reply"
    sphere = "political"

    letter: LetterId
    """One that has been delivered."""
    accepts: Annotated[Flag | None, Field(title="Do you accept?")] = None
    """A Treaty or an Exchange needs this, and any other letter needs `text`."""
    text: Annotated[Text, Field(min_length=0, title="Your words")] = ""

    def act(self, tap: Tap, realm: str) -> None:
        letter = _unanswered(tap.state, self.letter, realm)
        if letter.sender is None:
            raise Refusal("That is the gamemaster’s word, and takes no reply.")
        if letter.is_an_offer and self.accepts is None:
            raise Refusal("Say whether you accept it.")
        if not letter.is_an_offer and not self.text:
            raise Refusal("Write your reply.")
        _reply(tap, tap.new_id, letter, self.text, self.accepts if letter.is_an_offer else None)


class GiveReport(Command):
    """Say what came of an Agent's mission, or of an action that has no rule."""

    tag = "give_report"
    label = "Say what came of it"

    letter: LetterId
    text: Annotated[Text, Field(title="What came of it")]

    def decide(self, tap: Tap) -> None:
        check_under_way(tap.state)
        _reply(tap, tap.new_id, _unanswered(tap.state, self.letter, None), self.text, None)


def let_offers_lapse(tap: Tap) -> None:
    """An Exchange cannot wait, since its Messenger is leaving with the goods."""
    for letter in tap.state.letters.values():
        is_on_offer = letter.kind == "exchange" and letter.stage == "delivered"
        if is_on_offer and not tap.state.reply_to(letter.id):
            # Numbering the ids within the entry would reveal how many other offers had lapsed.
            _reply(tap, f"{letter.id}-lapsed", letter, "No answer was given.", accepts=False)
