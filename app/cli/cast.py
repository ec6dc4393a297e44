"""`urr cast`: reading a cast list at the command line, and loading it into a game at rest."""

import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from app.console import folder, packs
from app.features.cast import loading, mail_merge, remembering
from app.features.cast.choices import MEANINGS, Choices
from app.features.cast.reading import FaultyRows, Reading
from app.features.cast.remembering import Memory
from app.games import DEFAULT_EVENT
from app.system import spreadsheets
from app.system.problems import Problem
from app.system.spreadsheets.writing import as_csv, local_separator
from umpire.engine.cast import CastList
from umpire.engine.refusals import Malformed, well_formed
from umpire.engine.stations import CONSOLE
from umpire.text.words import listed

NOT_LOADED = "Nothing was loaded. Do that on the game’s Cast page, or add --data and its folder."
SEVERAL_SPELLINGS = (
    "The accents can be read in several ways. The first is used. For another, add its option:"
)
HOW_TO_CHOOSE = "Choose with --player, --team, --role, --column, --sheet or --header."
HOW_TO_MEND = "Mend the file, or use --answer, --cell or --skip."
SHIPPED_PACK = (
    "The list was checked against the shipped pack. If you have your own, add --event and its "
    "folder."
)


def choices_of(
    settled: Mapping[str, str | None],
    columns: Iterable[str],
    answers: Iterable[str],
    cells: Iterable[str],
    **others: object,
) -> Choices:
    """From the options, as they were typed."""
    chosen = dict(_pair(it, "--column", "F=pronouns") for it in columns)
    for meaning in set(chosen.values()) - set(MEANINGS):
        raise Problem(f"A column cannot mean “{meaning}”. Give {listed(MEANINGS, 'or')}.")
    mends = []
    for cell in cells:
        if not (mend := re.fullmatch(r"([A-Za-z]{1,2})([0-9]{1,7})=(.*)", cell, re.DOTALL)):
            raise Problem("--cell takes a cell and its new text, such as C7=Gnomes.")
        mends.append({"column": mend[1].upper(), "row": int(mend[2]), "text": mend[3]})
    pairs = (_pair(it, "--answer", "Dwarfs=Redbeards") for it in answers)
    given = {
        "columns": chosen | {column: meaning for meaning, column in settled.items() if column},
        "answers": [{"text": text, "means": means} for text, means in pairs],
        "mends": mends,
    }
    return well_formed(Choices, given | others)


def _pair(typed: str, option: str, example: str) -> tuple[str, str]:
    left, sign, right = typed.rpartition("=")
    if not sign:
        raise Problem(f"{option} takes two parts with = between them, such as {example}.")
    return left.strip(), right.strip()


def run(
    file: Path, data: Path | None, event: str | None, choices: Choices, afresh: bool, as_json: bool
) -> None:
    raw = _bytes_of(file)
    cast, report = _load(raw, data, event, choices, afresh) if data else _read(raw, event, choices)
    print(*cast.notes, sep="\n", file=sys.stderr)
    if as_json:
        print(json.dumps([listing.model_dump() for listing in cast.listings], indent=2))
    if data or not as_json:
        print(*report, sep="\n", file=sys.stderr if as_json else sys.stdout)


def merge_mail(file: Path, data: Path | None, choices: Choices, afresh: bool, out: Path) -> None:
    if not (data and (data / folder.DATABASE).exists()):
        raise Problem("--mail-merge needs --data, with the folder of a game that has its cast.")
    raw = _bytes_of(file)
    if out.exists() and out.samefile(file):
        raise Problem("--mail-merge would overwrite the list itself. Name another file.")
    with folder.for_reading(data) as game:
        table = mail_merge.merged(_in_game(raw, game, choices, afresh), mail_merge.additions(game))
        content = as_csv(table, local_separator())
    try:
        out.write_bytes(content)
    except OSError as error:
        raise Problem(f"{out} cannot be written: {error.strerror}.") from None
    print(f"Wrote {out}. Its files are those of the printed kit.")


def _bytes_of(file: Path) -> bytes:
    if file.is_dir():
        raise Problem(f"{file} is a folder. Give a CSV file or a workbook.")
    try:
        with file.open("rb") as opened:
            return opened.read(spreadsheets.MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"{file} cannot be read: {error.strerror}.") from None


def _cast_of(reading: Reading, *advice: str) -> CastList:
    spellings = reading.spellings()
    if len(spellings) > 1 and reading.doubts_spelling():
        lines = (f"  --encoding {it.encoding:9}  {'; '.join(it.names[:4])}" for it in spellings)
        print(SEVERAL_SPELLINGS, *lines, sep="\n", file=sys.stderr)
    try:
        return reading.cast()
    except FaultyRows as refusal:
        raise Problem("\n".join([str(refusal), HOW_TO_MEND, *advice])) from None
    except Malformed as refusal:
        raise Problem(f"{refusal}\n{HOW_TO_CHOOSE}") from None


def _read(raw: bytes, event: str | None, choices: Choices) -> tuple[CastList, list[str]]:
    options = loading.options_at_the_start(*packs.read(event or DEFAULT_EVENT))
    reading = remembering.read(raw, options, Memory(), choices)
    cast = _cast_of(reading) if event else _cast_of(reading, SHIPPED_PACK)
    return cast, [*_table(reading), NOT_LOADED]


def _in_game(raw: bytes, game: folder.GameFolder, choices: Choices, afresh: bool) -> Reading:
    memory = Memory() if afresh else remembering.remembered(game.settings)
    return remembering.read(raw, loading.options_in_play(game.console), memory, choices)


def _load(
    raw: bytes, data: Path, event: str | None, choices: Choices, afresh: bool
) -> tuple[CastList, list[str]]:
    is_new = not (data / folder.DATABASE).exists()
    if is_new:
        _read(raw, event, choices)  # A faulty list should not leave a half-made game behind.
    try:
        with folder.opened_for_command(data, event) as game:
            reading = _in_game(raw, game, choices, afresh)
            cast = reading.cast() if is_new else _cast_of(reading)
            outcome = loading.load(game, CONSOLE, reading)
    except folder.AlreadyRunning:
        raise Problem(
            f"A console is already running the game in {data}. Load the list on its Cast page, "
            "or stop it first."
        ) from None
    return cast, [outcome.summary, *(outcome.changes or ["Nothing has changed."])]


def _table(reading: Reading) -> Sequence[str]:
    names = reading.names
    rows = [
        (
            it.player,
            names.team(it.team),
            names.role(it.role) if it.role else _wishes(it.wishes, reading),
        )
        for it in reading.listings.values()
    ]
    players, teams = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"{who:{players}}  {team:{teams}}  {rest}".rstrip() for who, team, rest in rows]


def _wishes(teams: Sequence[str], reading: Reading) -> str:
    return f"Wishes: {', '.join(map(reading.names.team, teams))}" if teams else ""
