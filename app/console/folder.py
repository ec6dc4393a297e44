"""A game's folder: making it, opening it, and keeping a second console out of it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic, sleep
from typing import Any

from filelock import FileLock, Timeout

from app.console import about, packs
from app.console.packs import offers, zips
from app.console.packs.watching import PackFiles, PackOrProblem
from app.console.writer import Console, Now, fair_die, local_now
from app.games import DEFAULT_EVENT, GAMES
from app.storage import database, origin
from app.storage.database import Database, DiskError, Settings
from app.storage.journal import Journal, pack_in
from app.storage.keys import Keyring
from app.system import locations, private, shell
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE, Station
from umpire.engine.tap import Command, Die
from umpire.packs.comparing import differences
from umpire.packs.digest import Entry, digest
from umpire.text.words import counted, listed

DATABASE = "game.sqlite"
ALIVE = "last-alive"
_ALIVE_FORMAT = b"%12d"
LOCKS = CONSOLE_LOCK, OPENING_LOCK = "console.lock", "opening.lock"
DOWNLOADED = "urr-backup-"
"""How the name of a downloaded backup's folder begins."""
NO_FILES = ":none:"
"""The source of a game whose pack is only in its journal, such as one made from a zip."""
LONGEST_OPENING_S = 30
CONSOLE_STARTS_IN_S = 2
PLAYERS_NAMED = 5


class AlreadyRunning(Problem):
    """Another console holds the folder."""


@dataclass
class GameFolder:
    console: Console[Any]
    settings: Settings
    edited_pack: Model | None = None
    """The pack as its files now read, which may differ from the one that the game plays by."""
    pack_source: str = ""
    """Where those files are. The game remembers it only once it plays by them."""
    pack_files: PackFiles | None = None
    """A practice game has none, nor has one whose pack is only in its journal."""
    pack_problem: str | None = None
    taken_up: Sequence[str] = ()
    """The latest edits of the pack that the game has taken up since this start."""
    taken_up_at: int = 0
    """The entry that brought them in."""
    last_seq_before: int = 0
    """The last entry's number before this start. SQLite drops a damaged log without warning."""
    is_practice: bool = False
    """Never stored, so that no file in a real game's folder can turn off its keys."""
    keys_given_up: list[str] = field(default_factory=list)
    """The stations whose key, since this start, was found to be replaced in another copy."""
    _is_shipped: bool = False
    _compared: tuple[Model, list[str]] | None = None
    _digested: tuple[list[str], dict[str, list[Entry]], str] | None = None

    @property
    def path(self) -> Path:
        return self.console.database.file.parent

    def command(self, words: str) -> str:
        """The `urr` command to type for this game, with `--data` unless that is the default."""
        if self.is_practice or self.path == locations.GAME:
            return f"urr {words}"
        return shell.command_for(self.path, words)

    def merge_keys(self, in_a_copy: Keyring) -> list[str]:
        """Gives the stations that thereby get another key."""
        stations = list(filter(self.console.station, self.console.keys.merge(in_a_copy)))
        self.keys_given_up += [each for each in stations if each not in self.keys_given_up]
        return stations

    def replaced_elsewhere(self, stations: Iterable[str]) -> str:
        own, of_players = self.codes_of(stations)
        of_the_game = own and (
            "These codes were replaced in another copy of the game, and no longer work here: "
            f"{own}. The Join page has the new ones, and so does “{self.command('links')}”."
        )
        return f"{of_the_game} {of_players}".strip()

    def codes_of(self, replaced: Iterable[str]) -> tuple[str, str]:
        """The names of the game's own stations among these, and a notice about any players'."""
        stations = list(filter(None, map(self.console.station, replaced)))
        players = [station.name for station in stations if station.player]
        who = listed(players) if len(players) <= PLAYERS_NAMED else counted(len(players), "player")
        notice = (
            f"The slips of {who} no longer work here, since their codes were replaced in another "
            "copy of the game. Each new code is on its player’s sheet, on the Cast page."
        )
        return listed(s.name for s in stations if not s.player), notice if players else ""

    def note_alive(self) -> None:
        """Record the time and the last entry, so that a restart can tell the gap and any loss."""
        now = self.console.now().timestamp()
        with suppress(OSError):
            (self.path / ALIVE).touch()
            # Overwriting in place works on a full disk.
            with (self.path / ALIVE).open("r+b") as note:
                note.write(_ALIVE_FORMAT % max(self.console.seq, self.last_seq_before))
        with suppress(OSError):
            os.utime(self.path / ALIVE, (now, now))

    @property
    def loss(self) -> str | None:
        if self.console.seq >= self.last_seq_before:
            return None
        return (
            f"Play had reached entry no. {self.last_seq_before}, and the game’s file has lost the "
            "latest entries. Enter them again, or close the game and tap “Open a copy” on Home, "
            "to find a copy that has them."
        )

    @property
    def last_entry_at(self) -> datetime:
        last = self.console.journal.entry(self.console.seq)
        assert last is not None
        return last.at

    def last_alive(self) -> datetime:
        """When the console last ran. A copied folder has only the time of the last entry."""
        with suppress(OSError):
            noted = datetime.fromtimestamp((self.path / ALIVE).stat().st_mtime, UTC)
            return max(self.last_entry_at, noted)
        return self.last_entry_at

    @property
    def pack_changes(self) -> list[str]:
        """An organiser's edits that the game lacks. A shipped pack makes an `offer` instead."""
        return [] if self._is_shipped else self._differences

    @property
    def offer(self) -> offers.Offer | None:
        if not (self._is_shipped and self.edited_pack and (changes := self._differences)):
            return None
        game, state = self.console.game, self.console.state
        if self._digested is None or self._digested[0] is not changes:
            topics = digest(game.pack(state), self.edited_pack)
            self._digested = changes, topics, offers.fingerprint(self.edited_pack)
        _, topics, fingerprint = self._digested
        is_declined = self.settings.get(offers.DECLINED) == fingerprint
        return offers.Offer(topics, is_declined, game.begun(state)) if topics else None

    def decline_offer(self) -> None:
        """It can still be taken, and a later release's pack is offered afresh."""
        if not (self.offer and self.edited_pack):
            raise Refusal("No other pack is on offer.")
        self.settings.set(offers.DECLINED, offers.fingerprint(self.edited_pack))

    @property
    def _amendment(self) -> Command[Any]:
        game = self.console.game
        load = game.load_shipped_pack if self._is_shipped else None
        return (load or game.load_pack)(self.edited_pack)

    @property
    def _differences(self) -> list[str]:
        """The game screen asks after every tap, so each stored pack is compared only once."""
        stored = self.console.game.pack(self.console.state)
        if self._compared is None or self._compared[0] is not stored:
            changes = differences(stored, self.edited_pack) if self.edited_pack else []
            self._compared = stored, changes
        return self._compared[1]

    @property
    def amendment_refusal(self) -> str | None:
        """Why the game cannot take up the edited pack, as things stand."""
        try:
            if self._differences:
                self.console.preview(CONSOLE, self._amendment)
        except Refusal as refusal:
            return str(refusal)
        return None

    def amend(self, station: Station) -> int:
        if self.pack_problem:
            raise Refusal("The pack’s files cannot be used as they stand. Mend them first.")
        if not (changes := self._differences):
            raise Refusal("The game already plays by the pack as it stands.")
        seq = self.console.enter(station, [self._amendment])
        self.taken_up, self.taken_up_at = changes, seq
        self._remember_source()
        return seq

    def _remember_source(self) -> None:
        self.settings.set("event", _remembered(self.pack_source))

    @property
    def last_source(self) -> str:
        return _last_source(self.settings)

    def note_pack(self, reading: PackOrProblem) -> None:
        """Remember how the pack's files now read. The game itself does not change."""
        game = self.console.game
        self.edited_pack = self.pack_problem = self._compared = None
        self._is_shipped = packs.shipped_name(self.pack_source) is not None
        if isinstance(reading, Problem):
            self.pack_problem = str(reading)
        elif reading[0] is not game:
            self.pack_problem = f"The pack is now for a game of {reading[0].id}, not of {game.id}."
        else:
            self.edited_pack = reading[1]

    def take_up_edits(self) -> None:
        """Amend the game unasked, but only before play, and never to a shipped pack.

        Refused edits stay on offer.
        """
        with suppress(Refusal, DiskError):
            if self.edited_pack and not self._differences:
                self._remember_source()
            elif not self._is_shipped and not self.console.game.begun(self.console.state):
                self.amend(CONSOLE)


@contextmanager
def opened(
    path: Path, event: str | None = None, now: Now = local_now, die: Die = fair_die
) -> Iterator[GameFolder]:
    """Start or resume the game in a folder. Without `event`, from the pack that it last used."""
    with ExitStack() as stack:
        with _opening_lock(path, event):
            folder = stack.enter_context(_locked_and_open(path, event, now, die))
        yield folder


@contextmanager
def opened_for_command(path: Path, event: str | None = None) -> Iterator[GameFolder]:
    """For a command that is soon done. A console that starts meanwhile waits for it."""
    with _opening_lock(path, event), _locked_and_open(path, event) as folder:
        yield folder


def create(path: Path, game: Game[Any], pack: Model) -> None:
    """A new game that follows no files."""
    with _opening_lock(path, None), locked(path):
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


def furthest_entry(path: Path) -> int:
    """The last entry's number, as `note_alive` recorded it."""
    with suppress(OSError, ValueError):
        return int((path / ALIVE).read_bytes())
    return 0


def give_up_entries_after(path: Path, seq: int) -> None:
    """So that they no longer count as lost. The time stays, since it tells how long play paused."""
    with suppress(FileNotFoundError):
        stopped = (path / ALIVE).stat().st_mtime
        (path / ALIVE).write_bytes(_ALIVE_FORMAT % seq)
        os.utime(path / ALIVE, (stopped, stopped))


def locked(path: Path) -> AbstractContextManager[None]:
    """Lock the folder. A second console is refused at once."""
    return _lock(path, CONSOLE_LOCK, wait_s=0)


def _opening_lock(path: Path, event: str | None) -> AbstractContextManager[None]:
    """Only one process opens the folder at a time, so that none finds a game half made."""
    if not (path / DATABASE).exists():
        _refuse_to_hide_a_game(path)
    if event is not None:
        packs.read(event)  # A faulty pack should not leave a half-made folder behind.
    return _lock(path, OPENING_LOCK, wait_s=LONGEST_OPENING_S)


def _refuse_to_hide_a_game(path: Path) -> None:
    """Refuse to start a new game where the user probably meant to resume an existing one."""
    if furthest_entry(path) > 1:
        raise database.Damaged(path / DATABASE, "is missing. A new game needs another folder.")
    if inside := [shell.command_for(game, "serve") for game in games_inside(path)]:
        raise Problem(
            f"There is no game in {path} itself, but there is in a folder inside it.",
            "\n  ".join(["A new game needs a folder of its own. To resume a game:", *inside]),
        )


def games_inside(path: Path) -> list[Path]:
    """One folder down, or two for a download that Windows has unzipped."""
    found = (*path.glob(f"*/{DATABASE}"), *path.glob(f"*/{DOWNLOADED}*/{DATABASE}"))
    return sorted(file.parent for file in found)


def unwrapped(path: Path) -> Path:
    """Windows unzips a downloaded backup's folder into another folder of the same name."""
    inside = list(path.glob(f"{DOWNLOADED}*/{DATABASE}"))
    return inside[0].parent if len(inside) == 1 and not (path / DATABASE).exists() else path


def wait_for_a_starting_console(path: Path) -> None:
    """A console that was started just now may be about to make the game, from another pack."""
    deadline = monotonic() + CONSOLE_STARTS_IN_S
    while not (path / DATABASE).exists() and monotonic() < deadline:
        sleep(0.05)


@contextmanager
def _lock(path: Path, name: str, wait_s: float) -> Iterator[None]:
    """The operating system holds the lock, so a crash releases it."""
    if path.is_file():
        raise Problem(
            f"{path} is a file, so it cannot be used. Name a folder. "
            "If it is a downloaded backup, unzip it first."
        )
    database.refuse_if_newer(path / DATABASE)
    lock = FileLock(path / name, timeout=wait_s)
    try:
        private.make_folder(path)
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(
            f"A console is already running the game in {path}. Use its screens, or stop it first."
        ) from None
    except OSError as error:
        raise Problem(f"The folder {path} cannot be used: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def _resume(stored_in: Database, event: str | None, now: Now, die: Die) -> GameFolder:
    settings, path = Settings(stored_in), stored_in.file.parent
    source = readable(event or _last_source(settings))
    files, stored = PackFiles(source), stored_game(stored_in)
    if source == NO_FILES:
        if stored is None:
            raise database.Damaged(stored_in.file, "has lost its game.")
        return GameFolder(Console(stored_in, *stored, now, die), settings, pack_source=source)
    reading = files.read()
    if isinstance(reading, Problem):
        # The journal holds the pack, so a game outlives the folder that it was made from.
        if stored is None:
            raise reading
    elif stored is None:
        stored = reading
        settings.set("game", reading[0].id)
        settings.set("event", _remembered(source))
    elif stored[0] is not reading[0]:
        raise Problem(
            f"{path} holds a game of {stored[0].id}, not of {reading[0].id}.",
            "Give the new game a folder of its own, with --data.",
        )
    console = Console(stored_in, *stored, now, die)
    folder = GameFolder(console, settings, pack_source=source, pack_files=files)
    folder.note_pack(reading)
    folder.take_up_edits()
    return folder


def readable(source: str) -> str:
    """From any directory. If it is no pack, reading it says so."""
    with suppress(Problem):
        return packs.absolute_source(source)
    return source


def _remembered(source: str) -> str:
    """A zip is read once, and may then be thrown away."""
    return NO_FILES if zips.is_a_zip(source) else source


def _last_source(settings: Settings) -> str:
    """An earlier installation's pack is succeeded by this one's."""
    source = settings.get("event") or DEFAULT_EVENT
    return packs.shipped_name(source) or source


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
        with _opening_lock(path, None if file.exists() else event):
            stored_in = stack.enter_context(database.connected(file)) if file.exists() else None
            stored = stored_in and stored_game(stored_in)
            if not (stored_in and stored):
                with _locked_and_open(path, event) as made:
                    stored = made.console.game, made.console.game.pack(made.console.state)
                stored_in = stack.enter_context(database.connected(file))
        settings = Settings(stored_in)
        source = _last_source(settings)
        yield GameFolder(Console(stored_in, *stored), settings, pack_source=source)
