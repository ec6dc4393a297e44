"""Where games are kept: the default folders, and the places that are unfit for one."""

import logging
import re
import sys
from contextlib import suppress
from pathlib import Path, PurePath

from platformdirs import user_data_path

from app.system.problems import Problem

NAME = "urr-console"
APP_DATA = user_data_path(NAME, appauthor=False)
HOME = Path.home() / NAME if sys.platform == "win32" else APP_DATA
"""The Microsoft Store's Python has a private copy of AppData, and is uninstalled along with it."""
GAME, FOLLOWED = HOME / "game", HOME / "followed"

STORE_PYTHONS = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{NAME}"
"""The real path of that private AppData, by which any other Python can reach it."""

SYNCED = re.compile(
    r"(OneDrive|Dropbox)( - .+| \(.+\))?|Google Drive|My Drive|iCloud ?Drive|Nextcloud"
    r"|Mobile Documents|CloudStorage"  # On a Mac: iCloud, and all other providers.
)

logger = logging.getLogger(__name__)


def refuse_network_path(path: PurePath) -> None:
    if path.drive.startswith("\\\\"):
        raise Problem(
            f"{path} is a network path, where a game cannot be kept. Name a folder on this laptop "
            "or on a USB stick, beginning with its drive letter."
        )


def cloud_warning(path: Path) -> str | None:
    if not any(map(SYNCED.fullmatch, path.resolve().parts)):
        return None
    return (
        f"{path} seems to be synced to the cloud, which can damage a game in play. Pause the "
        "syncing until the event is over, or move that folder to a place that is not synced."
    )


def for_game(path: Path) -> Path:
    """Checks a game's folder, and moves a default one from where version 1.0 kept it."""
    refuse_network_path(path.absolute())
    return _moved_from_app_data(path) if path in (GAME, FOLLOWED) else path


def _moved_from_app_data(new: Path) -> Path:
    """Version 1.0 kept these folders in AppData on Windows.

    The move is one rename, so it is never half done. Windows refuses it while a console has the
    game open, and the game is then used where it is.
    """
    if new.exists():
        return new
    places = *APP_DATA.parent.glob(STORE_PYTHONS), APP_DATA
    old = max((place / new.name for place in places), key=_last_written)
    if not _last_written(old):
        return new
    try:
        new.parent.mkdir(exist_ok=True)
        old.rename(new)
    except OSError:
        return new if new.exists() else old  # Another command may have just moved it.
    logger.warning("The game has been moved from %s to %s.", old, new)
    return new


def _last_written(folder: Path) -> float:
    """When the game in a folder was last written, or 0 if it holds none."""
    with suppress(FileNotFoundError):
        return max((file.stat().st_mtime for file in folder.glob("*.sqlite*")), default=0)
    return 0
