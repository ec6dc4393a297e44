"""File names made from the names of people and Realms, which every system accepts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from umpire.text.words import plain

LONGEST = 40
_PORTS = [f"{port}{n}" for port in ("com", "lpt") for n in range(10)]
WINDOWS_DEVICES = "con", "prn", "aux", "nul", *_PORTS


def slug(name: str) -> str:
    """Empty if the name has no letter or digit."""
    return "-".join(re.findall(r"[^\W_]+", plain(name)))[:LONGEST].strip("-")


def distinct(slugs: Iterable[str]) -> Iterator[str]:
    """Adds a number to a slug that is already taken: `anna`, `anna_2`."""
    taken = Counter(WINDOWS_DEVICES)
    for each in slugs:
        taken[each] += 1
        yield f"{each}_{taken[each]}" if taken[each] > 1 else each
