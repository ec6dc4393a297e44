"""Odds for `urr odds`, which has a pack but no game in play."""

from collections.abc import Mapping

from app.console import packs
from app.console.writer import fair_die, local_now
from app.features.odds import asking
from umpire.engine.stations import CONSOLE
from umpire.engine.tap import Tap
from umpire.mechanics.odds import Answer


def answer_at_the_start(event: str, name: str, fields: Mapping[str, object]) -> Answer:
    game, pack = packs.read(event)
    question = asking.question(game.id, name, fields)
    start = Tap(game.blank(pack), CONSOLE, 1, local_now(), fair_die)
    start.run(game.load_pack(pack))
    return asking.answer(question, start.state)
