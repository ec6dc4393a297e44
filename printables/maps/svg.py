"""Draws a map's layers on a screen. A map is sent on every change, so the markup is kept short."""

from functools import lru_cache
from html import escape
from typing import assert_never
from zlib import crc32

from markupsafe import Markup

from printables.art.emblems import emblem
from printables.art.ground import FURROWS_APART, Crop
from printables.art.stamps import LANDMARKS, SCENERY
from printables.art.strokes import INK, Stroke
from printables.maps.geometry import ORIGIN, Line, Point
from printables.maps.layers import Backdrop, Coats, Emblem, Group, Layer, Sown, Stamps, Words
from umpire.packs.pictures import ADDRESS

SMALLEST_WORDS = 19
"""Words that would have to be smaller to fit are squeezed instead."""
_MEDALLION = ' x="-12" y="-12" width="24" height="24"'
_WHITE_SHAPE = 'transform="translate(-12 -12)" fill="#fff" fill-rule="evenodd" stroke="none"'


class Svg:
    """One <svg>, in which whatever is used twice is defined once."""

    PEN = Markup(f'fill="none" stroke="{INK}" stroke-width="1.5"')
    """The attributes that the template must give to the <svg> element."""

    def __init__(self, prefix: str = "map", is_in_a_report: bool = False) -> None:
        """A report has no server to ask, so its page holds each picture once, under its digest."""
        self._prefix, self._is_in_a_report = escape(prefix), is_in_a_report
        self._defined: set[str] = set()
        self._pending: list[str] = []

    def draw(self, layer: Layer, id: str = "") -> Markup:
        """A line for each layer, since the replay stores the lines that change."""
        drawn, definitions = self._layer(layer), "\n".join(self._pending)
        self._pending.clear()
        defs = definitions and f"<defs>{definitions}</defs>"
        return Markup(defs + (f'<g id="{escape(id)}">{drawn}</g>' if id else drawn))

    def path_id(self, path: str) -> str:
        """For a template to use a path of `Coats` again."""
        return self._define("path", f' d="{path}"/>')

    def emblem_id(self, name: str) -> str:
        """For a template to use an `Emblem` again."""
        if address := ADDRESS.fullmatch(name):
            if self._is_in_a_report:
                return self._define("use", f' href="#medallion-{address["digest"]}"{_MEDALLION}/>')
            return self._define("image", f' href="{name}"{_MEDALLION}/>')
        return self._define("path", f' {_WHITE_SHAPE} d="{emblem(name)}"/>')

    def _define(self, tag: str, rest: str, name: str = "") -> str:
        """An id comes from its content, and so stays the same from one redraw to the next."""
        id = f"{self._prefix}-{name or format(crc32(rest.encode()), 'x')}"
        if id not in self._defined:
            self._defined.add(id)
            self._pending.append(f'<{tag} id="{id}"{rest}')
        return id

    def _layer(self, it: Layer) -> str:
        match it:
            case list():
                return "\n".join(filter(None, map(self._layer, it)))
            case Group():
                return "" if it.only == "paper" else self._group(it)
            case Backdrop():
                return self._backdrop(it)
            case Stroke():
                return _path(it)
            case Coats(path, strokes):
                id = path and self.path_id(path)
                return id and "".join(f'<use href="#{id}"{_pen(each)}/>' for each in strokes)
            case Sown(path, crop):
                return _path(Stroke(path, f"url(#{self._define('pattern', _furrows(crop))})", None))
            case Stamps(name, points):
                return self._stamps(name, points) if points else ""
            case Emblem(name, _, at, scale):
                return f'<use href="#{self.emblem_id(name)}"{_transform(at, scale)}/>'
            case Words():
                return _text(it)
        assert_never(it)

    def _backdrop(self, it: Backdrop) -> str:
        digest, patch = it.picture.digest, it.patch
        place = _position(patch.left, patch.top) + _attributes(
            width=patch.width, height=patch.height
        )
        if self._is_in_a_report:
            return f'<use href="#picture-{digest}"{place}/>'
        return f'<image href="/pictures/{digest}/map"{place} preserveAspectRatio="none"/>'

    def _group(self, it: Group) -> str:
        attributes = _transform(it.at, it.scale, it.narrowed, it.turned)
        if it.clip:
            outline = f'><use href="#{self.path_id(it.clip)}"/></clipPath>'
            attributes += f' clip-path="url(#{self._define("clipPath", outline)})"'
        if it.css_class:
            attributes += f' class="{it.css_class}"'
        drawn = self._layer(it.layer)
        return f"<g{attributes}>{drawn}</g>" if attributes else drawn

    def _stamps(self, name: str, points: Line) -> str:
        if len(points) == 1:
            id = self._define("g", f">{_drawing(name)}</g>", name)
            return f'<use href="#{id}"{_position(*points[0])}/>'
        # A marker on each corner of an unseen line costs 9 bytes a drawing, where <use> costs 50.
        marker = f' markerUnits="userSpaceOnUse">{_drawing(name)}</marker>'
        id = self._define("marker", marker, f"each-{name}")
        markers = f'marker-start="url(#{id})" marker-mid="url(#{id})"'
        return f'<path stroke="none" {markers} d="{points.path} {points[-1]}"/>'


@lru_cache
def _drawing(name: str) -> str:
    return "".join(map(_path, (SCENERY | LANDMARKS)[name]))


def _furrows(crop: Crop) -> str:
    soil = Stroke(f"M-1-1h20v{FURROWS_APART + 2}H-1z", crop.ground, None)
    furrow = Stroke("M0 4h18", line=crop.furrow, width=2, dashes=crop.dashes)
    return (
        f' width="18" height="{FURROWS_APART}" patternUnits="userSpaceOnUse"'
        f' patternTransform="rotate({crop.angle})">{_path(soil)}{_path(furrow)}</pattern>'
    )


def _text(it: Words) -> str:
    size, squeezed = it.size, ""
    if it.room:
        ems = it.ems or 1
        size = max(min(size, int(it.room[0] // ems)), min(size, SMALLEST_WORDS))
        if ems * size > it.room[0]:
            squeezed = f' textLength="{it.room[0]}" lengthAdjust="spacingAndGlyphs"'
    classes = [f"map-{it.face}"] * (it.face != "serif") + ["map-pale"] * it.is_pale
    face = _attributes(**{"class": " ".join(classes)})
    at = _position(it.at.x, it.at.y + size * 3 // 10)
    return f'<text{face}{at} font-size="{size}"{squeezed}>{escape(it.text)}</text>'


def _path(stroke: Stroke) -> str:
    return f'<path{_pen(stroke)} d="{stroke.path}"/>'


@lru_cache(maxsize=1024)
def _pen(stroke: Stroke) -> str:
    """Only the attributes in which it differs from the plain pen."""
    return _attributes(
        fill=stroke.fill,
        fill_opacity=stroke.fill_opacity != 1 and stroke.fill_opacity,
        stroke=stroke.line != INK and (stroke.line or "none"),
        stroke_width=stroke.width != 1.5 and stroke.width,
        stroke_dasharray=" ".join(map(str, stroke.dashes)),
        stroke_dashoffset=stroke.dashes_from,
        stroke_linecap=stroke.round_ends and "round",
        stroke_opacity=stroke.opacity != 1 and stroke.opacity,
        x=stroke.shift[0],
        y=stroke.shift[1],
    )


@lru_cache(maxsize=1024)
def _transform(at: Point, scale: float = 1, narrowed: float = 1, turned: int = 0) -> str:
    moved = f"translate({at})" if at != ORIGIN else ""
    scaled = f"scale({scale})" if scale != 1 else ""
    scaled += f"scale({narrowed} 1)" if narrowed != 1 else ""
    return _attributes(transform=moved + scaled + (f"rotate({turned})" if turned else ""))


@lru_cache(maxsize=1024)
def _position(x: float, y: float) -> str:
    return _attributes(x=round(x), y=round(y))


def _attributes(**values: object) -> str:
    """Those that have a value."""
    return "".join(f' {k.replace("_", "-")}="{escape(str(v))}"' for k, v in values.items() if v)
