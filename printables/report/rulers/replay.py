"""The map at the end of each turn, as the shared display knew it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printables.report.replay_frames import Caption
from printables.report.rulers.chronicle import Season
from printables.report.rulers.history import History, Span
from printables.report.tables import Table, table
from umpire.packs.pictures import Picture
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Sighting
from umpire.rulers.views.world import LocationView, RegionView, region_views
from umpire.rulers.war.sightings import ArmiesSighted


class Clash(NamedTuple):
    region: str
    location: str | None
    is_open: bool = True
    """Always true, since the map marks only open conflicts."""


@dataclass(frozen=True)
class Frame(Caption):
    regions: Sequence[RegionView]
    sightings: Sequence[Sighting] = ()
    clashes: Sequence[Clash] = ()


def frames(history: History, seasons: Sequence[Season]) -> list[Frame]:
    words = "The Realms and the wild between them, before anybody has made a move."
    regions = list(region_views(history.game.first))
    opening = Frame(
        "The beginning", "The lie of the land", words, regions, picture=_picture(history.game.first)
    )
    return [opening, *(_frame(history, *each) for each in zip(history.turns, seasons, strict=True))]


def _frame(history: History, span: Span, season: Season) -> Frame:
    """Its Armies are those seen as the fighting began, since most are home by the turn's end."""
    state = span.last
    seen = next((event.sightings for event in span.events(ArmiesSighted)), ())
    fought = (each for each in state.conflicts.values() if each.verdict)
    return Frame(
        when=history.when(span.last.turn),
        heading=season.title,
        text=season.lead,
        regions=list(region_views(state)),
        sightings=[each for each in seen if each.region in state.regions],
        clashes=[Clash(each.region, each.location) for each in fought],
        picture=_picture(state),
    )


def _picture(state: State) -> Picture | None:
    return state.pack.pictures.get(state.pack.map.picture or "")


def as_table(history: History, shown: Sequence[Frame]) -> Table:
    """Turn 0 is the beginning."""

    def row(turn: int, region: RegionView, at: LocationView) -> Sequence[object]:
        owner, occupier = (key and history.name(key) for key in (region.owner, at.occupier))
        town = at.settlement
        built = (town.name, (town.grade or "under way").capitalize()) if town else (None, None)
        attribute = at.attribute and at.attribute.title()
        return turn, region.name, owner, at.name, occupier, attribute, *built

    rows = (row(n, r, at) for n, it in enumerate(shown) for r in it.regions for at in r.locations)
    land = "Region", "Owner", "Location", "Occupier", "Attribute"
    return table(["Turn", *land, "Settlement", "Its grade"], rows)
