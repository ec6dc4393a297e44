"""The copies of a game that can be found from its folder, and what they have that it lacks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from app.console.folder import DATABASE
from app.features.copies import backups, batches, divergence, files, stick_mirror
from app.features.copies.divergence import Divergence
from app.storage.keys import Keyring


def copies_of(game: Path) -> list[Path]:
    """A game's backups and mirror, and recursively those of any copy that has been served."""
    found = [game]
    for path in found:
        stick = stick_mirror.last_used(path)
        near = [*(backup.path for backup in backups.list_in(path)), *([stick] if stick else [])]
        found += [copy for copy in near if copy not in found]
    return found[1:]


def keyring(game: Path, *others: Path | None) -> Keyring:
    """The keys that are still valid, after merging every copy of this game that can be found.

    Version 1.0 listed no revoked keys. So a key that is left only in copies that were never
    served, and not in the newest file, counts as revoked too.

    A trial and the game that was started afresh from it share keys, and heed each other if their
    folders lie side by side, as on Home or on a stick.
    """
    rings = dict(_keyrings(game, filter(None, others)))
    newest, *older = rings.values() or [Keyring({}, frozenset())]
    places = {path.parent for path in rings if not _is_backup(path)}
    places |= {path.parent for path in others if path}
    ours = files.summary(game)
    related = (
        theirs
        for path, theirs in sharing_keys(newest, places)
        if ours and (found := files.summary(path)) and found.game_id != ours.game_id
    )
    ring = newest.merged(*older, *related)
    served = (each for path, each in rings.items() if files.was_served(path))
    in_use = {held for each in (ring, *served) for held in each.passes.values()}
    return ring.revoking({held for each in older for held in each.passes.values()} - in_use)


def sharing_keys(ring: Keyring, places: Iterable[Path]) -> Iterator[tuple[Path, Keyring]]:
    """The games just inside these folders that have, or once had, one of this keyring's keys."""

    def ever_held(each: Keyring) -> frozenset[str]:
        return each.without(each.passes).revoked

    for file in sorted(file for place in places for file in place.glob(f"*/{DATABASE}")):
        if (theirs := files.keyring_in(file.parent)) and ever_held(theirs) & ever_held(ring):
            yield file.parent, theirs


def _keyrings(game: Path, others: Iterable[Path]) -> Iterator[tuple[Path, Keyring]]:
    """The keyrings of the game, of its original, and of all their copies, newest first."""
    homes = [game, *files.followed_by(game), *others]
    if _is_backup(game):
        homes.append(game.resolve().parents[1])
    paths = {path.resolve() for home in homes for path in (home, *copies_of(home))}
    ours = files.summary(game)
    ends = {
        path: found.last.seq
        for path in paths
        if ours and (found := files.summary(path)) and found.game_id == ours.game_id
    }

    def recency(path: Path) -> tuple[bool, int, bool, str]:
        return files.was_served(path), ends[path], not _is_backup(path), path.name

    for path in sorted(ends, key=recency, reverse=True):
        if ring := files.keyring_in(path):
            yield path, ring


def _is_backup(path: Path) -> bool:
    return path.resolve().parent.name == backups.BACKUPS


def divergences(game: Path, copies: Iterable[Path]) -> list[Divergence]:
    """A divergence for each copy that has entries which the game lacks."""
    found = []
    for copy in copies:
        with suppress(*files.FAILURES, ValueError), files.reading(game / DATABASE) as sql:
            if (theirs := files.summary(copy)) and not files.contains(sql, theirs.last):
                found.append(_compared(game, copy))
    return divergence.merged([], filter(None, found))


def all_divergences(
    game: Path, copies: Iterable[Path], noted: list[Divergence]
) -> list[Divergence]:
    """The stored divergences, such as a second laptop's, merged with those found now."""
    return divergence.merged(noted, divergences(game, copies) + _divergences_from_source(game))


def _divergences_from_source(copy: Path) -> list[Divergence]:
    """Compares a copy that took over with its original. Merely being behind does not count."""
    return [each for each in divergences(copy, files.followed_by(copy)) if each.ours]


def _compared(game: Path, copy: Path) -> Divergence | None:
    with files.reading(copy / DATABASE) as sql:
        return divergence.between(game, partial(batches.read, sql), f"in {copy}")
