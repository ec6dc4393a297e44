"""Makes the stored games of a new format: `python -m tests.release.storing`.

Bots play a few turns, and then a random hand meddles, corrects and undoes. One that exists is a
release's, and is never made again.
"""

import json
import shutil
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import to_jsonable_python

from app.console import folder
from app.features import rehearsal
from app.features.copies import backups
from app.storage.database import FORMAT_VERSION
from app.system import bundled
from tests.play import Play
from tests.umpire.rulers.walks import Walker as RulersWalker
from tests.umpire.urr.walks.people import PeopleWalker
from tests.umpire.urr.walks.storms import Walker, answer
from tests.umpire.urr.walks.week import WeekWalker

STORED = Path(__file__).with_name("stored")
WALKERS = {"urr": (WeekWalker, PeopleWalker, Walker), "rulers": (RulersWalker,)}
FACTS = {
    "balances": None,
    "panic": None,
    "units": ("id", "team", "type", "steps", "area"),
    "areas": ("id", "holder", "wall_steps"),
    "stacks": ("token", "team", "area", "side", "size"),
    "characters": ("id", "name", "injured", "player"),
    "agreements": ("id", "parties", "text"),
    "regions": ("id", "name", "owner", "neighbours"),
    "armies": ("id", "realm", "might"),
    "letters": ("id", "sender", "receiver", "text"),
}
"""By part of the view. Its wording is left out, since a later release may better that."""


def facts(console):
    station = console.stations["game"]
    view = to_jsonable_python(console.view(station).parts())
    return {
        "turn": console.game.turn(console.state),
        "keys": {name: console.keys[name].key for name in console.stations},
        "log": [[entry.text, entry.undone] for entry in console.log(station).latest()],
    } | {
        part: [[row[field] for field in fields] for row in view[part]] if fields else view[part]
        for part, fields in FACTS.items()
        if part in view
    }


def make(game, scratch, out):
    shutil.copytree(bundled.PACKS / game, out / "pack")
    clock = rehearsal.FakeClock(datetime.fromisoformat("2026-03-07T10:00Z"))
    with folder.opened(scratch, game, clock, rehearsal.seeded_die(1)) as opened:
        console = opened.console
        rehearsal.play_until(console, clock, 1, lambda state: console.game.turn(state) > 4)
        clock.step = lambda minutes=0, seconds=0: clock.run_to(
            clock.elapsed_s + minutes * 60 + seconds
        )
        play = Play(console)
        for kind in WALKERS[game]:
            walker = kind(play, 1)
            for _ in range(300 // len(WALKERS[game])):
                station, request = walker.next_request()
                if request["type"] not in ("load_pack", "declare_winner", "end_campaign"):
                    answer(play, station, request)
        backups.write_to(out / "game", scratch)
        for lock in out.glob("game/*.lock"):
            lock.unlink()
        (out / "facts.json").write_text(json.dumps(facts(console)), encoding="utf-8")
    return out


if __name__ == "__main__":
    for game in WALKERS:
        name = STORED / f"{game}-{FORMAT_VERSION}"
        if not name.with_suffix(".tar.xz").exists():
            with TemporaryDirectory() as scratch:
                made = make(game, Path(scratch, "played"), Path(scratch, "out"))
                print(shutil.make_archive(name, "xztar", made))
