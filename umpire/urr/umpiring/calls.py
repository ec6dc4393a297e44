"""A table that needs the game umpire says so, without anybody leaving it."""

from collections.abc import Iterator

from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import TABLES, Station
from umpire.urr.base import Command, Event, Tap
from umpire.urr.state import State
from umpire.urr.state.week import Prompt
from umpire.urr.umpiring.prompts import Prompted


def is_calling(state: State, station: Station) -> bool:
    return any(prompt.caller == station.id for prompt in state.prompts.values())


class GameUmpireCalled(Event):
    tag = "game_umpire_called"
    station: str
    name: str

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"{self.name} calls the game umpire.", self.station)


class CallGameUmpire(Command):
    """Put this station at the top of the game umpire's list, with a chime."""

    tag = "call_game_umpire"
    label = "Call the game umpire"
    stations = TABLES - {"game"}

    def decide(self, tap: Tap) -> None:
        station = tap.station
        if is_calling(tap.state, station):
            raise Refusal("The game umpire has been called already.")
        title, turn = f"{station.name} calls the game umpire", tap.state.turn.number
        tap.emit(GameUmpireCalled(station=station.id, name=station.name))
        tap.emit(Prompted(id=tap.new_id, prompt=Prompt(title=title, turn=turn, caller=station.id)))
