"""The drawings as SVG, for the templates. Each is written once, since a map is drawn very often."""

from functools import cache

from printables.art import ground, landmarks
from printables.art.scenery import SCENERY
from printables.art.strokes import Stroke

_PLAIN = Stroke()
_PEN = f'fill="none" stroke="{_PLAIN.line}" stroke-width="{_PLAIN.width}"'

BANNER = landmarks.BANNER
WILDERNESS = ground.WILDERNESS
landmark_of = landmarks.of_region


class Svg(str):
    """Made of nothing but the drawings' own data, so a template need not escape it."""

    def __html__(self) -> str:
        return self


@cache
def markers(*names: str) -> Svg:
    """Scenery, each as `#city-NAME`."""
    marker = '<marker id="city-{}" markerUnits="userSpaceOnUse">{}</marker>'
    each = (marker.format(name, "".join(map(_path, SCENERY[name]))) for name in names)
    return Svg(f"<g {_PEN}>{''.join(each)}</g>")


@cache
def landmark(name: str) -> Svg:
    return Svg(f"<g {_PEN}>{''.join(map(_path, landmarks.LANDMARKS[name]))}</g>")


@cache
def coats(name: str, path_id: str) -> Svg:
    each = (f'<use href="#{path_id}"{_attributes(coat)}/>' for coat in ground.COATS[name])
    return Svg(f"<g {_PEN}>{''.join(each)}</g>")


@cache
def land(terrain: str) -> Svg:
    """The attributes of a region's shape."""
    return Svg(_attributes(ground.BORDER._replace(fill=ground.TERRAIN[terrain])))


@cache
def crops() -> Svg:
    """Patterns, each as `#city-crop-NUMBER`."""
    return Svg("".join(_pattern(number, crop) for number, crop in enumerate(ground.CROPS)))


def _pattern(number: int, crop: ground.Crop) -> str:
    soil = Stroke(f"M-1-1h20v{ground.FURROWS_APART + 2}H-1z", crop.ground)
    furrow = Stroke("M0 4h18", line=crop.furrow, width=2, dashes=crop.dashes)
    return (
        f'<pattern id="city-crop-{number}" width="18" height="{ground.FURROWS_APART}" '
        f'patternUnits="userSpaceOnUse" patternTransform="rotate({crop.angle})">'
        f"{_path(soil)}{_path(furrow)}</pattern>"
    )


def _path(stroke: Stroke) -> str:
    return f'<path{_attributes(stroke)} d="{stroke.path}"/>'


def _attributes(stroke: Stroke) -> str:
    """Only those in which it differs from the plain pen."""
    plain = _described(_PLAIN)
    return "".join(f' {k}="{v}"' for k, v in _described(stroke).items() if v != plain[k])


def _described(stroke: Stroke) -> dict[str, object]:
    return {
        "fill": stroke.fill or "none",
        "stroke": stroke.line or "none",
        "stroke-width": stroke.width,
        "stroke-dasharray": " ".join(map(str, stroke.dashes)),
        "stroke-dashoffset": stroke.dashes_from,
        "stroke-linecap": "round" if stroke.round_ends else "butt",
        "stroke-opacity": stroke.opacity,
        "x": stroke.shift[0],
        "y": stroke.shift[1],
    }
