"""Finding copies of games on sticks and among the downloads, and examining each."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from urllib.request import url2pathname

from app.console import folder
from app.console.about import About
from app.console.folder import DATABASE, DOWNLOADED
from app.features.copies import backups, files, stick_mirror
from app.features.copies.files import SET_ASIDE, Position, Summary
from app.features.copies.verifying import verify_folder
from app.home.library import StoredGame
from app.home.sources import Source
from app.system import sticks, waiting
from app.system.problems import Problem
from app.system.sticks import MIRRORS, Stick


@dataclass(frozen=True, slots=True)
class Copy:
    source: Source
    fault: str | None = None
    """Why it cannot be opened. A copy that has none has all the other fields."""
    about: About | None = None
    summary: Summary | None = None
    last_at: datetime | None = None
    positions: frozenset[Position] = frozenset()

    @property
    def game_id(self) -> str | None:
        return self.summary.game_id if self.summary else None

    @property
    def entries(self) -> int:
        return self.summary.last.seq if self.summary else 0


class Finder:
    """A failing stick can make any of this slow, so it is never used on the event loop."""

    def __init__(self, downloads: Sequence[Path]) -> None:
        self._downloads = downloads
        self._examined: dict[Source, tuple[object, Copy]] = {}
        self.sent: Source | None = None
        """The zip that was last picked in the browser."""
        self.silent: list[Stick] = []
        """The sticks that did not answer when they were last searched."""

    def sources(self) -> list[Source]:
        found, silent = [], []
        for stick in sticks.plugged_in():
            try:
                found += waiting.within(sticks.PATIENCE_S, stick.path, partial(_on_stick, stick))
            except OSError as error:  # Any other means that it has just been pulled out.
                silent += [stick] if isinstance(error, TimeoutError) else []
        self.silent = silent
        for place in self._downloads:
            with suppress(OSError):
                paths = *folder.games_inside(place), *sorted(place.glob(f"{DOWNLOADED}*.zip"))
                found += [Source(path, f"In {place.name}") for path in paths]
        return found

    def named(self, typed: str) -> list[Source]:
        """The copies at a path."""
        if self.sent and typed == str(self.sent.path):
            return [self.sent]
        path = waiting.within(sticks.PATIENCE_S, typed, partial(_pasted, typed))
        if path.name == DATABASE:
            path = path.parent
        if path.drive.startswith("\\\\") and path.is_dir():
            raise Problem("That folder is on the network. Copy it to this laptop first.")
        paths = [path] if path.is_file() or files.has_game_files(path) else _near_top_of(path)
        if not paths:
            raise Problem(f"There is no game in “{path}”, nor in the folders just inside it.")
        known = {source.path: source for source in self.sources()}
        return [known.get(each) or Source(each, "At the place that you gave") for each in paths]

    def examine(self, source: Source) -> Copy:
        """A check loads the whole game, so its result is kept until the copy changes."""
        try:
            stamp = source.stamp()
            if (known := self._examined.get(source)) and known[0] == stamp:
                return known[1]
            with source.copied() as path:
                copy = examined(source, path)
        except (Problem, OSError) as failure:
            cause = f"This copy cannot be read: {files.reason(failure)}."
            return Copy(source, failure.cause if isinstance(failure, Problem) else cause)
        if source.sent is None:
            self._examined[source] = stamp, copy
        return copy

    def examine_all(self, sources: Iterable[Source]) -> list[Copy]:
        """The latest sound copy comes first. A damaged folder also offers its best backup."""
        found = list(map(self.examine, sources))
        for damaged in [copy.source for copy in found if copy.fault and copy.source.is_folder]:
            kept = (Source(each.path, damaged.place) for each in backups.list_in(damaged.path))
            sound = (copy for copy in map(self.examine, list(kept)[::-1]) if not copy.fault)
            found += filter(None, [next(sound, None)])

        def rank(copy: Copy) -> tuple[bool, float, int]:
            return not copy.fault, copy.last_at.timestamp() if copy.last_at else 0, copy.entries

        return sorted(found, key=rank, reverse=True)

    def forget(self) -> None:
        self.sent, self._examined = None, {}

    def mirrors_of(self, game: StoredGame) -> list[Source]:
        """On the sticks that are plugged in. One that cannot be read is known by its place."""
        found, last_used = [], stick_mirror.last_used(game.path)
        for source in self.sources():
            if source.stick and source.is_folder and source.path != game.path:
                game_id = StoredGame.at(source.path).game_id
                is_known = game_id and game.game_id
                if game_id == game.game_id if is_known else source.path == last_used:
                    found.append(source)
        return found

    @contextmanager
    def folders_of(self, game_id: str | None) -> Iterator[dict[Path, Source]]:
        """Every copy of one game that can be found, each as a folder."""
        with ExitStack() as stack:
            found = {}
            for source in self.sources() if game_id else ():
                with suppress(Problem, OSError):
                    path = stack.enter_context(source.as_folder())
                    if (summary := files.summary(path)) and summary.game_id == game_id:
                        found[path] = source
            yield found


def examined(source: Source, path: Path) -> Copy:
    """`path` is the folder that the source has been copied to."""
    result, stored = verify_folder(path), StoredGame.at(path)
    if result.damage or not (stored.about and stored.summary):
        fault = "This copy is damaged, and cannot be opened."
        return Copy(source, fault, stored.about, stored.summary)
    with files.reading(path / DATABASE) as sql:
        positions = frozenset(map(Position._make, sql.execute("SELECT seq, seal FROM entry")))
    return Copy(source, None, stored.about, stored.summary, result.last_at, positions)


def _pasted(typed: str) -> Path:
    """Windows puts quotes or invisible marks round a path, and shows a zip as a folder."""
    text = typed.strip(" \t\r\n\"'“”\u2018’\u00a0\u200b\u200e\u202a\u202c\ufeff")
    path = Path(url2pathname(text[7:]) if text.startswith("file:///") else text)
    with suppress(RuntimeError):  # It begins with a tilde, but names no account.
        path = path.expanduser()
    zips = (each for each in path.parents if each.suffix == ".zip" and each.is_file())
    if not (path.is_absolute() and (path := next(zips, path)).exists()):
        raise Problem(f"There is nothing at “{path}”. Is its stick plugged in?")
    return path


def _on_stick(stick: Stick) -> list[Source]:
    """A fixed drive may be large, and hold the organiser's archive, so only its mirrors count."""
    paths = _near_top_of(stick.path / MIRRORS if stick.is_fixed else stick.path)
    begun = (file.parent for file in stick.path.glob(f"{MIRRORS}/*/{files.UNFINISHED}"))
    paths += sorted(set(begun) - set(paths))  # It was pulled out or filled up, and holds names.
    for path in filter(Path.is_dir, paths):
        files.summary(path)  # If the stick is going to hang, it had better do so here.
    return [Source(path, f"On {stick.name}", stick) for path in paths]


def _near_top_of(top: Path) -> list[Path]:
    """Version 1.0 mirrored to any folder. A game's backups and leftovers are not listed."""
    games = (file.parent for depth in range(3) for file in top.glob("*/" * depth + DATABASE))
    zips = (file for depth in range(2) for file in top.glob("*/" * depth + f"{DOWNLOADED}*.zip"))

    def is_listed(path: Path) -> bool:
        is_a_backup = path.parent.name == backups.BACKUPS and path.parent.parent == top
        is_a_backup = is_a_backup and files.has_game_files(top)
        parts = path.relative_to(top).parts
        return not (is_a_backup or any(part.startswith((".", "$", SET_ASIDE)) for part in parts))

    return sorted(filter(is_listed, (*games, *zips)))
