"""Reading what people type to ask for odds, such as `2 Archers, a militia with 1 step`."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Annotated

from pydantic import StringConstraints

from umpire.engine.faults import folded, nearest, suggestion
from umpire.engine.fields import MAX_TEXT
from umpire.engine.refusals import Malformed, Refusal
from umpire.text.words import counted, listed
from umpire.urr.pack.forces import UnitType
from umpire.urr.state import State

Typed = Annotated[str, StringConstraints(max_length=MAX_TEXT)]

MOST_UNITS = 24
_QUOTED = 40
_MOST_MEANT = 5
_FILLERS = {"a", "an", "the", "of", "is"}
_COUNTS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_COUNTS)}
_LOT = re.compile(
    rf"(?:(?P<count>-?\d+) ?(?:[x×*] )?|(?P<word>{'|'.join(_NUMBERS)}) )?(?:units? of )?"
    rf"(?P<kind>.*?)(?: units?)?"
    rf"(?: with (?P<steps>-?\d+|{'|'.join(_NUMBERS)}) ?steps?(?: left| each)?)?",
    re.IGNORECASE | re.ASCII,
)
_BETWEEN_LOTS = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)


def entries(typed: str) -> list[str]:
    """The parts of a list, without stray spaces."""
    return [entry for part in re.split("[,;+]", typed) if (entry := " ".join(part.split()))]


def unknown(word: str, what: str, names: Collection[str], more: Iterable[str] = ()) -> Malformed:
    """The refusal for an unknown name. `more` may be suggested, but are too many to list."""
    near = nearest(word, [*more, *names])
    return Malformed(
        f"“{word[:_QUOTED]}” is not {what}. {suggestion(word, [near] if near else names)}"
    )


def meant(typed: str, keys: Mapping[str, str], shown: Callable[[str], str] = str) -> str | None:
    """The key of the name that is exactly these words, or else the only one with them all."""
    if not (words := _words(typed)):
        return None
    names = [(_words(name), key) for name, key in keys.items()]
    found = [key for own, key in names if own == words] or [k for own, k in names if own > words]
    if len(found := list(dict.fromkeys(found))) > 1:
        choice = [f"“{shown(key)}”" for key in found[:_MOST_MEANT]]
        choice += [f"{len(found) - _MOST_MEANT} more"] * (len(found) > _MOST_MEANT)
        raise Malformed(f"“{typed[:_QUOTED]}” could be {listed(choice, 'or')}. Say which.")
    return next(iter(found), None)


def _words(name: str) -> set[str]:
    return set(map(folded, re.findall(r"[^\s_-]+", name))) - _FILLERS


def area(state: State, typed: str) -> str:
    areas = state.pack.areas
    keys = {folded(each.name): key for key, each in areas.items()} | {folded(k): k for k in areas}
    if typed in areas or folded(typed) in keys:
        return typed if typed in areas else keys[folded(typed)]
    names = {name: key for key, each in areas.items() for name in (key, each.name)}
    if key := meant(typed, names, lambda key: areas[key].name):
        return key
    raise unknown(typed, "an area", areas, (each.name for each in areas.values()))


def check_size(units: int) -> None:
    if units > MOST_UNITS:
        raise Refusal(f"Odds go up to {MOST_UNITS} units a side. Ask about a smaller battle.")


def force(kinds: Mapping[str, UnitType], typed: str, side: str) -> list[tuple[str, int]]:
    """Each unit's kind and steps, in the order typed."""
    units: list[tuple[str, int]] = []
    for entry in entries(typed):
        whole = _LOT.fullmatch(entry)
        is_one_name = whole and _kind(kinds, whole["kind"])  # Such as “Horse and Foot”.
        for lot in [entry] if is_one_name else filter(None, _BETWEEN_LOTS.split(entry)):
            count, unit = _lot(kinds, lot)
            check_size(len(units) + count)
            units += [unit] * count
    if not units:
        example = f"4 {next(iter(kinds))}"
        raise Malformed(f"The {side} has no units. Give it some, such as “{example}”.")
    return units


def _lot(kinds: Mapping[str, UnitType], typed: str) -> tuple[int, tuple[str, int]]:
    if named := _kind(kinds, typed):  # Its name may start like a number.
        return 1, (named, kinds[named].steps)
    parts = _LOT.fullmatch(typed)
    if not parts or not parts["kind"]:
        raise Malformed(f"“{typed[:_QUOTED]}” names no kind of unit. {suggestion('', kinds)}")
    names = {kind.name: key for key, kind in kinds.items()}
    key = _kind(kinds, parts["kind"]) or meant(parts["kind"], names)
    if key is None:
        if re.search(r"\d|\bwith\b", parts["kind"]):
            raise Malformed(
                f"“{typed[:_QUOTED]}” is not clear. Put a comma between kinds, and write each "
                f"like “2 {next(iter(kinds))} with 3 steps”."
            )
        raise unknown(parts["kind"], "a kind of unit", kinds)
    kind = kinds[key]
    count, steps = _number(parts["count"] or parts["word"], 1), _number(parts["steps"], kind.steps)
    if count < 0:
        raise Malformed(f"“{typed[:_QUOTED]}” is fewer than none. Count from 1.")
    if not 1 <= steps <= kind.steps:
        most = counted(kind.steps, "step")
        raise Malformed(f"A unit of {kind.name.lower()} has at least 1 step, and at most {most}.")
    return count, (key, steps)


def _number(typed: str | None, otherwise: int) -> int:
    if typed is None:
        return otherwise
    return _NUMBERS[typed.lower()] if typed.isalpha() else int(typed)


def _kind(kinds: Mapping[str, UnitType], typed: str) -> str | None:
    """An exact spelling wins over one that differs in being plural."""
    for spelt in str, folded, _singular:
        for key, kind in kinds.items():
            if spelt(typed) in (spelt(key), spelt(kind.name)):
                return key
    return None


def _singular(name: str) -> str:
    return re.sub("ies$", "y", folded(name)).removesuffix("s")
