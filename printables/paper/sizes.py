"""Sizes of paper, and boxes on it. Lengths are in points, and y grows upwards."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

MM = 72 / 25.4
MARGIN = 11 * MM
"""An office printer cannot reach the outer 10 mm, and a line has some width."""
FOOT = 7 * MM

PaperName = Literal["a4", "letter"]
Size = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around_the_origin(cls, width: float, height: float) -> "Box":
        return cls(-width / 2, -height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float, vertically: float | None = None) -> "Box":
        down = by if vertically is None else vertically
        return Box(self.x + by, self.y + down, self.width - 2 * by, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def rows(self, *shares: float) -> list["Box"]:
        """From the top down, each as high as its share of the whole."""
        unit = self.height / sum(shares)
        return [
            Box(self.x, self.top - unit * sum(shares[: n + 1]), self.width, unit * share)
            for n, share in enumerate(shares)
        ]

    def columns(self, *shares: float) -> list["Box"]:
        unit = self.width / sum(shares)
        return [
            Box(self.x + unit * sum(shares[:n]), self.y, unit * share, self.height)
            for n, share in enumerate(shares)
        ]

    def even_rows(self, count: int) -> list["Box"]:
        return self.rows(*[1] * count)

    def even_columns(self, count: int) -> list["Box"]:
        return self.columns(*[1] * count)

    def cells(self, columns: int, rows: int) -> list["Box"]:
        """In the order of reading."""
        return [cell for row in self.even_rows(rows) for cell in row.even_columns(columns)]


@dataclass(frozen=True, slots=True)
class Paper:
    name: str
    width: float
    height: float

    @property
    def room(self) -> Box:
        """What is left inside the margins and above the footer."""
        return Box(MARGIN, MARGIN + FOOT, self.width - 2 * MARGIN, self.height - 2 * MARGIN - FOOT)


PAPERS: dict[PaperName, Paper] = {
    "a4": Paper("A4", 210 * MM, 297 * MM),
    "letter": Paper("Letter", 612, 792),
}
