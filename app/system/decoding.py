"""Which encoding a file of text is in."""

from collections.abc import Iterable
from contextlib import suppress

_UNICODE = "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"


def encoding_of(raw: bytes, code_pages: Iterable[str]) -> str | None:
    """A form of Unicode or one of the code pages, by Python's name. None if it is not text."""
    with suppress(UnicodeDecodeError):
        # Plain letters in UTF-16 are valid UTF-8 too, but every other byte of them is zero.
        if raw.decode("utf-8").count("\0") <= len(raw) / 10:
            return "utf-8-sig"
    import chardet  # It takes a tenth of a second to start, and most files are UTF-8.

    return chardet.detect(
        raw.rstrip(b"\x1a"),  # MS-DOS ends a file with it, and it would pass for binary.
        max_bytes=len(raw),
        include_encodings=[*_UNICODE, *code_pages],
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
