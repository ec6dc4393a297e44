"""A game that has not begun, made from one that has: after a trial, or for next year."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from app.console import about
from app.console.folder import DATABASE, stored_game
from app.console.packs import offers
from app.console.writer import Console, local_now
from app.features.cast import remembering
from app.features.copies import files, stick_mirror
from app.features.kit import jobs
from app.storage import database, keys
from app.storage.database import Damaged, Database, DiskError, Settings
from app.storage.journal import Journal, pack_in
from app.system import private
from app.system.problems import Problem
from umpire.engine import again
from umpire.engine.entries import Entry
from umpire.engine.game import Game

KEPT_SETTINGS = "game", "event", "host", "port", "address", jobs.SETTING, offers.DECLINED
"""Any other setting is about the play or its copies, and may hold a name."""


def begin_again(old: Path, new: Path, *, new_event: bool) -> None:
    """Make `new` from `old`, which is only read. A new event has no people, and new keys."""
    if new.resolve().is_relative_to(old.resolve()):
        raise Problem(f"The new game needs a folder of its own, outside {old}.")
    if not (old / DATABASE).is_file():
        raise Problem(f"There is no game in {old}.")
    with _snapshot(old / DATABASE) as stored_in:
        database.check_format(stored_in)
        if (stored := stored_game(stored_in)) is None:
            raise Damaged(stored_in.file, "has lost its game.")
        game, first_pack = stored
        journal = Journal(stored_in, game)
        played, old_id = journal.active_entries(), next(journal.rows("seq = 1")).at
        settings, keyring = Settings(stored_in), keys.Keyring.read(stored_in.sql)
    first = again.first_entry(
        game, game.blank(first_pack), played, local_now(), new_event=new_event
    )
    kept = {name: value for name in KEPT_SETTINGS if (value := settings.get(name))}
    if forms := settings.get(remembering.SETTING):
        kept[remembering.SETTING] = remembering.for_a_new_event(forms) if new_event else forms
    source = about.BegunFrom(game_id=old_id, is_a_trial=not new_event)
    kept[about.SOURCE_SETTING] = source.model_dump_json()
    with _new_game(new) as made:
        if not new_event:
            keys.change(made.sql, lambda _: keyring)
        _store(made, game, first, kept)
        first_row = next(Journal(made, game).rows("seq = 1"))
    if not new_event:
        stick_mirror.hand_on(old, new, stick_mirror.folder_name(first_row))


def _store(made: Database, game: Game[Any], first: Entry[Any], kept: dict[str, str]) -> None:
    Journal(made, game).append(first, None)
    pack = pack_in(game, first)
    settings = Settings(made)
    for name, value in kept.items():
        settings.set(name, value)
    console = Console(made, game, pack)  # This gives a key to each station that has none.
    about.note(console, settings)


@contextmanager
def _snapshot(file: Path) -> Iterator[Database]:
    """The game at one moment, although a console may be adding to it."""
    # After a crash, an ordinary reader would rewrite the index of SQLite's log.
    has_index = file.with_name(f"{file.name}-shm").exists()
    try:
        with (
            closing(files.connect(file, "ro&readonly_shm=1"))
            if has_index
            else files.reading(file) as sql
        ):
            sql.execute("BEGIN")
            yield Database(file, sql)
    except DiskError as error:
        raise Damaged(file, f"cannot be read as a game: {files.reason(error)}.") from None


@contextmanager
def _new_game(path: Path) -> Iterator[Database]:
    """The game's file gets its name last, so that nothing ever opens half a game."""
    missing = [each for each in (path, *path.parents) if not each.exists()]
    unfinished = path / files.UNFINISHED
    try:
        if not missing and (not path.is_dir() or any(path.iterdir())):
            raise Problem(f"{path} is not an empty folder. Name a new one for the new game.")
        private.make_folder(path)
        unfinished.touch(private.FILE_MODE, exist_ok=False)
        try:
            with database.connected(unfinished) as made:
                yield made
            files.put_in_place(unfinished, path / DATABASE)
        except BaseException:
            for file in path.glob(f"{files.UNFINISHED}*"):
                file.unlink()
            raise
    except OSError as error:
        raise Problem(f"The new game cannot be made in {path}: {files.reason(error)}.") from None
    finally:
        for folder in missing:
            with suppress(OSError):  # It holds the game, unless that failed.
                folder.rmdir()
