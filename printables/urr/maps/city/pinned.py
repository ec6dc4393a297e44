"""The city on the organiser's own picture: a marker for each area, and its pieces beside it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from printables.art.strokes import INK, PAPER, WHITE, Stroke, oval
from printables.maps import pinned
from printables.maps.geometry import Patch, Point
from printables.maps.layers import Coats, Group, Layer, coated, stamp
from printables.maps.markers import Marker
from printables.maps.pinned import FreeRoom, Layout, Size
from printables.urr.maps import signs
from printables.urr.maps.city.plan import TOKEN_WIDTH, Spot
from umpire.packs.pictures import PictureView
from umpire.urr.views.city import AreaView, StackView

TOKEN = 0.8
SIGN = 32
"""The width of a landmark's disc."""
NEAR, FAR = 130, 400
"""How far a piece may be from where it would like to lie. Beyond that it covers something."""
PALL = 66
LEFT, RIGHT, BELOW = (-1, 0), (1, 0), (0, 1)


class Signpost(NamedTuple):
    area: str
    name: str
    sign: str
    at: Point


class PinnedCity:
    """For one drawing. Each piece that is laid takes its room from those that follow."""

    def __init__(
        self,
        picture: PictureView,
        areas: Sequence[AreaView],
        teams: Mapping[str, signs.AnyTeam],
        picked: str | None = None,
    ) -> None:
        self._picture, self._teams, self._picked = picture, teams, picked
        self._areas = {area.id: area for area in areas}
        self._markers = {area.id: self._marker(area) for area in areas}
        rooms = {area.id: (area.pin, self._markers[area.id].room) for area in areas}
        self.layout = pinned.layout(picture, rooms)
        self._plates = {
            key: Patch(self.layout.seats[key].at, plate.width + 2, plate.height + 8)
            for key, marker in self._markers.items()
            for plate in [marker.plate]
        }
        self._free = FreeRoom(self.layout.sheet, list(self._plates.values()))
        self._laid: list[tuple[str, Patch]] = []

    def _marker(self, area: AreaView) -> Marker:
        team = self._teams.get(area.holder or "")
        return Marker(
            area.name,
            [signs.banner(team)] if team else (),
            (area.wall_steps or 0, area.wall_full) if area.wall_full else None,
            is_picked=area.id == self._picked,
            dye=team.colour if team and team.allegiance == "prince" else None,
        )

    def lay(self, area: str, size: Size, side: tuple[int, int] = BELOW) -> Point:
        """Beside its area's marker, on that side if there is room."""
        plate = self._plates[area]
        right, down = (side[n] * (plate[1:][n] + size[n]) / 2 for n in (0, 1))
        wanted = Patch(plate.at.moved(right, down), *size)
        # The wider search is slow, and only a crowd of markers needs it.
        nearby = self._free.find(wanted, plate.at, NEAR)
        patch = self._free.take(nearby or wanted, plate.at, 0 if nearby else FAR)
        self._laid.append((area, patch))
        return patch.at

    def hang(self, area: str, size: Size) -> Point:
        """From the foot of its area's marker, whatever is there, so that whose it is is plain."""
        plate = self._plates[area]
        patch = Patch(Point(plate.at.x, plate.bottom + size[1] / 2 - 7), *size)
        self._free.taken.append(patch := patch.kept_in(self.layout.sheet))
        self._laid.append((area, patch))
        return patch.at

    def lay_token(self, stack: StackView) -> Spot:
        """Its points may reach over its marker's rim."""
        width = TOKEN * TOKEN_WIDTH * (0.96 if stack.size == "large" else 0.74)
        side = LEFT if stack.side == "attack" else RIGHT
        return Spot(self.lay(stack.area, (width, width), side), TOKEN)

    def target(self, area: str) -> str:
        """SVG path data: the pieces that have been laid beside its marker."""
        return "".join(patch.outline for its, patch in self._laid if its == area)

    def ground(self) -> Layer:
        """With a thread to each piece that has been laid, since other markers may be as near."""
        seats, picked = self.layout.seats, self._areas.get(self._picked or "")
        borders = [(picked.id, other) for other in picked.neighbours] if picked else []
        within = tuple((a.id, it.name, it.sign) for a in self._areas.values() for it in a.landmarks)
        palls = (Group(_pall(it.dye), seats[k].at) for k, it in self._markers.items() if it.dye)
        uncovered = [
            post
            for post in signposts(self.layout, within)
            if not any(patch.holds(post.at, SIGN / 3) for _, patch in self._laid)
        ]
        return [
            self.layout.ground(self._picture),
            Group(list(palls), clip=self.layout.picture.outline),
            coated("picked-road", self.layout.links(borders)),
            self.layout.leaders(),
            [Group(landmark(it.sign), it.at) for it in uncovered],
            pinned.threads((seats[area].at, patch.at) for area, patch in self._laid),
        ]

    def markers(self) -> Layer:
        """The picked one last, for its rim is the widest."""
        order = sorted(self._markers, key=lambda key: key == self._picked)
        return [Group(self._markers[key].layer(), self.layout.seats[key].at) for key in order]


def _pall(colour: str) -> Layer:
    dyed = Stroke(fill=colour, fill_opacity=0.6, line=WHITE, width=2, opacity=0.7)
    return Coats(oval(0, PALL, PALL), (dyed, Stroke(fill="url(#city-hatch)", line=None)))


def landmark(sign: str) -> Layer:
    disc = Stroke(oval(0, SIGN / 2 - 1, SIGN / 2 - 1), PAPER, INK, toner=0.5)
    return [disc, Group(stamp(f"sign-{sign}"), Point(0, 9), 0.78)]


@lru_cache(maxsize=8)
def signposts(
    layout: Layout, within: tuple[tuple[str, str, str], ...], size: Size = (SIGN, SIGN)
) -> tuple[Signpost, ...]:
    """Lay out (area id, name, sign). One with no room by its marker is only in its area's panel."""
    return tuple(_signposts(layout, within, size))


def _signposts(
    layout: Layout, within: Sequence[tuple[str, str, str]], size: Size
) -> Iterator[Signpost]:
    free = layout.free_room()
    for area, name, sign in within:
        room = layout.seats[area].room
        wanted = Patch(room.at.moved(0, -(room.height + size[1]) / 2), *size)
        patch = free.find(wanted, room.at, NEAR)
        if patch and layout.cells[area].encloses(patch.at):
            free.taken.append(patch)
            yield Signpost(area, name, sign, patch.at)
