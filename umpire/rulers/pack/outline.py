"""What the editor must know of a pack of Rulers, beyond what its models say."""

from collections.abc import Iterator
from copy import deepcopy
from math import dist

from umpire.engine.again import ANY_RULER
from umpire.engine.ledger import BANK
from umpire.packs import places
from umpire.packs.drafts import Draft
from umpire.packs.edits import Data
from umpire.packs.heraldry import free_arms
from umpire.packs.outline import Newcomer, Outline, Table
from umpire.rulers.pack.world import REFERENCES, ROAD


def _start_a_realm(new: Newcomer) -> Iterator[str]:
    """It takes the Wild Region that is farthest from the other Realms, with a seat in it."""
    regions, values = new.data["map"]["regions"], new.values
    values |= {"ruler": ANY_RULER, **free_arms(Draft(new.data)["realms"])} | values
    owned = [places.spot(region) for region in regions.values() if region.get("owner")]

    def remoteness(key: str) -> float:
        return min((dist(places.spot(regions[key]), each) for each in owned), default=0)

    wild = [key for key, region in regions.items() if not region.get("owner")]
    if home := max(wild, key=remoteness, default=None):
        regions[home]["owner"] = new.keys[-1]
        yield f"It starts with “{places.name_in(regions, home)}”, which was Wild."
        sites = regions[home]["locations"] = deepcopy(regions[home].get("locations", {}))
        if sites and not any(site.get("settlement") for site in sites.values()):
            seat = {"name": places.name_in(regions, home), "grade": "major"}
            next(iter(sites.values()))["settlement"] = seat
            yield "A Major Settlement of the same name stands there."


def _start_a_region(new: Newcomer) -> Iterator[str]:
    regions = new.data["map"]["regions"]
    places.find_room(regions, new)
    if not new.values.get("neighbours") and (near := places.nearest(regions, new.values, regions)):
        new.values["neighbours"] = [near]
        yield f"It borders “{places.name_in(regions, near)}”."


def _nearest_neighbour(data: Data, key: str) -> str | None:
    regions = data["map"]["regions"]
    return places.nearest(regions, regions[key], places.bordering(regions, key))


OUTLINE = Outline(
    tables={
        "realms": Table("Realm", _start_a_realm, ("colour", "emblem"), reserved=(BANK, ROAD)),
        "realms.*.armies": Table("Army"),
        "map.regions": Table(
            "Region",
            _start_a_region,
            own=("at", "pin", "neighbours", "locations.*.settlement"),
            heir=_nearest_neighbour,
            leaving=lambda data, key, heir: places.join_what_is_parted(
                data["map"]["regions"], key, heir
            ),
        ),
        "map.regions.*.locations": Table("Location"),
        "map.rivers": Table("river"),
        "calendar.seasons": Table("season"),
        "buildings": Table("building"),
        "actions": Table("action"),
    },
    references=REFERENCES,
    losses={
        "map.regions.*.owner": "The land of {gone} becomes Wild: {holders}.",
        "map.regions.*.neighbours": "",
    },
)
