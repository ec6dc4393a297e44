"""`urr rehearse`: one game by bots, in memory or in a folder, and how it ended."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from app.console import folder, packs
from app.console.writer import Console
from app.features.rehearsal import FakeClock, in_memory, play_out, seeded_die
from app.games import GAMES
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.text.words import counted


@contextmanager
def _in_folder(
    data: Path, event: str, pack: Model, seed: int
) -> Iterator[tuple[Console[Any], FakeClock]]:
    try:
        is_used = data.exists() and any(data.iterdir())
    except OSError as error:
        raise Problem(f"The folder {data} cannot be used: {error.strerror}.") from None
    if is_used:
        raise Problem(f"{data} is not empty. A rehearsal needs a new or an empty folder.")
    clock = FakeClock.for_pack(pack)
    with folder.opened(data, event, clock, seeded_die(seed)) as opened:
        yield opened.console, clock


def run(event: str, seed: int, data: Path | None, as_json: bool) -> None:
    game, pack = packs.read(event)
    opened = _in_folder(data, event, pack, seed) if data else in_memory(game, pack, seed)
    with opened as (console, clock):
        play_out(console, clock, seed)
        summary: dict[str, Any] = {**GAMES[game.id].bots().summary(console.state)}
        summary["commands"] = console.seq
    if as_json:
        print(json.dumps(summary))
        return
    counts = (counted(summary[f"{what}s"], what) for what in ("turn", "fight", "command"))
    print(f"{game.title(console.state)}, seed {seed}: {', '.join(counts)}.")
    print(summary.get("ending") or f"The winner: {summary['winner'] or 'nobody'}.")
    if data:
        print(f"The game is in {data}. Give that as --data to “urr report” or “urr serve”.")
