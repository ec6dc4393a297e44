"""The drawn city while it is being edited. It is made from a draft, which may have faults."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from printables.maps.country import SHEET
from printables.maps.layers import Layer
from printables.urr.maps.city.layers import CityMap
from umpire.packs.drafts import Draft
from umpire.packs.pictures import Pin
from umpire.urr.pack.fighting import Area
from umpire.urr.pack.terms import Ring


class CitySketch(NamedTuple):
    ground: Layer
    spots: Mapping[str, Pin]
    """Where each area's name stands, in percent of the sheet."""


def city_sketch(areas: object) -> CitySketch:
    rings = {area.key: area["ring"].text for area in Draft(areas)}
    known = {key: ring if ring in get_args(Ring) else "field" for key, ring in rings.items()}
    city = CityMap({key: Area(name=key, ring=ring) for key, ring in known.items()}, {})
    labels = {key: place.label for key, place in city.plan.places.items()}
    spots = {key: (_percent(at.x), _percent(at.y)) for key, at in labels.items()}
    return CitySketch(city.layers(), spots)


def _percent(from_the_middle: float) -> float:
    return round(50 + 100 * from_the_middle / SHEET, 1)
