"""The city on paper, as the game starts."""

import math
from collections.abc import Iterator
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from printables.art.ground import CROPS, FURROWS_APART, WILDERNESS
from printables.art.strokes import Stroke
from printables.maps import inking
from printables.maps.country import REACH
from printables.paper import shapes
from printables.paper.sizes import MM
from printables.urr import plan as city
from printables.urr.maps import labels
from printables.urr.maps.board import Board
from printables.urr.maps.labels import Label
from printables.urr.maps.legend import Legend, Note, sign
from printables.urr.plan import Place, Plan
from umpire.text.words import listed, signed
from umpire.urr.pack import Pack
from umpire.urr.pack.fighting import Modifier

MASONRY = 0.6
"""How much of its colour a wall keeps."""
TOWER_WIDTH = 60
WIDEST = {"camp": 150, "field": 82, "quarter": 104, "centre": 76}
"""Of a name in each ring but the walls, which have room along their length."""
NARROWEST = 50

_FURROWS = "".join(f"M-700 {y}h1400" for y in range(-700, 700, FURROWS_APART))


def _draw(canvas: Canvas, pack: Pack, lettering: float) -> None:
    plan = city.plan(tuple((key, area.ring) for key, area in pack.areas.items()))
    _ground(canvas, pack, plan)
    inking.coat(canvas, "river", inking.lines(plan.rivers), 0.75)
    for kind, points in plan.scenery.items():
        inking.stamp(canvas, kind, points)
    inking.stamp(canvas, "graveyard", plan.graveyards)
    walls = [place.wall for place in plan.places.values() if place.wall]
    parapets = (line for wall in walls for line in wall.parapets)
    inking.coat(canvas, "walk", inking.lines(wall.walk for wall in walls), MASONRY)
    inking.coat(canvas, "parapet", inking.lines(parapets), MASONRY)
    inking.stamp(canvas, "tower", plan.towers)
    inking.margin(canvas, plan.compass, plan.title, pack.city_name)
    named = [(place, _label(pack, key, place)) for key, place in plan.places.items()]
    for place, label in named:
        if place.building:
            foot = place.label.moved(0, 6 - label.box.top * lettering)
            inking.stamp(canvas, place.building, [foot])
    for place, label in named:
        at = place.label.moved(0, 6 if place.wall or place.building else 0)
        with inking.upright(
            canvas, label.kept_on_the_sheet(at, lettering), lettering, _slant(place)
        ):
            label.draw(canvas)


def _ground(canvas: Canvas, pack: Pack, plan: Plan) -> None:
    inking.draw(canvas, Stroke(inking.WHOLE_SHEET, WILDERNESS, line=None), inking.WASH)
    places = plan.places.values()
    for number, crop in enumerate(CROPS):
        plots = (plot for place in places for plot in place.plots if plot.crop == number)
        if sown := inking.areas(plot.shape for plot in plots):
            with shapes.kept(canvas):
                inking.clip(canvas, sown)
                inking.draw(canvas, Stroke(sown, crop.ground, line=None), inking.WASH)
                canvas.rotate(crop.angle)
                furrows = Stroke(_FURROWS, line=crop.furrow, dashes=crop.dashes)
                inking.draw(canvas, furrows, inking.WASH)
    for ring in sorted({place.ring for place in places}):
        inking.coat(canvas, ring, inking.areas(p.shape for p in places if p.ring == ring), 0.8)
    for key, area in pack.areas.items():
        if area.holder and (team := pack.teams[area.holder]).allegiance == "prince":
            shape = inking.areas([plan.places[key].shape])
            inking.draw(canvas, Stroke(shape, team.colour), 0.2)


def _label(pack: Pack, key: str, place: Place) -> Label:
    area, wall = pack.areas[key], pack.wall_at(key)
    holders = [pack.teams[area.holder]] if area.holder else []
    notes = [pack.combat.terrain[area.terrain].name] if area.terrain and not wall else []
    if roads := [
        r.name.removeprefix("The ") for r in pack.vales.regions.values() if r.field == key
    ]:
        notes.append(f"from {listed(roads)}")
    if place.wall:
        length = sum(map(math.dist, place.wall.walk, place.wall.walk[1:]))
        widest = max(min(length - 1.5 * TOWER_WIDTH, 8 * labels.STEP), TOWER_WIDTH)
    else:
        to_the_frame = REACH - abs(place.label.x) - labels.PADDING
        widest = min(WIDEST[place.ring], max(2 * to_the_frame, NARROWEST))
    size = 17 if place.building else 19 if place.wall else 21
    return Label(area.name, size, widest, holders, ", ".join(notes), wall)


def _slant(place: Place) -> float:
    """A wall's label lies along it, and never on its head."""
    return (90 - place.label.moved(0, 7).bearing) % 180 - 90 if place.wall else 0


def _legend(pack: Pack) -> Legend:
    holders = {area.holder for area in pack.areas.values()}
    teams = [team for key, team in pack.teams.items() if key in holders]
    return Legend(list(_notes(pack)), "Held by", teams)


def _notes(pack: Pack) -> Iterator[Note]:
    if wall := next(filter(None, map(pack.wall_at, pack.areas)), None):
        yield Note(
            lambda canvas, box: labels.steps(canvas, box.centred(box.width, 4.4 * MM), wall),
            "Walls",
            "Cross off a box from the left for each step lost. The first box that remains is the "
            "wall’s strength. The dark box is a breach.",
        )
    used = {area.terrain for area in pack.areas.values() if not area.wall}
    effects = [_effect(terrain) for key, terrain in pack.combat.terrain.items() if key in used]
    yield Note(
        partial(sign, ("house", "tree", "cottage")),
        "Terrain",
        " ".join([*effects, "An area that names none is open ground."]),
    )
    for camp in pack.ring("camp")[:1]:
        near = pack.borders[camp]
        every = near and set(near) == set(pack.ring("field"))
        reach = "every field" if every else listed(pack.areas[key].name for key in near)
        words = f"Though it is drawn in one corner, it borders {reach or 'nothing'}."
        yield Note(partial(sign, ("tent",)), "The camp", words)
    roads = "Where a road comes in, the field names the region that it comes from."
    yield Note(partial(sign, ("hill", "pine")), "The Vales", f"They lie all around. {roads}")


def _effect(terrain: Modifier) -> str:
    rolls = {"shoot": terrain.ranged, "attack": terrain.attack, "defend": terrain.defend}
    changes = [f"{signed(change)} to {roll}" for roll, change in rolls.items() if change]
    return f"{terrain.name}: {', '.join(changes) or 'no effect'}."


BOARD = Board("the city", _draw, _legend, poster_side=700 * MM, poster_lettering=0.72)
