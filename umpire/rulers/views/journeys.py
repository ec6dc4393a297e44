"""When a traveller gets to where it is going."""

from umpire.engine.stations import Station
from umpire.rulers.land import travel
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Traveller


def arrival(state: State, traveller: Traveller) -> str:
    """The turn's name. The way out is travelled as a turn starts, and the way home as it ends."""
    turns = travel.turns_for(state, traveller.kind, len(traveller.ahead))
    if traveller.leg == "back" and state.phase != "end":
        turns -= 1
    return state.pack.calendar.called(state.turn + turns) if turns else "this turn"


def arrivals(state: State, station: Station) -> dict[str, str]:
    known = (each for each in state.travellers.values() if station.knows_team(each.realm))
    return {each.id: arrival(state, each) for each in known if each.ahead}
