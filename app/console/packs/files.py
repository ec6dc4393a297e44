"""The files of a pack's folder: which there are, and their text. Nothing outside it is read."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path

from app.system.decoding import encoding_of

MAX_FILE_BYTES = 1_000_000
MAX_FILES = 200
BRIEFINGS = "briefings"
TOO_LARGE = f"This file is larger than {MAX_FILE_BYTES:,} bytes. Shorten it."
SAVE_AS = "Save it as plain text, in UTF-8."


class Unreadable(Exception):
    """Its message says what is wrong with the file, and what to do."""

    def __init__(self, words: str, line: int | None = None) -> None:
        super().__init__(words)
        self.line = line


def proper_name(path: Path) -> str:
    """In small letters, and without the `.txt` that Notepad adds and Windows then hides."""
    name = path.name.lower()
    return name.removesuffix(".txt") if name.endswith((".toml.txt", ".md.txt")) else name


def inside(folder: Path, pack: Path) -> list[Path]:
    """Without macOS's hidden twins, or an open editor's lock files."""
    _check_within(folder, pack)
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~")))
    except OSError as error:
        raise Unreadable(f"This must be a folder that can be opened: {error.strerror}.") from None
    if len(paths) > MAX_FILES:
        raise Unreadable(f"This folder holds more than {MAX_FILES} files. Move the others out.")
    return paths


def content(
    path: Path, pack: Path, most: int = MAX_FILE_BYTES, too_large: str = TOO_LARGE
) -> bytes:
    _check_within(path, pack)
    try:
        if path.is_dir():
            raise Unreadable("This is a folder with the name of a file. Rename it, or move it out.")
        if not path.is_file():  # Opening a pipe would wait for ever.
            raise Unreadable("This is not an ordinary file. Put the file itself in its place.")
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise Unreadable(f"This file cannot be opened: {error.strerror}.") from None
    if len(raw) > most:
        raise Unreadable(too_large)
    return raw


def text_of(path: Path, pack: Path) -> str:
    """A file as any editor saves it: UTF-8 with or without a mark, UTF-16, or Windows-1252."""
    raw = content(path, pack)
    with suppress(UnicodeDecodeError):
        decoded = raw.decode(encoding_of(raw, ["cp1252"]) or "utf-8")
        if "\0" not in decoded and not decoded.startswith("{\\rtf"):
            # Pasted text has no-break spaces, which are no spaces to TOML or Markdown.
            lines = decoded.replace("\N{NO-BREAK SPACE}", " ").splitlines()
            return unicodedata.normalize("NFC", "\n".join(lines) + "\n")
    raise Unreadable(f"This file is not readable as text. {SAVE_AS}")


def _check_within(path: Path, pack: Path) -> None:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(pack)):
        raise Unreadable("This is a link that leads out of the pack. Put a copy in its place.")
