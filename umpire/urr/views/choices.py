"""What a form may offer for a field that is marked `Pick(among)`, all taken from the view."""

from collections.abc import Iterable, Mapping
from typing import Any

from umpire.engine.cast import UMPIRES_TEAM
from umpire.engine.ledger import BANK
from umpire.text.words import capital, listed
from umpire.urr.economy.books import RESOURCES
from umpire.urr.magic.effects import SPANS
from umpire.urr.pack.terms import NOBODY, VALES
from umpire.urr.people.characters import POWERS
from umpire.urr.views.city import UnitView
from umpire.urr.views.parts import Parts

Lists = dict[str, Mapping[Any, str]]


def choices(view: Parts, among: str, focus: Mapping[str, str]) -> Mapping[Any, str]:
    """A form that is opened for one team, or for one agreement, lists only what belongs to it."""
    lists = _map(view) | _people(view) | _forces(view, focus.get("team")) | _week(view)
    lists |= _personal(view, focus, lists)
    lists |= _goods(view)
    lists |= _vales(view, focus.get("journey"))
    return (lists | _cast(view, lists) | _agreements(view, focus.get("agreement"), lists))[among]


def _map(view: Parts) -> Lists:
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
        "cut_off": {a: f"{areas[a]}: {who}" for a, who in view.storm.cut_off.items()},
        "unopened_boxes": view.storm.unopened_boxes,
        "tokens": {stack.token: stack.token for stack in view.stacks if not stack.spent},
        "tables": {table.number: f"Table {table.number}" for table in view.tables},
        "free_tables": {t.number: f"Table {t.number}" for t in view.tables if not t.pairing},
    }


def _people(view: Parts) -> Lists:
    def named(characters: Iterable[Any]) -> dict[str, str]:
        return {c.id: f"{c.name} ({view.teams[c.team].name})" for c in characters}

    return {
        "powers": POWERS,
        "characters": named(view.characters),
        "dead": named(recast.character for recast in view.recasts),
        "spares": named(spare for recast in view.recasts[:1] for spare in recast.spares),
    }


def _personal(view: Parts, focus: Mapping[str, str], lists: Lists) -> Lists:
    """Players look on, so a form names only the purse that it was opened for."""
    held, conditions = (view.powers.held, view.powers.conditions) if view.powers else ({}, {})
    held = {key: theirs for key, theirs in held.items() if key == focus.get("character")} or held
    opened = (purse for purse in view.own_purses if purse.account in focus.values())
    return {
        "accounts": {**lists["accounts"], **{p.account: f"The purse of {p.name}" for p in opened}},
        "power_holders": {key: lists["characters"][key] for key in held},
        "personal_powers": {power.id: power.name for theirs in held.values() for power in theirs},
        "conditions": {
            key: name
            for on, names in conditions.items()
            for key, name in names.items()
            if focus.get("of", on) == on
        },
    }


def _forces(view: Parts, team: str | None) -> Lists:
    def name(piece: Any) -> str:
        return f"{view.teams[piece.team].name} {piece.name}"

    def named(pieces: Iterable[Any]) -> dict[str, str]:
        wanted = (piece for piece in pieces if team not in view.teams or piece.team == team)
        return {piece.id: name(piece) for piece in wanted}

    def placed(units: Iterable[UnitView]) -> dict[str, str]:
        """With where each stands, unless that would show what lies under a token."""
        units, areas = list(units), {area.id: area.name for area in view.areas}
        places = {u.id: "under a token" if u.token else areas.get(u.area or "") for u in units}
        return {key: f"{text}, {places[key] or 'the Vales'}" for key, text in named(units).items()}

    # By the team that hired them, which is not the one that they serve while they are lent.
    bands = view.market.mercenaries if view.market else ()
    hired = {u for band in bands if team not in view.teams or band.team == team for u in band.units}
    kinds = {key: kind.name for key, kind in view.unit_types.items()}
    return {
        "unit_types": kinds,
        "made_up_types": {key: name for key, name in kinds.items() if key.startswith("made-up-")},
        "units": placed(unit for unit in view.units if unit.steps),
        "all_units": named(view.units),
        "units_away": named(unit for unit in view.units if unit.steps and not unit.area),
        "uncontrolled": {u.id: name(u) for u in view.units if u.steps and u.uncontrolled},
        "grades": view.siege.grades if view.siege else {},
        "mercenaries": {unit.id: name(unit) for unit in view.units if unit.id in hired},
        "engines": named(view.engines),
        "all_engines": named(view.siege.batteries if view.siege else ()),
        "parties": named(party for party in view.raids.parties if party.steps),
        "all_parties": named(view.raids.parties),
    }


def _week(view: Parts) -> Lists:
    engine_types = view.siege.engine_types if view.siege else {}
    return {
        "turns": {n: f"Turn {n}" for n in range(1, view.turn.last + 1)},
        "turns_left": {n: f"Turn {n}" for n in range(view.turn.number, view.turn.last + 1)},
        "spans": SPANS,
        "engine_types": engine_types,
        "buildable": {key: engine_types[key] for key in view.siege.buildable} if view.siege else {},
        "effects": {e.id: f"{e.name} {e.does}".strip() for e in view.magic.effects},
        "builders": view.siege.builders if view.siege else {},
        "panic_causes": {c.id: c.name for c in view.unrest.causes} if view.unrest else {},
    }


def _goods(view: Parts) -> Lists:
    goods = {key: capital(good.name) for key, good in view.goods.items()}
    resources = {key: capital(key) for key in RESOURCES} | goods
    lying = view.goods_market.sites if view.goods_market else ()
    return {
        "goods": goods,
        "resources": resources,
        "other_resources": resources if goods else {},
        "edible_goods": {key: name for key, name in goods.items() if view.goods[key].food},
        "lying_goods": {site.good: goods[site.good] for site in lying},
        "goods_sites": view.goods_market.places if view.goods_market else {},
    }


def _vales(view: Parts, chosen: str | None) -> Lists:
    journeys = [each for each in view.journeys if each.id == chosen] or view.journeys
    return {
        "regions": {key: r.name for key, r in view.vales.regions.items()} if view.vales else {},
        "journeys": {each.id: f"{each.title} to {each.to}: {each.who}" for each in journeys},
    }


def _cast(view: Parts, lists: Lists) -> Lists:
    players, roles = (view.cast.players, view.cast.roles) if view.cast else ((), ())
    names = {role.id: f"{role.name} ({view.teams[role.team].name})" for role in roles}
    free = [role for role in roles if role.empty or not role.player]
    free.sort(key=lambda role: (role.spare, role.priority))
    return {
        "players": {p.id: f"{p.name}: {p.seat}" for p in sorted(players, key=lambda p: p.name)},
        "roles": {r.id: names[r.id] + (f", now {r.player}" if r.player else "") for r in roles},
        "free_roles": {role.id: names[role.id] for role in free},
        "crews": {**lists["teams"], UMPIRES_TEAM: "Umpires"},
    }


def _agreements(view: Parts, chosen: str | None, lists: Lists) -> Lists:
    standing = {agreement.id: agreement for agreement in view.agreements if not agreement.ended}
    teams = lists["teams"]
    parties = standing[chosen].parties if chosen in standing else tuple(teams)
    theirs = {unit.id for unit in view.units if unit.team in parties}
    return {
        "agreements": {
            key: f"{listed(teams[party] for party in each.parties)}, turn {each.turn}"
            for key, each in standing.items()
            if chosen not in standing or key == chosen
        },
        "parties_to_it": {party: teams[party] for party in parties},
        "lendable": {key: name for key, name in lists["units"].items() if key in theirs},
        "meeting_places": view.talks.places if view.talks else {},
    }
