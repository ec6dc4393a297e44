"""A map and its Realms as the files of a pack, laid out to be edited by hand."""

import json
import textwrap
from collections.abc import Iterator, Mapping
from typing import get_args

from printables.art.emblems import EMBLEMS
from umpire.rulers.pack.world import FRESH, Land, Map, Realm, Site, Terrain
from umpire.text.words import listed

_MAP = f"""\
# Edit this freely until the campaign begins. After that, change the map on the Map page.
#
# rivers      only drawn: each is the places that it runs through
# at          where a Region is drawn, from the left and from the top, each out of 100
# terrain     only drawn: {listed(get_args(Terrain), "or")}
# owner       a key of realms.toml. A Region with none is Wild.
# neighbours  a border counts if either Region lists it, so to part two, remove it from both
# locations   one to four of north, east, south and west. Each may hold an attribute (industry,
#             agriculture or commerce) and a settlement (minor or major). With none listed, a
#             Region has all four, and one of each Attribute.
"""
_EMBLEMS = textwrap.fill(listed(EMBLEMS, "or"), 86).replace("\n", "\n#" + " " * 12)
_REALMS = f"""\
# A Realm's Regions are in map.toml. The names, and the Army that each starts with, are ours.
#
# played_by  "player", who gets a station and a join card, or "gamemaster"
# colour     dark enough for a white emblem to show on it
# emblem     {_EMBLEMS}
# armies     the Might of each Army that it starts with, in the first of its Regions
"""


def map_file(world: Map, made_by: str) -> str:
    rivers = "".join(f"  {json.dumps(river)},\n" for river in world.rivers)
    regions = ("\n".join(_region(key, land)) for key, land in world.regions.items())
    return "\n".join((f"# Made by: {made_by}\n{_MAP}", f"rivers = [\n{rivers}]\n", *regions))


def realms_file(realms: Mapping[str, Realm]) -> str:
    tables = ("\n".join((f"[{k}]", *_keys(it.model_dump()), "")) for k, it in realms.items())
    return "\n".join((_REALMS, *tables))


def _region(key: str, land: Land) -> Iterator[str]:
    yield f"[regions.{key}]"
    yield from _keys(land.model_dump(exclude={"locations"}, exclude_none=True))
    if land.locations != FRESH:
        yield from (f"locations.{quarter} = {_site(it)}" for quarter, it in land.locations.items())
    yield ""


def _site(site: Site) -> str:
    holds = [f'attribute = "{site.attribute}"'] if site.attribute else []
    if site.settlement:
        holds.append(f"settlement = {{ {', '.join(_keys(site.settlement.model_dump()))} }}")
    return f"{{ {', '.join(holds)} }}" if holds else "{}"


def _keys(values: Mapping[str, object]) -> Iterator[str]:
    """JSON writes text, numbers and lists as TOML does."""
    return (f"{key} = {json.dumps(value)}" for key, value in values.items())
