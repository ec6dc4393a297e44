"""The copies of a game that can be found from its folder, and what they have that it lacks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from app.console.folder import DATABASE
from app.features.copies import backups, batches, divergence, files, mirror
from app.features.copies.divergence import Divergence
from app.storage.keys import Keyring


def copies_of(game: Path) -> list[Path]:
    """Its backups and its mirror, and theirs in turn if they have been served."""
    found = [game]
    for path in found:
        stick = mirror.last_used(path)
        near = [*(backup.path for backup in backups.list_in(path)), *([stick] if stick else [])]
        found += [copy for copy in near if copy not in found]
    return found[1:]


def keyring(game: Path, stick: Path | None) -> Keyring:
    """The keys that stand, by every file of this game that can be found.

    The first release listed no revoked keys. So one that is left only in copies that were never
    served, and not in the newest file, counts as revoked too.
    """
    rings = dict(_keyrings(game, stick))
    newest, *older = rings.values() or [Keyring({}, frozenset())]
    ring = newest.merged(*older)
    served = (each for path, each in rings.items() if files.was_served(path))
    in_use = {held for each in (ring, *served) for held in each.passes.values()}
    return ring.revoking({held for each in older for held in each.passes.values()} - in_use)


def _keyrings(game: Path, stick: Path | None) -> Iterator[tuple[Path, Keyring]]:
    """Of the game, of the one that it is a copy of, and of their copies. The newest comes first."""
    homes = [game, *files.followed_by(game), *([stick] if stick else [])]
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
        with suppress(*files.FAILURES), files.reading(path / DATABASE) as sql:
            yield path, Keyring.read(sql)


def _is_backup(path: Path) -> bool:
    return path.resolve().parent.name == backups.BACKUPS


def divergences(game: Path, copies: Iterable[Path]) -> list[Divergence]:
    """From each of those copies that has entries which the game lacks."""
    found = []
    for copy in copies:
        with suppress(*files.FAILURES, ValueError), files.reading(game / DATABASE) as sql:
            if (theirs := files.summary(copy)) and not files.contains(sql, theirs.last):
                found.append(_compared(game, copy))
    return divergence.merged([], filter(None, found))


def all_divergences(
    game: Path, copies: Iterable[Path], noted: list[Divergence]
) -> list[Divergence]:
    """Those that the game has noted, such as a second laptop's, and those that are found now."""
    return divergence.merged(noted, divergences(game, copies) + _divergences_from_source(game))


def _divergences_from_source(copy: Path) -> list[Divergence]:
    """After a takeover. That a copy is merely behind the game which it followed is no news."""
    return [each for each in divergences(copy, files.followed_by(copy)) if each.ours]


def _compared(game: Path, copy: Path) -> Divergence | None:
    with files.reading(copy / DATABASE) as sql:
        return divergence.between(game, partial(batches.read, sql), f"in {copy}")
