"""What a Ruler can send: a message, a Treaty, an Exchange, or an Agent."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.engine.fields import Flag, Id, Name, Pick, Text
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Action, LocationId, RegionId, Tap, Via
from umpire.rulers.diplomacy import post, trade
from umpire.rulers.economy import books
from umpire.rulers.land import travel
from umpire.rulers.pack.goods import NOTHING, Price
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Letter

OtherRealm = Annotated[Id, Pick("other_realms")]


class SendMessenger(Action):
    """Send another Ruler a message. They know nothing of it until it is delivered."""

    tag = "send_messenger"
    label = "Send Messenger"
    sphere = "political"

    to: OtherRealm
    text: Annotated[Text, Field(title="The message")]
    via: Via = ()

    def act(self, tap: Tap, realm: str) -> None:
        letter = Letter(tap.new_id, "message", realm, self.to, tap.state.turn, self.text)
        post.send(tap, letter, NOTHING, self.via)


class DraftTreaty(Action):
    """A Messenger carries it. It binds you both once their yes has come back."""

    tag = "draft_treaty"
    label = "Draft Treaty"
    sphere = "political"

    to: OtherRealm
    title: Name
    text: Annotated[Text, Field(title="Its terms")]
    public: Annotated[Flag, Field(title="Proclaim it once it is made")] = True
    via: Via = ()

    def act(self, tap: Tap, realm: str) -> None:
        turn = tap.state.turn
        draft = Letter(
            tap.new_id, "treaty", realm, self.to, turn, self.text, self.title, self.public
        )
        post.send(tap, draft, tap.state.costs.draft_treaty, self.via)


class OfferExchange(Action):
    """What you give leaves with the Messenger, and comes back if the answer is no."""

    tag = "offer_exchange"
    label = "Offer Exchange"
    sphere = "political"

    to: OtherRealm
    gives: Price = NOTHING
    wants: Price = NOTHING
    gives_location: Annotated[LocationId | None, Field(title="A Location that you give")] = None
    wants_location: Annotated[LocationId | None, Field(title="A Location that you want")] = None
    text: Annotated[Text, Field(min_length=0, title="A word to go with it")] = ""
    via: Via = ()

    @model_validator(mode="after")
    def _moves_something(self) -> Self:
        if not (self.gives or self.wants or self.gives_location or self.wants_location):
            raise ValueError("An Exchange must give something or want something")
        return self

    def act(self, tap: Tap, realm: str) -> None:
        state = tap.state
        _check_held(state, realm, self.gives_location)
        _check_held(state, self.to, self.wants_location)
        gives = trade.side_in_words(state, self.gives, self.gives_location)
        wants = trade.side_in_words(state, self.wants, self.wants_location)
        offer = Letter(
            id=tap.new_id,
            kind="exchange",
            sender=realm,
            receiver=self.to,
            turn=state.turn,
            text=self.text,
            title=f"{gives} for {wants}",
            gives=self.gives,
            wants=self.wants,
            gives_location=self.gives_location,
            wants_location=self.wants_location,
        )
        post.send(tap, offer, state.costs.offer_exchange, self.via, enclosing=self.gives)


def _check_held(state: State, realm: str, location: str | None) -> None:
    if location and not state.holds(realm, location):
        raise Refusal(f"{state.realm_name(realm)} does not hold {state.location_name(location)}.")


class SendAgent(Action):
    """Only the gamemaster learns the mission. The Agent brings the report home."""

    tag = "send_agent"
    label = "Send Agent"
    sphere = "political"

    region: RegionId
    mission: Text
    via: Via = ()

    def act(self, tap: Tap, realm: str) -> None:
        state = tap.state
        chain = travel.way_from_realm(state, realm, [self.region], self.via)
        where = state.regions[self.region].name
        books.pay(tap, realm, state.costs.send_agent, f"An Agent for {where}")
        agent = travel.send_out(tap, realm, "agent", chain)
        mission = Letter(
            tap.new_id, "mission", realm, None, state.turn, self.mission, where, carrier=agent
        )
        tap.emit(post.LetterSent(letter=mission))
