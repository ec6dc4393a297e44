"""Taking in the pictures that a pack names, from within its folder."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from app.console.packs import files
from app.console.packs.files import Unreadable
from app.system import pictures
from app.system.problems import Problem
from umpire.packs.drafts import Draft
from umpire.packs.pictures import (
    MOST_BYTES,
    MOST_PICTURES,
    Picture,
    Use,
    fault_of_path,
    named_pictures,
)


def found(pack: Path, path: str) -> Path | None:
    """A pack that was made on Windows may have backslashes, and capitals that do not match."""
    file = pack
    for name in re.split(r"[/\\]", path):
        try:
            if (file / name).exists() or (file / name).is_symlink():
                file /= name
            else:
                file = min(it for it in file.iterdir() if _folded(it.name) == _folded(name))
        except (OSError, ValueError):
            return None
    return file


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def stamp(pack: Path, path: str) -> object:
    with suppress(OSError):
        if file := found(pack, path):
            stat = file.stat()
            return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return None


def wanted(data: Mapping[str, object]) -> dict[str, Use]:
    """Each sound path that the data names, with the use that needs it largest."""
    named = sorted(named_pictures(Draft(dict(data))), key=lambda each: pictures.KEPT[each.use])
    return {each.path: each.use for each in named if not fault_of_path(each.path)}


def taken_in(
    pack: Path, data: Mapping[str, object]
) -> Iterator[tuple[str, Picture | Unreadable | None]]:
    """Each by its path, or None once there are too many. The checker finds what is missing."""
    uses = wanted(data)
    room = MOST_BYTES if len(uses) <= MOST_PICTURES else -1
    for path, use in uses.items():
        if room < 0:
            yield path, None
        elif file := found(pack, path):
            try:
                picture = _read(file, pack, use, stamp(pack, path))
            except (Unreadable, Problem) as error:
                yield path, Unreadable(str(error))
            else:
                room -= picture.size
                yield path, picture


@lru_cache(maxsize=MOST_PICTURES)
def _read(file: Path, pack: Path, use: Use, _stamp: object) -> Picture:
    """A pack is read again whenever any of its files is saved."""
    raw = files.content(file, pack, pictures.MAX_BYTES, pictures.TOO_MANY_BYTES)
    return pictures.prepared(raw, use).picture
