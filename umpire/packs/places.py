"""Changing a map in a pack's data, where a border may be listed from either side."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import dist

from umpire.packs.drafts import Draft
from umpire.packs.edits import Data
from umpire.packs.outline import Newcomer


def name_in(table: Data, key: str) -> str:
    return Draft(table)[key]["name"].text or key


def bordering(places: Data, key: str, field: str = "neighbours") -> list[str]:
    own = places[key].get(field, ())
    return [
        other
        for other, place in places.items()
        if other != key and (other in own or key in place.get(field, ()))
    ]


def join(places: Data, one: str, other: str) -> Iterator[str]:
    if one != other and other not in bordering(places, one):
        places[one].setdefault("neighbours", []).append(other)
        yield f"“{name_in(places, one)}” now borders “{name_in(places, other)}”."


def join_what_is_parted(places: Data, leaving: str, heir: str | None) -> Iterator[str]:
    """Each neighbour that could reach the heir only through the place that is leaving."""
    for other in bordering(places, leaving) if heir else ():
        reached = [str(heir)]
        for here in reached:
            reached += (it for it in bordering(places, here) if it not in (*reached, leaving))
        if other not in reached:
            yield from join(places, other, str(heir))


def spot(place: object, field: str = "at") -> tuple[float, float]:
    """One that has been mistyped counts as the middle of the sheet."""
    x, y = (Draft(place)[field][axis].value for axis in "12")
    return (x, y) if isinstance(x, int | float) and isinstance(y, int | float) else (50, 50)


def nearest(places: Data, to: object, among: Iterable[str]) -> str | None:
    return min(among, key=lambda key: dist(spot(places[key]), spot(to)), default=None)


def find_room(places: Data, new: Newcomer) -> None:
    """Where the drawn sheet is emptiest."""
    spots = [spot(place) for place in places.values()]
    grid = product(range(10, 91, 4), repeat=2)
    if "at" not in new.values:
        free = max(grid, key=lambda at: min((dist(at, each) for each in spots), default=0))
        new.values["at"] = list(free)
