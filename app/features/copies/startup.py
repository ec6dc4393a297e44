"""The checks of a game's copies that `urr serve` makes before it serves the first screen."""

from contextlib import suppress
from pathlib import Path

from app.console.folder import GameFolder, games_inside
from app.features.copies import backups, discovery, divergence, files, replica
from app.storage import origin
from app.storage.database import DiskError
from app.system import shell
from app.system.problems import Problem


def check_stick(stick: Path, data: Path) -> None:
    """Runs before the game is opened, so that a mistyped --data does not create a new game."""
    if not files.has_game_files(data) and not files.has_game_files(stick):
        stick = next(iter(games_inside(stick)), stick)  # A new game would hide that mirror.
    ours, theirs = files.summary(data), files.summary(stick)
    if theirs is None or (ours is None and files.has_game_files(data)):
        return  # Whatever cannot be read is reported by the mirror, or on opening the game.
    if ours is None or ours.game_id != theirs.game_id:
        advice = f"To keep a mirror of a game in {data}, name another folder with --mirror."
        raise Problem(f"{replica.another_game_in(stick)}\n{advice}")
    if any(not each.ours for each in discovery.divergences(data, [stick])):
        raise Problem(
            f"The mirror in {stick} has this game up to entry no. {theirs.last.seq}, and {data} "
            f"only up to no. {ours.last.seq}. Serve the mirror with --data:\n"
            f"  {shell.command_for(stick, 'serve')}"
        )


def reconcile(folder: GameFolder, *others: Path | None) -> list[str]:
    """Revoke every key that a copy has revoked, and compare entries. Returns the warnings."""
    console, path = folder.console, folder.path
    warnings = []
    with suppress(DiskError):
        if stations := folder.merge_keys(discovery.keyring(path, *others)):
            warnings.append(folder.replaced_elsewhere(stations))
    backups.revoke_keys_in(path, console.keys.ring)

    copies = [*discovery.copies_of(path), *filter(None, others)]
    found = discovery.all_divergences(path, copies, divergence.stored(folder.settings))
    divergence.store(folder.settings, found)

    warnings += [str(each) for each in found if not each.settled]
    if old_keys := origin.old_keys_warning(folder.settings):
        warnings.append(f"{old_keys} The {console.chief}'s screen offers new keys.")
    return warnings
