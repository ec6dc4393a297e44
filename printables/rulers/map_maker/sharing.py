"""Who starts where. Owners are swapped about for as long as that makes the map fairer."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from printables.rulers.map_maker.counts import Counts
from umpire.mechanics.regions import Atlas, Border

WITHIN_REACH = 2
"""A Messenger's Speed in the book."""
SWAPS_A_REGION = 50
FAULT = 1000
"""The penalty for breaking a requirement. It outweighs any unevenness."""

Holdings = list[list[int]]
"""The Regions of each Realm, the players' first."""


def shared_out(neighbours: Sequence[Sequence[int]], counts: Counts, chance: Random) -> Holdings:
    """Each Realm is in one piece, and each player has a Realm next door and a player in reach."""
    scorer = _Scorer(neighbours, counts)
    while True:
        order = chance.sample(range(counts.regions), counts.regions)
        least = scorer.unfairness(order)
        for _ in range(SWAPS_A_REGION * counts.regions):
            tried, (a, b) = order.copy(), chance.sample(range(counts.regions), 2)
            tried[a], tried[b] = tried[b], tried[a]
            if (unfairness := scorer.unfairness(tried)) <= least:
                order, least = tried, unfairness
        if least < FAULT:
            return scorer.holdings(order)


class _Scorer:
    def __init__(self, neighbours: Sequence[Sequence[int]], counts: Counts) -> None:
        names = [str(number) for number in range(counts.regions)]
        links = (Border(names[a], names[b]) for a, some in enumerate(neighbours) for b in some)
        chains = map(Atlas.of(names, links).within_reach, names)
        self._apart = [[len(chain[name]) - 1 for name in names] for chain in chains]
        self._next_door = [set(some) for some in neighbours]
        self._in_reach = [{n for n, by in enumerate(r) if by <= WITHIN_REACH} for r in self._apart]
        self._counts = counts

    def holdings(self, order: Sequence[int]) -> Holdings:
        """Each Realm takes its number of Regions from the front, and what is left is Wild."""
        regions = iter(order)
        return [[next(regions) for _ in range(size)] for size in self._counts.realms]

    def unfairness(self, order: Sequence[int]) -> float:
        holdings, count = self.holdings(order), len(self._counts.players)
        players = set(order[: sum(self._counts.players)])
        owned = set(order[: sum(self._counts.realms)])
        faults = sum(self._gaps(regions) for regions in holdings if len(regions) > 1)
        lots = []
        for regions in holdings[:count]:
            around = set().union(*(self._next_door[n] for n in regions)).difference(regions)
            in_reach = set().union(*(self._in_reach[n] for n in regions)).difference(regions)
            faults += around.isdisjoint(owned) + in_reach.isdisjoint(players)
            lots.append((len(around & players), len(around & owned), len(around - owned)))
        crowding = sum(rivals**2 for rivals, *_ in lots) / 2
        wild = set(order) - owned
        crowding += sum(len(self._next_door[n] & wild) for n in wild) / 8
        return FAULT * faults + crowding + sum(map(_squared_deviation, zip(*lots, strict=True)))

    def _gaps(self, regions: Sequence[int]) -> int:
        """Zero if these two or three Regions are connected, and more the further apart they are."""
        apart = sorted(self._apart[a][b] - 1 for a, b in combinations(regions, 2))
        return sum(apart[: len(regions) - 1])


def _squared_deviation(numbers: Sequence[int]) -> float:
    return sum(number**2 for number in numbers) - sum(numbers) ** 2 / len(numbers)
