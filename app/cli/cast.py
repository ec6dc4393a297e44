"""`urr cast`: reading a cast list at the command line, and loading it into a game at rest."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from app.console import folder, packs
from app.features.cast import loading, reading
from app.features.cast.names import Names
from app.games import DEFAULT_EVENT
from app.system import spreadsheets
from app.system.problems import Problem
from umpire.engine.cast import CastList, CastOptions
from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE

NOT_LOADED = "Nothing was loaded. Do that on the game’s Cast page, or add --data and its folder."
SEVERAL_SPELLINGS = (
    "The accents can be read in several ways. The first is used. For another, add its option:"
)


def run(
    file: Path, data: Path | None, event: str | None, encoding: str | None, as_json: bool
) -> None:
    raw = _bytes_of(file)
    if not (encoding or spreadsheets.is_workbook(raw)):
        with suppress(Refusal):  # Reading the list reports it, after any fault of the game.
            _show_spellings(reading.spellings(raw))
    cast, report = _load(raw, data, event, encoding) if data else _read(raw, event, encoding)
    print(*cast.notes, sep="\n", file=sys.stderr)
    if as_json:
        print(json.dumps([listing.model_dump() for listing in cast.listings], indent=2))
    if data or not as_json:
        print(*report, sep="\n", file=sys.stderr if as_json else sys.stdout)


def _bytes_of(file: Path) -> bytes:
    if file.is_dir():
        raise Problem(f"{file} is a folder. Give a CSV file or a workbook.")
    try:
        with file.open("rb") as opened:
            return opened.read(spreadsheets.MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"{file} cannot be read: {error.strerror}.") from None


def _show_spellings(spellings: list[reading.Spelling]) -> None:
    if len(spellings) > 1:
        lines = (f"  --encoding {it.encoding:9}  {'; '.join(it.names[:4])}" for it in spellings)
        print(SEVERAL_SPELLINGS, *lines, sep="\n", file=sys.stderr)


def _read(raw: bytes, event: str | None, encoding: str | None) -> tuple[CastList, list[str]]:
    options = loading.options_at_the_start(*packs.read(event or DEFAULT_EVENT))
    try:
        cast = reading.read(raw, options, encoding)
    except reading.FaultyRows as refusal:
        if event:
            raise
        raise Problem(
            f"{refusal}\nThe list was checked against the shipped pack. "
            "If you have your own, add --event and its folder."
        ) from None
    return cast, [*_table(cast, options), NOT_LOADED]


def _load(
    raw: bytes, data: Path, event: str | None, encoding: str | None
) -> tuple[CastList, list[str]]:
    if not (data / folder.DATABASE).exists():
        _read(raw, event, encoding)  # A faulty list should not leave a half-made game behind.
    try:
        with folder.opened_for_command(data, event) as game:
            cast = reading.read(raw, loading.options_in_play(game.console), encoding)
            outcome = loading.load(game.console, CONSOLE, cast)
    except folder.AlreadyRunning:
        raise Problem(
            f"A console is already running the game in {data}. Load the list on its Cast page, "
            "or stop it first."
        ) from None
    return cast, [outcome.summary, *(outcome.changes or ["Nothing has changed."])]


def _table(cast: CastList, options: CastOptions) -> list[str]:
    names = Names(options)
    rows = [(r.player, names.team(r.team), r.role and names.role(r.role)) for r in cast.listings]
    players, teams = (max(len(row[column] or "") for row in rows) for column in (0, 1))
    return [f"{who:{players}}  {team:{teams}}  {role or ''}".rstrip() for who, team, role in rows]
