"""What the second laptop writes to its copy besides the batches: keys and divergences."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from app.console.folder import DATABASE
from app.features.copies import divergence, files
from app.features.copies.client import ConsoleClient
from app.features.copies.divergence import ON_THE_OTHER_LAPTOP, Divergence
from app.features.copies.replica import Replica
from app.storage import keys
from app.storage.database import Database, Settings
from app.storage.keys import Keyring


def replica_in(data: Path, client: ConsoleClient) -> Replica:
    def exchange_keys(ours: Keyring) -> None:
        theirs = client.exchange_keys(ours)
        _change_keys(data, lambda ring: ring.merged(theirs))

    return Replica(data, exchange_keys)


def revoke_game_key(data: Path) -> None:
    """For when the first laptop has replaced it. A follower is never sent the new one."""
    _change_keys(data, lambda ring: ring.without(["game"]))


def record_divergence(data: Path, client: ConsoleClient, found: Divergence) -> None:
    """On both laptops, so that whichever carries on can list the entries that it lacks."""
    client.report(found.swapped(ON_THE_OTHER_LAPTOP))
    file = data / DATABASE
    with suppress(*files.FAILURES), closing(files.connect(file, "rw")) as sql:
        if found.theirs:
            settings = Settings(Database(file, sql))
            divergence.store(settings, divergence.merged(divergence.stored(settings), [found]))


def _change_keys(data: Path, edit: Callable[[Keyring], Keyring]) -> None:
    with suppress(*files.FAILURES), closing(files.connect(data / DATABASE, "rw")) as sql:
        keys.change(sql, edit)
