"""Several PDFs as one. It is far quicker than setting the same pages again."""

import re
from collections.abc import Sequence
from io import BytesIO


def bound(parts: Sequence[bytes]) -> bytes:
    """It keeps the first part's title, and the same parts always give the same bytes."""
    import pypdfium2  # Here, so that the server does not carry its megabytes.

    file = BytesIO()
    with pypdfium2.PdfDocument(parts[0]) as whole:
        for part in parts[1:]:
            with pypdfium2.PdfDocument(part) as pages:
                whole.import_pages(pages)
        whole.save(file)
    # PDFium makes up the second half of the file's id at random.
    body, mark, trailer = file.getvalue().rpartition(b"/ID")
    return body + mark + re.sub(rb"(<\w{32}>)<\w{32}>", rb"\1\1", trailer)
