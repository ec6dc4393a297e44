"""One game of a balance run. A worker imports this, and so it knows nothing of pages."""

from app.features.rehearsal import play_in_memory
from app.games import GAMES
from printables.report.builder import Record
from umpire.engine.fields import Model


def tally(game_id: str, pack: Model, seed: int) -> object:
    game = GAMES[game_id].rules()
    record = Record(game.blank(pack), play_in_memory(game, pack, seed).entries)
    return GAMES[game_id].balance_analyser().tally(record)
