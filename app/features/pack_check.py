"""`urr check`: a pack's faults, or else the sentences that an edit has left behind."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from app.console import packs
from app.console.folder import DATABASE, GameFolder, for_reading
from app.console.packs import zips
from app.console.packs.report import format_faults, in_order
from app.console.packs.sources import LocatedFault, PackReader, Source
from app.console.writer import Console
from app.features.kit.jobs import Choices, Job
from app.storage import database
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.packs.drafts import Draft
from umpire.packs.edits import data_of
from umpire.packs.proofreading import proofread
from umpire.text.words import counted, listed

NAMED_IN_PROSE = "teams", "roles"
ANY_ADDRESS = "http://127.0.0.1:8000"


def verdict(event: str) -> str:
    """What is left behind is no fault, since a story may well speak of those who stay away."""
    game, pack = packs.read(event)
    _try_printing(game, pack)
    with packs.as_folder(event) as folder:
        (reader := PackReader(folder)).read()
    ours, shipped = Draft(pack), Draft(packs.read(game.id)[1])
    kept = [name.text for table in NAMED_IN_PROSE for name in ours.find(f"{table}.*.name")]
    gone = list(_gone(shipped, ours))
    found = [each for source in reader.sources.values() for each in _naming(source, gone, kept)]
    sound = f"The pack in {event if zips.is_a_zip(event) else folder} has no faults."
    if not found:
        return sound
    lead = (
        f"{counted(len(found), 'line still names', 'lines still name')} a team or a role that "
        "you have removed or renamed. Reword what would mislead a player:"
    )
    return "\n".join([sound, lead, *map(format_faults, in_order(found))])


def _try_printing(game: Game[Any], pack: Model) -> None:
    """The whole kit is made and thrown away, so whatever `urr print` refuses is refused here."""
    with database.connected(Path(":memory:")) as memory:
        new_game = GameFolder(Console(memory, game, pack), database.Settings(memory))
        list(Job.of(new_game, [ANY_ADDRESS], Choices()).whole())


def verdict_on_game(data: Path) -> str:
    """A pack that an earlier release accepted may fail a check that was added since."""
    if not (data / DATABASE).is_file():
        raise Problem(f"There is no game in {data}.")
    with for_reading(data) as folder:
        game = folder.console.game
        pack = game.pack_in_play(folder.console.state)
    if faults := proofread(game.pack_model, data_of(pack)):
        lead = f"The game in {data} has {counted(len(faults), 'fault')} to mend on its Setup page:"
        raise Problem("\n".join([lead, *map(str, faults)]))
    _try_printing(game, pack)
    return f"The pack that the game in {data} plays by has no faults."


def _gone(shipped: Draft, ours: Draft) -> Iterator[str]:
    """The shipped names that a pack has dropped. “Clockwork Gnomes” does not drop “Gnomes”."""
    for table in NAMED_IN_PROSE:
        for was in shipped[table]:
            now = ours[table][was.key]
            names = now["name"], *now["other_names"]
            if not any(_has(name.text, was["name"].text) for name in names):
                yield was["name"].text


def _naming(source: Source, gone: list[str], kept: list[str]) -> Iterator[LocatedFault]:
    longer = [name for name in kept if any(old in name for old in gone)]
    for number, line in enumerate(source.text.split("\n"), 1):
        said = re.sub(r"(^|\s)#.*", "", line) if ".toml" in source.file.lower() else line
        for name in longer:
            said = said.replace(name, "")
        if named := [f"“{name}”" for name in gone if _has(said, name)]:
            yield LocatedFault(source.file, number, listed(named))


def _has(text: str, name: str) -> bool:
    return bool(re.search(rf"\b{re.escape(name)}\b", text))
