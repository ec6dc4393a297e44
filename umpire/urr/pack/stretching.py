"""A turn's phases, and the time that a storm keeps, stretch or shrink with the turn."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, cast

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


def with_phases(
    changes: Sequence[Change], data: Data, saved: Turns, earlier: Iterable[Turns]
) -> list[Change]:
    """The changes, and those that a new length among them brings to what they leave alone.

    While a draft's length is at fault, its phases are those of the `saved` length.
    """

    def usable(minutes: object) -> float:
        is_one = isinstance(minutes, int | float) and 1 <= minutes <= _LONGEST
        return cast(float, minutes) if is_one else saved.minutes

    touched = {change.keys[:2] for change in changes}
    keys = [key for key in STRETCHING if ("turns", key) not in touched]
    if lengths := [change.new for change in changes if change.keys == ("turns", "minutes")]:
        # A draft's phase may hold anything. Its fault is shown, and it is not stretched.
        with suppress(AttributeError, KeyError, TypeError, OverflowError, ValueError):
            old = data["turns"] | {"minutes": usable(data["turns"].get("minutes"))}
            new = stretched(old, usable(lengths[-1]), map(data_of, earlier))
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
