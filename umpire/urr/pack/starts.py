"""What a new team, area or other thing starts with, so that it can be played at once."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from string import ascii_uppercase

from umpire.packs import places
from umpire.packs.drafts import Draft
from umpire.packs.edits import value_at
from umpire.packs.heraldry import free_arms
from umpire.packs.outline import Newcomer
from umpire.text.words import plain
from umpire.urr.pack.checks.maps import WALL_RINGS

DAYS_TO_A_NEW_REGION = 3
_PLURAL = re.compile(r"(?i)^((?! of ).)*(\w[^\Wisu]s|\bmen|folk)( of .*)?$")
BRIEFING = """\
## The situation

Say here who you are, and how you come to be at the siege of {{city_name}}.

## What we want

Say here what would make it a good day for you.

## What we have

We start with {{teams.{key}.food}} food and {{teams.{key}.gold}} gold.
"""


def given(**values: object) -> Callable[[Newcomer], None]:
    return lambda new: new.values.update(values | new.values)


def team(new: Newcomer) -> Iterator[str]:
    teams, key = Draft(new.data)["teams"], new.keys[-1]
    used = {each["mark"].text.strip().upper() for each in teams}
    words = plain(Draft(new.values)["name"].text).upper().removeprefix("THE ").split()
    own = [it for it in (*(word[0] for word in words), *"".join(words)) if it in ascii_uppercase]
    pairs = map("".join, product(ascii_uppercase, repeat=2))
    mark = next(each for each in (*own, *ascii_uppercase, *pairs) if each not in used)
    given(allegiance="neutral", food=10, gold=100, mark=mark, **free_arms(teams))(new)
    # A guess, by which “Otters hold” a gate but “Uruk holds” it. Its page has a switch for it.
    new.values["plural"] = bool(_PLURAL.search(Draft(new.values)["name"].text))
    briefings = new.data.setdefault("briefings", {})
    if original := briefings.get(new.copied_from):
        briefings[key] = original.replace(f"{{teams.{new.copied_from}.", f"{{teams.{key}.")
        yield "Its briefing is copied too. Its roles, spells and equipment are not."
    else:
        briefings[key] = BRIEFING.format(key=key)
        yield "It has a briefing to start from, and no roles yet."


def named_party(new: Newcomer) -> Iterator[str]:
    owner = value_at(new.data, new.keys[:-2])
    if Draft(owner)["raiding_parties"].number <= len(owner["named_parties"]):
        owner["raiding_parties"] = len(owner["named_parties"]) + 1
        yield "The team gets one more raiding party, since all that it had were named."


def area(new: Newcomer) -> Iterator[str]:
    """It is like the last area of its ring, and borders that."""
    areas, values = new.data["areas"], new.values
    ring = values.setdefault("ring", "field")
    kin = [key for key, each in areas.items() if each.get("ring") == ring]
    like = new.copied_from or next(reversed(kin or areas), None)
    if like in kin and not new.copied_from:
        shared = "holder", "terrain", "wall", "edge"
        given(**{key: areas[like][key] for key in shared if key in areas[like]})(new)
    if ring in WALL_RINGS and (kinds := Draft(new.data)["combat"]["walls"].names):
        values.setdefault("wall", kinds[0])
    if like and (new.copied_from or not values.get("neighbours")):
        values["neighbours"] = [*values.get("neighbours", ()), like]
        yield f"It borders “{places.name_in(areas, like)}”."


def region(new: Newcomer) -> Iterator[str]:
    vales, values = new.data["vales"], new.values
    regions, city = vales["regions"], vales.get("city_region")
    places.find_room(regions, new)
    outside = [key for key in regions if key != city]
    if not values.get("roads") and (near := places.nearest(regions, values, outside or regions)):
        values["roads"] = {near: DAYS_TO_A_NEW_REGION}
        yield f"A road of {DAYS_TO_A_NEW_REGION} days leads to “{places.name_in(regions, near)}”."
    edges = [edge.keys[-2] for edge in Draft(new.data).find("areas.*.edge") if edge.value]
    if edges and city in Draft(values)["roads"]:
        values.setdefault("field", edges[0])


def phase(new: Newcomer) -> None:
    """It fills the rest of the turn, or else runs beside the phase that ends last."""
    turns = Draft(new.data)["turns"]
    minutes, ends = turns["minutes"].number, [it["end"].number for it in turns[new.keys[-2]]]
    start = max((end for end in ends if end < minutes), default=0)
    given(start=start, end=minutes if minutes > 0 else 1)(new)


def row_of_results(new: Newcomer) -> None:
    """A new row is the last, which takes every higher total. A copy follows its original."""
    rows = value_at(new.data, new.keys[:-1])
    first = int(new.copied_from or len(rows)) - 1
    if not rows:
        return
    if new.copied_from and first < len(rows) - 1:
        for row in *rows[first + 1 :], new.values:
            if isinstance(row.get("up_to"), int):
                row["up_to"] += 1
    else:
        limits = [row["up_to"] for row in rows if isinstance(row.get("up_to"), int)]
        rows[-1].setdefault("up_to", max(limits, default=0) + 1)
