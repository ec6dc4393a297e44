"""`urr follow`: the second laptop keeps a current copy, and says how to take over."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from app.cli.copies import serve_command
from app.console import folder
from app.console.folder import DATABASE, AlreadyRunning
from app.features.copies import divergence, files
from app.features.copies.client import AccessDenied, ConsoleClient, NoAnswer
from app.features.copies.divergence import ON_THE_OTHER_LAPTOP, Divergence
from app.features.copies.replica import FolderConflict, Replica
from app.storage import keys
from app.storage.database import Database, Settings
from app.storage.keys import Keyring
from app.system.problems import Problem

RETRY_AFTER_S = 1
REPORT_EVERY_S = 5


def run(url: str, data: Path) -> None:
    client = ConsoleClient(url)
    try:
        client.join()
    except NoAnswer as silence:
        advice = "Check the link, and that both laptops are on one network."
        raise Problem(f"{silence} {advice}{_taking_over(data)}") from None
    with folder.locked(data):
        print(f"Following {client.address} into {data}. Ctrl+C stops.")
    try:
        with suppress(KeyboardInterrupt):
            for sentence in news(client, Replica(data, partial(_exchange_keys, client, data))):
                print(f"{time.strftime('%H:%M:%S')}  {sentence}")
    except AlreadyRunning:
        print(f"A console now runs the game in {data}, so following has stopped.")
    except AccessDenied as dismissal:
        # It is dead on the first laptop, which will not tell a follower the new one.
        _change_keys(data, lambda ring: ring.without(["game"]))
        raise Problem(f"{dismissal}\nThe copy in {data} is kept, without that key.") from None
    except FolderConflict as conflict:
        if conflict.diverged:
            client.report(conflict.diverged.swapped(ON_THE_OTHER_LAPTOP))
            _remember(data, conflict.diverged)
        advice = "To follow the first laptop all the same, name another folder with --data."
        said = filter(None, [conflict, conflict.diverged, advice])
        raise Problem("\n".join(map(str, said))) from None
    else:
        print(f"\nNo longer following.{_taking_over(data)}")


def news(client: ConsoleClient, replica: Replica) -> Iterator[str]:
    """Each trouble is told once, and progress every few seconds."""
    told, told_at, was_well = "", 0.0, False
    while True:
        is_well = False
        try:
            entries_behind = replica.catch_up(client.after)
        except (AlreadyRunning, AccessDenied, FolderConflict):
            raise
        except NoAnswer as silence:
            latest = f"{silence} Still trying. {_extent(replica)}{_taking_over(replica.path)}"
        except files.FAILURES as failure:
            latest = (
                f"The copy has stopped: {files.reason(failure)}. Still trying. {_extent(replica)}"
            )
        else:
            is_well = True
            progress = f"Catching up, {entries_behind} to go" if entries_behind else "Current"
            latest = f"{progress}. {_extent(replica)}"
        if replica.set_aside:
            yield replica.set_aside
            replica.set_aside = None
        can_wait = is_well and was_well and time.monotonic() - told_at < REPORT_EVERY_S
        if latest != told and not can_wait:
            yield latest
            told, told_at, was_well = latest, time.monotonic(), is_well and not entries_behind
        if not is_well:
            time.sleep(RETRY_AFTER_S)


def _exchange_keys(client: ConsoleClient, data: Path, ours: Keyring) -> None:
    theirs = client.exchange_keys(ours)
    _change_keys(data, lambda ring: ring.merged(theirs))


def _change_keys(data: Path, how: Callable[[Keyring], Keyring]) -> None:
    with suppress(*files.FAILURES), closing(files.connect(data / DATABASE, "rw")) as sql:
        keys.change(sql, how)


def _remember(data: Path, found: Divergence) -> None:
    """In case play carries on with this copy, which then has to say what it lacks."""
    file = data / DATABASE
    with suppress(*files.FAILURES), closing(files.connect(file, "rw")) as sql:
        if found.theirs:
            settings = Settings(Database(file, sql))
            divergence.store(settings, divergence.merged(divergence.stored(settings), [found]))


def _extent(replica: Replica) -> str:
    seq = replica.position.seq
    return f"The copy goes up to entry no. {seq}." if seq else "Nothing is copied yet."


def _taking_over(data: Path) -> str:
    if not (data / DATABASE).exists():
        return ""
    return (
        "\nIf the first laptop is gone for good, take over here. Press Ctrl+C, and type:\n"
        f"  {serve_command(data)}\n"
        "The keys are the same. Each device scans its code on this laptop’s Join page, "
        "or opens the new address and types the code on its card."
    )
