"""The Vales, layer by layer. A screen and paper each lay their own labels over the ground."""

from collections.abc import Iterable, Mapping, Sequence

from printables.art.strokes import Stroke, oval
from printables.maps import sheet
from printables.maps.geometry import lines
from printables.maps.layers import Group, Layer, coated, stamp
from printables.urr.maps.signs import AnyTeam, days
from printables.urr.maps.vales.plan import plan
from umpire.urr.pack.diplomacy import Vales
from umpire.urr.views.people.vales import JourneyView, ValesView

TOKENS = {"army": sheet.SHIELD, "envoy": oval(0, 21, 21)}


def token_of(journey: JourneyView, teams: Mapping[str, AnyTeam]) -> Layer:
    team = teams[journey.team]
    return sheet.token(TOKENS[journey.kind], team.colour, team.emblem)


class ValesMap:
    def __init__(
        self,
        vales: Vales | ValesView,
        teams: Mapping[str, AnyTeam],
        journeys: Sequence[JourneyView] = (),
    ) -> None:
        self.plan = plan(vales.regions, vales.roads, vales.rivers)
        self._vales, self._teams, self._journeys = vales, teams, journeys

    def ground(self, picked: Iterable[str] = (), route: Sequence[str] = ()) -> Layer:
        plan, vales = self.plan, self._vales
        shapes = {key: land.shape.outline for key, land in plan.lands.items()}
        return [
            sheet.wilderness(),
            [sheet.land(shapes[key], region.terrain) for key, region in vales.regions.items()],
            sheet.tufts(opacity=0.5),
            [coated("picked-vale", shapes[key]) for key in picked],
            coated("far-river", lines(plan.rivers)),
            coated("road", "".join(plan.way(road[:2]) for road in vales.roads)),
            sheet.scenery(plan.scenery),
            [self._way_ahead(journey) for journey in self._journeys],
            coated("route", plan.way(route)),
            sheet.frame(),
            sheet.compass(plan.compass),
            stamp("ribbon", plan.title),
        ]

    def over_the_labels(self, scale: float = 1) -> Layer:
        roads = ((self.plan.along(a, b, 0.5), length) for a, b, length in self._vales.roads)
        travellers = zip(self._journeys, self.plan.spots(self._journeys), strict=True)
        return [
            [Group(days(str(length)), at, scale) for at, length in roads],
            [Group(token_of(journey, self._teams), at) for journey, at in travellers],
        ]

    def _way_ahead(self, it: JourneyView) -> Layer:
        way, colour = self.plan.way(it.ahead), self._teams[it.team].colour
        return Stroke(way, line=colour, width=10, dashes=(0, 15), round_ends=True)
