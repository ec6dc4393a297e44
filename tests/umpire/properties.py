"""What must hold of the entries of any game, checked as they are made."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from pydantic import BaseModel

from umpire.engine.entries import fold


def _parts(value):
    """The named parts of a record or a mapping. None for anything else."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, BaseModel):
        return {name: getattr(value, name) for name in type(value).model_fields}
    return {f.name: getattr(value, f.name) for f in fields(value)} if is_dataclass(value) else None


def _only_the_last_differs(before, after):
    """Of two lists of records, such as a fight's volleys."""
    are_lists = isinstance(before, tuple) and isinstance(after, tuple) and before and after
    return are_lists and before[:-1] == after[:-1] and _parts(before[-1]) is not None


def changed_paths(before, after, path=()):
    """Where two states differ, as far down as both go."""
    if before is after:
        return
    old, new = _parts(before), _parts(after)
    if _only_the_last_differs(before, after):
        old, new = {-1: before[-1]}, {-1: after[-1]}
    if old is None or new is None:
        if before != after:
            yield path
        return
    for key in {**old, **new}:
        yield from changed_paths(old.get(key), new.get(key), (*path, key))


def _at(state, path):
    for key in path:
        parts = {-1: state[-1]} if state and isinstance(state, tuple) else _parts(state)
        state = (parts or {}).get(key)
    return state


def _differing(path, was, now):
    """Of a record that an entry makes, the fields that come out differently. Else the path."""
    is_new = _at(was[0], path) is None and _at(now[0], path) is None
    return changed_paths(_at(was[1], path), _at(now[1], path), path) if is_new else [path]


def _change(old, new):
    """What was added to a number, or to and from a list. Otherwise only whether it changed."""
    if all(type(value) in (int, float, type(None)) for value in (old, new)):
        return round((new or 0) - (old or 0), 3)
    if isinstance(old, tuple | frozenset) and isinstance(new, tuple | frozenset):
        had, has = Counter(map(repr, old)), Counter(map(repr, new))
        return has - had, had - has
    return "none" if old == new else object()


class Meanings:
    """Keeps what each active entry did to the state, and compares that after every undo.

    An entry means the same if each fact that it touches either ends with the same value as it did,
    or changes by as much. `may_differ(entry, path, was, now)` excuses what a game works out anew on
    purpose, given the state before the entry as it was and as it is.
    """

    def __init__(self, console, may_differ):
        self._console, self._may_differ = console, may_differ
        self._state = console.state
        self._active = []
        self.faults = []
        self.compared = 0
        console.listeners.append(self._note)

    def _note(self, entry):
        if entry.retracts:
            self._refold(entry.retracts)
        self._active.append((entry, self._state, self._console.state))
        self._state = self._console.state

    def _refold(self, retracted):
        first = next(n for n, step in enumerate(self._active) if step[0].seq in retracted)
        later, self._state = self._active[first:], self._active[first][1]
        del self._active[first:]
        for entry, *was in later:
            if entry.seq not in retracted:
                now = self._state, fold(self._state, [entry])
                self._compare(entry, was, now)
                self._active.append((entry, *now))
                self._state = now[1]

    def _compare(self, entry, was, now):
        self.compared += 1
        touched = {*changed_paths(*was), *changed_paths(*now)}
        # A record that is last in only one of two lists is compared as part of its whole list.
        touched -= {path for path in touched if -1 in path and path[: path.index(-1)] in touched}
        for path in (deeper for each in touched for deeper in _differing(each, was, now)):
            (old, new), (old_now, new_now) = ([_at(s, path) for s in pair] for pair in (was, now))
            same = new == new_now or _change(old, new) == _change(old_now, new_now)
            if not same and not self._may_differ(entry, path, was[0], now[0]):
                self.faults.append(
                    f"No. {entry.seq}, {entry.commands}, took {path} from {old} to {new}. "
                    f"After an undo it takes it from {old_now} to {new_now}."
                )


class Untold:
    """Finds what an entry changed without a line in the log.

    `must_tell(before, after)` yields, for each change, words of which one line must hold all.
    """

    def __init__(self, console, must_tell):
        self._console, self._must_tell = console, must_tell
        self._state = console.state
        self.faults = []
        self.checked = 0
        console.listeners.append(self._note)

    def _note(self, entry):
        before, self._state = self._state, self._console.state
        if entry.retracts:
            return  # It names the entries that it takes back, and `Meanings` holds the rest still.
        for words in self._must_tell(before, self._state):
            self.checked += 1
            if not any(all(word in line.text for word in words) for line in entry.lines):
                said = [line.text for line in entry.lines]
                self.faults.append(f"No. {entry.seq}, {entry.commands}: no {words} in {said}")


def accepted_commands(console, tags=None):
    """The tags of the commands that are accepted from now on, the console's own among them."""
    tags = set() if tags is None else tags
    console.listeners.append(lambda entry: tags.update(each["type"] for each in entry.commands))
    return tags
