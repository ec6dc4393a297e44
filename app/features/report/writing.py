"""From a game's folder to its report. It only reads, so it can run beside a live console."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from app.console import folder
from app.features.report import choices
from app.features.report.pages import self_contained, with_medallions
from app.games import GAMES
from app.storage import database
from app.storage.journal import IS_ACTIVE, Journal
from app.system.problems import Problem
from app.system.spreadsheets.writing import Separator, as_csv
from printables.report.builder import Options, Record
from printables.report.publishing import TypedTexts, numbered, without_typed
from printables.report.replay_frames import replay_frames
from umpire.engine.entries import fold
from umpire.engine.game import Game
from umpire.engine.tap import S
from umpire.engine.undo import all_commands
from umpire.packs.pictures import Picture

PAGE = "index.html"
MARK = "\ufdd0"
"""Unicode keeps this for a program's own use, so it is in nobody's text."""


@dataclass(frozen=True, slots=True)
class Report:
    options: Options
    """As applied: `secrets` is always true for a game that is over."""
    files: dict[str, bytes]

    def zipped(self) -> bytes:
        archive = BytesIO()
        with ZipFile(archive, "w") as files:
            for name, data in self.files.items():
                files.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        return archive.getvalue()


@dataclass(frozen=True, slots=True)
class TypedText:
    text: str
    typed_in: str
    """The label of its command."""


def of_folder(path: Path, asked: Options, separator: Separator = "comma") -> Report:
    game, record, chosen = _stored(path)
    return of(game, record, replace(asked, ticked=chosen.ticked), separator)


def of(
    game: Game[Any], record: Record[Any], asked: Options, separator: Separator = "comma"
) -> Report:
    if not asked.names:
        typed = TypedTexts(record, all_commands(game))
        patterns = GAMES[game.id].report_builder().placeholders
        record = without_typed(record, typed, asked.ticked, patterns, numbered())
    return _rendered(game, record, asked, separator)


def typed_in_folder(path: Path) -> list[TypedText]:
    game, record, _ = _stored(path)
    return typed_in(game, record)


def typed_in(game: Game[Any], record: Record[Any]) -> list[TypedText]:
    """The typed texts that would appear in the report, and so are worth offering to tick.

    To find them, build the report with a numbered mark in place of each, and see which marks show.
    """
    typed, removed = TypedTexts(record, all_commands(game)), list[str]()

    def marked(text: str, pattern: str) -> str:
        removed.append(text)
        return f"{pattern}{MARK}{len(removed) - 1}{MARK}"

    record = without_typed(record, typed, (), GAMES[game.id].report_builder().placeholders, marked)
    files = _rendered(game, record, Options(secrets=True, names=False), "comma").files
    printed = re.findall(f"{MARK}([0-9]+){MARK}", b"".join(files.values()).decode())
    missing = {text for number in set(printed) for text in typed.found_in(removed[int(number)])}
    return [TypedText(*each) for each in typed.origins.items() if each[0] in missing]


def _rendered(game: Game[Any], record: Record[Any], asked: Options, separator: Separator) -> Report:
    state = fold(record.blank, record.entries)
    options = replace(asked, secrets=asked.secrets or game.over(state))
    content = GAMES[game.id].report_builder().build(record, options)
    tables = {f"{name}.csv": as_csv(rows, separator) for name, rows in content.tables.items()}
    names = {**content.page, "game_id": game.id, "options": options, "replay_frames": replay_frames}
    page = self_contained(f"{game.id}/report/{PAGE}", game.title(state), names)
    page = with_medallions(page, _pictures(game, record))
    return Report(options, {PAGE: page, **tables})


def _pictures(game: Game[Any], record: Record[Any]) -> Iterator[Picture]:
    """Also those that were replaced during the game, which its replay still shows."""
    pack: Any = None
    for state in accumulate(
        record.entries, lambda then, entry: fold(then, [entry]), initial=record.blank
    ):
        if game.pack_in_play(state) is not pack:
            pack = game.pack_in_play(state)
            yield from pack.pictures.values()


def _stored(path: Path) -> tuple[Game[Any], Record[Any], choices.Choices]:
    if (path / folder.DATABASE).is_file():
        with database.connected(path / folder.DATABASE) as stored_in:
            if stored := folder.stored_game(stored_in):
                game, pack = stored
                record = record_of(Journal(stored_in, game), game.blank(pack))
                return game, record, choices.remembered(database.Settings(stored_in))
    raise Problem(f"There is no game in {path}. Name its folder with --data.")


def record_of(journal: Journal[S], blank: S) -> Record[S]:
    active = journal.active_entries()
    return Record(blank, active, list(map(journal.read, journal.rows(f"NOT ({IS_ACTIVE})"))))
