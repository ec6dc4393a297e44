"""Checking a game against its copies, and choosing the folder to resume from."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.console.folder import DATABASE
from app.features.copies import discovery, divergence, files
from app.features.copies.divergence import Divergence
from app.features.copies.verifying import Verification, verify_folder
from app.storage.database import Database, Settings
from app.system.problems import Problem


class Diagnosis(NamedTuple):
    game: Verification
    resume_from: Verification | None
    """For a damaged game: its best backup, or the game itself if no backup goes further."""
    diverged: list[Divergence]


def check(data: Path, copies: Sequence[Path]) -> Verification:
    """A game that is sound in itself still counts as damaged if a copy goes on from its end."""
    result = verify_folder(data)
    if not result.damage:
        result.damage += _lost_entries(data, copies)
    return result


def diagnose(data: Path, elsewhere: Sequence[Path] = ()) -> Diagnosis:
    """`elsewhere` are copies that the game's folder does not know of."""
    copies = [*discovery.copies_of(data), *elsewhere]
    result = check(data, copies)
    good = _newest_good(data, copies) if result.damage else None
    if result.damage and result.is_readable and (not good or good.entries <= result.entries):
        good = result  # Going back to a backup would lose even more.
    diverged = _unsettled(good.path if good else data, [data, *copies])
    return Diagnosis(result, good, diverged)


def _lost_entries(game: Path, copies: Sequence[Path]) -> list[str]:
    return [
        f"It lacks its latest entries: the copy {each.other} goes on to no. {each.theirs[-1].seq}."
        for each in discovery.divergences(game, copies)
        if not each.ours
    ]


def _unsettled(game: Path, copies: list[Path]) -> list[Divergence]:
    noted = []
    with suppress(*files.FAILURES, ValueError), files.reading(game / DATABASE) as sql:
        noted = divergence.stored(Settings(Database(game / DATABASE, sql)))
    return [each for each in discovery.all_divergences(game, copies, noted) if not each.settled]


def _newest_good(data: Path, copies: list[Path]) -> Verification | None:
    """A folder or a stick may also hold copies of an earlier game, which are no use."""
    ours = files.summary(data)
    found = {path: each for path in copies if (each := files.summary(path))}
    if ours and any(each.game_id == ours.game_id for each in found.values()):
        found = {path: each for path, each in found.items() if each.game_id == ours.game_id}
    for path in sorted(found, key=lambda p: (found[p].game_id, found[p].last.seq), reverse=True):
        with suppress(Problem):
            if not (result := verify_folder(path)).damage:
                return result
    return None
