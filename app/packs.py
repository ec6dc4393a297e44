"""Reading an event pack from its folder, and telling two packs apart."""

import codecs
import re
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
    folder = bundled.PACKS / event if event in shipped else Path(event)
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
    topics = {name: _toml(path) for name, path in _files(folder, ".toml").items()}
    data = topics.pop(Path(MAIN_FILE).stem) | topics
    briefings = _files(folder / "briefings", ".md")
    data["briefings"] = {team: _text(path) for team, path in briefings.items()}
    if guide := _files(folder, ".md").get("guide"):
        data["guide"] = _text(guide)
    game = GAMES.get(str(data.get("game")))
    if game is None:
        raise Problem(f"{folder / MAIN_FILE}: “game” must be {listed(GAMES, 'or')}.")
    try:
        return game, game.pack_model.model_validate(data)
    except ValidationError as error:
        raise Problem("\n  ".join([f"The pack in {folder} has faults:", *faults(error)])) from None


def _files(folder: Path, suffix: str) -> dict[str, Path]:
    """By name, in any letter case. Without macOS's hidden twins, or an open editor's lock files."""
    return {
        path.stem.lower(): path
        for path in sorted(folder.glob("[!.~]*"))
        if path.suffix.lower() == suffix
    }


def _toml(path: Path) -> dict[str, Any]:
    # Text that is pasted from a web page has no-break spaces, which TOML refuses and nobody sees.
    text = _text(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        fault = [f"{path} is not valid TOML: {error}.", *_line_at_fault(text, error)]
        raise Problem("\n  ".join(fault)) from None


def _line_at_fault(text: str, error: tomllib.TOMLDecodeError) -> Iterator[str]:
    if place := re.search(r"at line (\d+)", str(error)):
        line = text.split("\n")[int(place[1]) - 1].strip()
        yield line[:200]
        if re.search("[“”„«»]", line):
            yield 'Text goes between straight quotes, "like this". Turn off smart quotes.'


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
        # Order counts: the first team of an allegiance leads it.
        if [key for key in old if key in new] != [key for key in new if key in old]:
            yield f"{where}: in another order"
    elif old == new:
        return
    elif old is None or new is None:
        yield f"{where}: {'added' if old is None else 'removed'}"
    elif isinstance(old, list | dict) or len(f"{old}{new}") > 80:
        yield f"{where}: changed"
    else:
        yield f"{where}: {old} becomes {new}"
