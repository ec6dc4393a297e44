"""A colour and an emblem for each Realm."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random

from printables.art.emblems import EMBLEMS

COLOURS = (
    *("#b3261e", "#1f5fa8", "#2e7d32", "#6a3d9a", "#b85400", "#37424a"),
    *("#b8256f", "#00777d", "#7d6a00", "#1d2a7a", "#6b3a1e", "#6e1237"),
)
"""A white emblem is legible on each. The most distinct come first."""


def arms(rivals: Sequence[set[int]], chance: Random) -> list[tuple[str, str]]:
    """No two Realms share both colour and emblem. Neighbours, given by `rivals`, share neither."""
    emblems = chance.sample(list(EMBLEMS), len(EMBLEMS))
    given: list[tuple[str, str]] = []
    for around in rivals:
        used = Counter(part for pair in given for part in pair)
        beside = {part for other in around if other < len(given) for part in given[other]}
        free = (pair for pair in product(COLOURS, emblems) if pair not in given)
        given.append(min(free, key=lambda pair: sum(used[p] + 99 * (p in beside) for p in pair)))
    return given
