"""How two packs differ, in a line for each value, with things called by their names."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from umpire.engine.fields import Model
from umpire.engine.lines import Line, private
from umpire.packs import edits, pictures
from umpire.packs.drafts import Draft
from umpire.packs.provenance import STANDING
from umpire.text.words import capital

NamesByKey = dict[str, str]
"""By key, what each thing in one table of a pack is called."""

TOLD_IN_THE_LOG = 5
LONGEST_QUOTED = 80


class Difference(NamedTuple):
    path: tuple[str, ...]
    """In names. A thing that is renamed goes by its old one."""
    old: object
    new: object
    tables: Sequence[NamesByKey]

    def __str__(self) -> str:
        return capital(f"{' › '.join(self.path)}: {self.what}")

    @property
    def is_of_order(self) -> bool:
        return isinstance(self.old, dict) and isinstance(self.new, dict)

    @property
    def is_of_a_picture(self) -> bool:
        old, new = (pictures.ADDRESS.sub("/", str(each)) for each in (self.old, self.new))
        return old == new and isinstance(self.old, str) and isinstance(self.new, str)

    @property
    def what(self) -> str:
        old, new = self.old, self.new
        if self.is_of_order:
            return "in another order"
        if self.is_of_a_picture:
            return "another picture"
        if old is None or new is None:
            return "added" if old is None else "removed"
        if {type(old), type(new)} & {list, dict} or len(f"{old}{new}") > LONGEST_QUOTED:
            return "changed"
        names = table_with((old, new), self.tables)
        return f"{in_words(old, names)} becomes {in_words(new, names)}"


def differences(old: Model, new: Model) -> list[str]:
    return [str(each) for each in compared(old, new)]


def compared(old: Model, new: Model) -> list[Difference]:
    if old is new or _outline(old) == _outline(new):
        return []
    before, after = _data(old), _data(new)
    return list(_differences(before, after, (), list(_tables(before, after))))


def _outline(pack: Model) -> tuple[str, dict[str, str]]:
    digests = {path: each.digest for path, each in getattr(pack, "pictures", {}).items()}
    return pack.model_dump_json(exclude={"pictures"}), digests


def _data(pack: Model) -> edits.Data:
    """Each picture is known by its address, which changes with its content."""
    data, held = pack.model_dump(mode="json", exclude={"pictures"}), getattr(pack, "pictures", {})
    for _, use, place in pictures.named_pictures(Draft(pack)):
        edits.value_at(data, place.keys[:-1])[place.key] = pictures.shown(place.text, use, held)
    # A folder keeps neither the briefings' order nor the blank lines around a text.
    if "briefings" in data:
        data["briefings"] = {key: text.strip() for key, text in sorted(data["briefings"].items())}
    if data.get("guide"):
        data["guide"] = data["guide"].strip()
    return data


def what_changed(old: Model, new: Model) -> Iterator[Line]:
    return in_the_log([str(each) for each in compared(old, new) if STANDING not in each.path])


def in_the_log(changes: list[str]) -> Iterator[Line]:
    """For the umpires alone, since a pack holds the teams' secrets."""
    if changes:
        more = len(changes) - TOLD_IN_THE_LOG
        told = changes[:TOLD_IN_THE_LOG] + ([f"and {more} more"] if more > 0 else [])
        yield private(f"{'; '.join(told)}.")


def _own_names(old: dict[str, Any], new: dict[str, Any]) -> NamesByKey:
    """Whatever is renamed goes by its old name."""
    return {
        key: table["name"]
        for key, table in (new | old).items()
        if isinstance(table, dict) and isinstance(table.get("name"), str) and table["name"]
    }


def _tables(old: object, new: object) -> Iterator[NamesByKey]:
    if isinstance(old, dict) and isinstance(new, dict):
        if names := _own_names(old, new):
            yield names
        for key in old:
            yield from _tables(old[key], new.get(key))


def table_with(keys: Collection[object], tables: Sequence[NamesByKey]) -> NamesByKey:
    """The table that has all these keys, such as the teams for the keys of the briefings."""
    return next((names for names in tables if all(key in names for key in keys)), {})


def _differences(
    old: object, new: object, path: tuple[str, ...], tables: Sequence[NamesByKey]
) -> Iterator[Difference]:
    if isinstance(old, dict) and isinstance(new, dict):
        names = _own_names(old, new) or table_with(old | new, tables)
        for key in old | new:
            name = names.get(key, key.replace("_", " "))
            yield from _differences(old.get(key), new.get(key), (*path, name), tables)
        # Order counts: the first team of an allegiance leads it.
        if edits.is_reordered(old, new):
            yield Difference(path, old, new, tables)
    elif old != new:
        yield Difference(path, old, new, tables)


def in_words(value: object, names: NamesByKey) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return pictures.ADDRESS.sub("a picture", names.get(str(value), str(value))) or "nothing"
