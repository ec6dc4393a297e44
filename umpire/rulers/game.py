"""Rulers, in the shape that the console runs."""

import umpire.rulers
from umpire.engine.game import Game, by_tag
from umpire.engine.stations import Station
from umpire.packs import layers
from umpire.rulers.base import RULERS, Command, Event
from umpire.rulers.gamemaster import again, setup
from umpire.rulers.pack import Pack
from umpire.rulers.state import State
from umpire.rulers.stations import stations
from umpire.rulers.views.view import View


def undoes_from(state: State, station: Station) -> int:
    """A phase that has ended stays ended, except by the gamemaster's undo."""
    if station.team is None:
        return 0
    return max(state.phase_began, state.redrew.get(station.team, 0) + 1)


RULES: Game[State] = Game(
    id="rulers",
    pack_model=Pack,
    commands=by_tag(Command, umpire.rulers),
    events=by_tag(Event, umpire.rulers),
    blank=State,
    pack=setup.as_loaded,
    pack_in_play=lambda state: state.pack,
    title=lambda state: state.pack.name,
    load_pack=lambda pack: setup.LoadPack(pack=pack),
    load_shipped_pack=lambda pack: setup.LoadPack(pack=pack, keeps_setup=True),
    edit_pack=lambda changes: setup.EditPack(changes=changes),
    changed_on_screen=lambda state: layers.difference(setup.as_loaded(state), state.pack),
    begun=setup.has_begun,
    started=lambda state: state.phase is not None,
    stations=stations,
    turn=lambda state: state.turn,
    over=lambda state: bool(state.outcome),
    balances=lambda state: state.balances,
    view=View,
    undoers=RULERS,
    undoes_from=undoes_from,
    carry_over=again.carry_over,
    people=again.people,
)
