"""Reading an event pack from its folder, or from a zip."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from app.console.packs import pictures, zips
from app.console.packs.files import proper_name
from app.console.packs.report import locate_fault, report
from app.console.packs.sources import MAIN_FILE, PackReader
from app.system import bundled
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.packs.briefings import CITY_NAME, with_the_city_named
from umpire.packs.proofreading import proofread
from umpire.text.words import listed


class FaultyPack(Problem):
    pictures: tuple[str, ...] = ()
    """The paths that it names, so that a watcher notices when one is mended."""


def shipped() -> list[str]:
    return sorted(path.parent.name for path in bundled.PACKS.glob(f"*/{MAIN_FILE}"))


def shipped_name(source: str) -> str | None:
    """Which shipped pack this is: by its name, or by its place in any installation of the console.

    That may be an earlier release's, or one that has been removed since.
    """
    if source in shipped():
        return source
    folder = Path(source)
    if folder.name not in shipped() or folder.parent.name != bundled.PACKS.name:
        return None
    root = folder.parent.parent
    is_installed = root.name == "bundled" or (root / "umpire").is_dir() or not root.exists()
    return folder.name if is_installed else None


def locate(event: str) -> Path:
    """A shipped pack by its name, or else a folder."""
    folder = bundled.PACKS / event if event in shipped() else Path(event)
    names = [proper_name(path) for path in folder.glob("*")]
    # A folder full of TOML is a pack, even if its main file is lost or misnamed.
    if MAIN_FILE not in names and sum(name.endswith(".toml") for name in names) < 5:
        raise Problem(
            f"“{event}” is neither a shipped pack ({listed(shipped())}) nor a folder with "
            f"an {MAIN_FILE} in it."
        )
    return folder


def absolute_source(event: str) -> str:
    """A name or path for the same pack that works from any directory."""
    folder = Path(event) if zips.is_a_zip(event) else locate(event)
    return event if folder.parent == bundled.PACKS else str(folder.resolve())


@contextmanager
def as_folder(event: str) -> Iterator[Path]:
    """A zip is unpacked for as long as it is needed."""
    if zips.is_a_zip(event):
        with zips.unpacked(Path(event)) as folder:
            yield folder
    else:
        yield locate(event)


def read(event: str) -> tuple[Game[Any], Model]:
    with as_folder(event) as folder:
        return read_folder(folder, shown_as=Path(event) if zips.is_a_zip(event) else folder)


def read_folder(folder: Path, shown_as: Path) -> tuple[Game[Any], Model]:
    """`event.toml` gives the top-level keys, and each other file the key that it is named for."""
    reader = PackReader(folder)
    game, data = reader.read()
    if city := game.pack_model.model_fields.get(CITY_NAME):
        data = with_the_city_named(data, city.default)
    if not reader.faults:
        with suppress(ValidationError):
            return game, game.pack_model.model_validate(data)
    invalid = [locate_fault(fault, reader.sources) for fault in proofread(game.pack_model, data)]
    problem = FaultyPack(report(shown_as, [*reader.faults, *invalid]))
    problem.pictures = tuple(pictures.wanted(data))
    raise problem
