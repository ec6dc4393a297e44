"""The Vales on the organiser's own picture: markers, and the roads and journeys between them."""

from collections.abc import Iterable, Mapping, Sequence

from printables.art.strokes import WHITE, Stroke
from printables.maps import pinned
from printables.maps.geometry import Patch, Point
from printables.maps.layers import Coats, Group, Layer, coated
from printables.maps.markers import FINGERTIP, Marker
from printables.maps.pinned import AnyPicture, Size
from printables.urr.maps.signs import AnyTeam, banner, days
from printables.urr.maps.vales.layers import token_of
from umpire.urr.pack.diplomacy import Vales
from umpire.urr.views.people.vales import JourneyView, ValesView

DAYS, TOKEN = 34, 52
"""The widths of a road's disc and of a traveller's token."""
GAP = DAYS + 12


class PinnedVales:
    def __init__(
        self,
        picture: AnyPicture,
        vales: Vales | ValesView,
        teams: Mapping[str, AnyTeam],
        journeys: Sequence[JourneyView] = (),
        labels: Mapping[str, Size] = {},
    ) -> None:
        """`labels` are the sizes of what paper has in place of the markers."""
        self._picture, self._vales, self._teams, self._journeys = picture, vales, teams, journeys
        self._markers = {
            key: Marker(
                region.name.removeprefix("The "),
                [banner(teams[team]) for team in region.home_of],
                size=36 if region.terrain == "city" else 25,
            )
            for key, region in vales.regions.items()
        }
        self._sizes = labels or {key: it.plate[1:] for key, it in self._markers.items()}
        # With a gap between each two, for the days on their road.
        rooms = {
            key: (max(width + GAP, FINGERTIP), max(height + GAP, FINGERTIP))
            for key, (width, height) in self._sizes.items()
        }
        self.layout = pinned.layout(
            picture, {key: (region.pin, rooms[key]) for key, region in vales.regions.items()}
        )

    def ground(self, route: Sequence[str] = ()) -> Layer:
        layout = self.layout
        return [
            layout.ground(self._picture),
            coated("pinned-road", layout.links(road[:2] for road in self._vales.roads)),
            coated("route", layout.way(route)),
            [self._way_ahead(journey) for journey in self._journeys],
            layout.leaders(),
        ]

    def markers(self, picked: Iterable[str] = ()) -> Layer:
        marked, seats = set(picked), self.layout.seats
        return [
            Group(marker._replace(is_picked=key in marked).layer(), seats[key].at)
            for key, marker in self._markers.items()
        ]

    def over_the_labels(self, scale: float = 1) -> Layer:
        plates = {key: Patch(seat.at, *self._sizes[key]) for key, seat in self.layout.seats.items()}
        free = pinned.FreeRoom(self.layout.sheet, list(plates.values()))

        def along(start: str, end: str, share: float, width: float) -> Point:
            """So far along the stretch that neither end's name covers."""
            a, b = plates[start], plates[end]
            course = [a.at.toward(b.at, step / 24) for step in range(25)]
            bare = [at for at in course if not (a.holds(at) or b.holds(at))] or [course[12]]
            return free.take(Patch(bare[0].toward(bare[-1], share), width, width), within=60).at

        roads = [(along(a, b, 0.5, DAYS * scale), n) for a, b, n in self._vales.roads]
        return [
            [Group(days(str(length)), at, scale) for at, length in roads],
            [
                Group(token_of(it, self._teams), along(it.ahead[0], it.ahead[1], it.share, TOKEN))
                for it in self._journeys
            ],
        ]

    def _way_ahead(self, it: JourneyView) -> Layer:
        rim = Stroke(line=WHITE, width=17, dashes=(0, 18), round_ends=True)
        dots = rim._replace(line=self._teams[it.team].colour, width=12)
        return Coats(self.layout.way(it.ahead), (rim, dots))
