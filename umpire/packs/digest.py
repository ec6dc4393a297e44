"""Many differences between two packs, gathered by topic for an organiser to read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from umpire.engine.fields import Model
from umpire.packs.comparing import (
    LONGEST_QUOTED,
    Difference,
    NamesByKey,
    compared,
    in_words,
    table_with,
)
from umpire.packs.provenance import STANDING
from umpire.text.words import capital, listed


class Entry(NamedTuple):
    subject: str
    """A thing with a name, or nothing for the topic's own figures."""
    changes: list[str]


def digest(old: Model, new: Model) -> dict[str, list[Entry]]:
    """Where a figure comes from is left out, since it changes nothing in play."""
    topics: dict[str, dict[str, list[str]]] = {}
    found = [each for each in compared(old, new) if STANDING not in each.path]
    for each in sorted(found, key=lambda each: not _comes_or_goes(each)):
        topic, subject, lines = _placed(each)
        topics.setdefault(capital(topic), {}).setdefault(subject, []).extend(lines)
    order = list(dict.fromkeys(capital(_placed(each)[0]) for each in found))
    return {topic: [Entry(*entry) for entry in topics[topic].items()] for topic in order}


def _comes_or_goes(change: Difference) -> bool:
    """Whether it is a whole thing with a name, such as a spell."""
    thing = change.old or change.new
    return None in (change.old, change.new) and isinstance(thing, dict) and "name" in thing


def _placed(change: Difference) -> tuple[str, str, list[str]]:
    """Its topic, its subject and its lines."""
    topic, *rest = change.path
    if not rest and not change.is_of_order:
        topic, rest = "the event", [topic]
    if _comes_or_goes(change):
        *within, name = rest
        what = "New" if change.old is None else "Gone"
        return topic, f"{what} ({', '.join(within)})" if within else what, [name]
    named = [any(step in names.values() for names in change.tables) for step in rest]
    cut = named.index(True) + 1 if any(named) else 0
    subject, (key, *within) = capital(rest[cut - 1]) if cut else "", rest[cut:] or [""]
    if key == "name":
        return topic, subject, [f"is now called {change.new}"]
    key = f"{key} ({', '.join(within)})" if within else key
    lines = list(_items(change)) or [_what(change)]
    return topic, subject, [f"{key}: {line}" if key else line for line in lines]


def _items(change: Difference) -> Iterator[str]:
    """What a list has gained and lost, if its items can be named."""
    old, new = change.old, change.new
    if isinstance(old, list) and isinstance(new, list) and all(map(_has_a_name, old + new)):
        before, after = ([_said(item, change.tables) for item in items] for items in (old, new))
        if gained := listed(_besides(after, before)):
            yield f"now with {gained}" if old else gained
        if lost := listed(_besides(before, after)):
            yield f"no longer with {lost}"


def _what(change: Difference) -> str:
    old, new, tables = change.old, change.new, change.tables
    if change.is_of_order or change.is_of_a_picture:
        return change.what
    if isinstance(old, list) and isinstance(new, list) and any(map(_has_a_name, old + new)):
        return change.what
    if any(isinstance(each, str) and len(each) > LONGEST_QUOTED for each in (old, new)):
        return "reworded" if old and new else "added" if new else "removed"
    was, now = _said(old, tables), _said(new, tables)
    if not now or was == now or (old and not was):
        return change.what
    return f"{was} becomes {now}" if was and old != "" else now


def _has_a_name(item: object) -> bool:
    """A row of figures has none, and nor has a number."""
    return isinstance(item, str) or (
        isinstance(item, dict) and any(isinstance(each, str) for each in item.values())
    )


def _besides(items: list[str], others: list[str]) -> Iterator[str]:
    unmatched = list(others)
    for item in items:
        if item in unmatched:
            unmatched.remove(item)
        elif item:
            yield item


def _said(value: object, tables: Sequence[NamesByKey]) -> str:
    """A few words for a value, or none if it is too involved."""
    if isinstance(value, list):
        return listed(filter(None, (_said(item, tables) for item in value)))
    if isinstance(value, dict):
        return _thing(value, tables)
    if isinstance(value, float):
        return f"{value:g}"
    if value is None:
        return ""
    if isinstance(value, str) and value.endswith((".", "!", "?")):
        return f"“{value}”"
    return in_words(value, table_with([value], tables)).replace("_", " ")


def _thing(table: dict[str, object], tables: Sequence[NamesByKey]) -> str:
    """Such as “2 × Archers (Elusive)”: how many, what it is called, and what else it names."""
    values = (each if isinstance(each, list) else [each] for each in table.values())
    keys = [key for each in values for key in each if isinstance(key, str)]
    names = [name for key in keys if (name := table_with([key], tables).get(key))]
    if own := table.get("name") or table.get("text"):
        names.insert(0, str(own))
    if not names:
        return ""
    count = table.get("count") or table.get("amount")
    words = f"{count} × {names[0]}" if count else names[0]
    return f"{words} ({', '.join(names[1:])})" if names[1:] else words
