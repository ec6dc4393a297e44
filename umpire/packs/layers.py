"""A game has the pack as it was last loaded, and the pack in play.

What was changed in the browser is their difference, and it is laid over each pack that follows.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from umpire.engine.faults import Fault, Keys
from umpire.engine.fields import Model
from umpire.engine.lines import Line, private
from umpire.packs import edits
from umpire.packs.amending import (
    HELD,
    PICTURES,
    P,
    amended,
    finished,
    pictures_of,
    to_store,
    with_parts,
)
from umpire.packs.edits import Change, Data
from umpire.packs.proofreading import proofread
from umpire.packs.provenance import STANDING

MOST_TRIES = 40
"""Each checks a whole pack, while every screen waits."""

Check = Callable[[Sequence[Change]], list[Fault]]


def difference(old: Model, new: Model) -> list[Change]:
    """But for the standings, which follow from the figures."""
    changes = () if old is new else edits.between(edits.data_of(old), edits.data_of(new))
    return [change for change in changes if STANDING not in change.keys]


@dataclass(frozen=True, slots=True)
class Merged(Generic[P]):
    pack: P
    overtaken: Sequence[Change] = ()
    """The browser's changes to what the new pack has changed too."""
    misfits: Sequence[Change] = ()
    """Those that it has no room for."""

    def lines(self, called: Callable[[Keys], str]) -> Iterator[Line]:
        for name in dict.fromkeys(called(change.keys) for change in self.overtaken):
            yield private(f"The pack replaces what the Setup page said for “{name}”.")
        for name in dict.fromkeys(called(change.keys) for change in self.misfits):
            yield private(f"The pack has no room for what the Setup page said for “{name}”.")


def merged(loaded: P, in_play: P, new: P, *, yielding: bool) -> Merged[P]:
    """Where both have changed a value, the new pack's wins if the browser's is `yielding`."""
    ours = [change for change in difference(loaded, in_play) if change.keys[0] != PICTURES]
    if not ours and pictures_of(loaded) == pictures_of(in_play):
        return Merged(new)
    theirs = edits.data_of(new)
    base = theirs | {PICTURES: _pictures(loaded, in_play, new)}
    ours = [change for change in ours if change.of_order or edits.would_change(base, change)]
    placed = [change for change in ours if edits.has_a_place(base, change)]
    overtaken = [change for change in placed if yielding and not edits.fits(base, change)]
    wanted = [change for change in placed if change not in overtaken]
    kept = _those_that_fit(
        wanted, base, lambda tried: proofread(type(new), _with(base, tried, theirs))
    )
    pack = amended(new, list(edits.between(theirs, _with(base, kept, theirs))))
    lost = [c for c in ours if c not in kept and c not in overtaken and not c.of_order]
    return Merged(pack, overtaken, lost)


def _with(base: Data, changes: Sequence[Change], loaded: Data) -> Data:
    return finished(edits.applied(base, changes), loaded)


def _pictures(loaded: Model, in_play: Model, new: Model) -> Data:
    """All that either side may name. Where both have one at a path, the changed one wins."""
    was, ours, theirs = map(pictures_of, (loaded, in_play, new))
    changed = {path: each for path, each in theirs.items() if was.get(path) != each}
    return {path: edits.data_of(each) for path, each in {**theirs, **ours, **changed}.items()}


def _those_that_fit(changes: list[Change], base: Data, faults_of: Check) -> list[Change]:
    """Changes lean on each other, as a role does on its team, so they are first tried together.

    Those that a fault points at are left out, until none is left.
    """
    for _ in range(MOST_TRIES):
        if not changes or not (faults := faults_of(changes)):
            return changes
        data = edits.applied(base, changes)
        rest = [c for c in changes if not any(_is_to_blame(c, each, data) for each in faults)]
        if len(rest) == len(changes):
            break
        changes = rest
    return _by_halves(changes, faults_of)


def _is_to_blame(change: Change, fault: Fault, data: Data) -> bool:
    """It made the value at fault, or took away what that value names."""
    if change.of_order or not fault.keys:
        return False
    shared = min(len(change.keys), len(fault.keys))
    if change.keys[:shared] == fault.keys[:shared]:
        return True
    value = edits.value_at(data, fault.keys)
    names = [value, fault.keys[-1], *(value if isinstance(value, list) else ())]
    return change.new is None and isinstance(change.old, dict) and change.keys[-1] in names


def _by_halves(changes: list[Change], faults_of: Check) -> list[Change]:
    kept: list[Change] = []
    waiting = [changes]
    for _ in range(MOST_TRIES):
        if not waiting:
            break
        tried = waiting.pop(0)
        if not faults_of([c for c in changes if c in kept or c in tried]):
            kept += tried
        elif half := len(tried) // 2:
            waiting += [tried[:half], tried[half:]]
    return [change for change in changes if change in kept]


class Loading(Model, Generic[P]):
    """What the event that loads a pack stores, without a picture that the game already holds."""

    pack: P
    kept: tuple[Change, ...] | None = None
    """The browser's changes that are laid over it. Release 1.0 did not store them."""

    @staticmethod
    def fields(loaded: P, in_play: P, new: P, result: P, *, is_first: bool) -> dict[str, object]:
        if is_first:
            return {"pack": new, "kept": ()}
        kept = () if result is new else to_store(new, _emptied(result, in_play, new))
        return {"pack": _emptied(new, loaded), "kept": kept}

    def packs(self, loaded: P, in_play: P) -> tuple[P, P]:
        """The pack as loaded and the pack in play, after this event."""
        new = _filled(self.pack, loaded)
        return new, _filled(amended(new, self.kept or ()), in_play)


def _emptied(pack: P, holder: P, but_for: P | None = None) -> P:
    held, spared = pictures_of(holder), pictures_of(but_for) if but_for else {}
    pictures = {
        path: type(each)(width=each.width, height=each.height, data=HELD)
        if held.get(path) == each and spared.get(path) != each
        else each
        for path, each in pictures_of(pack).items()
    }
    return with_parts(pack, pictures=pictures) if pictures else pack


def _filled(pack: P, holder: P) -> P:
    held, pictures = pictures_of(holder), pictures_of(pack)
    if all(each.data != HELD for each in pictures.values()):
        return pack
    return with_parts(
        pack, pictures={k: p if p.data != HELD else held.get(k, p) for k, p in pictures.items()}
    )
