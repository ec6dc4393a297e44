"""A campaign of Rulers with as many Regions as a map has room for."""

import math
from random import Random

from app.console import packs
from umpire.rulers.pack import Pack
from umpire.rulers.pack.world import MOST_REGIONS

ACROSS = 9
FAR_BORDERS = 20
"""Between Regions that do not touch, whose roads are the slowest to lay out."""


def large_world() -> Pack:
    chance, shipped = Random(1), packs.read("rulers")[1].model_dump()
    places = {
        f"land-{n}": tuple(6 + 11 * step + chance.randint(-3, 3) for step in divmod(n, ACROSS))
        for n in range(MOST_REGIONS)
    }
    keys, owners = list(places), [*shipped["realms"], None, None]
    regions = {
        key: {
            "name": f"Land {n}",
            "at": at,
            "terrain": chance.choice(["forest", "pines", "hills", "farmland", "marsh"]),
            "owner": owners[n * len(owners) // len(keys)],
            "neighbours": sorted(keys, key=lambda other: math.dist(at, places[other]))[1:5],
        }
        for n, (key, at) in enumerate(places.items())
    }
    for one, other in (chance.sample(keys, 2) for _ in range(FAR_BORDERS)):
        regions[one]["neighbours"] = list(dict.fromkeys([*regions[one]["neighbours"], other]))
    return Pack.model_validate(shipped | {"map": {"regions": regions}})
