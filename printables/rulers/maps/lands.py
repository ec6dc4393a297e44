"""A Region's share of the sheet, and the seat at its middle where its name stands."""

from collections.abc import Mapping
from dataclasses import dataclass

from printables.maps import country
from printables.maps.geometry import Line, Point
from printables.rulers.maps import borders

SEAT = 104, 74
"""Half the width and height that a Region's name, Settlements and Locations take at full size."""


@dataclass(frozen=True)
class Land:
    shape: Line
    seat: Point
    scale: float
    """Of its seat, which shrinks where Regions crowd each other."""

    def covers(self, at: Point, by: float = 0) -> bool:
        return all(abs(at[n] - self.seat[n]) < SEAT[n] * self.scale + by for n in (0, 1))


def seated(cells: Mapping[str, Line], reach: float) -> dict[str, Land]:
    seats = {key: borders.middle_of(cell).moved(0, -8) for key, cell in cells.items()}

    def scale(seat: Point) -> float:
        others = (other for other in seats.values() if other is not seat)
        gaps = (
            max(abs(seat[n] - other[n]) / (2 * SEAT[n] + 16) for n in (0, 1)) for other in others
        )
        to_the_frame = ((reach - abs(seat[n])) / SEAT[n] for n in (0, 1))
        return round(min(1, *gaps, *to_the_frame), 2)

    return {k: Land(country.wobbled(cells[k], reach), at, scale(at)) for k, at in seats.items()}
