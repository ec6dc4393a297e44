"""The `urr` command. Each imports what only it needs, so that the others start sooner.

What follows a form feed in a docstring is only for the manual, and is left out of --help.
"""

import io
import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from app import VERSION
from app.cli import odds as odds_command
from app.console import folder
from app.console.packs import copying
from app.games import DEFAULT_EVENT
from app.storage.database import FORMAT_VERSION
from app.system import addresses, locations, terminal
from app.system.problems import Problem
from app.system.spreadsheets.writing import Separator, local_separator
from printables.paper.sizes import PaperName
from umpire.engine.refusals import Refusal
from umpire.text.words import counted

cli = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Its boxes cut a folder's name short, and give each flag a type.
)
cli.add_typer(odds_command.odds)


def _option(metavar: str, help: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, **more)


def _game_folder(help: str, *, to_open: bool = False) -> Any:
    """An option that names a folder for a game, or for a copy of one."""

    def checked(context: typer.Context, path: Path | None) -> Path | None:
        if path is None or context.params.get("demo"):
            return path  # A demo never touches a real game, not even to move it.
        path = locations.for_game(path)
        return folder.unwrapped(path) if to_open else path

    return _option("FOLDER", help, callback=checked)


Data = Annotated[Path, _game_folder("The game's folder, made on first use.", to_open=True)]
Existing = Annotated[Path, _game_folder("The game's folder.", to_open=True)]
Event = Annotated[
    str | None,
    _option("PACK", "A shipped pack's name, or a pack's folder. A game remembers its own."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON only.")]
CsvSeparator = Annotated[
    Separator | None,
    typer.Option(help="For the CSV files.", show_default="as Excel expects in this region"),
]


def _show_version(asked: bool) -> None:
    if asked:
        print(f"Urr Console {VERSION}, which stores games in format {FORMAT_VERSION}")
        raise typer.Exit


@cli.callback()
def urr(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Say which this is.")
    ] = False,
) -> None:
    """The umpire's console for The Freedom of Urr, and for Rulers.\f

    `--version` gives the release, and the format in which it stores games.
    """


@cli.command()
def home(
    games: Annotated[
        Path, _game_folder("The folder of the games, each in a folder of its own.")
    ] = locations.HOME,
    host: Annotated[str, _option("ADDRESS", "The address to serve games on.")] = addresses.ANY_HOST,
    port: Annotated[
        int, _option("N", "Home’s own port. By default, a free one from 28401.", min=0, max=65535)
    ] = 0,
) -> None:
    """Open Home: the list of games, and all that is done with one, in a browser.\f

    It prints Home’s link, with a key that lasts until it stops, and from a terminal also opens a
    browser. Unless `--host` names an address, only the laptop itself can reach Home. Each game is
    served on the port that its cards name. If Home is running already, it gives that one’s link.
    """
    from app.cli import home as home_command

    with terminal.written_in_background():
        home_command.run(games, host, port)


@cli.command()
def serve(
    event: Event = None,
    data: Data = locations.GAME,
    host: Annotated[str, _option("ADDRESS", "The address to listen on.")] = addresses.ANY_HOST,
    port: Annotated[
        int, _option("N", "With 0, any that is free.", min=0, max=65535)
    ] = addresses.DEFAULT_PORT,
    mirror: Annotated[
        Path | None, _game_folder("A folder on a USB stick, to keep a current copy in.")
    ] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Practise on a throwaway game, with bots.")
    ] = False,
) -> None:
    """Start or resume a game.\f

    It prints the game umpire’s link and QR code, and from a terminal also opens a browser. Give
    `--mirror` at each start: a folder that holds another game is refused. [A demo](practice.md)
    takes the first free port from 8001, also with `--port 8000`, and neither `--data` nor
    `--mirror`. It can run beside a real game, and Ctrl+C deletes it. Anybody on the network can
    take any of its stations, unless `--host 127.0.0.1` keeps it to the laptop.
    """
    if demo:
        from app.cli import demo as demo_command

        if mirror or data != locations.GAME:
            raise Problem("A demo is thrown away, so it takes neither --data nor --mirror.")
        with terminal.written_in_background():
            demo_command.serve(event, host, port)
        return
    if mirror:
        from app.features.copies import startup

        startup.check_stick(mirror, data)
    with terminal.written_in_background(), folder.opened(data, event) as game:
        from app.cli import serving  # Only now, since `urr links` may be waiting for the game.
        from app.web import server

        with server.listen(host, port) as listener, suppress(KeyboardInterrupt):
            serving.serve(game, data, listener, mirror)


@cli.command()
def links(
    data: Data = locations.GAME,
    event: Annotated[str | None, _option("PACK", "The pack, if the game is new.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show every station's code and link, whether or not the console is running.\f

    With no game and no `--event`, it waits two seconds for a console that may be starting, and then
    makes one. `--json` prints `{STATION: {"key", "url", "code"}}`, and has each player's own too.
    """
    from app.console.joining import join_cards, last_addresses, player_cards

    if event is None:
        folder.wait_for_a_starting_console(data)
    with folder.for_reading(data, event) as game:
        addresses = last_addresses(game)
        cards = join_cards(game, addresses).cards
        cards += player_cards(game, addresses) if as_json else []
    if as_json:
        found = {c.station.id: {"key": c.key, "url": c.url, "code": c.code} for c in cards}
        print(json.dumps(found, indent=2))
        return
    width = max(len(card.station.name) for card in cards)
    for card in cards:
        print(f"{card.station.name:{width}}  {card.code}  {card.url}")


@cli.command()
def new(
    event: Annotated[str, typer.Argument(help="A shipped pack's name, or a pack's folder.")],
    target: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    players: Annotated[
        int | None, _option("N", "Make a new map for so many, in a game such as Rulers.")
    ] = None,
    seed: Annotated[int | None, _option("N", "The same seed makes the same map.")] = None,
    variant: Annotated[
        str | None, _option("NAME", "For Rulers: standard, powerful, intrigue or exploration.")
    ] = None,
) -> None:
    """Copy an event pack, to make it your own.\f

    The copy is [yours to edit](packs.md#making-your-own). For `rulers`, `--players` from 2 to 12
    [makes a map](gamemasters.md#the-map) in place of the pack’s own: by default the `standard`
    variant, with any seed.
    """
    from random import randrange

    if players is None:
        if seed is not None or variant is not None:
            raise Problem("--seed and --variant are for making a new map, which needs --players.")
        copying.copy(event, target, {})
    else:
        seed = randrange(1, 100_000) if seed is None else seed
        copying.copy(event, target, copying.new_world(event, players, seed, variant))
        print(f"A map for {players} players is made. --seed {seed} makes the same one again.")
    print(copying.next_steps(target))


@cli.command()
def check(
    event: Annotated[
        str, typer.Argument(help="A shipped pack's name, or a folder.")
    ] = DEFAULT_EVENT,
    data: Annotated[
        Path | None,
        _game_folder("Check this game’s pack instead, as Setup has changed it.", to_open=True),
    ] = None,
) -> None:
    """List every fault of an event pack, with its file, its key and the likely fix.\f

    It also refuses a pack with [too many pieces to print](printing.md#how-many-pieces).
    """
    from app.features import pack_check

    print(pack_check.verdict_on_game(data) if data else pack_check.verdict(event))


@cli.command()
def cast(
    file: Annotated[Path, typer.Argument(help="The organisers’ list: CSV, TSV, xlsx, xls or ods.")],
    data: Annotated[Path | None, _game_folder("The game to load it into.", to_open=True)] = None,
    event: Event = None,
    encoding: Annotated[
        str | None,
        _option(
            "NAME", "A text file’s encoding, by Python’s name, such as cp1250. Otherwise guessed."
        ),
    ] = None,
    player: Annotated[str | None, _option("COLUMN", "The column of the players’ names.")] = None,
    team: Annotated[str | None, _option("COLUMN", "The column that settles their teams.")] = None,
    role: Annotated[str | None, _option("COLUMN", "The column that settles their roles.")] = None,
    column: Annotated[
        list[str] | None,
        _option(
            "COLUMN=MEANING",
            "What any column means: first-name, infix, last-name, first-wish, second-wish, "
            "third-wish, friends, lead, ticket, pronouns, photos or unused.",
        ),
    ] = None,
    sheet: Annotated[str | None, _option("NAME", "The workbook’s sheet to read.")] = None,
    header: Annotated[int | None, _option("ROW", "The row of headings, or 0.", min=0)] = None,
    skip: Annotated[list[int] | None, _option("ROW", "A row to leave out.")] = None,
    answer: Annotated[
        list[str] | None, _option("TEXT=MEANING", "What an answer means, as in Dwarfs=Redbeards.")
    ] = None,
    cell: Annotated[
        list[str] | None, _option("CELL=TEXT", "Other text for a cell, as in C7=Gnomes.")
    ] = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Without the choices that the game remembers.")
    ] = False,
    mail_merge: Annotated[
        Path | None,
        _option("CSV", "Load nothing, but write the list with teams, roles and files added."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a cast list, and with --data, load it into that game.\f

    It prints [the list](casting.md), or with `--data` what changed. It does not load while a
    console is running that game. Notes on how the file was read go to standard error. `--json`
    prints `[{"player", "team", "role"}]` in the file’s order. A `team` or `role` is an id or
    `null`, and an umpire’s team is `umpires`. A row also has `wishes` (team ids, the best first),
    `friends`, `would_lead`, `pronouns` and `no_photos`, each only if it is not empty.

    A column goes by its heading or its letter, and a row by the number that a spreadsheet shows.
    `--column`, `--skip`, `--answer` and `--cell` can be repeated. An answer can mean a team,
    several teams, `any`, a role or `none`; `lead` or `follow`; `photos` or `no-photos`; or for a
    ticket `player`, `umpire` or `absent`. With `--data`, the game remembers these choices for the
    next export of the same form.

    Of [the spellings of a text file](casting.md#accents) it takes the likeliest, and lists the
    others. A list with few accents can be guessed wrong, so check them. It tries `cp1252`,
    `mac-roman`, `cp850`, `cp1250`, `cp1254`, `cp1257`, `cp1251`, `cp1253` and `cp932`, and
    `--encoding` takes any other that Python knows too. A workbook ignores it.
    """
    from app.cli import cast as cast_command

    choices = cast_command.choices_of(
        {"player": player, "team": team, "role": role},
        column or (),
        answer or (),
        cell or (),
        encoding=encoding,
        sheet=sheet,
        header=header,
        skipped=skip or (),
    )
    if mail_merge:
        cast_command.merge_mail(file, data, choices, afresh, mail_merge)
    else:
        cast_command.run(file, data, event, choices, afresh, as_json)


@cli.command("print")
def print_kit(
    out: Annotated[Path, _option("FOLDER", "The folder for the PDFs.")] = Path("kit"),
    event: Event = None,
    data: Data = locations.GAME,
    paper: Annotated[
        PaperName | None, typer.Option(case_sensitive=False, help="As on the Print page, or A4.")
    ] = None,
    address: Annotated[
        str | None, _option("URL", "The laptop in the hall, as http://HOST:PORT.")
    ] = None,
    wifi: Annotated[str | None, _option("NAME", "The hall’s network, for the join cards.")] = None,
    wifi_password: Annotated[str | None, _option("WORDS", "That network’s password.")] = None,
    only: Annotated[
        list[str] | None, _option("NAME", "One document, such as briefings/urr. Repeatable.")
    ] = None,
    names: Annotated[bool, typer.Option("--list", help="Name the documents instead.")] = False,
) -> None:
    """Print the whole event as PDFs: tokens, briefings, maps, references and forms.\f

    It writes [the kit](printing.md), also as one zip, by the game’s pack, cast and keys, and works
    while the game runs. By default, the join cards have the Join page’s address, and the Print
    page’s Wi-Fi if there is one. It names each text that has a character which cannot be printed.
    Printing into a folder again removes the files that only the earlier kit had.
    """
    from app.cli import kit

    given = {"paper": paper, "wifi": wifi, "wifi_password": wifi_password}
    job = kit.job(data, event, address, given)
    if names:
        kit.list_documents(job)
    else:
        kit.write(job, out, only or [])
        print(f"It is for “{job.inputs.event}”, the game in {data}.")


@cli.command()
def rehearse(
    seed: Annotated[int, _option("N", "The same seed gives the same game.")] = 1,
    data: Annotated[Path | None, _game_folder("An empty folder, to keep the game in.")] = None,
    event: Annotated[str, _option("PACK", "A shipped pack's name, or a folder.")] = DEFAULT_EVENT,
    games: Annotated[
        int | None, _option("N", "Play so many, for a balance report.", min=1, max=10_000)
    ] = None,
    out: Annotated[
        Path | None, _option("FOLDER", "The folder for that report.", show_default="balance")
    ] = None,
    separator: CsvSeparator = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play a whole game, or many games to see how fair the pack is.\f

    [The bots](rehearsing.md) play in memory unless `--data` is given. `--games` counts from
    `--seed` upwards, and writes [a balance report](rehearsing.md#many-games). That page says what
    `--json` prints.
    """
    if games is None and out:
        raise Problem(
            "--out is for a balance report, which needs --games. To keep one game, use --data."
        )
    if games is None:
        from app.cli import rehearse as rehearse_command

        rehearse_command.run(event, seed, data, as_json)
    elif data:
        raise Problem("--games plays in memory, so it takes no --data. --out names its folder.")
    else:
        from app.cli import balance as balance_command

        balance_command.run(
            event, seed, games, out or Path("balance"), separator or local_separator(), as_json
        )


@cli.command()
def report(
    out: Annotated[Path, _option("FOLDER", "The folder for the page and CSVs.")] = Path("report"),
    data: Existing = locations.GAME,
    secrets: Annotated[
        bool, typer.Option("--secrets", help="Include them, though the game is not over.")
    ] = False,
    no_names: Annotated[
        bool, typer.Option("--no-names", help="For publishing: without names, or what was typed.")
    ] = False,
    separator: CsvSeparator = None,
) -> None:
    """Write the story of a game as one web page, with its facts as CSV files.\f

    [The report](report.md) is `index.html`, and can be written while the game runs. `--no-names`
    makes [the one for publishing](report.md#publishing), with the ticks made in the console. A
    new report replaces the older one in its folder, with that one’s CSV files.
    """
    from app.features.report import writing
    from app.system.output_folder import OutputFolder
    from printables.report.builder import Options

    options = Options(secrets, names=not no_names)
    made = writing.of_folder(data, options, separator or local_separator())
    OutputFolder(out, "report").save(made.files)
    tables = counted(len(made.files) - 1, "CSV file")
    print(f"The report is {out / writing.PAGE}, with {tables} beside it.")
    if made.options.secrets:
        print("It tells all the secrets.")
    else:
        print("The game is not over, so it holds only what is public. --secrets adds the rest.")
    if no_names:
        print("It leaves out what people typed, unless it was ticked in the console.")


@cli.command()
def verify(data: Existing = locations.GAME, as_json: AsJson = False) -> None:
    """Check a game's file, journal and books. If it is damaged, name the newest good backup.\f

    It changes nothing. It exits with 1 if it finds [damage](trouble.md#the-games-file-is-damaged),
    or if the game and a copy [diverge](trouble.md#both-laptops-were-played-on). `--json` gives
    `ok`, the `damage`, `folder`, `entries`, `turn`, `last_at`, the `backup` to resume from, and
    `diverged`: for each `other` copy, the entry that they part `after`, and `ours` and `theirs`
    since.
    """
    from app.cli import copies

    copies.verify(data, as_json)


@cli.command()
def backup(
    out: Annotated[Path, _game_folder("The folder for the copy.")],
    data: Existing = locations.GAME,
) -> None:
    """Copy a game, also during play, to a folder that can be served.\f

    It never overwrites another game, or a later state of this one.
    """
    from app.cli import copies

    copies.back_up(data, out)


@cli.command()
def again(
    out: Annotated[Path, _game_folder("A new or empty folder, for the new game.")],
    data: Existing = locations.GAME,
    new_event: Annotated[
        bool, typer.Option("--new-event", help="With no cast, no person’s name, and new keys.")
    ] = False,
) -> None:
    """Make a game that has not begun from one that has, after a trial or for next year.\f

    It has the old game’s pack, Setup, paper, Wi-Fi, keys and cast as it was before play, so printed
    cards still work. The old game is only read, and may be running.
    """
    from app.features.again import begin_again

    begin_again(data, out, new_event=new_event)
    cards = "It has new keys, so print its cards." if new_event else "The printed cards still work."
    print(f"The new game is in {out}, and has not begun. {cards}")


@cli.command()
def follow(
    url: Annotated[str, typer.Argument(help="The game umpire's link, as the console prints it.")],
    data: Annotated[Path, _game_folder("The folder for the copy.")] = locations.FOLLOWED,
) -> None:
    """On a second laptop, keep a current copy of the game, ready to take over.\f

    It stops if the folder for [the copy](trouble.md#keeping-copies) holds another game, or entries
    that the first laptop lacks.
    """
    from app.cli import follow as follow_command

    with terminal.written_in_background():
        follow_command.run(url, data)


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old Windows console lacks most characters.
    try:
        cli(prog_name="urr")
    except (Problem, Refusal, OSError) as problem:
        sys.exit(str(problem))
