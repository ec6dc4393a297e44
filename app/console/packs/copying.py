"""`urr new`: a copy of a pack for an organiser to edit."""

import os
from collections.abc import Mapping
from pathlib import Path

from app.console import packs
from app.console.packs import files, pictures
from app.console.packs.files import BRIEFINGS, Unreadable, proper_name
from app.console.packs.report import report
from app.console.packs.sources import MAIN_FILE, LocatedFault, PackReader
from app.games import GAMES
from app.system import shell
from app.system.pictures import MAX_BYTES, TOO_MANY_BYTES
from app.system.problems import Problem


def new_world(event: str, players: int, seed: int, variant: str | None) -> Mapping[str, str]:
    """The files that give a pack a map of its own."""
    game, _ = packs.read(event)
    maker = GAMES[game.id].map_maker()
    if maker is None:
        raise Problem(
            f"The game of “{event}” is played on one map, however many play.",
            "Leave out --players to copy its pack.",
        )
    return maker.make(players, seed, variant)


def copy(event: str, target: Path, replacements: Mapping[str, str | None]) -> None:
    """Copies the texts and pictures as new files, since installed ones may be read-only.

    A file whose replacement is None is left out.
    """
    with packs.as_folder(event) as pack:
        copied = _contents(pack).items()
    contents = {
        name: content
        for name, content in copied
        if "/".join(proper_name(Path(part)) for part in name.parts) not in replacements
    }
    contents |= {
        Path(name): text.encode() for name, text in replacements.items() if text is not None
    }
    try:
        if os.path.lexists(target) and (not target.is_dir() or any(target.iterdir())):
            raise Problem(f"{target} is already there. Name a new folder, or an empty one.")
        for name, content in contents.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            with (target / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise Problem(f"The folder {target} cannot be made: {error.strerror}.") from None


def _contents(pack: Path) -> dict[Path, bytes]:
    contents: dict[Path, bytes] = {}
    faults = []
    waiting = [pack]
    named = pictures.wanted(PackReader(pack).read()[1])
    shown = {file for path in named if (file := pictures.found(pack, path))}
    waiting += shown
    while waiting:
        path = waiting.pop()
        try:
            if path == pack or (path.parent == pack and proper_name(path) == BRIEFINGS):
                waiting += files.inside(path, pack)
            elif path in shown:
                raw = files.content(path, pack, MAX_BYTES, TOO_MANY_BYTES)
                contents[path.relative_to(pack)] = raw
            elif proper_name(path).endswith((".toml", ".md")):
                contents[path.relative_to(pack)] = files.content(path, pack)
        except Unreadable as error:
            faults.append(LocatedFault(path.relative_to(pack).as_posix(), None, str(error)))
    if faults:
        raise Problem(f"{report(pack, faults)}\nNothing was copied.")
    return contents


def next_steps(target: Path) -> str:
    # A bare `urr` would mean the shipped pack, and a name that starts with a dash an option.
    ambiguous = str(target) in packs.shipped() or str(target).startswith("-")
    name = f".{os.sep}{target}" if ambiguous else str(target)
    urr, quoted = shell.program(), shell.quote(name)
    game = f"--event {quoted} --data {shell.quote(f'{name}-game')}"
    return (
        f"Your pack is in {target}. Edit its files in any text editor, starting with {MAIN_FILE}.\n"
        "Then:\n"
        f"  {urr} check {quoted}\n      lists whatever needs mending\n"
        f"  {urr} serve {game}\n      runs the game, which it keeps in that second folder\n"
        f"  {urr} print {game} --out kit\n      prints all the paper\n"
        "That makes a new game. To keep the cast, keys and settings of one that you have begun,\n"
        "give its --data instead, or none if you never gave one."
    )
