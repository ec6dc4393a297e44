"""The second laptop's loop, and what it writes besides the batches: keys and divergences."""

from collections.abc import Iterator
from pathlib import Path
from threading import Event

from app.console.folder import AlreadyRunning
from app.features.copies import divergence, files
from app.features.copies.client import AccessDenied, ConsoleClient, NoAnswer
from app.features.copies.divergence import ON_THE_OTHER_LAPTOP, Divergence
from app.features.copies.replica import FolderConflict, Replica
from app.storage.keys import Keyring

RETRY_AFTER_S = 1

Progress = int | Exception
"""How many entries are still to come, or why the last try failed."""


def keep_current(client: ConsoleClient, replica: Replica, stopping: Event) -> Iterator[Progress]:
    """Yields after each try. It raises only what trying again cannot mend."""
    while not stopping.is_set():
        try:
            entries_behind = replica.catch_up(client.after)
        except AlreadyRunning:
            raise
        except AccessDenied:
            revoke_game_key(replica.path)
            raise
        except FolderConflict as conflict:
            if conflict.diverged:
                _record_divergence(replica.path, client, conflict.diverged)
            raise
        except (NoAnswer, *files.FAILURES) as failure:
            yield failure
            stopping.wait(RETRY_AFTER_S)
        else:
            yield entries_behind


def replica_in(data: Path, client: ConsoleClient) -> Replica:
    def exchange_keys(ours: Keyring) -> None:
        theirs = client.exchange_keys(ours)
        files.change_keys(data, lambda ring: ring.merged(theirs))

    return Replica(data, exchange_keys)


def revoke_game_key(data: Path) -> None:
    """For when the first laptop has replaced it. A follower is never sent the new one."""
    files.change_keys(data, lambda ring: ring.without(["game"]))


def _record_divergence(data: Path, client: ConsoleClient, found: Divergence) -> None:
    """On both laptops, so that whichever carries on can list the entries that it lacks."""
    client.report(found.swapped(ON_THE_OTHER_LAPTOP))
    if found.theirs:
        divergence.note_in(data, [found])
