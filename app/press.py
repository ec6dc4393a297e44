"""What the routes ask of the printing process. It is another process, so no tap waits for it."""

import os
from collections.abc import Callable
from io import BytesIO
from typing import Any, TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_process

from app.printing import Job
from printables import packing
from printables.documents import printed
from umpire.refusals import Malformed
from umpire.words import counted

NICENESS = 5

T = TypeVar("T")
Given = TypeVarTuple("Given")


class Press:
    def __init__(self) -> None:
        self._one_at_a_time = CapacityLimiter(1)

    async def run(self, task: Callable[[*Given], T], *given: *Given) -> T:
        return await to_process.run_sync(_modestly, task, given, limiter=self._one_at_a_time)


def _modestly(task: Callable[..., T], given: tuple[object, ...]) -> T:
    """On a busy laptop, the game comes first."""
    if hasattr(os, "nice"):
        os.nice(max(NICENESS - os.nice(0), 0))
    return task(*given)


def contents(job: Job) -> dict[str, Any]:
    files = list(job.whole())
    keys = "name", "title", "shelf", "reader", "copies", "stock", "secret"
    return {
        "documents": [
            {k: getattr(f.document, k) for k in keys} | {"pages": f.pages} for f in files
        ],
        "warnings": packing.complaints(files, job.order),
    }


def zipped(job: Job) -> tuple[bytes, list[str]]:
    """With its warnings."""
    files = list(job.whole())
    return packing.zipped(files), packing.complaints(files, job.order)


def pdf(job: Job, name: str) -> bytes:
    return printed(job.find(name), job.order).data


def picture(job: Job, name: str, page: int, width: int) -> tuple[bytes, int]:
    """A PNG of one page, and how many pages there are."""
    import pypdfium2  # Here, so that the server does not carry its megabytes.

    with pypdfium2.PdfDocument(pdf(job, name)) as document:
        if page > len(document):
            raise Malformed(f"That document has only {counted(len(document), 'page')}.")
        sheet, png = document[page - 1], BytesIO()
        sheet.render(scale=width / sheet.get_width()).to_pil().save(png, "PNG", compress_level=3)
        return png.getvalue(), len(document)
