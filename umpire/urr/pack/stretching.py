"""A turn's phases, and the time that a storm keeps, stretch or shrink with the turn."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from umpire.packs.edits import Change, Data, data_of
from umpire.urr.pack.turns import Turns

STRETCHING = "storm_keeps_minutes", "strategic", "tactical"
_LONGEST = 24 * 60


def stretched(turns: Data, minutes: float, earlier: Iterable[Data] = ()) -> Data:
    """Each is worked out from the first `earlier` that it came from, so no rounding builds up."""
    result, sources = turns | {"minutes": minutes}, list(earlier)
    for key in STRETCHING if minutes != turns["minutes"] else ():
        source = next((s for s in sources if _at(s, key, turns["minutes"]) == turns[key]), turns)
        result[key] = _at(source, key, minutes)
    return result


def with_phases(changes: Sequence[Change], data: Data, earlier: Iterable[Turns]) -> list[Change]:
    """The changes, and those that a new length among them brings to what they leave alone."""
    lengths = [change.new for change in changes if change.keys == ("turns", "minutes")]
    touched = {change.keys[1] for change in changes if change.keys[:1] == ("turns",) != change.keys}
    if lengths and isinstance(lengths[-1], int | float) and 1 <= lengths[-1] <= _LONGEST:
        # A draft may have faults. Its last length may even be one.
        with suppress(KeyError, TypeError, ArithmeticError):
            old = data["turns"]
            new = stretched(old, lengths[-1], map(data_of, earlier))
            keys = [key for key in STRETCHING if key not in touched]
            return [*changes, *(Change(keys=("turns", k), old=old[k], new=new[k]) for k in keys)]
    return list(changes)


def _at(turns: Data, key: str, minutes: float) -> Any:
    def scaled(minute: float) -> float:
        return float(round(minute * minutes / turns["minutes"], 2))

    if minutes == turns["minutes"]:
        return turns[key]
    if key == "storm_keeps_minutes":
        return scaled(turns[key])
    return [each | {end: scaled(each[end]) for end in ("start", "end")} for each in turns[key]]
