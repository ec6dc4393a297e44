"""When a traveller gets to where it is going."""

from umpire.engine.stations import Station
from umpire.rulers.land import travel
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Traveller


class Arrival(str):
    """The name of a later turn, or “this turn”."""

    is_this_turn = False


THIS_TURN = Arrival("this turn")
THIS_TURN.is_this_turn = True


def arrival(state: State, traveller: Traveller) -> Arrival:
    """The way out is travelled as a turn starts, and the way home as it ends."""
    turns = travel.turns_for(state, traveller.kind, len(traveller.ahead))
    if traveller.leg == "back" and state.phase != "end":
        turns -= 1
    return Arrival(state.pack.calendar.called(state.turn + turns)) if turns else THIS_TURN


def arrivals(state: State, station: Station) -> dict[str, str]:
    known = (each for each in state.travellers.values() if station.knows_team(each.realm))
    return {each.id: arrival(state, each) for each in known if each.ahead}
