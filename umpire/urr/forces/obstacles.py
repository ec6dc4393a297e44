"""Areas whose condition bars movement into, through or out of them."""

from collections.abc import Iterable

from umpire.urr.base import Tap
from umpire.urr.forces import ground
from umpire.urr.magic import conditions
from umpire.urr.state import State
from umpire.urr.time import dating

Start = tuple[str, str | None]
"""A team, and where some of its force stands."""


def _in_the_way(state: State, barred: set[str], start: Start, to: str | None) -> set[str]:
    team, area = start
    if ends := barred.intersection((area, to)):
        return ends
    if ground.has_way(state, team, area, to, avoiding=barred):
        return set()
    # Those of which any one would open a way, or else all that are on the map.
    keys = {key for key in barred if ground.has_way(state, team, area, to, barred - {key})}
    return keys or (barred if ground.has_way(state, team, area, to) else set())


def check(tap: Tap, starts: Iterable[Start], to: str | None) -> None:
    state = dating.then(tap)
    bars = {
        a: found for a in state.pack.areas if (found := conditions.barring(state, a, "movement"))
    }
    if not bars:
        return
    met = {area for start in set(starts) for area in _in_the_way(state, set(bars), start, to)}
    for area in filter(met.__contains__, bars):
        sentence = (
            f"“{bars[area].name}” bars the way into, through and out of {state.area_name(area)}."
        )
        tap.warn(sentence, "They get through", rule="movement_barred", about=[area])
