"""A place's name on a picture. Its plate has a dark and a pale rim, so it shows on any ground."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.art.strokes import BLOOD, EMBER, INK, PAPER, PICKED, WHITE, Stroke
from printables.maps.geometry import ORIGIN, Patch, Point
from printables.maps.layers import Group, Layer, Words
from umpire.text.words import in_two_lines

SMALL, NUMBER = 15, 31
"""The sizes of a number's caption, and of the number."""
BANNER = 26
LONGEST_LINE = 15
FINGERTIP = 84
"""48 pixels, on a tablet that shows the whole sheet."""
_PADDING, _GAUGE, _MERLON = 6, 15, 5
_LOST = "#e2694e"


class Marker(NamedTuple):
    name: str
    banners: Sequence[Layer] = ()
    """Each is drawn about the origin, and about `BANNER` wide."""
    steps: tuple[int, int] | None = None
    """Of a wall: those that stand, and all."""
    is_picked: bool = False
    dye: str | None = None
    """A dark colour for the whole plate, for what must show from the back of the hall."""
    size: int = 18

    @property
    def plate(self) -> Patch:
        """About the origin."""
        caption, lines, size = self._lettering
        banners = BANNER * len(self.banners)
        width = max(_width(caption, SMALL), banners + max(_width(line, size) for line in lines))
        height = max(len(lines) * size * 0.95, 30) + (SMALL - 3 if caption else 0) + _PADDING
        if self.steps:
            width, height = max(width, 66), height + _GAUGE
        return Patch(ORIGIN, 2 * round(width / 2 + _PADDING), 2 * round(height / 2))

    @property
    def room(self) -> tuple[float, float]:
        """What it needs on the map, also once it has a banner, and for a finger to hit it."""
        _, width, height = self._replace(banners=self.banners or ([],)).plate
        return max(width + 8, FINGERTIP), max(
            height + 8 + 2 * _MERLON * bool(self.steps), FINGERTIP
        )

    def layer(self) -> Layer:
        plate, (caption, lines, size) = self.plate, self._lettering
        outline, is_pale = _battlements(plate) if self.steps else plate.outline, bool(self.dye)
        top = plate.top + _PADDING / 2 + (SMALL - 3 if caption else 0)
        middle = (top + plate.bottom - _PADDING / 2 - _GAUGE * bool(self.steps)) / 2
        banners, words = BANNER * len(self.banners), max(_width(line, size) for line in lines)
        left, rows = -(banners + words) / 2 - (2 if banners else 0), enumerate(lines)
        heights = [(line, middle + (n - (len(lines) - 1) / 2) * size * 0.92) for n, line in rows]
        written = [(line, size, Point(banners / 2, y), words) for line, y in heights]
        if caption:
            written.append((caption, SMALL, Point(0, top - 5), _width(caption, SMALL)))
        return [
            Stroke(outline, line=INK, width=22) if self.is_picked else [],
            Stroke(outline, line=EMBER, width=17) if self.is_picked else [],
            Stroke(outline, line=WHITE, width=6),
            Stroke(outline, self.dye or (PICKED if self.is_picked else PAPER), width=2),
            [
                Group(banner, Point(left + BANNER * (n + 0.5), middle), 0.8)
                for n, banner in enumerate(self.banners)
            ],
            [Words(t, s, at, room=(wide, s * 1.3), is_pale=is_pale) for t, s, at, wide in written],
            _gauge(plate, *self.steps, is_pale) if self.steps else [],
        ]

    @property
    def _lettering(self) -> tuple[str, list[str], int]:
        """A caption, the lines beneath it and their size. A closing number is written large."""
        *start, last = self.name.split() or [""]
        if start and last.isdecimal() and len(last) < 4:
            return _shortened(" ".join(start)), [last], NUMBER
        lines = in_two_lines(self.name) if len(self.name) > 7 else [self.name]
        return "", [_shortened(line) for line in lines], self.size


def _shortened(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else f"{line[: LONGEST_LINE - 1].rstrip()}…"


def _width(text: str, size: int) -> int:
    return round((Words(text, size).ems + 0.15) * size)


def _battlements(plate: Patch) -> str:
    merlon = round(plate.width / 7, 1)
    teeth = f"h{merlon}v{_MERLON}h{merlon}v{-_MERLON}" * 3
    left, top = Point(plate.left, plate.bottom), plate.top - _MERLON
    return f"M{left}V{top:g}{teeth}H{plate.right:g}V{plate.bottom:g}z"


def _gauge(plate: Patch, standing: int, full: int, is_pale: bool) -> Layer:
    """A block for each step that stands, and a thin red line for each that is lost."""
    y = round(plate.bottom - _GAUGE / 2 - 1)
    if standing <= 0:
        band = Patch(Point(0, y), plate.width - 2, _GAUGE)
        word = Words("BREACH", 14, Point(0, y + 1), "sans", is_pale=True)
        return [Stroke(band.outline, BLOOD, None), word]
    length = plate.width - 10
    pitch, start = (length + 2) / max(full, standing), f"M{-length / 2:g} {y}"
    block = Stroke(dashes=(round(max(pitch - 2, 0.5), 2), 2), width=10)
    return [
        block._replace(path=f"{start}h{length:g}", line=_LOST, width=4),
        block._replace(path=f"{start}h{pitch * standing - 2:.1f}", line=WHITE if is_pale else INK),
    ]
