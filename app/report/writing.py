"""From a game's folder to its report. It only reads, so it can run beside a live console."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from app import database, folder
from app.games import TELLERS
from app.journal import Journal
from app.problems import Problem
from app.report.pages import self_contained
from app.spreadsheets.writing import Separator, as_csv
from story.tellers import Options, Record
from umpire.entries import fold
from umpire.game import Game

PAGE = "index.html"


@dataclass(frozen=True, slots=True)
class Report:
    options: Options
    """As they were applied: a game that is over has no secrets left to keep."""
    files: dict[str, bytes]

    def zipped(self) -> bytes:
        archive = BytesIO()
        with ZipFile(archive, "w") as files:
            for name, data in self.files.items():
                files.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        return archive.getvalue()


def of_folder(path: Path, asked: Options, separator: Separator = "comma") -> Report:
    if (path / folder.DATABASE).is_file():
        with database.connected(path / folder.DATABASE) as stored_in:
            if stored := folder.stored_game(stored_in):
                game, pack = stored
                return of(
                    game,
                    Record(game.blank(pack), Journal(stored_in, game).standing()),
                    asked,
                    separator,
                )
    raise Problem(f"There is no game in {path}. Name its folder with --data.")


def of(
    game: Game[Any], record: Record[Any], asked: Options, separator: Separator = "comma"
) -> Report:
    state = fold(record.blank, record.entries)
    options = Options(secrets=asked.secrets or game.over(state), names=asked.names)
    story = TELLERS[game.id].tell(record, options)
    tables = {f"{name}.csv": as_csv(rows, separator) for name, rows in story.tables.items()}
    names = {**story.page, "options": options}
    page = self_contained(f"{game.id}/report/{PAGE}", game.title(state), names)
    return Report(options, {PAGE: page, **tables})
