"""News for every screen, and the end of the campaign."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Text
from umpire.engine.lines import Line, public
from umpire.rulers.base import Command, Event, RealmId, Tap, check_under_way, proclaimed
from umpire.rulers.state import State
from umpire.rulers.state.pieces import News, Outcome

TOPIC = "The campaign"
KEPT = 10
"""How many the screens can show. The log has them all."""


class Announced(Event):
    tag = "announced"
    id: str
    text: str

    def apply(self, state: State) -> State:
        news = News(self.id, state.turn, self.text)
        return replace(state, announcements=(news, *state.announcements)[:KEPT])

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"Announced: {self.text}")


class Announce(Command):
    """Show a message on every screen."""

    tag = "announce"
    label = "Announce"
    topic = TOPIC

    text: Text

    def decide(self, tap: Tap) -> None:
        tap.emit(Announced(id=tap.new_id, text=self.text))


def headline(state: State, outcome: Outcome) -> str:
    return f"{state.realm_name(outcome.winner)} wins" if outcome.winner else "The campaign is over"


class CampaignEnded(Event):
    tag = "campaign_ended"
    outcome: Outcome

    def apply(self, state: State) -> State:
        return replace(state, outcome=self.outcome)

    def tell(self, state: State) -> Iterator[Line]:
        yield proclaimed(
            f"{headline(state, self.outcome)}. {self.outcome.text}", self.outcome.winner
        )


class EndCampaign(Command):
    """End it for good. To stop for the evening, just close the console."""

    tag = "end_campaign"
    label = "End the campaign"
    topic = TOPIC
    can_wait = False

    text: Annotated[Text, Field(title="How it ended, for all to read", max_length=200)]
    winner: RealmId | None = None

    def decide(self, tap: Tap) -> None:
        check_under_way(tap.state)
        if self.winner:
            tap.state.check_realm(self.winner)
        tap.emit(CampaignEnded(outcome=Outcome(self.winner, self.text)))
