"""The city and the Vales on paper, over the organiser's own pictures."""

from collections.abc import Mapping

from printables.maps import pdf, pinned
from printables.maps.layers import Group
from printables.maps.pinned import Layout, Size
from printables.paper.canvas import Canvas
from printables.paper.inks import WHITE
from printables.paper.sizes import Box
from printables.urr.maps.city import landmarks
from printables.urr.maps.city.pinned import SIGN, landmark, signposts
from printables.urr.maps.printed import city, labels, vales
from printables.urr.maps.printed.labels import Label
from printables.urr.maps.vales.pinned import PinnedVales
from umpire.packs.pictures import Picture
from umpire.urr.pack import Pack

SMALLER = 0.9
"""Than the labels of a drawn map, so that the picture shows."""
RIM = 2.5


def draw_city(canvas: Canvas, box: Box, pack: Pack, picture: Picture, scale: float) -> None:
    scale *= SMALLER
    named = {key: city.label(pack, key, 19, 6 * labels.STEP) for key in pack.areas}
    sizes = _sizes(named, scale)
    layout = pinned.layout(picture, {key: (it.pin, sizes[key]) for key, it in pack.areas.items()})
    within = tuple((it.area, it.name, it.sign) for it in pack.landmarks.values())
    with pdf.on_the_sheet(canvas, box, layout.sheet):
        pdf.draw(canvas, [layout.ground(picture), layout.leaders()])
        for post in signposts(layout, within, (2.4 * SIGN * scale, 1.8 * SIGN * scale)):
            foot = post.at.moved(0, 2 * scale)
            pdf.draw(canvas, Group(landmark(post.sign), foot.moved(0, -13 * scale), scale))
            if lines := landmarks.in_lines(post.name):
                with pdf.upright(canvas, foot, scale):
                    labels.caption(canvas, lines)
        _write(canvas, layout, named, scale)


def draw_vales(canvas: Canvas, box: Box, pack: Pack, picture: Picture, scale: float) -> None:
    scale *= SMALLER
    named = {key: vales.label(pack, region) for key, region in pack.vales.regions.items()}
    country = PinnedVales(picture, pack.vales, pack.teams, labels=_sizes(named, scale))
    with pdf.on_the_sheet(canvas, box, country.layout.sheet):
        pdf.draw(canvas, country.ground())
        _write(canvas, country.layout, named, scale)
        pdf.draw(canvas, country.over_the_labels(scale))


def _sizes(named: Mapping[str, Label], scale: float) -> dict[str, Size]:
    rimmed = {key: label.box.inset(-2 * RIM) for key, label in named.items()}
    return {key: (box.width * scale, box.height * scale) for key, box in rimmed.items()}


def _write(canvas: Canvas, layout: Layout, named: Mapping[str, Label], scale: float) -> None:
    for key, label in named.items():
        with pdf.upright(canvas, layout.seats[key].at, scale):
            canvas.frame(label.box.inset(-RIM), WHITE, None, radius=3 + RIM)
            label.draw(canvas)
