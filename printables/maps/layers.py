"""What a map is described with. `svg` draws these on a screen, and `pdf` on paper.

Lengths are in the map's units, from the middle of its sheet, and y grows downwards.
"""

from typing import Literal, NamedTuple, TypeAlias

from printables.art.ground import COATS, Crop
from printables.art.strokes import Drawing, Stroke
from printables.maps.geometry import ORIGIN, Line, Patch, Point
from umpire.packs.pictures import Picture, PictureView

Layer: TypeAlias = (
    "Backdrop | Stroke | Coats | Sown | Stamps | Emblem | Words | Group | list[Layer]"
)
"""A list runs from the back of the picture to the front."""


class Backdrop(NamedTuple):
    """Somebody's own picture. Paper needs the pack's, and a screen only the view's."""

    picture: Picture | PictureView
    patch: Patch


class Coats(NamedTuple):
    """One path, stroked again and again. What it fills is ground, and so only a wash on paper."""

    path: str
    strokes: Drawing


class Sown(NamedTuple):
    path: str
    crop: Crop


class Stamps(NamedTuple):
    """A piece of scenery or a landmark, at each of these points."""

    name: str
    points: Line


class Emblem(NamedTuple):
    name: str
    ground: str
    """The colour that it lies on."""
    at: Point = ORIGIN
    scale: float = 1


class Words(NamedTuple):
    text: str
    size: int
    at: Point = ORIGIN
    """Their middle."""
    face: Literal["serif", "sans", "haloed"] = "serif"
    room: tuple[float, float] | None = None
    """The width and height that they must shrink to fit."""
    is_pale: bool = False
    """For a dark ground."""

    @property
    def ems(self) -> float:
        """The server cannot measure a browser's letters, so it estimates their width."""
        return 0.5 * len(self.text) + 0.3 * sum(map(self.text.lower().count, "mw"))


class Group(NamedTuple):
    layer: Layer
    at: Point = ORIGIN
    scale: float = 1
    narrowed: float = 1
    """A further scale, of its width alone."""
    turned: int = 0
    clip: str = ""
    """The path outside which nothing shows."""
    only: Literal["screen", "paper"] | None = None
    css_class: str = ""


def on_screen(layer: Layer, css_class: str = "") -> Group:
    return Group(layer, only="screen", css_class=css_class)


def on_paper(layer: Layer) -> Group:
    return Group(layer, only="paper")


def coated(name: str, path: str) -> Coats:
    return Coats(path, COATS[name])


def stamp(name: str, at: Point = ORIGIN) -> Stamps:
    return Stamps(name, Line([at]))
