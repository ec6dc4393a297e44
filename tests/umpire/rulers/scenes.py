"""A small world to try the rules on, whatever map is shipped.

    ashmoor — brackwater — corrin — dunmere — highfell (Wild)
       |          |
    greywood — eastmarch (the gamemaster's)
     (Wild)

Each Realm has its own Region, with a Major Settlement in the South and nothing in the West.
"""

import re
from functools import cache
from itertools import count

import pytest

from app.console import packs
from tests.play import Play
from umpire.engine.refusals import Refusal
from umpire.rulers.economy import books
from umpire.rulers.land import settlements
from umpire.rulers.pack import Pack
from umpire.rulers.pack.goods import RESOURCES
from umpire.rulers.war import conflicts

REALMS = {
    "ashmoor": ("player", "#b3261e", "crown"),
    "brackwater": ("player", "#1f5fa8", "tower"),
    "corrin": ("player", "#2e7d32", "leaf"),
    "dunmere": ("gamemaster", "#8a5a00", "anvil"),
    "eastmarch": ("gamemaster", "#6a3d9a", "moon"),
}
REGIONS = {
    "ashmoor": ((14, 42), "moor", ["brackwater", "greywood"]),
    "brackwater": ((42, 48), "marsh", ["corrin", "eastmarch"]),
    "corrin": ((58, 18), "farmland", ["dunmere"]),
    "dunmere": ((84, 42), "hills", ["highfell"]),
    "highfell": ((82, 80), "mountains", []),
    "greywood": ((16, 80), "pines", ["eastmarch"]),
    "eastmarch": ((48, 82), "forest", []),
}


@cache
def small_world():
    def land(key, at, terrain, neighbours):
        region = {"name": key.title(), "at": at, "terrain": terrain, "neighbours": neighbours}
        keep = {"name": f"{key.title()} Keep", "grade": "major"}
        locations = {
            "north": {"attribute": "industry"},
            "east": {"attribute": "agriculture"},
            "south": {"attribute": "commerce", "settlement": keep},
            "west": {},
        }
        return region | {"owner": key, "locations": locations} if key in REALMS else region

    realms = {
        key: {"name": key.title(), "ruler": f"The Lord of {key.title()}"}
        | dict(zip(("played_by", "colour", "emblem"), rest, strict=True))
        for key, rest in REALMS.items()
    }
    regions = {key: land(key, *rest) for key, rest in REGIONS.items()}
    shipped = packs.read("rulers")[1].model_dump()
    return Pack.model_validate(shipped | {"realms": realms, "map": {"regions": regions}})


def amended(**tables):
    """The small world's pack, with some keys of some of its tables changed."""
    pack = small_world().model_dump()
    return Pack.model_validate(pack | {name: pack[name] | keys for name, keys in tables.items()})


def refused(words, kind=Refusal):
    return pytest.raises(kind, match=re.escape(words))


class Campaign(Play):
    def __init__(self, console):
        super().__init__(console)
        self._ids = count(1_000 * console.seq)  # After a restart, the first ids are taken.

    def go_to(self, phase, turn=None):
        """Move play on, with no waiting for the Rulers, until that phase begins."""
        while True:
            self.next_phase(override="Not waiting for everybody")
            if self.state.phase == phase and turn in (None, self.state.turn):
                return self

    def enrich(self, realm, amount=20):
        for resource in RESOURCES:
            self.transfer(from_="bank", to=realm, resource=resource, amount=amount)

    def army(self, realm, might, region=None):
        """Its id."""
        return str(self.grant_army(realm=realm, region=region or realm, might=might))

    def purse(self, realm):
        return dict(books.purse(self.state, realm).items())

    def amend(self, **tables):
        return self.load_pack(pack=amended(**tables).model_dump(mode="json"))

    def order(self, army, errand, **fields):
        realm = self.state.armies[army].realm
        self.transfer(from_="bank", to=realm, resource="materials", amount=1)
        return self.issue_orders(realm=realm, army=army, errand=errand, **fields)

    def besiege(self, realm, might, location, start=None):
        """A new Army's id."""
        army = self.army(realm, might, start)
        self.order(army, "besiege", location=location)
        return army

    def take(self, realm, *locations):
        for location in locations:
            self.hand_over_location(location=location, to=realm)

    def where(self, traveller):
        return self.state.travellers[str(traveller)].at

    def garrison(self, location):
        return settlements.garrison(self.state, self.state.locations[location])

    def town(self, location):
        return self.state.locations[location].settlement

    def waiting(self):
        """The battles and sieges, in the order in which they are settled."""
        return [conflicts.title(each) for each in conflicts.queue(self.state)]

    def letters(self, realm):
        return self.view(f"team-{realm}")["letters"]

    def heard(self, station="game"):
        """Every sentence of its log, run together."""
        return " ".join(
            line for entry in self.log(station) for line in (entry.text, *entry.details)
        )

    def steps(self):
        """Those of this turn in which something happened, in order."""
        return [happening.step for happening in self.state.happenings]
