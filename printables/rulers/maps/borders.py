"""How seats share out a sheet. The drawn map and the making of one both ask this, so they agree."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from printables.maps.country import wobbled
from printables.maps.geometry import Line, Point

K = TypeVar("K")

SEAT = 104, 74
"""Half the width and height that a Region's name, Settlements and Locations take at full size."""


@dataclass(frozen=True)
class Land:
    shape: Line
    seat: Point
    scale: float
    """Of its seat, which shrinks where Regions crowd each other."""

    def covers(self, at: Point, by: float = 0) -> bool:
        (x, y), scale = self.seat, self.scale
        return abs(at[0] - x) < SEAT[0] * scale + by and abs(at[1] - y) < SEAT[1] * scale + by


def shared(shapes: Mapping[K, Line]) -> dict[tuple[K, K], tuple[Point, Point]]:
    """The ends of the border between each two cells that touch, the earlier cell first."""
    first_seen: dict[tuple[float, float], K] = {}
    found = {}
    for key, cell in shapes.items():
        for a, b in cell.edges():
            # The odd offset keeps a middle that falls on a round number from rounding two ways.
            middle = round(a.x + b.x + 0.000137, 3), round(a.y + b.y + 0.000137, 3)
            if math.dist(a, b) > 0.01 and (other := first_seen.setdefault(middle, key)) != key:
                found[other, key] = a, b
    return found


def _middle_of(cell: Line) -> Point:
    """Its centre of gravity."""
    slices = [(a, b, a.x * b.y - b.x * a.y) for a, b in cell.edges()]
    whole = 3 * sum(area for *_, area in slices)
    return Point(*(sum((a[n] + b[n]) * area for a, b, area in slices) / whole for n in (0, 1)))


def seated(cells: Mapping[str, Line], reach: float) -> dict[str, Land]:
    seats = {key: _middle_of(cell).moved(0, -8) for key, cell in cells.items()}

    def scale(seat: Point) -> float:
        near = (other for other in seats.values() if math.dist(seat, other) < 3 * SEAT[0])
        others = (other for other in near if other is not seat)
        gaps = (
            max(abs(seat[n] - other[n]) / (2 * SEAT[n] + 16) for n in (0, 1)) for other in others
        )
        to_the_frame = ((reach - abs(seat[n])) / SEAT[n] for n in (0, 1))
        return round(min(1, *gaps, *to_the_frame), 2)

    return {k: Land(wobbled(cells[k], reach), at, scale(at)) for k, at in seats.items()}
