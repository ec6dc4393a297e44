"""`urr print`: writing the kit, or some of it, into a folder."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from app.console import folder
from app.console.joining import last_addresses
from app.features.kit import jobs
from app.features.kit.jobs import Job
from app.system.output_folder import OutputFolder
from app.system.worker_pool import run_forked
from printables.kit import packing
from umpire.text.words import counted


def job(data: Path, event: str | None, address: str | None, given: Mapping[str, str | None]) -> Job:
    """The kit uses the pack that the game plays by, so that paper and console agree."""
    addresses = [jobs.checked_address(address)] if address else None
    is_new = not (data / folder.DATABASE).exists()
    with jobs.opened_for_printing(data, event) as game:
        if is_new:
            print(f"A new game is made in {data}. The join cards open only that.", file=sys.stderr)
        _warn_of_the_pack(game, data)
        return Job.of(game, addresses or last_addresses(game), jobs.chosen(game, given))


def _warn_of_the_pack(game: folder.GameFolder, data: Path) -> None:
    if game.source.problem:
        print(
            f"{game.source.problem}\nThe kit follows the pack that the game has stored.",
            file=sys.stderr,
        )
    elif changes := game.source.changes:
        print(
            f"The game in {data} is running or under way, so the kit follows the pack that it has "
            f"stored, and not the files, which have {counted(len(changes), 'difference')}. Accept "
            "edits on the console’s Print page, or name a new game with --data.",
            file=sys.stderr,
        )
    elif (offer := game.source.offer) and not offer.is_declined:
        print(
            "The kit follows this game’s own pack, which differs from the one that now ships with "
            "the console. For that one, accept it in the console, or name a new game with --data.",
            file=sys.stderr,
        )


def list_documents(job: Job) -> None:
    documents = job.documents()
    width = max(len(document.name) for document in documents)
    for document in documents:
        print(f"{document.name:{width}}  {document.title}")


def write(job: Job, out: Path, only: Sequence[str]) -> None:
    wanted = [job.find(name) for name in only]
    count = len(wanted) or sum(not document.on_request for document in job.documents())
    terminal = Console(stderr=True)
    printing = job.some(wanted) if wanted else job.whole(run_forked)
    files = list(
        track(
            printing,
            "Printing",
            count,
            console=terminal,
            transient=True,
            auto_refresh=False,  # It would start a thread, which makes forking unsafe.
            disable=not terminal.is_terminal,
        )
    )
    made = {f"{file.document.name}.pdf": file.data for file in files}
    if not wanted:
        made[jobs.ZIP] = packing.zipped(files)
    # The join cards hold keys, and most of the rest is secret.
    OutputFolder(out, "kit", private=True).save(made, keep_earlier=bool(wanted))
    for complaint in packing.complaints(files, job.inputs):
        print(complaint, file=sys.stderr)
    pages = counted(sum(file.pages for file in files), "page")
    print(f"{counted(len(files), 'file')} of {pages} on {job.inputs.paper.name}, in {out}.")
    if not wanted:
        print(
            f"Start with {packing.PACKING_LIST}.pdf. The join cards lead to {job.inputs.address}."
        )
