"""A pack as its checks see it: perhaps with holes, where a value could not be read.

A hole has been reported already. A check passes over it, so that one mistake is one fault.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from umpire.engine.faults import Fault, Keys
from umpire.engine.fields import Model
from umpire.packs.edits import entries

HOLE = object()


@dataclass(slots=True)
class Draft:
    """A value in a pack, with its path. One that could not be read is a “hole”."""

    value: object
    keys: Keys = ()

    def __getitem__(self, key: str) -> "Draft":
        """What is inside a hole is a hole too."""
        inner = HOLE if self.value is HOLE else self._contents.get(key)
        return Draft(inner, (*self.keys, key))

    def __iter__(self) -> Iterator["Draft"]:
        return (Draft(inner, (*self.keys, key)) for key, inner in self._contents.items())

    def __contains__(self, key: str) -> bool:
        return key in self._contents

    def find(self, pattern: str) -> list["Draft"]:
        """The values at a path such as `teams.*.troops.*.area`, except those that are absent.

        A last step of `<key>` gives each key of a table, as if it were a value.
        """
        found = [self]
        for key in pattern.split("."):
            if key == "*":
                found = [inner for outer in found for inner in outer]
            elif key == "<key>":
                tables = (outer for outer in found if isinstance(outer.value, dict))
                found = [Draft(inner.key, inner.keys) for outer in tables for inner in outer]
            else:
                found = [outer[key] for outer in found]
        return [each for each in found if each.value is not None]

    def at(self, path: str) -> "Draft":
        """The one value at a path such as `siege.engines`, even if it is absent."""
        found = self
        for key in path.split("."):
            found = found[key]
        return found

    @property
    def as_several(self) -> list["Draft"]:
        """The items of a list, or else the value itself."""
        return list(self) if isinstance(self.value, list | tuple) else [self]

    @property
    def _contents(self) -> Mapping[str, object]:
        return entries(self.value) or getattr(self.value, "__dict__", {})

    @property
    def key(self) -> str:
        return self.keys[-1]

    @property
    def names(self) -> list[str]:
        """Its keys, without a model's cached properties."""
        if isinstance(self.value, Model):
            return list(type(self.value).model_fields)
        return list(self._contents)

    @property
    def is_hole(self) -> bool:
        return self.value is HOLE

    @property
    def is_set(self) -> bool:
        """Whether it was read, is present, and is not zero."""
        return not self.is_hole and bool(self.value)

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def number(self) -> float:
        """A hole gives NaN, so that no comparison with it reports a second fault."""
        return float(self.value if isinstance(self.value, int | float) else "nan")

    def fault(self, words: str = "", quote: str = "", *, typed: str = "", shown: str = "") -> Fault:
        """`words` are for everybody. Then somebody with a text editor reads `typed`, which may say
        exactly what to write, and somebody on the Setup page reads `shown`."""
        return Fault(self.keys, f"{words} {typed}".strip(), quote, f"{words} {shown}".strip())


def any_hole(*drafts: Draft) -> bool:
    return any(draft.is_hole for draft in drafts)
