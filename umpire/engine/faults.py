"""What is wrong with an event pack, in words for its organiser."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from umpire.text.words import listed, plain

Keys = tuple[str, ...]
"""The path to a value from the top of a pack. The items of a list are numbered from 1."""

MOST_FAULTS = 300
MOST_LISTED = 30
MAKE_IT_AGAIN = "would be mistaken for something else. Copy it, and remove the original."
"""For a key that cannot be used, which the editor never shows and never makes."""


@dataclass(frozen=True, slots=True)
class Fault:
    keys: Keys
    words: str
    """What is wrong and how to mend it. If it starts in lower case, the key is put before it."""
    quote: str = ""
    """The text at fault, where that is only a part of the value."""
    shown: str = ""
    """The editor's words, where `words` speak of files or of what to type in one."""

    @property
    def key(self) -> str:
        return ".".join(key[:40] for key in self.keys)

    def __str__(self) -> str:
        if self.words[0].islower():
            return f"“{self.key}” {self.words}"
        return f"{self.key}: {self.words}" if self.keys else self.words


class FaultsFound(ValueError):
    """Carries many faults through a validator, which can raise only once."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(" ".join(map(str, faults)))
        self.faults = faults


def folded(name: str) -> str:
    """A key for comparing, which is the same for `Dark Empire`, `dark_empire` and `dark-empire`."""
    return re.sub(r"[\s_-]", "", plain(name[:100]))


def nearest(name: str, names: Iterable[str]) -> str | None:
    """The name that was probably meant. `field-7` is no misspelling of `field-6`."""
    typed = folded(name)
    spellings = {folded(other): other for other in names}
    alike = [each for each in spellings if each == typed or not _are_siblings(each, typed)]
    return next((spellings[each] for each in get_close_matches(typed, alike, 1, 0.66)), None)


def _are_siblings(one: str, other: str) -> bool:
    digits = [re.sub(r"\D", "", name) for name in (one, other)]
    return all(digits) and digits[0] != digits[1]


def suggestion(name: str, names: Collection[str]) -> str:
    """The nearest name, or else all of them."""
    if meant := nearest(name, names):
        return f"Did you mean “{meant}”?"
    if not names:
        return "There are none to choose from."
    shown = list(names)[:MOST_LISTED]
    if len(names) > MOST_LISTED:
        shown.append(f"{len(names) - MOST_LISTED} more")
    return f"The choice is {listed(shown, 'or')}."
