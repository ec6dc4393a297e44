"""Making a game's folder, and opening it to play or to read."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from time import monotonic, sleep
from typing import Any

from app.console import about
from app.console.folder.game import GameFolder
from app.console.folder.layout import DATABASE, furthest_entry
from app.console.folder.locks import locked, opening_lock
from app.console.folder.source import NO_FILES, last_source, readable, remembered
from app.console.packs.watching import PackFiles
from app.console.writer import Console, Now, fair_die, local_now
from app.games import GAMES
from app.storage import database, origin
from app.storage.database import Database, DiskError, Settings
from app.storage.journal import Journal, pack_in
from app.system import private
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.engine.tap import Die

CONSOLE_STARTS_IN_S = 2


@contextmanager
def opened(
    path: Path, event: str | None = None, now: Now = local_now, die: Die = fair_die
) -> Iterator[GameFolder]:
    """Start or resume the game in a folder. Without `event`, from the pack that it last used."""
    with ExitStack() as stack:
        with opening_lock(path, event):
            folder = stack.enter_context(_locked_and_open(path, event, now, die))
        yield folder


@contextmanager
def opened_for_command(path: Path, event: str | None = None) -> Iterator[GameFolder]:
    """For a command that is soon done. A console that starts meanwhile waits for it."""
    with opening_lock(path, event), _locked_and_open(path, event) as folder:
        yield folder


def create(path: Path, game: Game[Any], pack: Model) -> None:
    """A new game that follows no files."""
    with opening_lock(path, None), locked(path):
        private.make_file(path / DATABASE)
        with database.connected(path / DATABASE) as stored_in:
            settings = Settings(stored_in)
            settings.set("game", game.id)
            settings.set("event", NO_FILES)
            about.note(Console(stored_in, game, pack), settings)


@contextmanager
def _locked_and_open(
    path: Path, event: str | None, now: Now = local_now, die: Die = fair_die
) -> Iterator[GameFolder]:
    with locked(path):
        last_seq_before = furthest_entry(path) if (path / DATABASE).exists() else 0
        private.make_file(path / DATABASE)  # SQLite gives its other files the same mode.
        private.restrict(*path.glob(f"{DATABASE}-*"))
        with database.connected(path / DATABASE) as stored_in:
            if last_seq_before and stored_game(stored_in) is None:
                raise database.Damaged(stored_in.file, "has lost its game.")
            folder = _resume(stored_in, event, now, die)
            folder.last_seq_before = last_seq_before
            with suppress(DiskError):
                played_elsewhere = not last_seq_before and _was_served(folder)
                origin.note_opening(folder.settings, path, folder.last_entry_at, played_elsewhere)
            folder.console.listeners.append(lambda _: folder.note_alive())
            about.note(folder.console, folder.settings)
            folder.console.listeners.append(lambda _: about.note(folder.console, folder.settings))
            yield folder


def _was_served(folder: GameFolder) -> bool:
    """One that was only cast from the command line has entries, and yet never noted a last one."""
    has_a_port = folder.console.seq > 1 and bool(folder.settings.get("port"))
    return has_a_port or folder.console.journal.has_entry_from_a_screen()


def wait_for_a_starting_console(path: Path) -> None:
    """A console that was started just now may be about to make the game, from another pack."""
    deadline = monotonic() + CONSOLE_STARTS_IN_S
    while not (path / DATABASE).exists() and monotonic() < deadline:
        sleep(0.05)


def _resume(stored_in: Database, event: str | None, now: Now, die: Die) -> GameFolder:
    settings, path = Settings(stored_in), stored_in.file.parent
    source = readable(event or last_source(settings))
    files, stored = PackFiles(source), stored_game(stored_in)
    if source == NO_FILES:
        if stored is None:
            raise database.Damaged(stored_in.file, "has lost its game.")
        return _folder(Console(stored_in, *stored, now, die), settings, source)
    reading = files.read()
    if isinstance(reading, Problem):
        # The journal holds the pack, so a game outlives the folder that it was made from.
        if stored is None:
            raise reading
    elif stored is None:
        stored = reading
        settings.set("game", reading[0].id)
        settings.set("event", remembered(source))
    elif stored[0] is not reading[0]:
        raise Problem(
            f"{path} holds a game of {stored[0].id}, not of {reading[0].id}.",
            "Give the new game a folder of its own, with --data.",
        )
    folder = _folder(Console(stored_in, *stored, now, die), settings, source)
    folder.source.files = files
    folder.source.note(reading)
    folder.source.take_up_edits()
    return folder


def _folder(console: Console[Any], settings: Settings, source: str) -> GameFolder:
    folder = GameFolder(console, settings)
    folder.source.name = source
    return folder


def stored_game(stored_in: Database) -> tuple[Game[Any], Model] | None:
    """The game in a database, and the pack that its first entry loaded."""
    parts = GAMES.get(Settings(stored_in).get("game") or "")
    game = parts.rules() if parts else None
    first = Journal(stored_in, game).entry(1) if game else None
    if game is None or first is None:
        return None
    return game, pack_in(game, first)


@contextmanager
def for_reading(path: Path, event: str | None = None) -> Iterator[GameFolder]:
    """The game as it stands, whether or not a console is running it. Made on first use."""
    file = path / DATABASE
    with ExitStack() as stack:
        with opening_lock(path, None if file.exists() else event):
            stored_in = stack.enter_context(database.connected(file)) if file.exists() else None
            stored = stored_in and stored_game(stored_in)
            if not (stored_in and stored):
                with _locked_and_open(path, event) as made:
                    stored = made.console.game, made.console.game.pack(made.console.state)
                stored_in = stack.enter_context(database.connected(file))
        settings = Settings(stored_in)
        yield _folder(Console(stored_in, *stored), settings, last_source(settings))
