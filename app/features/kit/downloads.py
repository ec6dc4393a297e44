"""Which documents have changed since they were downloaded. A game's folder remembers each."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Literal

from pydantic import Field

from app.console.folder import GameFolder
from app.features.kit import jobs
from app.features.kit.jobs import Job
from app.storage.database import DiskError, Settings
from printables.kit.documents import Document, Printed
from printables.kit.packing import PACKING_LIST
from umpire.engine.fields import Model

SETTING = "downloads"


class Moment(Model):
    """A document is compared as it would have been printed then, so its date is no change."""

    seq: int
    time: float
    basis: str


class Download(Model):
    title: str
    digest: str
    moment: Moment


class Downloads(Model):
    documents: dict[str, Download] = Field(default_factory=dict)
    whole_kit: Moment | None = None


class Changed(Model):
    name: str
    title: str
    how: Literal["changed", "new", "gone"]


def remembered(settings: Settings) -> Downloads:
    return Downloads.model_validate_json(settings.get(SETTING) or "{}")


def note(settings: Settings, latest: Downloads) -> None:
    """The whole kit replaces all that went before."""
    if not latest.whole_kit:
        earlier = remembered(settings)
        latest = earlier.model_copy(update={"documents": earlier.documents | latest.documents})
    with suppress(DiskError):  # A full disk must not stop the printing.
        settings.set(SETTING, latest.model_dump_json())


def of(job: Job, files: Iterable[Printed], *, is_whole: bool) -> Downloads:
    moment = Moment(seq=job.inputs.seq, time=job.inputs.time, basis=basis(job))
    documents = {
        it.document.name: Download(
            title=_title(it.document), digest=_digest(it.data), moment=moment
        )
        for it in files
    }
    return Downloads(documents=documents, whole_kit=moment if is_whole else None)


def basis(job: Job) -> str:
    """While this stays the same, so does every document. The entry stands for the state."""
    return _digest(repr(replace(job.inputs, state=None, time=0)).encode())


def version(folder: GameFolder, addresses: list[str]) -> str:
    """The Print page asks what has changed whenever this does. Empty if nothing was downloaded."""
    if not (stored := folder.settings.get(SETTING)):
        return ""
    job = Job.of(folder, addresses, jobs.remembered(folder))
    return _digest(f"{basis(job)} {stored}".encode())


def may_differ(job: Job, downloads: Downloads) -> bool:
    now = basis(job)
    return any(each.moment.basis != now for each in downloads.documents.values())


def changed(job: Job, downloads: Downloads) -> list[Changed]:
    """In the kit's order. It prints the documents, so it belongs in a worker."""
    earlier, documents = downloads.documents, {each.name: each for each in job.documents()}
    kept = {name: each for name, each in earlier.items() if name in documents}
    differing = set(_differing(job, kept))
    found = []
    for name, document in documents.items():
        is_new = downloads.whole_kit and name not in earlier and not document.on_request
        if is_new or name in differing:
            found.append(
                Changed(name=name, title=_title(document), how="new" if is_new else "changed")
            )
    gone = (name for name in earlier if name not in documents)
    return found + [Changed(name=name, title=earlier[name].title, how="gone") for name in gone]


def _differing(job: Job, earlier: Mapping[str, Download]) -> Iterator[str]:
    now = basis(job)
    for moment in {each.moment for each in earlier.values() if each.moment.basis != now}:
        names = {name for name, each in earlier.items() if each.moment == moment}
        then = replace(job, inputs=replace(job.inputs, seq=moment.seq, time=moment.time))
        # The packing list needs all the others printed anyway.
        files = list(then.whole()) if PACKING_LIST in names else []
        rest = names.difference(file.document.name for file in files)
        for file in *files, *then.some([it for it in then.documents() if it.name in rest]):
            name = file.document.name
            if name in names and _digest(file.data) != earlier[name].digest:
                yield name


def _title(document: Document) -> str:
    if document.label in ("", document.title):
        return document.title
    return f"{'Slip' if document.on_request else 'File'} for {document.label}"


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
