"""An umpire's word on what no rule foresaw."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Text
from umpire.engine.lines import Line, public, told
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.text.words import listed
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.state import Ruling, State


def audience(state: State, ruling: Ruling) -> str:
    teams = listed(state.team_name(team) for team in ruling.teams)
    return "everybody" if ruling.public else teams or "the umpires"


class RulingRecorded(Event):
    tag = "ruling_recorded"
    text: str
    public: bool
    teams: tuple[str, ...]

    def apply(self, state: State) -> State:
        return replace(state, rulings=(*state.rulings, self._ruling(state)))

    def tell(self, state: State) -> Iterator[Line]:
        text = f"Ruling for {audience(state, self._ruling(state))}: {self.text}"
        yield public(text) if self.public else told(text, *self.teams)

    def _ruling(self, state: State) -> Ruling:
        return Ruling(state.turn.number, self.text, self.public, self.teams)


class RecordRuling(Command):
    """Write down what you have ruled, so that the next umpire rules the same."""

    tag = "record_ruling"
    label = "Record a ruling"
    topic = "Rulings and reminders"

    text: Annotated[Text, Field(title="The ruling")]
    readers: Annotated[
        Literal["umpires_and_ticked_teams", "everybody"], Field(title="Who can read it")
    ] = "umpires_and_ticked_teams"
    teams: Annotated[tuple[TeamId, ...], Field(max_length=100)] = ()
    """The teams that read it besides the umpires."""

    def check_fields(self) -> None:
        if self.readers == "everybody" and self.teams:
            raise ValueError("A ruling is for everybody or for the ticked teams, not both")

    def decide(self, tap: Tap) -> None:
        teams = tuple(dict.fromkeys(self.teams))
        tap.emit(RulingRecorded(text=self.text, public=self.readers == "everybody", teams=teams))


class RulingWithdrawn(Event):
    tag = "ruling_withdrawn"
    text: str

    def apply(self, state: State) -> State:
        rest = (each for each in state.rulings if not (each.public and each.text == self.text))
        return replace(state, rulings=tuple(rest))

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"This ruling no longer holds: {self.text}")


class WithdrawRuling(Command):
    """Take a ruling for everybody off the screens and out of the guide."""

    tag = "withdraw_ruling"
    label = "Withdraw a ruling"
    stations = GAME_UMPIRE

    text: Text
    """The ruling’s words."""

    def decide(self, tap: Tap) -> None:
        if not any(each.public and each.text == self.text for each in tap.state.rulings):
            raise Refusal("There is no ruling for everybody in those words.")
        tap.emit(RulingWithdrawn(text=self.text))
