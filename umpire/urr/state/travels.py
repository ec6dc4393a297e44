"""The part of the state that belongs to the Vales: journeys under way, and where others ended.

Days count from the start of the game. Day 1 is over once one day has passed.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from umpire.engine.fields import Model
from umpire.engine.immutable import without
from umpire.mechanics.regions import Progress

Kind = Literal["army", "envoy"]
Sort = Literal["unit", "engine", "character"]
Traveller = tuple[Sort, str]


class Journey(Model):
    id: str
    team: str
    kind: Kind
    travellers: tuple[Traveller, ...]
    progress: Progress
    """As it stood on the day that they set out, or turned back."""
    set_out: int
    left: dict[str, tuple[Traveller, ...]]
    """Those who were on the city's map, by area."""
    turned_back: bool = False
    by_route: str | None = None
    """The route that they pass through, instead of the roads."""
    outward: bool = False
    """Whether they entered that route at its inner end."""

    @property
    def comes_in_by(self) -> str | None:
        """The route at whose inner end they will arrive."""
        return self.by_route if self.outward == self.turned_back else None

    @property
    def to(self) -> str:
        return self.progress.route.regions[-1]

    @property
    def arrives(self) -> int:
        return self.set_out + self.progress.time_left


@dataclass(frozen=True, slots=True)
class Stay:
    region: str
    since: int
    by_route: str | None = None
    """The route that brought them to the city. While they are off the map, they wait inside it."""


@dataclass(frozen=True, slots=True)
class Travels:
    journeys: Mapping[str, Journey] = field(default_factory=dict)
    stays: Mapping[Traveller, Stay] = field(default_factory=dict)
    """Where each one's last journey ended."""
    opened: Mapping[tuple[str, str], bool] = field(default_factory=dict)
    """For each route and each team that it was ever opened to, whether it still is."""

    def with_journey(self, journey: Journey) -> "Travels":
        return replace(self, journeys={**self.journeys, journey.id: journey})

    def without_journey(self, key: str) -> "Travels":
        return replace(self, journeys=without(self.journeys, key))

    def off_the_road(self, travellers: Collection[Traveller]) -> "Travels":
        journeys = {}
        for key, journey in self.journeys.items():
            if rest := tuple(each for each in journey.travellers if each not in travellers):
                journeys[key] = journey.model_copy(update={"travellers": rest})
        return replace(self, journeys=journeys)

    def forgetting(self, travellers: Collection[Traveller]) -> "Travels":
        stays = {each: stay for each, stay in self.stays.items() if each not in travellers}
        return replace(self.off_the_road(travellers), stays=stays)

    def regions(self) -> set[str]:
        routes = (journey.progress.route for journey in self.journeys.values())
        stays = {stay.region for stay in self.stays.values()}
        return stays.union(*(route.regions for route in routes))


def party(
    units: Collection[str] = (), engines: Collection[str] = (), characters: Collection[str] = ()
) -> tuple[Traveller, ...]:
    keys: dict[Sort, Collection[str]] = {"unit": units, "engine": engines, "character": characters}
    return tuple((sort, key) for sort in keys for key in dict.fromkeys(keys[sort]))


def only(sort: Sort, travellers: Collection[Traveller]) -> tuple[str, ...]:
    return tuple(key for its_sort, key in travellers if its_sort == sort)
