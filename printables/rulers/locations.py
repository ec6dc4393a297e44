"""A Region's Locations in words: a table's column for each quarter."""

from collections.abc import Callable, Iterator, Sequence

from printables.paper.prose import Bold
from umpire.rulers.pack.world import QUARTERS
from umpire.rulers.views.view import View
from umpire.rulers.views.world import BuildingView, LocationView, RegionView, SettlementView
from umpire.text.words import counted

HEAD = tuple(quarter.title() for quarter in QUARTERS)
GONE = "Gone"
NARROWEST = 0.19
"""The least share of the four columns' width, which just fits “Agriculture”."""

Words = tuple[str, ...]
Telling = Callable[[View, LocationView], Iterator[Words]]


def cells(view: View, region: RegionView, telling: Telling) -> list[Words]:
    found = {each.quarter: _lines(*telling(view, each)) for each in region.locations}
    return [found.get(quarter, (GONE,)) for quarter in QUARTERS]


def shares(regions: Sequence[RegionView], whole: float) -> list[float]:
    """Each quarter's share of a table's width. One with only an Attribute needs little."""
    busy = {
        each.quarter
        for region in regions
        for each in region.locations
        if each.settlement or each.occupier
    }
    needs = [quarter in busy or not busy for quarter in QUARTERS]
    spare = whole * (1 - NARROWEST * len(QUARTERS)) / sum(needs)
    return [whole * NARROWEST + spare * need for need in needs]


def _lines(*each: Words) -> Words:
    return tuple(part for line in each for part in ("\n", *line))[1:]


def in_brief(view: View, location: LocationView) -> Iterator[Words]:
    town = location.settlement
    if location.attribute or not town:
        yield (location.attribute.title() if location.attribute else "Open country",)
    if town:
        yield Bold(town.name), f", {_grade(town)}"
    if location.occupier:
        yield (Bold(f"Occupied by {view.teams[location.occupier].name}"),)


def in_full(view: View, location: LocationView) -> Iterator[Words]:
    yield from in_brief(view, location)
    if (town := location.settlement) is None:
        return
    if town.becoming:
        to_go = counted(max(town.stages_needed - town.stages, 1), "New Year")
        yield (f"{town.becoming.title()} after {to_go}",)
    if town.grade and not location.occupier:
        worn = f" of {location.full_garrison}" if location.garrison < location.full_garrison else ""
        free = town.room - len(town.buildings)
        room = f", room to build {free}" if free > 0 else ""
        yield (f"Garrison {location.garrison}{worn}{room}",)
    if town.buildings:
        yield (", ".join(map(_building, town.buildings)),)


def _grade(town: SettlementView) -> str:
    return town.grade.title() if town.grade else "unfinished"


def _building(it: BuildingView) -> str:
    if it.coming_down:
        return f"{it.name} (coming down)"
    return it.name if it.stands else f"{it.name} (in {counted(it.turns_left, 'turn')})"
