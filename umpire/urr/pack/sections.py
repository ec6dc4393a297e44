"""Giving the outer wall more or fewer sections, each with the field before it.

Whatever lay on one side of the city stays on that side, though the areas there are now others.
"""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count
from math import atan2, cos, hypot, pi, sin

from umpire.engine.refusals import Refusal
from umpire.packs import places
from umpire.packs.drafts import Draft
from umpire.packs.edits import Data, insert
from umpire.packs.naming import quoted
from umpire.text.words import counted, listed
from umpire.urr.pack.checks.references import REFERENCES

FEWEST, MOST = 1, 24

_MOVED = {
    "landmarks": "These landmarks stay on their side of the city, in another area: {}.",
    "vales": "The roads from these regions now arrive at another field: {}.",
    "teams": "These teams have forces that start in another area, on the same side: {}.",
    "routes": "These routes now lead to another area: {}.",
    "goods": "These goods now lie in another area: {}.",
    "spells": "These spells are now confined to another area: {}.",
}


def _sections(data: Data, ring: str) -> list[str]:
    """Those with a number in their key. A gate lies in the ring too, and stays as it is."""
    in_ring = [area.key for area in Draft(data)["areas"] if area["ring"].text == ring]
    numbered = [key for key in in_ring if re.fullmatch(rf"{ring}(-\d+)+", key)]
    return numbered or in_ring


def number(data: Data) -> int:
    return len(_sections(data, "outer-wall"))


def change(data: Data, wanted: int, is_free: Callable[[str], bool]) -> Iterator[str]:
    walls, fields = _sections(data, "outer-wall"), _sections(data, "field")
    if not FEWEST <= wanted <= MOST:
        raise Refusal(f"The outer wall can have from {FEWEST} to {MOST} sections.")
    if not walls:
        raise Refusal("The city has no outer wall. Add an area to that ring first.")
    if wanted == len(walls):
        raise Refusal(f"The outer wall has {counted(wanted, 'section')} already.")
    before = deepcopy(data["areas"])
    areas = data["areas"]
    olds = [fields, walls] if len(fields) == len(walls) else [walls]
    rings = [(old, _resized(areas, old, wanted, is_free)) for old in olds]
    if gone := [places.name_in(before, key) for key in before if key not in areas]:
        yield f"These areas go: {listed(gone)}."
    if added := [places.name_in(areas, key) for key in areas if key not in before]:
        yield f"These areas are added: {listed(added)}."
    yield from _redraw_borders(areas, before, rings)
    if sum(_spread_pins(areas, before, old, new) for old, new in rings):
        yield "The pins are spread evenly around the picture. Drag each to where it belongs."
    posted = [(old, new, list(_one_in_each(data, old))) for old, new in rings]
    for _, _, garrisons in posted:
        for row in (row for _, rows in garrisons for row in rows):
            del row["area"]  # They are posted afresh below, and do not count as moved.
    heirs = {key: _facing(index, old, new) for old, new in rings for index, key in enumerate(old)}
    yield from _redirect(data, heirs)
    for old, new, garrisons in posted:
        for team, rows in garrisons:
            _post_one_in_each(data["teams"][team]["troops"], rows, new)
            kind = places.name_in(data["unit_types"], rows[0].get("type", ""))
            each = rows[0].get("count", 1)
            yield (
                f"“{places.name_in(data['teams'], team)}” still has {each} × {kind} in each, "
                f"which makes {each * len(new)} instead of {each * len(old)}."
            )


def _facing(index: int, ring: list[str], other: list[str]) -> str:
    """The area of the other ring that lies in the same direction."""
    return other[(2 * index + 1) * len(other) // (2 * len(ring))]


def _resized(areas: Data, old: list[str], wanted: int, is_free: Callable[[str], bool]) -> list[str]:
    new, last = old[:wanted], areas[old[-1]]
    for key in old[wanted:]:
        del areas[key]
    stem = re.sub(r"\s*\d+$", "", places.name_in(areas, new[-1]))
    names = {places.name_in(areas, key) for key in areas}
    numbers = (n for n in count(len(old) + 1) if f"{stem} {n}" not in names)
    while len(new) < wanted:
        figure = next(numbers)
        keys = (f"{last['ring']}-{figure}" + f"-{n}" * (n > 1) for n in count(1))
        key = next(filter(is_free, keys))
        area = deepcopy(last) | {"name": f"{stem} {figure}", "standing": "ours"}
        insert(areas, list(areas).index(new[-1]) + 1, key, area)
        new.append(key)
    return new


def _redraw_borders(
    areas: Data, before: Data, rings: list[tuple[list[str], list[str]]]
) -> Iterator[str]:
    changed = {key for old, new in rings for key in (*old, *new)}
    for key, area in areas.items():
        kept = [each for each in area.get("neighbours", ()) if each not in changed]
        area["neighbours"] = [] if key in changed else kept
    borders = list(zip(rings[0][1], rings[-1][1], strict=True))
    for old, new in rings:
        is_closed = len(old) < 3 or old[0] in places.bordering(before, old[-1])
        borders += zip(new, new[1:] + new[:1] * is_closed, strict=False)
        for other in (key for key in before if key not in changed):
            faced = [key for key in places.bordering(before, other) if key in old]
            facing = [key for n, key in enumerate(new) if _facing(n, new, old) in faced]
            nearest = [_facing(old.index(key), old, new) for key in faced[:1]]
            borders += ((key, other) for key in facing or nearest)
    for one, other in borders:
        list(places.join(areas, one, other))
    for key in areas.keys() & before.keys():
        # In their old order, so that borders that stay are not told as changes.
        was, near = before[key].get("neighbours", ()), areas[key]["neighbours"]
        areas[key]["neighbours"] = [it for it in dict.fromkeys((*was, *near)) if it in near]
    walls = rings[-1][1]
    for key in (key for key in areas if key not in changed):
        now = [each for each in places.bordering(areas, key) if each in walls]
        if now != [each for each in places.bordering(before, key) if each in rings[-1][0]]:
            beside = quoted([places.name_in(areas, each) for each in now])
            yield f"Of the wall’s sections, “{places.name_in(areas, key)}” now borders {beside}."


def _spread_pins(areas: Data, before: Data, old: list[str], new: list[str]) -> bool:
    """Along the curve through the old pins, by direction and distance from their middle."""
    if not all("pin" in before[key] for key in old):
        return False
    pins = [places.spot(before[key], "pin") for key in old]
    middle = [sum(axis) / len(pins) for axis in zip(*pins, strict=True)]
    polar = [
        (hypot(x - middle[0], y - middle[1]), atan2(y - middle[1], x - middle[0])) for x, y in pins
    ]
    for index, key in enumerate(new):
        whole, part = divmod((index + 0.5) * len(old) / len(new) - 0.5, 1)
        (far, angle), (next_far, next_angle) = (polar[(int(whole) + n) % len(old)] for n in (0, 1))
        far += part * (next_far - far)
        angle += part * ((next_angle - angle + pi) % (2 * pi) - pi)
        if len(old) < 3:  # Too few to make a curve.
            far, angle = max(far, 10), polar[0][1] + 2 * pi * index / len(new)
        pin = middle[0] + far * cos(angle), middle[1] + far * sin(angle)
        areas[key]["pin"] = [round(min(max(each, 0), 100), 1) for each in pin]
    return True


def _one_in_each(data: Data, ring: list[str]) -> Iterator[tuple[str, list[Data]]]:
    """Troops of which every section has the same, such as the city's militia."""
    for key, team in data["teams"].items():
        troops = team.get("troops", [])
        for first in (row for row in troops if row.get("area") == ring[0]):
            alike: list[Data] = [
                next((it for it in troops if it == first | {"area": area}), {}) for area in ring
            ]
            if all(alike) and alike[0] is first:
                yield key, alike


def _post_one_in_each(troops: list[Data], rows: list[Data], ring: list[str]) -> None:
    for row, area in zip(rows, ring, strict=False):
        row["area"] = area
    after = next(index for index, row in enumerate(troops) if row is rows[-1]) + 1
    troops[after:after] = (deepcopy(rows[-1]) | {"area": area} for area in ring[len(rows) :])
    troops[:] = (row for row in troops if not any(row is each for each in rows[len(ring) :]))


def _redirect(data: Data, heirs: dict[str, str]) -> Iterator[str]:
    moved: dict[str, list[str]] = {}
    for reference in REFERENCES:
        if "areas" in reference.paths and not reference.pattern.startswith("areas."):
            for use in reference.redirect(data, heirs):
                thing = Draft(data).at(".".join(use.keys[: 3 if use.keys[0] == "vales" else 2]))
                name = thing["name"].text
                if use.keys[0] != "teams":
                    name = f"{name} ({places.name_in(data['areas'], heirs[use.text])})"
                moved.setdefault(use.keys[0], []).append(name)
    for topic, names in moved.items():
        yield _MOVED[topic].format(listed(dict.fromkeys(names)))
