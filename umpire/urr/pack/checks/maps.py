"""What the city's map and the Vales need in order to be played on."""

from collections.abc import Iterator, Mapping

from umpire.engine.faults import Fault, nearest, suggestion
from umpire.mechanics.regions import Atlas, Border
from umpire.packs.drafts import Draft, any_hole
from umpire.packs.pictures import missing_pins
from umpire.packs.references import is_unknown

WALL_RINGS = "outer-wall", "inner-wall"


def _atlas(places: Draft, listed: Mapping[str, list[str]]) -> Atlas:
    """A misspelt name counts as the one that was meant, since it has its own fault."""
    names = places.names
    borders = (
        Border(here, there)
        for here, others in listed.items()
        for other in dict.fromkeys(others)
        if (there := other if other in places else nearest(other, names))
    )
    return Atlas.of(names, borders)


def _every_area_can_be_reached(pack: Draft) -> Iterator[Fault]:
    areas = pack["areas"]
    if any_hole(*areas.find("*.neighbours"), *areas.find("*.neighbours.*")):
        return
    atlas = _atlas(areas, {area.key: [n.text for n in area["neighbours"]] for area in areas})
    for key in atlas.cut_off():
        yield areas[key].fault(
            "cannot be reached from the rest of the map. "
            "Add an area that it borders to its neighbours, or remove it."
        )


def _the_city_has_its_parts(pack: Draft) -> Iterator[Fault]:
    areas = pack["areas"]
    rings = areas.find("*.ring")
    if not any_hole(areas, *rings) and "centre" not in [ring.text for ring in rings]:
        yield areas.fault(
            "has no centre for the Prince to take.",
            typed='Give an area ring = "centre".',
            shown="Put an area in the centre.",
        )
    for area in areas:
        if area["ring"].text in WALL_RINGS and area["wall"].value is None:
            kind = next(iter(pack["combat"]["walls"].names), "outer")
            yield area.fault(
                "is in a ring of walls, but has no wall.",
                typed=f'Add one of the walls in combat.toml, such as wall = "{kind}".',
                shown="Choose its kind of wall.",
            )


def _roads_meet_the_edge(pack: Draft) -> Iterator[Fault]:
    areas = pack["areas"]
    if not areas.is_hole and not any(edge.value for edge in areas.find("*.edge")):
        yield areas.fault(
            "has no way in from the Vales.",
            typed="Give at least one area edge = true.",
            shown="Put at least one area on the edge of the map.",
        )
        return
    for field in pack.find("vales.regions.*.field"):
        if field.text in areas and not areas[field.text]["edge"].value:
            yield field.fault(
                f"names “{field.text}”, which is not on the edge of the city’s map.",
                typed="Name an area that has edge = true.",
                shown="Choose an area that is.",
            )


def _regions_are_distinct(pack: Draft) -> Iterator[Fault]:
    places: dict[tuple[float, ...], str] = {}
    homes: dict[str, str] = {}
    for region in pack["vales"]["regions"]:
        key, at = region.key, tuple(each.number for each in region["at"])
        if at and (first := places.setdefault(at, key)) != key:
            yield region["at"].fault(f"is at the same place on the sheet as “{first}”. Move one.")
        for team in region["home_of"]:
            if team.text and (first := homes.setdefault(team.text, key)) != key:
                yield team.fault(f"“{team.text}” has two homes, “{first}” and “{key}”. Keep one.")


def _roads_lead_somewhere(pack: Draft) -> Iterator[Fault]:
    regions = pack["vales"]["regions"]
    for region in regions:
        for road in region["roads"]:
            here, there = region.key, road.key
            back = regions[there]["roads"][here]
            if is_unknown(there, regions):
                yield region["roads"].fault(
                    typed=f"has a road to “{there[:40]}”, which is not a region. "
                    f"{suggestion(there, regions.names)} If it has gone, remove the road.",
                    shown="has a road to a region that has gone. Remove that road.",
                )
            elif there == here:
                yield region["roads"].fault("has a road to itself. Remove that road.")
            elif here < there and abs(road.number - back.number) > 0:
                yield road.fault(
                    f"The road between “{here}” and “{there}” is both {road.value} and "
                    f"{back.value} days. List it from one end only."
                )


def _every_region_can_be_reached(pack: Draft) -> Iterator[Fault]:
    regions, city = pack["vales"]["regions"], pack["vales"]["city_region"].text
    if city not in regions or any_hole(*regions.find("*.roads")):
        return
    reached = _atlas(regions, {r.key: r["roads"].names for r in regions}).within_reach(city)
    for region in regions:
        next_door = city in region["roads"] or region.key in regions[city]["roads"]
        if region.key not in reached:
            yield region.fault(
                f"is cut off: no road from the city reaches “{region.key}”. "
                "Give it a road, or remove it."
            )
        elif next_door and region.key != city and region["field"].value is None:
            yield region.fault(
                "has a road to the city, so it needs a field.",
                typed='Add field = "…", with an area that has edge = true.',
                shown="Choose the area at which the road arrives.",
            )


def _routes_begin_outside(pack: Draft) -> Iterator[Fault]:
    city = pack["vales"]["city_region"].text
    for region in pack.find("routes.*.region"):
        if city and region.text == city:
            yield region.fault("is the city’s own region. Name the one at the route’s outer end.")


def _pictures_have_their_pins(pack: Draft) -> Iterator[Fault]:
    yield from missing_pins(pack["map"], pack["areas"])
    yield from missing_pins(pack["vales"]["map"], pack["vales"]["regions"])


CHECKS = (
    _every_area_can_be_reached,
    _the_city_has_its_parts,
    _roads_meet_the_edge,
    _regions_are_distinct,
    _roads_lead_somewhere,
    _every_region_can_be_reached,
    _routes_begin_outside,
    _pictures_have_their_pins,
)
