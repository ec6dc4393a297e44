"""What stands on the map, each about the origin: a Region's name and Locations, and tokens."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Protocol

from printables.art.strokes import BLOOD, EMBER, PAPER, PICKED, WHITE, Stroke, oval
from printables.maps import sheet
from printables.maps.geometry import Point
from printables.maps.layers import Coats, Emblem, Group, Layer, Words, on_paper, on_screen, stamp
from umpire.rulers.pack.world import Attribute, Grade
from umpire.rulers.views.turn import RealmView
from umpire.rulers.views.world import LocationView, RegionView

Realms = Mapping[str, RealmView]

COLUMNS = {"north": -72, "east": -24, "south": 24, "west": 72}
"""A Location is a column of its seat: its Settlement above the name, and its Attribute below."""
LONGEST_NAME = 24

# What is parchment on a screen is left blank on paper.
PLATE = Stroke("M-100-25h200v40h-200z", PAPER, width=2, toner=0)
PENNANT = Stroke("M-21 14h42v48L0 73l-21-11z", PAPER, toner=0)
MILESTONE = Stroke("M-16 17V-3a16 16 0 0 1 32 0v20z", PAPER, width=3, toner=0)
DISC = oval(0, 20, 20)
TOKENS = {"army": sheet.SHIELD, "messenger": oval(0, 22, 22), "agent": "M0-28L27 0 0 28-27 0z"}


class Fight(Protocol):
    region: str
    location: str | None


def seat(region: RegionView, realms: Realms, is_marked: bool, fights: Sequence[Fight]) -> Layer:
    besieged = [fight.location for fight in fights]
    name = region.name
    if len(name) > LONGEST_NAME:
        name = f"{name[: LONGEST_NAME - 1]}…"
    middle, room = (20, 152) if region.owner else (0, 184)
    return [
        [_location(it, realms, it.id in besieged) for it in region.locations],
        PLATE._replace(fill=PICKED) if is_marked else PLATE,
        Group(banner(realms[region.owner]), Point(-80, -5)) if region.owner else [],
        Words(name, 31, Point(middle, -5), room=(room, 38)),
        stamp("clash", Point(92, -54)) if any(it.region == region.id for it in fights) else [],
    ]


def backing(region: RegionView, realms: Realms, is_marked: bool) -> Layer:
    """On a picture, a seat is rimmed with its owner's colour, and its Settlements have a ground."""
    columns = {COLUMNS[it.quarter]: it for it in region.locations}
    arches = "".join(
        f"M{x - 24} -25v-26a24 24 0 0 1 48 0v26z" for x, it in columns.items() if it.settlement
    )
    pennants = "".join(f"M{x - 21} 14h42v48l-21 11-21-11z" for x in columns)
    rim = 18 if region.owner else 2
    coats = [Stroke(width=rim + 26), Stroke(line=EMBER, width=rim + 21)] if is_marked else []
    coats += [Stroke(width=rim + 9), Stroke(line=WHITE, width=rim + 6)]
    if region.owner:
        coats.append(Stroke(line=realms[region.owner].colour, width=rim))
    ground: Layer = Stroke(arches, PAPER, toner=0) if arches else []
    return [Coats(PLATE.path + arches + pennants, tuple(coats)), ground]


def _location(it: LocationView, realms: Realms, is_besieged: bool) -> Layer:
    """A Settlement that is being advanced keeps its scaffold beside it."""
    built, foot = it.settlement, Point(0, -24)
    cloth = PENNANT._replace(line=BLOOD, width=6) if is_besieged else PENNANT
    column: Layer = [
        stamp("works", foot) if built and built.becoming else [],
        Group(town(built.grade), foot) if built and built.grade else [],
        occupied(realms[it.occupier], it.attribute, cloth)
        if it.occupier
        else pennant(it.quarter[0].upper(), it.attribute, cloth),
    ]
    return Group(column, Point(COLUMNS[it.quarter], 0))


def town(grade: Grade) -> Layer:
    if grade == "minor":
        return Group(stamp("hamlet"), scale=0.8)
    keep = stamp("keep")
    return [on_screen(Group(keep, narrowed=0.86)), on_paper(Group(keep, scale=0.9))]


@cache
def pennant(initial: str, attribute: Attribute | None = None, cloth: Stroke = PENNANT) -> Layer:
    return [
        cloth,
        stamp(attribute, Point(0, 35)) if attribute else [],
        on_screen(Words(initial, 15, Point(0, 62))),
        on_paper(Words(initial, 17, Point(0, 61), "sans")),
    ]


def occupied(by: RealmView, attribute: Attribute | None = None, cloth: Stroke = PENNANT) -> Layer:
    dyed = cloth._replace(fill=by.colour, toner=1)
    if not attribute:
        return [dyed, Emblem(by.emblem, by.colour, Point(0, 38), 1.3)]
    badge = Group([Stroke(DISC, PAPER, None, toner=0), stamp(attribute)], Point(0, 57), 0.66)
    return [dyed, Emblem(by.emblem, by.colour, Point(0, 30), 0.95), badge]


def banner(realm: RealmView) -> Layer:
    cloth = Stroke("M-20-24h40v48h-40z", realm.colour, width=2)
    return [cloth, Emblem(realm.emblem, realm.colour, Point(0, -1), 1.3)]


def token(kind: str, realm: RealmView) -> Layer:
    return sheet.token(TOKENS[kind], realm.colour, realm.emblem)


def milestone(number: int) -> Layer:
    in_print = on_paper(Words(str(number), 24, Point(0, 2), "sans", room=(28, 28)))
    return [MILESTONE, on_screen(Words(str(number), 25, Point(0, 3))), in_print]
