"""A few rehearsals, each played only once for all the tests of the balance report."""

from functools import cache

from app.console import packs
from app.features.balance.report import Balance
from app.features.rehearsal import play_in_memory
from app.games import GAMES
from printables.report.builder import Record


@cache
def rehearsed(event):
    """The game, its pack, one rehearsal, and the tally of that."""
    game, pack = packs.read(event)
    rehearsal = play_in_memory(game, pack, 1)
    tally = GAMES[game.id].balance_analyser().tally(Record(game.blank(pack), rehearsal.entries))
    return game, pack, rehearsal, tally


def balance_of(event, results, pack=None):
    game, shipped, _, _ = rehearsed(event)
    return Balance.of(game, pack or shipped, dict(enumerate(results, 1)))
