"""A map of regions, the ways across it, and how far along one a traveller has got.

Lengths and time are in whatever units a game likes. A speed is the length covered in one unit of
time, so where every border has length 1 and time goes by turns, it is so many regions a turn.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from umpire.engine.fields import Model
from umpire.engine.refusals import Refusal


class Border(NamedTuple):
    one: str
    other: str
    length: int = 1


class Route(Model):
    """A chain of neighbours, and the length of each leg between two of them."""

    regions: tuple[str, ...]
    legs: tuple[int, ...]

    @property
    def length(self) -> int:
        return sum(self.legs)

    def backwards(self) -> "Route":
        return Route(regions=self.regions[::-1], legs=self.legs[::-1])


@dataclass(frozen=True, slots=True)
class Atlas:
    neighbours: Mapping[str, Mapping[str, int]]
    """For each region, the length of the way to each region next to it."""

    @classmethod
    def of(cls, regions: Iterable[str], borders: Iterable[Border]) -> Self:
        neighbours: dict[str, dict[str, int]] = {region: {} for region in regions}
        for one, other, length in borders:
            neighbours[one][other] = neighbours[other][one] = length
        return cls(neighbours)

    def among(self, regions: Collection[str]) -> "Atlas":
        """Only these regions, and the borders between them."""
        ways = self.neighbours
        return Atlas({a: {b: ways[a][b] for b in ways[a] if b in regions} for a in regions})

    def within_reach(self, start: str) -> dict[str, tuple[str, ...]]:
        """A shortest chain to each region that has one. Ties go to fewer legs, then by name."""
        self._check_known(start)
        chains: dict[str, tuple[str, ...]] = {}
        frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
        while frontier:
            length, legs, chain = heappop(frontier)
            if chain[-1] not in chains:
                chains[chain[-1]] = chain
                for region, leg in self.neighbours[chain[-1]].items():
                    heappush(frontier, (length + leg, legs + 1, (*chain, region)))
        return chains

    def legs_from(self, *starts: str) -> dict[str, int]:
        """How many legs each region is from the nearest of the starts, the nearest first."""
        chains = (chain for start in starts for chain in self.within_reach(start).values())
        legs: dict[str, int] = {}
        for chain in sorted(chains, key=len):
            legs.setdefault(chain[-1], len(chain) - 1)
        return legs

    def cut_off(self) -> list[str]:
        """The regions outside the largest piece of the map."""
        left, pieces = dict(self.neighbours), []
        while left:
            pieces.append(piece := self.within_reach(next(iter(left))))
            left = {region: ways for region, ways in left.items() if region not in piece}
        return [region for region in self.neighbours if region not in max(pieces, key=len)]

    def shortest(self, start: str, end: str, via: Sequence[str] = ()) -> Route:
        self._check_known(start, *via, end)
        chain = [start]
        for stop in *via, end:
            onward = self.within_reach(chain[-1]).get(stop)
            if onward is None:
                raise Refusal("No chain of neighbouring regions leads there.")
            chain += onward[1:]
        return self.along(chain)

    def along(self, chain: Sequence[str]) -> Route:
        """The route that its owner has picked, region by region."""
        self._check_known(*chain)
        if not chain or any(b not in self.neighbours[a] for a, b in pairwise(chain)):
            raise Refusal("Each region of a route must border the one before it.")
        legs = tuple(self.neighbours[a][b] for a, b in pairwise(chain))
        return Route(regions=tuple(chain), legs=legs)

    def _check_known(self, *regions: str) -> None:
        for region in regions:
            if region not in self.neighbours:
                raise Refusal(f"There is no region called “{region}”.")


class Progress(Model):
    """A traveller on a route."""

    route: Route
    speed: int
    covered: int = 0

    @property
    def time_left(self) -> int:
        """A part of a day or a turn takes the whole of it."""
        return -((self.covered - self.route.length) // self.speed)

    @property
    def legs_done(self) -> int:
        return sum(mark <= self.covered for mark in accumulate(self.route.legs))

    @property
    def region(self) -> str:
        """The last region that they have reached."""
        return self.route.regions[self.legs_done]

    @property
    def beyond(self) -> int:
        """How far they are along the leg that leaves that region."""
        return self.covered - sum(self.route.legs[: self.legs_done])

    def after(self, time: int) -> "Progress":
        covered = min(self.covered + self.speed * time, self.route.length)
        return Progress(route=self.route, speed=self.speed, covered=covered)

    def homeward(self) -> "Progress":
        """Back the way they came and at the same speed, from the very spot."""
        legs = self.legs_done + bool(self.beyond)
        begun = Route(regions=self.route.regions[: legs + 1], legs=self.route.legs[:legs])
        covered = begun.length - self.covered
        return Progress(route=begun.backwards(), speed=self.speed, covered=covered)
