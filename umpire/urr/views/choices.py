"""What a form may offer for a field that is marked `Pick(among)`, all taken from the view."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from umpire.ledger import BANK
from umpire.urr.characters import POWERS
from umpire.urr.pack.terms import NOBODY, VALES
from umpire.urr.week.effects import SPANS

if TYPE_CHECKING:
    from umpire.urr.views.city import UnitView
    from umpire.urr.views.whole import View

Lists = dict[str, Mapping[Any, str]]


def choices(view: View, among: str, team: str | None) -> Mapping[Any, str]:
    """A form that is opened for one team lists only that team's forces."""
    return (_map(view) | _people(view) | _forces(view, team) | _week(view))[among]


def _map(view: View) -> Lists:
    teams = {team.id: str(team.name) for team in view.teams.values()}
    areas = {area.id: area.name for area in view.areas}
    return {
        "teams": teams,
        "accounts": teams | {BANK: "The bank"},
        "holders": teams | {NOBODY: "Nobody"},
        "areas": areas,
        "places": areas | {VALES: "The Vales, off the map"},
        "walls": {area.id: area.name for area in view.areas if area.wall_full},
        "fields": {area.id: area.name for area in view.areas if area.ring == "field"},
        "cut_off": {area: areas[area] for area in view.storm.cut_off},
        "tokens": {stack.token: stack.token for stack in view.stacks if not stack.spent},
        "tables": {table.number: f"Table {table.number}" for table in view.tables},
        "free_tables": {t.number: f"Table {t.number}" for t in view.tables if not t.pairing},
    }


def _people(view: View) -> Lists:
    def named(characters: Iterable[Any]) -> dict[str, str]:
        return {c.id: f"{c.name} ({view.teams[c.team].name})" for c in characters}

    return {
        "powers": POWERS,
        "characters": named(view.characters),
        "dead": named(recast.character for recast in view.recasts),
        "spares": named(spare for recast in view.recasts[:1] for spare in recast.spares),
    }


def _forces(view: View, team: str | None) -> Lists:
    def named(pieces: Iterable[Any]) -> dict[str, str]:
        wanted = (piece for piece in pieces if team not in view.teams or piece.team == team)
        return {piece.id: f"{view.teams[piece.team].name} {piece.name}" for piece in wanted}

    def placed(units: Iterable[UnitView]) -> dict[str, str]:
        """With where each stands, unless that would show what lies under a token."""
        units, areas = list(units), {area.id: area.name for area in view.areas}
        places = {u.id: "under a token" if u.token else areas.get(u.area or "") for u in units}
        return {key: f"{name}, {places[key] or 'the Vales'}" for key, name in named(units).items()}

    hired = {unit for m in view.market.mercenaries for unit in m.units} if view.market else set()
    return {
        "unit_types": {key: kind.name for key, kind in view.unit_types.items()},
        "units": placed(unit for unit in view.units if unit.steps),
        "all_units": named(view.units),
        "units_away": named(unit for unit in view.units if unit.steps and not unit.area),
        "mercenaries": named(unit for unit in view.units if unit.id in hired),
        "engines": named(view.engines),
        "all_engines": named(view.siege.batteries if view.siege else ()),
        "parties": named(party for party in view.raids.parties if party.steps),
        "all_parties": named(view.raids.parties),
    }


def _week(view: View) -> Lists:
    return {
        "turns": {n: f"Turn {n}" for n in range(1, view.turn.last + 1)},
        "turns_left": {n: f"Turn {n}" for n in range(view.turn.number, view.turn.last + 1)},
        "spans": SPANS,
        "engine_types": view.siege.engine_types if view.siege else {},
        "builders": view.siege.builders if view.siege else {},
        "panic_causes": {c.id: c.name for c in view.unrest.causes} if view.unrest else {},
    }
