"""The map of the Realms, layer by layer: the ground, and the signs that stand on it."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.art.strokes import WHITE, Stroke, oval
from printables.maps import sheet
from printables.maps.geometry import lines, outlines
from printables.maps.layers import Coats, Group, Layer, coated, on_paper, on_screen
from printables.rulers.maps import signs
from printables.rulers.maps.pinned import PinnedPlan
from printables.rulers.maps.plan import Plan, Window
from umpire.rulers.state.pieces import Sighting
from umpire.rulers.views.world import RegionView, TravellerView


class RealmsMap(NamedTuple):
    plan: Plan
    regions: Sequence[RegionView]
    realms: signs.Realms
    sightings: Sequence[Sighting]
    travellers: Sequence[TravellerView] = ()
    fights: Sequence[signs.Fight] = ()

    def ground(self, picked: str | None = None, with_scenery: bool = True) -> Layer:
        plan = self.plan
        if isinstance(plan, PinnedPlan):
            return self._on_the_picture(plan, picked)
        return [
            sheet.wilderness(plan.size),
            [self._land(region) for region in self.regions],
            on_paper(coated("border", outlines(land.shape for land in plan.lands.values()))),
            sheet.tufts(plan.size, opacity=0.5),
            coated("far-river", lines(plan.rivers)),
            coated("barrier", lines(plan.barriers)),
            coated("road", "".join(map(str, plan.crossings))),
            sheet.scenery(plan.scenery if with_scenery else {}),
            coated("causeway", plan.long_ways),
            [self._highlight(region) for region in self.regions if region.id == picked],
            [self._way_ahead(it) for it in self.travellers if it.ahead],
            sheet.frame(plan.size),
            sheet.compass(plan.compass, 0.66),
        ]

    def signs_in(self, window: Window, marked: Sequence[str] = ()) -> Layer:
        """A screen's links lie between the ground and these, so that no highlight dims a name."""
        seen = (it for it in self.regions if window.shows(self.plan.lands[it.id].seat, 110))
        stones = (stone for stone in self.plan.milestones if window.shows(stone.at, 20))
        return [
            [self._seat(region, region.id in marked) for region in seen],
            [Group(signs.milestone(stone.number), stone.at) for stone in stones],
            [self._goal(it) for it in self.travellers if it.ahead],
            self._tokens(),
        ]

    def _on_the_picture(self, plan: PinnedPlan, picked: str | None) -> Layer:
        roads = (road for (start, _), road in plan.roads.items() if start == picked)
        return [
            plan.layout.ground(plan.picture),
            coated("pinned-road", "".join(map(str, plan.crossings))),
            coated("route", "".join(map(str, roads))),
            plan.layout.leaders(),
            [self._way_ahead(it) for it in self.travellers if it.ahead],
        ]

    def _land(self, region: RegionView) -> Layer:
        """An owner's colour is a band inside the border, and on a screen a wash too."""
        path = self.plan.lands[region.id].shape.outline
        if not region.owner:
            return sheet.land(path, region.terrain)
        band = Stroke(line=self.realms[region.owner].colour, width=20, toner=0.6)
        washed = band._replace(fill=band.line, fill_opacity=0.2, opacity=0.85)
        colours: Layer = [on_screen(Coats(path, (washed,))), on_paper(Coats(path, (band,)))]
        return [sheet.land(path, region.terrain), Group(colours, clip=path)]

    def _highlight(self, region: RegionView) -> Layer:
        roads = "".join(self.plan.way((region.id, other)) for other in region.neighbours)
        outline = self.plan.lands[region.id].shape.outline
        return [coated("picked-region", outline), coated("picked-road", roads)]

    def _way_ahead(self, it: TravellerView) -> Layer:
        rim = Stroke(line=WHITE, width=20, dashes=(0, 19), round_ends=True)
        dots = rim._replace(line=self.realms[it.realm].colour, width=14)
        return Group(Coats(self.plan.way((it.at, *it.ahead)), (rim, dots)), css_class="map-ahead")

    def _seat(self, region: RegionView, is_marked: bool) -> Layer:
        land = self.plan.lands[region.id]
        seat = signs.seat(region, self.realms, is_marked, self.fights)
        if isinstance(self.plan, PinnedPlan):
            seat = [signs.backing(region, self.realms, is_marked), seat]
        return Group(seat, land.seat, land.scale)

    def _goal(self, it: TravellerView) -> Layer:
        ring = Stroke(oval(0, 13, 13), WHITE, self.realms[it.realm].colour, 8)
        return Group([Stroke(signs.DISC, WHITE, None), ring], self.plan.goal((it.at, *it.ahead)))

    def _tokens(self) -> Layer:
        """Whoever knows a Realm's travellers needs no sighting of them."""
        known = {it.realm for it in self.travellers}
        sighted = [it for it in self.sightings if it.realm not in known]
        tokens = [signs.token(it.kind, self.realms[it.realm]) for it in self.travellers]
        tokens += [signs.token("army", self.realms[it.realm]) for it in sighted]
        spots = self.plan.spots([*(it.at for it in self.travellers), *(s.region for s in sighted)])
        return [
            Group(*each, 0.8, css_class="map-token") for each in zip(tokens, spots, strict=True)
        ]
