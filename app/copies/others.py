"""The copies of a game that can be found from its folder, and what they have that it lacks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from app.copies import backups, batches, divergence, files, mirror
from app.copies.divergence import Divergence
from app.folder import DATABASE
from app.keys import Keyring


def copies_of(game: Path) -> list[Path]:
    """Its backups and its mirror, and theirs in turn if they have been served."""
    found = [game]
    for path in found:
        stick = mirror.last_used(path)
        near = [*(backup.path for backup in backups.kept_in(path)), *([stick] if stick else [])]
        found += [copy for copy in near if copy not in found]
    return found[1:]


def keyrings(game: Path) -> Iterator[Keyring]:
    """Of its copies, of the game that it is itself a copy of, and of that one's copies."""
    parent = game.resolve().parent
    sources = [
        *files.followed_by(game),
        *([parent.parent] if parent.name == backups.BACKUPS else []),
    ]
    for path in {*sources, *(copy for each in (game, *sources) for copy in copies_of(each))}:
        with suppress(*files.FAILURES), files.reading(path / DATABASE) as sql:
            yield Keyring.read(sql)


def divergences(game: Path, copies: Iterable[Path]) -> list[Divergence]:
    """From each of those copies that has entries which the game lacks."""
    found = []
    for copy in copies:
        with suppress(*files.FAILURES, ValueError), files.reading(game / DATABASE) as sql:
            if (theirs := files.summary(copy)) and not files.holds(sql, theirs.last):
                found.append(_compared(game, copy))
    return divergence.merged([], filter(None, found))


def divergences_from_source(copy: Path) -> list[Divergence]:
    """After a takeover. That a copy is merely behind the game which it followed is no news."""
    return [each for each in divergences(copy, files.followed_by(copy)) if each.ours]


def _compared(game: Path, copy: Path) -> Divergence | None:
    with files.reading(copy / DATABASE) as sql:
        return divergence.between(game, partial(batches.read, sql), f"in {copy}")
