"""The sentences of the log, each with those who may read it."""

from dataclasses import dataclass
from typing import Literal

from umpire.engine.stations import Station, team_station

EVERYBODY = "*"

Weight = Literal["headline", "detail", "covered"]
"""A detail is folded away until asked for. A covered line is shown only while held."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    readers: tuple[str, ...]
    """Station ids, besides the umpires, who read everything."""
    weight: Weight = "headline"
    gist: str | None = None
    """A harmless summary of the entry, for places that players can see, such as the Undo button."""

    def is_for(self, station: Station) -> bool:
        return station.sees_all or EVERYBODY in self.readers or station.id in self.readers


def public(text: str) -> Line:
    return Line(text, (EVERYBODY,))


def private(text: str, *readers: str, weight: Weight = "headline", gist: str | None = None) -> Line:
    return Line(text, readers, weight, gist)


def told(
    text: str, *teams: str | None, weight: Weight = "headline", gist: str | None = None
) -> Line:
    """A line for these teams and the umpires."""
    return Line(text, tuple(team_station(team) for team in teams if team), weight, gist)
