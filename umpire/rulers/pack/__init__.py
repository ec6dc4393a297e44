"""The whole pack, in which every name must stand for something."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.faults import Fault
from umpire.engine.fields import Key, Name
from umpire.packs.drafts import Draft
from umpire.packs.proofreading import Checked
from umpire.rulers.pack.figures import (
    BEATEN,
    BuildingKind,
    Calendar,
    Costs,
    Economy,
    OwnAction,
    Settlements,
    Speeds,
    Swaying,
    Warfare,
)
from umpire.rulers.pack.world import Map, Realm, faults_of_the_world


class Pack(Checked):
    game: Literal["rulers"]
    name: Name
    realms: Annotated[dict[Key, Realm], Field(min_length=1, max_length=48)]
    map: Map
    calendar: Calendar
    economy: Economy
    settlements: Settlements
    buildings: dict[Key, BuildingKind] = Field(default_factory=dict, max_length=100)
    costs: Costs
    actions: dict[Key, OwnAction] = Field(default_factory=dict, max_length=100)
    speeds: Speeds
    warfare: Warfare
    swaying: Swaying

    @classmethod
    def checks(cls, pack: Draft) -> Iterator[Fault]:
        yield from faults_of_the_world(pack)
        warfare = pack["warfare"]
        for milder, worse in pairwise(warfare[result]["margin"] for result in BEATEN):
            if worse.number <= milder.number:
                yield worse.fault(f"must be more than the margin of “{milder.keys[-2]}”.")
        for might in pack.find("realms.*.armies.*"):
            if might.number > warfare["most_might"].number:
                yield might.fault("is more Might than “most_might” in warfare.toml allows an Army.")
