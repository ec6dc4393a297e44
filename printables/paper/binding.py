"""Merges PDFs, which is far quicker than laying out the same pages again."""

import re
from collections.abc import Sequence
from io import BytesIO


def merged(parts: Sequence[bytes]) -> bytes:
    """Keeps the first part's title, and the same parts always give the same bytes."""
    import pypdfium2  # Imported late, to keep it out of the server's memory.

    file = BytesIO()
    with pypdfium2.PdfDocument(parts[0]) as whole:
        for part in parts[1:]:
            with pypdfium2.PdfDocument(part) as pages:
                whole.import_pages(pages)
        whole.save(file)
    # PDFium makes the second half of the file's id random, so repeat the first half there.
    body, mark, trailer = file.getvalue().rpartition(b"/ID")
    return body + mark + re.sub(rb"(<\w{32}>)<\w{32}>", rb"\1\1", trailer)
