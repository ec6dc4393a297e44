"""Putting a question about odds to a game, for the command line and the route alike."""

from collections.abc import Mapping
from random import Random
from typing import Any

from app.games import GAMES
from umpire.engine.refusals import Malformed, well_formed
from umpire.mechanics.odds import Answer, Question
from umpire.text.words import listed

SEED = 1
"""Always the same, so that the same question gets the same answer."""


def question(game: str, name: str, fields: Mapping[str, object]) -> Question[Any]:
    known = GAMES[game].odds()
    if name not in known:
        raise Malformed(f"This game has no odds of “{name[:40]}”. Ask for {listed(known, 'or')}.")
    return well_formed(known[name], fields)


def answer_to(asked: Question[Any], state: object) -> Answer:
    return asked.answer(state, Random(SEED).random)
