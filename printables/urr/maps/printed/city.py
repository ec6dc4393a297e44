"""The city on paper, as the game starts."""

import math
from collections.abc import Iterator
from functools import partial

from printables.maps import pdf
from printables.maps.country import REACH
from printables.paper.canvas import Canvas
from printables.paper.sizes import MM
from printables.urr.maps.city.layers import CityMap
from printables.urr.maps.city.plan import AreaPlan
from printables.urr.maps.printed import labels
from printables.urr.maps.printed.labels import Label
from printables.urr.maps.printed.legend import Legend, Note, sign
from umpire.text.words import listed, signed
from umpire.urr.pack import Pack
from umpire.urr.pack.fighting import Modifier

TOWER_WIDTH = 60
WIDEST = {"camp": 150, "field": 82, "quarter": 104, "centre": 76}
"""Of a name in each ring but the walls, which have room along their length."""
NARROWEST = 50


def draw(canvas: Canvas, pack: Pack, scale: float) -> None:
    within = {key: [it for it in pack.landmarks.values() if it.area == key] for key in pack.areas}
    city = CityMap(pack.areas, pack.teams, within)
    named = {key: _label(pack, key, place) for key, place in city.plan.places.items()}
    pdf.draw(canvas, city.layers(lifts={key: it.box.top * scale - 6 for key, it in named.items()}))
    labels.title(canvas, city.plan.title, pack.city_name)
    for post in (post for post in city.signposts if post.lines):
        with pdf.upright(canvas, post.foot, scale):
            labels.caption(canvas, post.lines)
    for place, plate in zip(city.plan.places.values(), named.values(), strict=True):
        at = place.label.moved(0, 6 if place.wall or place.building else 0)
        with pdf.upright(canvas, plate.kept_on_the_sheet(at, scale), scale, _slant(place)):
            plate.draw(canvas)


def label(pack: Pack, key: str, size: float, widest: float) -> Label:
    area, wall = pack.areas[key], pack.wall_at(key)
    holders = [pack.teams[area.holder]] if area.holder else []
    notes = [pack.combat.terrain[area.terrain].name] if area.terrain and not wall else []
    if roads := [
        r.name.removeprefix("The ") for r in pack.vales.regions.values() if r.field == key
    ]:
        notes.append(f"from {listed(roads)}")
    return Label(area.name, size, widest, holders, ", ".join(notes), wall)


def _label(pack: Pack, key: str, place: AreaPlan) -> Label:
    if place.wall:
        length = sum(map(math.dist, place.wall.walk, place.wall.walk[1:]))
        widest = max(min(length - 1.5 * TOWER_WIDTH, 8 * labels.STEP), TOWER_WIDTH)
    else:
        to_the_frame = REACH - abs(place.label.x) - labels.PADDING
        widest = min(WIDEST[place.ring], max(2 * to_the_frame, NARROWEST))
    return label(pack, key, 17 if place.building else 19 if place.wall else 21, widest)


def _slant(place: AreaPlan) -> float:
    """A wall's label lies along it, and never on its head."""
    return (90 - place.label.moved(0, 7).bearing) % 180 - 90 if place.wall else 0


def legend(pack: Pack) -> Legend:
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
        if pack.map:
            words = f"It borders {reach or 'nothing'}."
        yield Note(partial(sign, ("tent",)), "The camp", words)
    roads = "Where a road comes in, the field names the region that it comes from."
    yield Note(partial(sign, ("hill", "pine")), "The Vales", f"They lie all around. {roads}")


def _effect(terrain: Modifier) -> str:
    rolls = {"shoot": terrain.ranged, "attack": terrain.attack, "defend": terrain.defend}
    changes = [f"{signed(change)} to {roll}" for roll, change in rolls.items() if change]
    return f"{terrain.name}: {', '.join(changes) or 'no effect'}."
