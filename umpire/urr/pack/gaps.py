"""Closing the gap that an area or a region leaves in its map, and telling of a team's."""

from collections.abc import Iterator

from umpire.packs import places
from umpire.packs.drafts import Draft
from umpire.packs.edits import Data
from umpire.text.words import counted

LONGEST_ROAD = 99


def forces_of_a_team(data: Data, key: str, heir: str | None) -> Iterator[str]:
    """They are written within the team, so no reference leads to them."""
    team = Draft(data)["teams"][key]
    for rows, noun in ("troops", "unit"), ("engines", "engine"):
        if number := sum(int(row["count"].number) or 1 for row in team[rows]):
            yield f"It leaves with {counted(number, noun)}."


def heir_of_an_area(data: Data, key: str) -> str | None:
    """A neighbour in its ring, or else one that the same team holds."""
    areas = data["areas"]

    def unlikeness(other: str) -> list[bool]:
        return [areas[other].get(it) != areas[key].get(it) for it in ("ring", "holder")]

    return min(places.bordering(areas, key), key=unlikeness, default=None)


def close_the_ring(data: Data, key: str, heir: str | None) -> Iterator[str]:
    """Its ring closes, and what it faced in other rings faces its heir. So no wall is bypassed."""
    areas, ring = data["areas"], data["areas"][key].get("ring")
    if heir is None:
        return

    def in_the_ring(area: str) -> list[str]:
        beside = places.bordering(areas, area)
        return [each for each in beside if each != key and areas[each].get("ring") == ring]

    kin = in_the_ring(key)
    for other in places.bordering(areas, key) if kin else ():
        if other in kin or not in_the_ring(other):
            yield from places.join(areas, other, heir)
    yield from places.join_what_is_parted(areas, key, heir)
    fields = [field.text for field in Draft(data).find("vales.regions.*.field")]
    if key in fields and not areas[heir].get("edge"):
        areas[heir]["edge"] = True
        yield f"Forces from the Vales can now enter at “{places.name_in(areas, heir)}”."


def _days(regions: Data, one: str, other: str) -> int:
    roads = (Draft(regions)[a]["roads"][b].value for a, b in ((one, other), (other, one)))
    return next((days for days in roads if isinstance(days, int)), 1)


def join_the_roads(data: Data, key: str, _: str | None) -> Iterator[str]:
    """The roads that met there run on to the city, or else to its nearest neighbour."""
    regions, city = data["vales"]["regions"], data["vales"].get("city_region")
    ends = places.bordering(regions, key, "roads")
    hub = min(ends, key=lambda end: (end != city, _days(regions, key, end)), default=key)
    for end in ends:
        if end != hub and hub not in places.bordering(regions, end, "roads"):
            days = min(_days(regions, end, key) + _days(regions, key, hub), LONGEST_ROAD)
            regions[end].setdefault("roads", {})[hub] = days
            if hub == city and "field" in regions[key]:
                regions[end].setdefault("field", regions[key]["field"])
            yield (
                f"A road of {counted(days, 'day')} now joins “{places.name_in(regions, end)}” "
                f"and “{places.name_in(regions, hub)}”."
            )
