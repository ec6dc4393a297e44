"""The Realms on the gamemaster's own picture. A road joins each two neighbours."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from printables.maps import pinned
from printables.maps.country import Place, Road
from printables.maps.geometry import ORIGIN, Patch
from printables.maps.pinned import AnyPicture, Layout
from printables.rulers.maps import plan as drawn
from printables.rulers.maps.borders import SEAT, Land
from printables.rulers.maps.plan import CLOSE_UP, Plan, Window
from umpire.rulers.pack import Pack
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Region
from umpire.rulers.views.world import RegionView, map_picture, region_views

SCALE = 0.8
"""Of a seat, which is smaller than on the drawn map so that the picture shows."""
ROOM = 2 * SEAT[0] * SCALE + 48, 2 * SEAT[1] * SCALE + 60
"""With its rim, a stretch of road, and the tokens beneath it."""
SPACIOUS = 1.15
"""How much longer the picture is than the drawn map's side, since it is seldom square."""


@dataclass(frozen=True)
class PinnedPlan(Plan):
    layout: Layout
    picture: AnyPicture

    def window(self, near: str | None = None) -> Window:
        sheet = self.layout.sheet
        if near and near in self.lands:
            close = (min(CLOSE_UP, side) for side in sheet[1:])
            sheet = Patch(self.lands[near].seat, *close).kept_in(sheet)
        return Window(*map(round, (sheet.left, sheet.top, sheet.width, sheet.height)))


def plan(
    regions: Sequence[RegionView],
    rivers: Iterable[Iterable[Place]] = (),
    picture: AnyPicture | None = None,
) -> Plan:
    """Without a picture, it is the drawn map's."""
    if picture is None:
        return drawn.plan(regions, rivers)
    markers = {region.id: (region.pin, ROOM) for region in regions}
    layout = pinned.layout(picture, markers, SPACIOUS * drawn.size_for(len(regions)))
    links = tuple((it.id, other) for it in regions for other in it.neighbours if it.id < other)
    return _plan(layout, picture, links)


def plan_of(pack: Pack, regions: Mapping[str, Region]) -> Plan:
    """From only as much of a state as the plan depends on."""
    land = State(pack, regions=regions)
    return plan(list(region_views(land)), pack.map.rivers, map_picture(land))


@lru_cache(maxsize=4)
def _plan(layout: Layout, picture: AnyPicture, links: tuple[tuple[str, str], ...]) -> PinnedPlan:
    # A seat stands high in its room, since tokens lie beneath it.
    lands = {k: Land(layout.cells[k], it.at.moved(0, -8), SCALE) for k, it in layout.seats.items()}
    roads = {pair: _road(layout, pair) for pair in links}
    return PinnedPlan(
        size=round(max(layout.sheet[1:])),
        lands=lands,
        roads=roads | {(b, a): road.reversed() for (a, b), road in roads.items()},
        crossings=tuple(roads.values()),
        causeways=(),
        milestones=(),
        barriers=(),
        rivers=(),
        scenery={},
        compass=ORIGIN,
        layout=layout,
        picture=picture,
    )


def _road(layout: Layout, pair: tuple[str, str]) -> Road:
    """It bends to pass other seats by, where it would seem to stop."""
    start, end = (layout.seats[key].at.moved(0, -8) for key in pair)
    middle, reach = start.toward(end, 0.5), math.dist(start, end) / 2 + ROOM[1] / 2
    others = (seat.room for key, seat in layout.seats.items() if key not in pair)
    near = [room.scaled(0.85) for room in others if math.dist(room.at, middle) < reach]
    best, least = Road.bent(start, end, 0), math.inf
    for by in 0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6:
        road = Road.bent(start, end, by)
        course = [road.at(step / 10) for step in range(2, 9)]
        hidden = sum(room.holds(at) for at in course for room in near)
        hidden += sum(9 for at in course if not layout.sheet.holds(at, -8))
        if hidden < least:
            best, least = road, hidden
        if not hidden:
            break
    return best
