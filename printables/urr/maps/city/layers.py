"""The city, layer by layer. A screen and paper each lay their own labels over it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from printables.art.ground import CROPS
from printables.art.strokes import Stroke
from printables.maps import sheet
from printables.maps.country import SHEET
from printables.maps.geometry import Line, lines, outlines, square
from printables.maps.layers import (
    Coats,
    Group,
    Layer,
    Sown,
    Stamps,
    coated,
    on_paper,
    on_screen,
    stamp,
)
from printables.urr.maps.city import landmarks
from printables.urr.maps.city.landmarks import AnyLandmark
from printables.urr.maps.city.plan import Wall, plan
from printables.urr.maps.city.scenery import COMPASS, RIVERS
from printables.urr.maps.signs import AnyTeam
from umpire.urr.pack.fighting import Area
from umpire.urr.views.city import AreaView


class CityMap:
    """As the game starts, from the pack, or as it stands, from a view."""

    def __init__(
        self,
        areas: Mapping[str, Area | AreaView],
        teams: Mapping[str, AnyTeam],
        within: Mapping[str, Sequence[AnyLandmark]] = {},
    ) -> None:
        """`within` has each area's landmarks."""
        rings = tuple((key, area.ring) for key, area in areas.items())
        listed = tuple((key, it.name, it.sign) for key in areas for it in within.get(key, ()))
        self.plan, self._landmarks = plan(rings), landmarks.layout(rings, listed)
        self.signposts = self._landmarks.signposts
        self._areas, self._teams = areas, teams

    def layers(self, picked: str | None = None, lifts: Mapping[str, float] = {}) -> Layer:
        """`lifts` say how far above its label's middle an area's building stands."""
        places = self.plan.places
        walls = {key: place.wall for key, place in places.items() if place.wall}
        holders = sorted({area.holder for area in self._areas.values() if area.holder})
        return [
            sheet.wilderness(),
            sheet.tufts(),
            self._fields(),
            [self._ring(ring) for ring in sorted({place.ring for place in places.values()})],
            [self._holding(team) for team in holders],
            Group(coated("river", lines(RIVERS)), clip=square(SHEET)),
            sheet.scenery(self._landmarks.scenery),
            self._masonry(walls),
            [Stamps(name, feet) for name, feet in self._landmarks.signs.items()],
            [self._damage(key, wall) for key, wall in walls.items()],
            [self._stormed(key, wall) for key, wall in walls.items()],
            Stamps("tower", self.plan.towers),
            [
                stamp(place.building, place.label.moved(0, -lifts.get(key, 22)))
                for key, place in places.items()
                if place.building
            ],
            sheet.frame(),
            sheet.compass(COMPASS),
            stamp("ribbon", self.plan.title),
            [coated("picked-area", places[key].shape.outline) for key in places if key == picked],
        ]

    def is_known_by_number(self, key: str) -> bool:
        """“Outer wall 2” needs only its number, but “Gate 2” among those needs its name."""

        def kind(area: Area | AreaView) -> str:
            return area.name.rstrip("0123456789")

        ring = self._areas[key].ring
        kinds = Counter(kind(area) for area in self._areas.values() if area.ring == ring)
        return kind(self._areas[key]) == kinds.most_common(1)[0][0]

    def _fields(self) -> Layer:
        """The strips take the crops in turn."""
        plots = [plot for place in self.plan.places.values() for plot in place.plots]
        crops = enumerate(CROPS[: len(plots)])
        return [Sown(outlines(plots[n :: len(CROPS)]), crop) for n, crop in crops]

    def _ring(self, ring: str) -> Layer:
        shapes = (place.shape for place in self.plan.places.values() if place.ring == ring)
        return coated(ring, outlines(shapes))

    def _holding(self, team: str) -> Layer:
        """A wash for anyone, and a pall for the Prince."""
        areas = (key for key, area in self._areas.items() if area.holder == team)
        held = outlines(self.plan.places[key].shape for key in areas)
        colour = self._teams[team].colour
        if self._teams[team].allegiance != "prince":
            return on_screen(Stroke(held, colour, colour, 5, opacity=0.4, fill_opacity=0.11))
        pall = Stroke(fill=colour, fill_opacity=0.76, line="#22102f", width=4)
        hatched = Coats(held, (pall, pall._replace(fill="url(#city-hatch)")))
        return [on_screen(hatched, "city-taken"), on_paper(Stroke(held, colour, toner=0.2))]

    def _lost(self, key: str) -> float:
        """The share of an area's wall that has fallen."""
        area = self._areas[key]
        if isinstance(area, Area) or area.wall_steps is None or not area.wall_full:
            return 0
        return 1 - min(area.wall_steps / area.wall_full, 1)

    def _masonry(self, walls: Mapping[str, Wall]) -> Layer:
        left = (wall.stumps if self._lost(key) == 1 else [wall] for key, wall in walls.items())
        standing = [part for parts in left for part in parts]
        parapets = lines(line for part in standing for line in part.parapets)
        return [coated("walk", lines(part.walk for part in standing)), coated("parapet", parapets)]

    def _damage(self, key: str, wall: Wall) -> Layer:
        if (lost := self._lost(key)) == 1:
            gap = wall.stumps[0].walk[-1], self.plan.places[key].label, wall.stumps[1].walk[0]
            return [coated("scorch", Line(gap).path), Stamps("rubble", wall.rubble)]
        cracks = wall.cracks[: math.ceil(lost * len(wall.cracks))]
        return [Group(stamp("crack"), at.moved(0, -3), turned=int(at.bearing)) for at in cracks]

    def _stormed(self, key: str, wall: Wall) -> Layer:
        team = self._teams.get(self._areas[key].holder or "")
        if team and team.allegiance == "prince" and self._lost(key) < 1:
            return on_screen(Stroke(wall.walk.path, line=team.colour, width=30, opacity=0.8))
        return []
