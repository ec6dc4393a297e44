"""The model of a whole pack of Rulers, with the checks between its files."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.faults import Fault
from umpire.engine.fields import Key, Name
from umpire.packs.drafts import Draft
from umpire.packs.pictures import PicturePath, Pictures, faults_of_pictures
from umpire.packs.proofreading import Checked
from umpire.rulers.pack import figures
from umpire.rulers.pack.outline import OUTLINE
from umpire.rulers.pack.world import MOST_REALMS, Map, Realm, faults_of_the_world


class Pack(Checked):
    outline = OUTLINE

    game: Literal["rulers"]
    """Which game the pack is for."""
    name: Name = Field(title="Name of the campaign")
    """The campaign’s name, for screens and paper."""
    logo: PicturePath | None = None
    """A picture for the hall screen and the kit."""
    realms: Annotated[dict[Key, Realm], Field(min_length=1, max_length=MOST_REALMS)]
    """The Realms. Each must own a Region, and its key cannot be `bank` or `road`."""
    map: Map
    """The map as the campaign starts."""
    calendar: figures.Calendar
    """What turns are called, and how often the New Year comes."""
    economy: figures.Economy
    """What the land yields."""
    settlements: figures.Settlements
    """The two grades of Settlement."""
    buildings: dict[Key, figures.BuildingKind] = Field(default_factory=dict, max_length=100)
    """The kinds of building. [Here is an example](rulers-packs.md#adding-a-building)."""
    costs: figures.Costs
    """What each action costs. `{}` makes it free."""
    actions: dict[Key, figures.OwnAction] = Field(default_factory=dict, max_length=100)
    """Actions that the console has no rule for."""
    speeds: figures.Speeds
    """How far travellers go."""
    warfare: figures.Warfare
    """Armies, Garrisons and the results of battle."""
    swaying: figures.Swaying
    """The dice for swaying a Ruler."""
    pictures: Pictures = Field(default_factory=dict)

    @classmethod
    def checks(cls, pack: Draft) -> Iterator[Fault]:
        yield from faults_of_pictures(pack)
        yield from faults_of_the_world(pack)
        warfare = pack["warfare"]
        for milder, worse in pairwise(warfare[result]["margin"] for result in figures.BEATEN):
            if worse.number <= milder.number:
                yield worse.fault(f"must be more than the margin of “{milder.keys[-2]}”.")
        for might in pack.find("realms.*.armies.*"):
            if might.number > warfare["most_might"].number:
                yield might.fault(
                    typed="is more Might than “most_might” in warfare.toml allows an Army.",
                    shown="has more Might than an Army can have. Lower it.",
                )
