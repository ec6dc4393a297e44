"""What a form may offer for a field that is marked `Pick(among)`, all taken from the view."""

from collections.abc import Mapping
from typing import Any

from umpire.engine.ledger import BANK
from umpire.rulers.gamemaster.house_rules import action_labels
from umpire.rulers.views.parts import Parts

Lists = dict[str, Mapping[Any, str]]


def choices(view: Parts, among: str, realm: str | None) -> Mapping[Any, str]:
    """With a Realm, the lists of what is its own are cut down to that."""
    return (_world(view, realm) | _towns(view, realm) | _doings(view, realm))[among]


def _world(view: Parts, realm: str | None) -> Lists:
    realms = {each.id: each.name for each in view.in_play}
    regions = sorted(view.regions, key=lambda region: region.name)
    locations = [location for region in regions for location in region.locations]
    return {
        "teams": realms,
        "other_realms": {key: name for key, name in realms.items() if key != realm},
        "players": {r.id: r.name for r in view.in_play if r.played_by == "player"},
        "npcs": {key: realms[key] for key in view.npcs},
        "accounts": {BANK: "The gamemaster"} | realms,
        "turns": {turn: f"Turn {turn}" for turn in range(1, view.turn.number + 1)},
        "regions": {each.id: each.name for each in regions},
        "own_regions": {r.id: r.name for r in regions if r.owner and realm in (None, r.owner)},
        "locations": {each.id: each.name for each in locations},
        "occupied": {e.id: e.name for e in locations if e.occupier and realm in (None, e.occupier)},
    }


def _towns(view: Parts, realm: str | None) -> Lists:
    owned = (region for region in view.regions if region.owner and realm in (None, region.owner))
    ours = [each for region in owned for each in region.locations if not each.occupier]
    towns = {each.id: each.settlement for each in ours if each.settlement}
    built = [(each, town) for town in towns.values() for each in town.buildings]
    return {
        "free_locations": {each.id: each.name for each in ours if not each.settlement},
        "minor_settlements": {
            key: town.name
            for key, town in towns.items()
            if town.grade == "minor" and not town.becoming
        },
        "building_sites": {k: t.name for k, t in towns.items() if len(t.buildings) < t.room},
        "building_kinds": {key: kind.name for key, kind in view.prices.buildings.items()},
        "buildings": {b.id: f"{b.name} of {town.name}" for b, town in built if not b.coming_down},
        "converters": {
            each.id: f"{each.name} of {town.name}"
            for each, town in built
            if each.stands and each.kind in view.prices.conversions
        },
    }


def _priced(view: Parts) -> dict[str, str]:
    prices, costs = view.prices, dict(view.prices.costs)
    named = {tag: (name, costs[tag]) for tag, name in action_labels().items() if tag in costs}
    named |= {f"action:{key}": (it.name, it.cost) for key, it in prices.actions.items()}
    named |= {f"building:{key}": (it.name, it.cost) for key, it in prices.buildings.items()}
    return {key: f"{name}: {cost}" for key, (name, cost) in named.items()}


def _doings(view: Parts, realm: str | None) -> Lists:
    armies = (each for each in view.armies if realm in (None, each.realm))
    letters = (e for e in view.letters if e.can_be_answered and realm in (None, e.receiver))
    treaties = (e for e in view.treaties if e.until is None and realm in (None, *e.parties))
    return {
        "armies": {
            each.id: each.name if realm else f"{each.name} of {view.teams[each.realm].name}"
            for each in armies
        },
        "letters": {each.id: each.subject for each in letters},
        "treaties": {each.id: each.title for each in treaties},
        "conflicts": {each.id: each.title for each in view.conflicts if each.is_open},
        "priced": _priced(view),
        "actions": {key: action.name for key, action in view.prices.actions.items()},
    }
