"""Reading an event pack from its folder, and telling two packs apart."""

import codecs
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from app import bundled
from app.games import GAMES
from app.problems import Problem
from umpire.fields import Model
from umpire.game import Game
from umpire.refusals import faults
from umpire.words import listed

MAIN_FILE = "event.toml"
MAX_FILE_BYTES = 1_000_000


def locate(event: str) -> Path:
    """A shipped pack by its name, or else a folder."""
    shipped = sorted(path.parent.name for path in bundled.PACKS.glob(f"*/{MAIN_FILE}"))
    folder = bundled.PACKS / event if event in shipped else Path(event).expanduser()
    if not (folder / MAIN_FILE).is_file():
        raise Problem(
            f"“{event}” is neither a shipped pack ({listed(shipped)}) nor a folder with "
            f"an {MAIN_FILE} in it."
        )
    return folder


def lasting_name(event: str) -> str:
    """A name for the same pack that holds whatever the working directory."""
    folder = locate(event)
    return event if folder.parent == bundled.PACKS else str(folder.resolve())


def read(event: str) -> tuple[Game[Any], Model]:
    """`event.toml` gives the top-level keys, and each other file the key that it is named for."""
    folder = locate(event)
    topics = {path.stem: _toml(path) for path in _files(folder, "*.toml")}
    data = topics.pop(Path(MAIN_FILE).stem) | topics
    data["briefings"] = {path.stem: _text(path) for path in _files(folder / "briefings", "*.md")}
    game = GAMES.get(str(data.get("game")))
    if game is None:
        raise Problem(f"{folder / MAIN_FILE}: “game” must be {listed(GAMES, 'or')}.")
    try:
        return game, game.pack_model.model_validate(data)
    except ValidationError as error:
        raise Problem("\n  ".join([f"The pack in {folder} has faults:", *faults(error)])) from None


def _files(folder: Path, pattern: str) -> list[Path]:
    """Without the hidden twins that macOS leaves on a USB stick."""
    return sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_text(path))
    except tomllib.TOMLDecodeError as error:
        raise Problem(f"{path} is not valid TOML: {error}.") from None


def _text(path: Path) -> str:
    """A file as any editor saves it: UTF-8 with or without a mark, UTF-16, or Windows-1252."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise Problem(
            f"{path} is larger than {MAX_FILE_BYTES:,} bytes, the limit for a pack’s file."
        )
    raw = path.read_bytes()
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            lines = raw.decode(encoding).splitlines()
        except UnicodeDecodeError:
            continue
        return unicodedata.normalize("NFC", "\n".join(lines).strip() + "\n")
    raise Problem(f"{path} is not readable as text. Save it as UTF-8.")


def differences(old: Model, new: Model) -> list[str]:
    return list(_differences(old.model_dump(mode="json"), new.model_dump(mode="json"), ()))


def _differences(old: object, new: object, path: tuple[str, ...]) -> Iterator[str]:
    where = " › ".join(path)
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*path, key.replace("_", " ")))
    elif old == new:
        return
    elif old is None or new is None:
        yield f"{where}: {'added' if old is None else 'removed'}"
    elif isinstance(old, list | dict) or len(f"{old}{new}") > 80:
        yield f"{where}: changed"
    else:
        yield f"{where}: {old} becomes {new}"
