"""The Freedom of Urr, in the shape that the console runs."""

from datetime import datetime

import umpire.urr
from umpire.engine.game import Game, by_tag
from umpire.engine.stations import (
    DOOR,
    GAME,
    HALL,
    TABLES,
    UMPIRE,
    Station,
    table_station,
    team_station,
)
from umpire.packs import layers
from umpire.urr.base import Command, Event
from umpire.urr.combat import table_scope
from umpire.urr.pack import Pack
from umpire.urr.pack.stretching import with_phases
from umpire.urr.people.casting import CASTING
from umpire.urr.people.stations import player_stations
from umpire.urr.setup import again, editing, loading
from umpire.urr.state import State
from umpire.urr.time import clock, gaps, turns
from umpire.urr.umpiring import side_effects
from umpire.urr.views.view import View

_COMMANDS = by_tag(Command, umpire.urr)
LISTED_FIRST = """raise_panic change_wall record_effect inflict_condition end_effect hit_party
begin_project move_units rule_on_cut_off account_for_box expect_force set_allegiance"""
"""Under each heading of More, the other forms follow in the order in which they are imported."""


def stations(state: State) -> dict[str, Station]:
    tables = (Station(table_station(n), "table", f"Table {n}", table=n) for n in state.pack.tables)
    teams = (
        Station(team_station(key), "team", team.name, team=key)
        for key, team in state.pack.teams.items()
    )
    return {station.id: station for station in (GAME, UMPIRE, *tables, HALL, DOOR, *teams)}


def due(state: State, now: datetime) -> Command | None:
    if clock.break_is_over(state, now.timestamp()):
        return clock.StartClock()
    return turns.TurnRunsOut() if turns.has_run_out(state, now.timestamp()) else None


RULES: Game[State] = Game(
    id="urr",
    pack_model=Pack,
    commands={tag: _COMMANDS[tag] for tag in (*LISTED_FIRST.split(), *_COMMANDS)},
    events=by_tag(Event, umpire.urr),
    blank=State,
    pack=lambda state: state.settings.loaded,
    pack_in_play=lambda state: state.pack,
    title=lambda state: state.pack.name,
    load_pack=lambda pack: loading.LoadPack(pack=pack),
    load_shipped_pack=lambda pack: loading.LoadPack(pack=pack, keeps_setup=True),
    edit_pack=lambda changes: editing.EditPack(changes=changes),
    entailed=lambda state, data, changes: with_phases(
        changes, data, state.pack.turns, state.settings.earlier_turns
    ),
    changed_on_screen=lambda state: layers.difference(state.settings.loaded, state.pack),
    begun=loading.in_play,
    started=lambda state: state.clock.started or state.turn.number > 1,
    stations=stations,
    player_stations=player_stations,
    turn=lambda state: state.turn.number,
    over=lambda state: bool(state.outcome),
    balances=lambda state: state.balances,
    view=View,
    undoers=TABLES | {DOOR.role},
    subject_of=table_scope.subject_of,
    scope=table_scope.scope,
    on_screen=table_scope.on_screen,
    due=due,
    on_waking=lambda state, now, gap_s: gaps.on_waking(state, now.timestamp(), gap_s),
    on_time_set=gaps.on_time_set,
    side_effects=side_effects.lines,
    carry_over=again.carry_over,
    people=again.people,
    casting=CASTING,
    spoilers=("cannon", "dragon", "loathsome"),
)
