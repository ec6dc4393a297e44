"""`urr follow`: the second laptop keeps a current copy, and says how to take over."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event

from app.cli.copies import serve_command
from app.console import folder
from app.console.folder import DATABASE, AlreadyRunning
from app.features.copies import files, following
from app.features.copies.client import AccessDenied, ConsoleClient, NoAnswer
from app.features.copies.following import Progress
from app.features.copies.replica import FolderConflict, Replica
from app.system.problems import Problem

REPORT_EVERY_S = 5


def run(url: str, data: Path) -> None:
    client = ConsoleClient(url)
    try:
        client.join()
    except NoAnswer as no_answer:
        advice = "Check the link, and that both laptops are on one network."
        raise Problem(f"{no_answer} {advice}{_takeover_advice(data)}") from None
    with folder.locked(data):
        print(f"Following {client.address} into {data}. Ctrl+C stops.")
    try:
        with suppress(KeyboardInterrupt):
            for sentence in status_lines(client, following.replica_in(data, client)):
                print(f"{time.strftime('%H:%M:%S')}  {sentence}")
    except AlreadyRunning:
        print(f"A console now runs the game in {data}, so following has stopped.")
    except AccessDenied as denied:
        raise Problem(f"{denied}\nThe copy in {data} is kept, without that key.") from None
    except FolderConflict as conflict:
        advice = "To follow the first laptop all the same, name another folder with --data."
        parts = filter(None, [conflict, conflict.diverged, advice])
        raise Problem("\n".join(map(str, parts))) from None
    else:
        print(f"\nNo longer following.{_takeover_advice(data)}")


def status_lines(client: ConsoleClient, replica: Replica) -> Iterator[str]:
    """Keeps the copy current. Yields each error once, and progress every few seconds."""
    shown, shown_at, was_current = "", 0.0, False
    for progress in following.keep_current(client, replica, Event()):
        succeeded = isinstance(progress, int)
        latest = _described(progress, replica)
        if replica.set_aside:
            yield replica.set_aside
            replica.set_aside = None
        can_wait = succeeded and was_current and time.monotonic() - shown_at < REPORT_EVERY_S
        if latest != shown and not can_wait:
            yield latest
            shown, shown_at, was_current = latest, time.monotonic(), progress == 0


def _described(progress: Progress, replica: Replica) -> str:
    if isinstance(progress, NoAnswer):
        return f"{progress} Still trying. {_extent(replica)}{_takeover_advice(replica.path)}"
    if isinstance(progress, Exception):
        return f"The copy has stopped: {files.reason(progress)}. Still trying. {_extent(replica)}"
    lead = f"Catching up, {progress} to go" if progress else "Current"
    return f"{lead}. {_extent(replica)}"


def _extent(replica: Replica) -> str:
    seq = replica.position.seq
    return f"The copy goes up to entry no. {seq}." if seq else "Nothing is copied yet."


def _takeover_advice(data: Path) -> str:
    if not (data / DATABASE).exists():
        return ""
    return (
        "\nIf the first laptop is gone for good, take over here. Press Ctrl+C, and type:\n"
        f"  {serve_command(data)}\n"
        "The keys are the same. Each device scans its code on this laptop’s Join page, "
        "or opens the new address and types the code on its card."
    )
