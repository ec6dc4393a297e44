"""The encodings in which spreadsheets save text."""

import re

from app.system.decoding import encoding_of
from app.system.spreadsheets.rows import SAVE_AS, UNREADABLE
from umpire.engine.refusals import Malformed

CODE_PAGES = {
    "cp1252": "Windows-1252",
    "mac-roman": "Mac Roman",
    "cp850": "MS-DOS",
    "cp1250": "Windows-1250 (Central European)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp932": "Shift JIS (Japanese)",
}
_WEIGHTS = {"cp1252": 6, "mac-roman": 4, "cp850": 4, "cp1250": 2, "cp1254": 2, "cp932": 2}
"""A few names are weak evidence, so the usual code pages count for more. The others weigh 1."""
_CELL = re.compile(rb"(?:[ @-{]|[\x80-\xff]\|?)+")
"""Letters and spaces. In Shift JIS, the second byte of a letter can be a bar."""
_DAMAGED = f"The file’s text is damaged, or mixes encodings. {SAVE_AS}"


def likely_encodings(raw: bytes) -> list[str]:
    """Its form of Unicode, or else each code page that it may be in, the likeliest first."""
    encoding = encoding_of(raw, CODE_PAGES)
    if encoding is None:
        raise Malformed(UNREADABLE)
    if encoding not in CODE_PAGES:
        fitting = [encoding]
    elif re.search(rb"[a-z][\xc3-\xc5][\x80-\xbf]", raw):  # An accented letter in UTF-8.
        fitting = []
    else:
        fitting = _ranked_code_pages(raw)
    if fitting := [name for name in fitting if _decodes(raw, name)]:
        return fitting
    raise Malformed(_DAMAGED)


def decode(raw: bytes, encoding: str) -> str:
    try:
        # Encoding it again refuses the half characters that a few of Python's codecs let through.
        return raw.decode(encoding).encode().decode("utf-8-sig")
    except UnicodeError:
        raise Malformed(f"The file is not in {encoding}. Give another encoding, or none.") from None
    except (LookupError, ValueError):
        raise Malformed(
            f"“{encoding[:40]}” is not an encoding. Give Python’s name for one, such as cp1250."
        ) from None


def _ranked_code_pages(raw: bytes) -> list[str]:
    import chardet

    # Only the cells with accents: English headings and addresses would drown them out.
    cells = (cell for cell in _CELL.findall(raw) if not cell.isascii())
    sample = b" %s " % b" ".join(cells)
    guesses = chardet.detect_all(sample, True, include_encodings=CODE_PAGES, compat_names=False)
    scores = {guess["encoding"]: guess["confidence"] for guess in guesses}
    scored = [name for name in CODE_PAGES if name in scores]
    return sorted(scored, key=lambda name: -scores[name] * _WEIGHTS.get(name, 1))


def _decodes(raw: bytes, encoding: str) -> bool:
    try:
        raw.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
