"""The tasks that the kit's routes run in a worker process."""

from io import BytesIO
from typing import Any

from app.features.kit import downloads
from app.features.kit.downloads import Downloads
from app.features.kit.jobs import Job
from printables.kit import packing
from printables.kit.documents import printed
from umpire.engine.refusals import Malformed
from umpire.text.words import counted


def contents(job: Job) -> dict[str, Any]:
    files = list(job.whole())
    keys = "name", "title", "reader", "copies", "stock", "secret"
    return {
        "documents": [
            {k: getattr(f.document, k) for k in keys}
            | {"shelf": f.document.section, "pages": f.pages}
            for f in files
        ],
        "warnings": packing.complaints(files, job.inputs),
    }


def zipped(job: Job) -> tuple[bytes, list[str], Downloads]:
    """The whole kit as a zip, its warnings, and what to remember of it."""
    files = list(job.whole())
    noted = downloads.of(job, files, is_whole=True)
    return packing.zipped(files), packing.complaints(files, job.inputs), noted


def pdf(job: Job, name: str) -> bytes:
    return printed(job.find(name), job.inputs).data


def download(job: Job, name: str) -> tuple[bytes, Downloads]:
    """One document, and what to remember of it."""
    file = printed(job.find(name), job.inputs)
    return file.data, downloads.of(job, [file], is_whole=False)


def picture(job: Job, name: str, page: int, width: int) -> tuple[bytes, int]:
    """A PNG of one page, and how many pages there are."""
    import pypdfium2  # Imported here, to keep it out of the server's memory.

    with pypdfium2.PdfDocument(pdf(job, name)) as document:
        if page > len(document):
            raise Malformed(f"That document has only {counted(len(document), 'page')}.")
        sheet, png = document[page - 1], BytesIO()
        sheet.render(scale=width / sheet.get_width()).to_pil().save(png, "PNG", compress_level=3)
        return png.getvalue(), len(document)
