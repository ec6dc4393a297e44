"""Prose with figures filled in from the pack, so that it cannot disagree with the console.

`{turns.last_turn}` stands for that key of the pack. It is looked up, and never evaluated.
"""

import datetime
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from umpire.engine.faults import Keys
from umpire.packs.edits import entries, with_texts
from umpire.packs.pictures import shown

BLANK = re.compile(r"\{ *([\w-]+(?:\.[\w-]+)*) *\}")
PROSE = ("briefings", "guide")
NOT_IN_TOML = (*PROSE, "pictures")
"""The keys of a pack that have files of another kind."""
CITY_NAME = "city_name"


def keys_of(table: object) -> Mapping[str, object]:
    """What one step of a path can name."""
    if isinstance(table, BaseModel):
        return {
            key: getattr(table, key) for key in type(table).model_fields if key not in NOT_IN_TOML
        }
    return entries(table)


def figure(pack: BaseModel, path: str) -> str | None:
    """None unless the path ends at one number, name or date."""
    found: object = pack
    for key in path.split("."):
        found = keys_of(found).get(key)
    return in_words(found)


def in_words(found: object) -> str | None:
    if isinstance(found, datetime.date):
        return f"{found.day} {found:%B %Y}"
    if isinstance(found, int | float) and not isinstance(found, bool):
        return f"{found:,.10g}".replace("-", "−")
    return found if isinstance(found, str) else None


def blanks(prose: str) -> Iterator[str]:
    return (blank[1] for blank in BLANK.finditer(prose))


def escaped(name: str) -> str:
    """So that a name is never read as Markdown."""
    return re.sub(r"[\\`*_\[\]<>&#]", r"\\\g<0>", name)


def filled(markdown: str, pack: BaseModel) -> str:
    """With each picture's address in place of its path."""
    return filled_text(shown(markdown, "page", getattr(pack, "pictures", {})), pack, escaped)


def filled_text(text: str, pack: BaseModel, escaped: Callable[[str], str] = str) -> str:
    def fill(blank: re.Match[str]) -> str:
        found = figure(pack, blank[1])
        return blank[0] if found is None else escaped(found)

    return BLANK.sub(fill, text)


def with_the_city_named(data: Mapping[str, Any], default: str) -> dict[str, Any]:
    """Fill in the city's name, the only blank that any text may have. It is done on reading."""
    city = str(data.get(CITY_NAME, default)).strip()

    def named(text: str, _: Keys) -> str:
        return BLANK.sub(lambda blank: city if blank[1] == CITY_NAME else blank[0], text)

    return {
        key: value if key in NOT_IN_TOML else with_texts(value, named)
        for key, value in data.items()
    }
